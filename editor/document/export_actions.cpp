#include "editor/document/export_actions.h"

#include <fmt/format.h>

#include "editor/bake/bake_files.h"
#include "editor/document/file_actions.h"
#include "editor/export/export.h"
#include "editor/files/relocate.h"

namespace mote {
namespace {

/// Runs as the workspace's task. If it needs the user's consent, it asks and runs again with `force`.
using Writing = std::function<Action(bool force, const Progress&)>;

void start_writing(Workspace& workspace, const std::string& name, const Writing& writing,
                   bool force = false) {
  workspace.start_task(name, [&workspace, name, writing, force](const Progress& progress) -> Action {
    try {
      return writing(force, progress);
    } catch (const NeedsConsent& refusal) {
      return [&workspace, name, writing, losses = refusal.losses] {
        ask_for_consent(workspace, losses,
                        [&workspace, name, writing] { start_writing(workspace, name, writing, true); });
      };
    }
  });
}

/// A game knows a file by its real path.
Path source_for_game(const Workspace& workspace) {
  return workspace.has_own_file() ? resolved(workspace.source()) : workspace.source();
}

std::shared_ptr<Export> export_of(Workspace& workspace, const Path& former = {}) {
  auto project = std::make_shared<Export>();
  project->add(workspace.document().effects(), workspace.document().images(), source_for_game(workspace),
               former);
  return project;
}

void report_export(Workspace& workspace, const Export::Result& result, const std::string& folder) {
  workspace.tell(fmt::format(
      "Exported to {}. Its README says how to run it. Saving now refreshes it.{}", folder,
      result.update.left_alone.empty() ? "" : " The starter files that you changed were left alone."));
  if (result.losses.empty()) return;
  workspace.question = {"LÖVE cannot express all of it",
                        "These effects play as baked animations, because as particles:",
                        {{"OK"}},
                        result.losses};
}

}  // namespace

void export_to_game(Workspace& workspace) {
  const auto chosen = [&workspace](const Path& folder, size_t option) {
    const GameExport game{path_text(resolved(folder)), option};
    start_writing(workspace, "Exporting",
                  [&workspace, game, source = workspace.source(), project = export_of(workspace)](
                      bool force, const Progress& progress) -> Action {
                    const ExportOptions options{static_cast<Target>(game.target), force};
                    return [&workspace, game, source,
                            result = project->write(to_path(game.folder), options, progress)] {
                      report_export(workspace, result, game.folder);
                      workspace.link_game(source, game);
                    };
                  });
  };
  const GameExport last =
      workspace.game().value_or(GameExport{path_text(usual_folder(workspace) / "game"), 0});
  workspace.file_request = {FileRequest::kFolder,          "Export to game",
                            to_path(last.folder),          chosen,
                            {"C or C++, on SDL2", "LÖVE"}, std::min<size_t>(last.target, 1)};
}

void refresh_export(Workspace& workspace, const Path& former) try {
  const std::optional<GameExport> game = workspace.game();
  if (!game || !std::filesystem::is_directory(to_path(game->folder) / "effects")) return;
  start_writing(workspace, "Exporting",
                [&workspace, folder = game->folder, source = workspace.source(),
                 project = export_of(workspace, former)](bool force, const Progress& progress) -> Action {
                  if (!project->write(to_path(folder), {.force = force, .refresh = true}, progress).skipped)
                    return [&workspace, folder] {
                      workspace.tell("Saved, and refreshed the game in " + folder + '.');
                    };
                  return [&workspace, folder, source] {
                    workspace.tell("Saved. The game in " + folder +
                                   " no longer has this file's effects, so it was left alone.");
                    workspace.link_game(source, std::nullopt);
                  };
                });
} catch (const std::exception& error) {
  workspace.notice = Notice{std::string("Saved, but the game was not refreshed. ") + error.what(), true};
}

void remove_from_game(Workspace& workspace) {
  const std::optional<GameExport> game = workspace.game();
  if (!game) return workspace.tell("This file has not been exported to a game.");
  auto project = std::make_shared<Export>();
  project->remove(source_for_game(workspace));
  const Writing writing = [&workspace, project, folder = game->folder, source = workspace.source()](
                              bool force, const Progress& progress) -> Action {
    project->write(to_path(folder), {.force = force}, progress);
    return [&workspace, folder, source] {
      workspace.tell("Took this file's effects out of the game in " + folder + '.');
      workspace.link_game(source, std::nullopt);
    };
  };
  workspace.question = {
      "Remove from the game?",
      "This file's effects leave the game in " + game->folder + ". Those of other files stay.",
      {{"Remove", [&workspace, writing] { start_writing(workspace, "Removing", writing); }}, {"Cancel"}}};
}

void save_bake(Workspace& workspace, const std::shared_ptr<const Baked>& baked, const std::string& name) {
  const auto chosen = [&workspace, baked](const Path& output, size_t) {
    bake_format(output);
    Document& document = workspace.document();
    const std::vector<Path> inputs = files_used(document.path(), document.effects(), document.images());
    start_writing(workspace, "Writing the bake",
                  [&workspace, baked, output, inputs](bool force, const Progress& progress) -> Action {
                    write_bake(*baked, output, {inputs, force}, progress);
                    return [&workspace, output] { workspace.tell("Baked " + path_text(output.filename())); };
                  });
  };
  workspace.file_request = {FileRequest::kSave, "Save the bake",
                            usual_folder(workspace) / to_path(name).filename(), chosen};
}

}  // namespace mote
