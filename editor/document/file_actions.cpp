#include "editor/document/file_actions.h"

#include <fmt/format.h>

#include <set>

#include "core/effect/text.h"
#include "editor/document/edits.h"
#include "editor/document/export_actions.h"
#include "editor/document/part_actions.h"
#include "editor/document/watch.h"
#include "editor/files/relocate.h"
#include "editor/files/safe_write.h"
#include "editor/import/import.h"

namespace mote {
namespace {

std::string file_name(const Path& path) {
  return path.empty() ? "the untitled file" : path_text(path.filename());
}

void after_asking_about_edits(Workspace& workspace, const Action& then) {
  notice_missing_file(workspace);
  if (!workspace.document().is_unsaved()) return then();
  workspace.question = {
      "Unsaved changes",
      fmt::format(fmt::runtime(workspace.document().is_modified()
                                   ? "Save the changes to {}?"
                                   : "{} is gone from the disk, or no longer opens. Save it?"),
                  file_name(workspace.document().path())),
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

void relink_each(Workspace& workspace, const std::function<void(Effect&)>& relink) {
  Document::State state = workspace.document().state();
  for (auto& effect : state) {
    Effect relinked = *effect;
    relink(relinked);
    if (relinked != *effect) effect = std::make_shared<const Effect>(std::move(relinked));
  }
  workspace.rearrange("Relink image", workspace.effect_index(), std::move(state));
}

size_t missing_images(Document& document) {
  std::set<std::string> missing;
  for (const auto& effect : document.state()) {
    for_each_image(*effect, [&](const std::string& name) {
      if (document.images().get(name)->is_stand_in) missing.insert(name);
    });
  }
  return missing.size();
}

void write(Workspace& workspace, const Path& path, Format format, bool force, const Action& then) {
  workspace.finish_task(true);  // An export that is under way makes a link.
  const Path former = workspace.source();
  // A copy under another name is not the file that the game was made from.
  const bool same_work = !workspace.has_own_file() || resolved(path) == resolved(former);
  const std::optional<GameExport> game = same_work ? workspace.game() : std::nullopt;
  const size_t missing = missing_images(workspace.document());
  try {
    if (same_file(resolved(path).parent_path(), workspace.presets_folder)) {
      throw Error("The presets that come with Mote are never overwritten. Save your copy in another folder.");
    }
    copy_in_shipped_images(workspace, resolved(path).parent_path());
    workspace.document().save_as(path, format, {.force = force});
  } catch (const NeedsConsent& refusal) {
    return ask_for_consent(workspace, refusal.losses,
                           [&workspace, path, format, then] { write(workspace, path, format, true, then); });
  } catch (const std::exception& error) {
    workspace.notice = Notice{error.what(), true};
    return;
  }
  workspace.seen_on_disk = write_time(path);
  workspace.recovery.drop();
  workspace.tell("Saved " + file_name(path));
  if (missing_images(workspace.document()) > missing) {
    workspace.note_images_changed();
    workspace.notice =
        Notice{"Saved, but an image that was not where its path says is not found from this folder.", true};
  }
  workspace.settings.remember(workspace.document().path());
  workspace.link_game(workspace.source(), game);
  refresh_export(workspace, former.is_absolute() ? Path() : former);
  if (then) then();
}

void request_save(Workspace& workspace, Format format, const Action& then);

void write_whole(Workspace& workspace, const Path& path, Format format, bool force, const Action& then) {
  std::vector<std::string> losses = workspace.document().losses(format);
  if (losses.empty()) return write(workspace, path, format, force, then);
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
    write_whole(workspace, path, static_cast<Format>(option), false, then);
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
  if (!workspace.document().path().empty() && !workspace.is_shipped())
    return workspace.document().path().parent_path();
  const std::vector<std::string>& recent = workspace.settings.recent_files;
  return recent.empty() ? resolved({}) : to_path(recent[0]).parent_path();
}

void ask_for_consent(Workspace& workspace, std::vector<std::string> losses, Action with_force) {
  workspace.question = {
      "Replace it?", "Nothing has been written yet.", {{"Replace", std::move(with_force)}, {"Cancel"}}};
  if (losses.size() == 1) workspace.question->text = losses[0] + '.';
  if (losses.size() > 1) workspace.question->details = std::move(losses);
}

std::string document_title(const Workspace& workspace) {
  const Document& document = workspace.document();
  return (document.path().empty() ? "Untitled" : file_name(document.path())) +
         (workspace.is_shipped()           ? " (presets)"
          : is_imported(document.format()) ? " (imported)"
                                           : "") +
         (document.is_unsaved() ? " •" : "");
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
  if (workspace.document().is_unsaved() && !workspace.attempt([&] { open_effects(path); })) return;
  after_asking_about_edits(workspace, [&workspace, path] {
    if (!workspace.attempt([&] { workspace.replace_document(Document(open_effects(path))); }) ||
        workspace.is_shipped())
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
    OpenedFile file = open_effects(path);
    // The warnings say where they were found, and from this file's folder they would not be.
    for (Effect& effect : file.contents.effects) relink_found_images(effect, file.images);
    if (add_effects(workspace, std::move(file.contents.effects), file.images, "Add " + file_name(path)) &&
        !file.warnings.empty())
      workspace.question = {"Added, with warnings", file_name(path) + " was added.", {{"OK"}}, file.warnings};
  });
}

void save(Workspace& workspace, const Action& then) {
  const Document& document = workspace.document();
  if (!workspace.has_own_file()) return save_as(workspace, then);
  if (!document.changed_on_disk())
    return write_whole(workspace, Path(document.path()), document.format(), false, then);
  const Action go_on = [&workspace, path = document.path(), format = document.format(), then] {
    write_whole(workspace, path, format, true, then);
  };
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
  if (document.steps().size() == 1 && (document.path().empty() || workspace.is_shipped())) {
    return workspace.replace_document(Document(preset, images));
  }
  add_effects(workspace, {preset}, images, "Add preset");
}

void adopt_image(Workspace& workspace, const Path& image,
                 const std::function<void(const std::string&)>& assign) {
  const Path folder = workspace.document().images().folder();
  const Path location = resolved(image);
  const std::string name = image_name(location, folder);
  const bool has_home = !workspace.document().path().empty() && !workspace.is_shipped();
  const auto loaded = workspace.document().images().get(name);
  if (loaded->is_stand_in) throw Error(file_name(image) + " cannot be used: " + loaded->fault);
  if (!loaded->other_type.empty()) {
    const std::string png = has_home
                                ? image_name(copy_image(location, folder), folder)
                                : embed_image(loaded->image, file_name(image), workspace.document().images());
    assign(png);
    return workspace.tell(
        fmt::format("Games do not load a {}, so the effect uses a copy, {}.", loaded->other_type, png));
  }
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
  relink_each(workspace, [&](Effect& effect) {
    for_each_image(effect, [&](std::string& name) { name = name == old_name ? new_name : name; });
  });
}

void relink_found_images(Workspace& workspace) {
  relink_each(workspace, [&](Effect& effect) { relink_found_images(effect, workspace.document().images()); });
}

void drop_file(Workspace& workspace, const Path& path) {
  if (images_in().get(path_text(path))->is_stand_in && other_image_type(read_file(path)).empty()) {
    if (!workspace.document().is_unsaved() && !workspace.has_own_file()) return open_file(workspace, path);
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
