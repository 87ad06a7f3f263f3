#include "editor/document/workspace.h"

#include <random>

#include <fmt/format.h>

#include "editor/document/edits.h"

namespace mote {
namespace {

Path new_unsaved_name() { return fmt::format("unsaved work {:08x}", std::random_device()()); }

}  // namespace

Workspace::Workspace(Path the_presets_folder, const Path& profile_folder)
    : presets_folder(std::move(the_presets_folder)),
      recovery(profile_folder.empty() ? Path() : profile_folder / "recovery"),
      settings_file_(profile_folder.empty() ? Path() : profile_folder / "settings.json"),
      document_(new_effect("effect")),
      unsaved_name_(new_unsaved_name()) {
  if (!settings_file_.empty()) settings = Settings::load(settings_file_);
}

void Workspace::replace_document(Document document) {
  document.images().share_embedded(document_.images());  // For what is on the clipboard.
  document_ = std::move(document);
  seen_on_disk = write_time(document_.path());
  unsaved_name_ = new_unsaved_name();
  unsaved_game_.reset();
  unrestricted = false;
  notice.reset();
  recovery.drop();
  ++generation_;
  choose_effect(0);
}

std::shared_ptr<const Effect> Workspace::effect() const {
  return effect_index_ < document_.size() ? document_.state()[effect_index_] : nullptr;
}

void Workspace::choose_effect(size_t index) {
  effect_index_ = std::min(index, std::max<size_t>(document_.size(), 1) - 1);
  ++choices_;
  select({Part::kEmitter, 0});
}

void Workspace::select(Part part) {
  size_t count = 0;
  if (const auto current = effect())
    with_list(part.kind, [&](auto list) { count = ((*current).*list).size(); });
  part_ = count == 0 ? Part{} : Part{part.kind, std::min(part.index, count - 1)};
}

std::optional<TutorialSchema> Workspace::restriction() const {
  if (document_.format() != Format::kTutorial || unrestricted || !effect()) return std::nullopt;
  // An effect that has outgrown the format is never cut back to it unasked.
  const TutorialSchema schema = tutorial_schema(*effect());
  return fit_to_tutorial(*effect(), schema) == *effect() ? std::optional(schema) : std::nullopt;
}

void Workspace::edit(const std::string& name, const std::function<void(Effect&)>& change) {
  if (!effect()) return;
  attempt([&] {
    const std::optional<TutorialSchema> schema = restriction();
    document_.edit(name, effect_index_, [&](Effect& edited) {
      change(edited);
      if (schema) edited = fit_to_tutorial(edited, *schema);
    });
  });
  select(part_);
}

bool Workspace::rearrange(const std::string& name, size_t focus, Document::State state) {
  document_.end_gesture();
  if (!attempt([&] { document_.rearrange(name, focus, std::move(state)); })) return false;
  document_.end_gesture();
  if (focus != effect_index_ || !effect()) choose_effect(focus);
  select(part_);
  return true;
}

void Workspace::go_to_step(size_t position) {
  document_.end_gesture();
  if (position >= document_.steps().size() || position == document_.position()) return;
  // The step that is undone, or the one that is redone, says which effect changes.
  const size_t focus = document_.steps()[position < document_.position() ? position + 1 : position].focus;
  document_.go_to(position);
  if (focus != effect_index_ || !effect()) choose_effect(focus);
  select(part_);
}

bool Workspace::attempt(const Action& action) {
  try {
    action();
    return true;
  } catch (const std::exception& error) {
    notice = Notice{error.what(), true};
    return false;
  }
}

bool Workspace::is_shipped() const { return same_file(document_.path().parent_path(), presets_folder); }

bool Workspace::has_own_file() const {
  return !document_.path().empty() && !is_shipped() && !is_imported(document_.format());
}

Path Workspace::source() const { return has_own_file() ? document_.path() : unsaved_name_; }

std::optional<GameExport> Workspace::game() const {
  if (!has_own_file()) return unsaved_game_;
  const Settings::Games games =
      settings_file_.empty() ? settings.games : Settings::load(settings_file_).games;
  const auto known = games.find(path_text(document_.path()));
  return known == games.end() ? std::nullopt : std::optional(known->second);
}

void Workspace::link_game(const Path& source, const std::optional<GameExport>& game) {
  if (source == unsaved_name_) unsaved_game_ = game;
  if (!source.is_absolute()) return;
  save_settings([&](Settings::Games& games) {
    games.erase(path_text(source));
    if (game) games[path_text(source)] = *game;
  });
}

void Workspace::start_task(std::string name, std::function<Action(const Progress&)> work) {
  finish_task(true);
  task_name = std::move(name);
  task.emplace(std::move(work));
}

void Workspace::finish_task(bool wait) {
  if (!task || !(wait || task->is_done())) return;
  attempt([&] {
    try {
      task->take()();
    } catch (const Cancelled&) {
      tell(task_name + " was cancelled, and wrote nothing.");
    }
  });
  task.reset();
}

void Workspace::save_settings(const std::function<void(Settings::Games&)>& relink) {
  if (!settings_file_.empty()) {
    attempt([&] { settings.save(settings_file_, relink); });
  } else if (relink) {
    relink(settings.games);
  }
}

}  // namespace mote
