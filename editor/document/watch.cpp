#include "editor/document/watch.h"

#include <utility>

#include "editor/document/edits.h"
#include "editor/import/import.h"

namespace mote {
namespace {

void reload(Workspace& workspace) {
  workspace.document().reload(open_effects(workspace.document().path()));
  workspace.note_images_changed();
  if (!workspace.effect()) workspace.choose_effect(workspace.effect_index());
  workspace.select(workspace.part());
  workspace.tell("Reloaded, because the file changed on disk. Undo goes back.");
}

bool take_up_file(Workspace& workspace) {
  Document& document = workspace.document();
  const auto written = write_time(document.path());
  if (std::exchange(workspace.seen_on_disk, written) == written) return false;
  document.note_file_lost(false);
  notice_missing_file(workspace);
  if (!document.changed_on_disk()) return true;
  // A file that is broken, half written or in a merge conflict is reported and replaces nothing.
  const bool opens = workspace.attempt([&] {
    if (!document.is_modified()) return reload(workspace);
    open_effects(document.path());
    workspace.question = {"The file has changed on disk",
                          "You have unsaved changes too. If you reload, Undo brings them back.",
                          {{"Reload", [&workspace] { reload(workspace); }}, {"Keep mine"}}};
  });
  document.note_file_lost(!opens);
  return true;
}

Document original_of(const Backup& backup) {
  try {
    return Document(open_effects(backup.original));
  } catch (const Error&) {
    return Document(new_effect("effect"), images_in(backup.image_folder));
  }
}

void restore(Workspace& workspace, const Backup& backup) {
  workspace.replace_document(original_of(backup));
  backup.restore_embedded(workspace.document().images());
  workspace.document().recover(backup.effects, backup.format, backup.text);
  workspace.choose_effect(0);
  workspace.recovery.keep(workspace.document());
  Recovery::discard(backup);
}

}  // namespace

void notice_missing_file(Workspace& workspace) {
  Document& document = workspace.document();
  std::error_code fault;
  if (!document.path().empty() && !std::filesystem::exists(document.path(), fault))
    document.note_file_lost(true);
}

bool watch_files(Workspace& workspace) {
  bool news = !workspace.attempt([&] { workspace.recovery.keep(workspace.document()); });
  if (workspace.document().images().forget_changed()) {
    workspace.note_images_changed();
    news = true;
  }
  return (!workspace.question && take_up_file(workspace)) || news;
}

void offer_recovery(Workspace& workspace) {
  const std::optional<Backup> backup = workspace.recovery.find_abandoned();
  if (!backup) return;
  std::string text = "Mote ended before your changes to " +
                     (backup->original.empty() ? "an untitled file" : path_text(backup->original)) +
                     " were saved.";
  if (backup->is_older_than_original())
    text += " The file has been written since, so this backup is older than it.";
  workspace.question = {"Recover unsaved work?",
                        text + " Recovering changes nothing on disk until you save.",
                        {{"Recover", [&workspace, backup] { restore(workspace, *backup); }},
                         {"Discard", [backup] { Recovery::discard(*backup); }},
                         {"Not now"}}};
}

}  // namespace mote
