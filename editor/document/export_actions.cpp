#include "editor/document/export_actions.h"

#include <fmt/format.h>

#include "editor/bake/bake_files.h"
#include "editor/document/file_actions.h"
#include "editor/export/export.h"
#include "editor/files/relocate.h"
#include "editor/files/safe_write.h"

namespace mote {
namespace {

void report(Workspace& workspace, const Export::Result& result, const Path& folder, bool effects_only) {
  workspace.tell(effects_only
                     ? fmt::format("Saved, and refreshed the game in {}.", path_text(folder))
                     : fmt::format("Exported to {}. Its README says how to run it. Saving now refreshes it.",
                                   path_text(folder)));
  if (!result.losses.empty() && !effects_only) {
    workspace.question = {"LÖVE cannot express all of it",
                          "These effects play as baked animations, because as particles:",
                          {{"OK"}},
                          result.losses};
  }
  if (result.update.kept.empty()) return;
  workspace.question = {"Some files were left alone",
                        "These are not as Mote wrote them. Move them away to get Mote's.",
                        {{"OK"}}};
  for (const Path& kept : result.update.kept) workspace.question->details.push_back(path_text(kept));
}

void start_export(Workspace& workspace, const Path& folder, Target target, bool effects_only) {
  Document& document = workspace.document();
  Export project;
  project.add(document.effects(), document.images(), document.path());
  workspace.start_task(
      "Exporting", [&workspace, project, folder, target, effects_only](const Progress& progress) -> Action {
        return [&workspace, folder, effects_only,
                result = project.write(target, folder, effects_only, mote_default_world_options(),
                                       progress)] { report(workspace, result, folder, effects_only); };
      });
}

}  // namespace

void export_to_game(Workspace& workspace) {
  const auto chosen = [&workspace](const Path& folder, size_t option) {
    start_export(workspace, folder, static_cast<Target>(option), false);
    workspace.game = GameExport{path_text(resolved(folder)), option};
    workspace.remember_game();
  };
  const GameExport last = workspace.game.value_or(GameExport{path_text(usual_folder(workspace) / "game"), 0});
  workspace.file_request = {FileRequest::kFolder,          "Export to game",
                            to_path(last.folder),          chosen,
                            {"C or C++, on SDL2", "LÖVE"}, std::min<size_t>(last.target, 1)};
}

void refresh_export(Workspace& workspace) {
  if (!workspace.game || !std::filesystem::is_directory(to_path(workspace.game->folder) / "effects")) return;
  start_export(workspace, to_path(workspace.game->folder), static_cast<Target>(workspace.game->target), true);
}

void save_bake(Workspace& workspace, const std::shared_ptr<const Baked>& baked, const std::string& name) {
  const auto chosen = [&workspace, baked](const Path& output, size_t) {
    bake_format(output);
    Document& document = workspace.document();
    const std::vector<Path> inputs = files_used(document.path(), document.effects(), document.images());
    after_asking_to_replace(workspace, output, [&workspace, baked, output, inputs] {
      workspace.start_task(
          "Writing the bake", [&workspace, baked, output, inputs](const Progress& progress) -> Action {
            write_bake(*baked, output, inputs, progress);
            return [&workspace, output] { workspace.tell("Baked " + path_text(output.filename())); };
          });
    });
  };
  workspace.file_request = {FileRequest::kSave, "Save the bake",
                            usual_folder(workspace) / to_path(name).filename(), chosen};
}

}  // namespace mote
