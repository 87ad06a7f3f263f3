#include "editor/document/file_actions.h"

#include <fmt/format.h>

#include <set>

#include "core/effect/text.h"
#include "editor/document/edits.h"
#include "editor/document/export_actions.h"
#include "editor/document/part_actions.h"
#include "editor/files/relocate.h"
#include "editor/files/safe_write.h"
#include "editor/import/import.h"

namespace mote {
namespace {

std::string file_name(const Path& path) {
  return path.empty() ? "the untitled file" : path_text(path.filename());
}

/// Whether Save can write the document where it came from.
bool has_own_file(const Workspace& workspace) {
  const Document& document = workspace.document();
  return !document.path().empty() && !is_shipped(workspace) && !is_imported(document.format());
}

void after_asking_about_edits(Workspace& workspace, const Action& then) {
  if (!workspace.document().is_modified()) return then();
  workspace.question = {
      "Unsaved changes",
      fmt::format("Save the changes to {}?", file_name(workspace.document().path())),
      {{"Save", [&workspace, then] { save(workspace, then); }}, {"Discard", then}, {"Cancel"}}};
}

/// A file of the user's must not depend on where Mote is installed.
void copy_in_shipped_images(Workspace& workspace, const Path& folder) {
  Document& document = workspace.document();
  std::set<std::string> names;
  for (const auto& effect : document.state())
    for_each_image(*effect, [&](const std::string& name) { names.insert(name); });
  for (const std::string& name : names) {
    const Path location = document.images().get(name)->path;
    if (!same_file(location.parent_path(), workspace.presets_folder)) continue;
    relink_image(workspace, name, image_name(copy_image(location, folder), document.images().folder()));
  }
}

void write(Workspace& workspace, const Path& path, Format format, const Action& then) {
  // A copy under another name is not the file that the game was made from.
  const bool same_work = !has_own_file(workspace) || same_file(path, workspace.document().path());
  const bool written = workspace.attempt([&] {
    if (same_file(resolved(path.parent_path()), workspace.presets_folder)) {
      throw Error("The presets that come with Mote are never overwritten. Save your copy in another folder.");
    }
    copy_in_shipped_images(workspace, path.parent_path());
    workspace.document().save_as(path, format);
  });
  if (!written) return;
  workspace.seen_on_disk = write_time(path);
  workspace.recovery.drop();
  workspace.tell("Saved " + file_name(path));
  workspace.settings.remember(workspace.document().path());
  if (!same_work) workspace.game.reset();
  workspace.remember_game();
  workspace.attempt([&] { refresh_export(workspace); });
  if (then) then();
}

void request_save(Workspace& workspace, Format format, const Action& then);

void write_whole(Workspace& workspace, const Path& path, Format format, const Action& then) {
  std::vector<std::string> losses = workspace.document().losses(format);
  if (losses.empty()) return write(workspace, path, format, then);
  workspace.question = {
      "This does not fit the tutorial's format",
      "Mote's own format holds all of it. The tutorial's would lose this:",
      {{"Save in Mote's format", [&workspace, then] { request_save(workspace, Format::kNative, then); }},
       {"Cancel"}},
      std::move(losses)};
}

void request_save(Workspace& workspace, Format format, const Action& then) {
  const Document& document = workspace.document();
  std::string name = path_text(document.path().filename());
  if (name.empty() || format != document.format()) {
    name = (name.empty() && document.size() > 0 ? document[0].name : name.substr(0, name.find('.'))) +
           ".mote.xml";
  }
  const auto chosen = [&workspace, then](const Path& path, size_t option) {
    after_asking_to_replace(workspace, path, [&workspace, path, option, then] {
      write_whole(workspace, path, static_cast<Format>(option), then);
    });
  };
  workspace.file_request = {FileRequest::kSave,
                            "Save as",
                            usual_folder(workspace) / to_path(name).filename(),
                            chosen,
                            {"Mote's format", "The tutorial's format"},
                            static_cast<size_t>(format),
                            {".mote.xml", ".xml"}};
}

}  // namespace

Path usual_folder(const Workspace& workspace) {
  if (!workspace.document().path().empty() && !is_shipped(workspace))
    return workspace.document().path().parent_path();
  const std::vector<std::string>& recent = workspace.settings.recent_files;
  return recent.empty() ? resolved({}) : to_path(recent[0]).parent_path();
}

void after_asking_to_replace(Workspace& workspace, const Path& path, const Action& then) {
  if (!std::filesystem::exists(path)) return then();
  workspace.question = {
      "Replace the file?", file_name(path) + " exists already.", {{"Replace", then}, {"Cancel"}}};
}

bool is_shipped(const Workspace& workspace) {
  return same_file(workspace.document().path().parent_path(), workspace.presets_folder);
}

std::string document_title(const Workspace& workspace) {
  const Document& document = workspace.document();
  return (document.path().empty() ? "Untitled" : file_name(document.path())) +
         (is_shipped(workspace)            ? " (presets)"
          : is_imported(document.format()) ? " (imported)"
                                           : "") +
         (document.is_modified() ? " •" : "");
}

void new_file(Workspace& workspace) {
  after_asking_about_edits(workspace,
                           [&workspace] { workspace.replace_document(Document(new_effect("effect"))); });
}

void choose_and_open(Workspace& workspace) {
  workspace.file_request = {FileRequest::kOpenEffects, "Open", usual_folder(workspace),
                            [&workspace](const Path& path, size_t) { open_file(workspace, path); }};
}

void open_file(Workspace& workspace, const Path& path) {
  // A broken file is refused before the user is asked to give anything up.
  if (workspace.document().is_modified() && !workspace.attempt([&] { open_effects(path); })) return;
  after_asking_about_edits(workspace, [&workspace, path] {
    if (!workspace.attempt([&] { workspace.replace_document(Document(open_effects(path))); }) ||
        is_shipped(workspace))
      return;
    workspace.settings.remember(workspace.document().path());
    workspace.save_settings();
  });
}

void choose_and_add(Workspace& workspace) {
  workspace.file_request = {FileRequest::kOpenEffects, "Add effects from a file", usual_folder(workspace),
                            [&workspace](const Path& path, size_t) { add_file(workspace, path); }};
}

void add_file(Workspace& workspace, const Path& path) {
  workspace.attempt([&] {
    LoadedFile file = open_effects(path);
    add_effects(workspace, std::move(file.contents.effects), file.images, "Add " + file_name(path));
    if (!file.warnings.empty())
      workspace.question = {"Added, with warnings", file_name(path) + " was added.", {{"OK"}}, file.warnings};
  });
}

void save(Workspace& workspace, const Action& then) {
  const Document& document = workspace.document();
  if (!has_own_file(workspace)) return save_as(workspace, then);
  const Action go_on = [&workspace, path = document.path(), format = document.format(), then] {
    write_whole(workspace, path, format, then);
  };
  if (!document.changed_on_disk()) return go_on();
  workspace.question = {
      "The file has changed on disk",
      fmt::format("Something else has written {}. Saving would replace its changes.",
                  file_name(document.path())),
      {{"Save as", [&workspace, then] { save_as(workspace, then); }}, {"Replace", go_on}, {"Cancel"}}};
}

void save_as(Workspace& workspace, const Action& then) {
  const Format format = workspace.document().format();
  request_save(workspace, is_imported(format) ? Format::kNative : format, then);
}

void quit(Workspace& workspace) {
  after_asking_about_edits(workspace, [&workspace] {
    workspace.recovery.drop();
    workspace.finished = true;
  });
}

void use_preset(Workspace& workspace, const Effect& preset, ImageStore& images) {
  const Document& document = workspace.document();
  if (document.steps().size() == 1 && (document.path().empty() || is_shipped(workspace))) {
    return workspace.replace_document(Document(preset, images));
  }
  add_effects(workspace, {preset}, images, "Add preset");
}

void adopt_image(Workspace& workspace, const Path& image,
                 const std::function<void(const std::string&)>& assign) {
  const Path folder = workspace.document().images().folder();
  const Path location = resolved(image);
  const std::string name = image_name(location, folder);
  const bool has_home = !workspace.document().path().empty() && !is_shipped(workspace);
  if (!has_home || !(name.starts_with("../") || to_path(name).is_absolute())) return assign(name);
  workspace.question = {
      "Copy the image in?",
      file_name(image) +
          " lies outside the effect's folder. A copy beside the effect goes wherever that goes.",
      {{"Copy it in", [=] { assign(image_name(copy_image(location, folder), folder)); }},
       {"Use it where it is", [=] { assign(name); }},
       {"Cancel"}}};
}

void relink_image(Workspace& workspace, const std::string& old_name, const std::string& new_name) {
  Document::State state = workspace.document().state();
  for (auto& effect : state) {
    Effect relinked = *effect;
    for_each_image(relinked, [&](std::string& name) { name = name == old_name ? new_name : name; });
    if (relinked != *effect) effect = std::make_shared<const Effect>(std::move(relinked));
  }
  workspace.rearrange("Relink image", workspace.effect_index(), std::move(state));
}

void drop_file(Workspace& workspace, const Path& path) {
  if (images_in().get(path_text(path))->is_stand_in) {
    if (!workspace.document().is_modified() && !has_own_file(workspace)) return open_file(workspace, path);
    if (!workspace.attempt([&] { open_effects(path); })) return;
    workspace.question = {"Open it, or add it?",
                          fmt::format("{} can be opened by itself, or its effects added to {}.",
                                      file_name(path), file_name(workspace.document().path())),
                          {{"Open", [&workspace, path] { open_file(workspace, path); }},
                           {"Add", [&workspace, path] { add_file(workspace, path); }},
                           {"Cancel"}}};
    return;
  }
  if (workspace.part().kind != Part::kEmitter)
    return workspace.tell("Select an emitter, then drop its image.");
  adopt_image(workspace, path, [&workspace, index = workspace.part().index](const std::string& name) {
    workspace.edit("Image", [&](Effect& effect) {
      Emitter& emitter = effect.emitters.at(index);
      emitter.sprite.image = name;
      emitter.sprite.rects = {workspace.document().images().get(name)->image.bounds()};
      emitter.flipbook = {};
    });
  });
}

}  // namespace mote
