#include "editor/document/document.h"

#include <set>
#include <utility>

#include "core/effect/text.h"
#include "core/effect/validate.h"
#include "editor/document/edits.h"
#include "editor/effect/uids.h"
#include "editor/files/encodings.h"
#include "editor/files/names.h"
#include "editor/files/relocate.h"
#include "editor/xml/tutorial_fit.h"
#include "editor/xml/write_effects.h"

namespace mote {
namespace {

bool same(const Document::State& a, const Document::State& b) {
  return std::ranges::equal(
      a, b, [](const auto& one, const auto& other) { return one == other || identical(*one, *other); });
}

void forget_texts(std::vector<Document::Step>& steps) {
  for (Document::Step& step : steps) step.text.reset();
}

Effects values_of(const Document::State& state) {
  Effects effects;
  effects.reserve(state.size());
  for (const auto& effect : state) effects.push_back(*effect);
  return effects;
}

/// For a backup that does not say which item is which.
template <class Item>
void take_uids_by_likeness(const std::vector<Item>& from, std::vector<Item>& items) {
  for (size_t i = 0; i < items.size(); ++i) {
    auto like = from.begin() + static_cast<ptrdiff_t>(items.size() == from.size() ? i : from.size());
    if constexpr (requires { items[i].name; }) like = std::ranges::find(from, items[i].name, &Item::name);
    if (like == from.end()) continue;
    items[i].uid = like->uid;
    for_each_list<Item>([&](auto list) { take_uids_by_likeness((*like).*list, items[i].*list); });
  }
}

}  // namespace

Document::Document(Effect effect, ImageStore images)
    : saved_(with_uids({std::move(effect)})), images_(std::move(images)), steps_{{"New file", saved_}} {}

Document::Document(OpenedFile file)
    : path_(resolved(file.path.parent_path()) / file.path.filename()),
      format_(file.format),
      original_(is_imported(format_) ? path_ : Path()),
      saved_bytes_(std::move(file.bytes)),
      saved_(with_uids(std::move(file.contents.effects))),
      images_(std::move(file.images)),
      warnings_(std::move(file.warnings)) {
  steps_.push_back({"Open", saved_, 0, std::make_shared<const std::string>(saved_bytes_)});
}

Document::State Document::with_uids(Effects effects) {
  State state;
  for (Effect& effect : effects) {
    give_uids(effect, last_uid_);
    state.push_back(std::make_shared<const Effect>(std::move(effect)));
  }
  return state;
}

Effects Document::effects() const { return values_of(state()); }

std::string unused_name(const Document::State& state, const std::string& name) {
  return first_unused(name, [&](const std::string& candidate) {
    return std::ranges::any_of(state, [&](const auto& effect) { return effect->name == candidate; });
  });
}

void Document::edit(const std::string& name, size_t index, const std::function<void(Effect&)>& change) {
  Effect effect = (*this)[index];
  change(effect);
  if (identical(effect, (*this)[index])) return;
  if (effect.name != (*this)[index].name && unused_name(state(), effect.name) != effect.name) {
    throw Error("another effect is named " + in_quotes(effect.name));
  }
  State changed = state();
  changed[index] = std::make_shared<const Effect>(std::move(effect));
  rearrange(name, index, std::move(changed));
}

void Document::rearrange(const std::string& name, size_t focus, State state) {
  const std::set known(this->state().begin(), this->state().end());
  for (auto& effect : state) {
    if (known.contains(effect)) continue;
    check_values(*effect);
    check_references(*effect);
    effect = with_uids({*effect})[0];
  }
  check_file_limits(this->state(), state, images_, latest_text().first.size(), [&] {
    return written(values_of(state), is_imported(format_) ? Format::kNative : format_);
  });
  push_step(name, focus, std::move(state));
}

void Document::push_step(const std::string& name, size_t focus, State state) {
  if (name != steps_.back().name) end_gesture();
  if (!std::exchange(in_gesture_, true)) {
    undone_.assign(steps_.begin() + static_cast<ptrdiff_t>(++position_), steps_.end());
    steps_.resize(position_ + 1);
  }
  steps_.back() = {name, std::move(state), focus};
  note_change();
}

void Document::end_gesture() {
  if (std::exchange(in_gesture_, false) && same(state(), steps_[position_ - 1].state)) {
    steps_.resize(position_--);
    steps_.insert(steps_.end(), undone_.begin(), undone_.end());
  }
  undone_.clear();
}

void Document::go_to(size_t position) {
  end_gesture();
  position_ = std::min(position, steps_.size() - 1);
  note_change();
}

std::pair<std::string_view, const Document::State*> Document::latest_text() const {
  for (size_t step = position_ + 1; step-- > 0;) {
    if (steps_[step].text) return {*steps_[step].text, &steps_[step].state};
  }
  return {saved_bytes_, &saved_};
}

std::string Document::written(const Effects& effects, Format format, bool as_utf8) const {
  if (format != format_) return write_effects(effects, format);
  const auto [bytes, held] = latest_text();
  std::string text =
      write_effects(effects, format, decode_declared(bytes, Report(path_text(path_))), values_of(*held));
  return as_utf8 ? declare_utf8(std::move(text)) : encode_like(bytes, std::move(text));
}

void Document::note_change() { modified_ = !same(state(), saved_); }

std::vector<std::string> Document::losses(Format format) const {
  return format == Format::kTutorial ? tutorial_losses(effects()) : std::vector<std::string>{};
}

bool Document::changed_on_disk() const {
  try {
    return !path_.empty() && read_file(path_) != saved_bytes_;
  } catch (const Error&) {
    return false;  // Saving loses nothing if the file is gone.
  }
}

void Document::reload(OpenedFile file) {
  for (Effect& effect : file.contents.effects) give_uids(effect, last_uid_);
  Document fresh(std::move(file));
  end_gesture();
  push_step("Reload from disk", 0, fresh.state());
  end_gesture();
  if (fresh.format_ != format_) forget_texts(steps_);
  steps_[position_].text = fresh.steps_[0].text;
  fresh.images_.share_embedded(images_);
  if (fresh.original_.empty()) fresh.original_ = original_;
  fresh.steps_ = std::move(steps_);
  fresh.position_ = position_;
  fresh.last_uid_ = last_uid_;
  *this = std::move(fresh);
}

void Document::recover(Effects effects, Format format, std::string text) {
  if (path_.empty() && !text.empty()) format_ = format;
  const bool has_text = !text.empty() && format == format_;
  if (!has_text) take_uids_by_likeness(this->effects(), effects);
  end_gesture();
  push_step("Recover unsaved work", 0, with_uids(std::move(effects)));
  end_gesture();
  if (has_text) steps_[position_].text = std::make_shared<const std::string>(std::move(text));
}

std::vector<Document::Step> Document::steps_relocated(const Path& folder) {
  std::vector<Step> steps = steps_;
  ImageFinder there(folder);
  std::map<const Effect*, std::shared_ptr<const Effect>> moved;
  for (Step& step : steps) {
    for (auto& effect : step.state) {
      auto& known = moved[effect.get()];
      if (!known) {
        Effect copy = *effect;
        relocate(copy, images_, there);
        known = std::make_shared<const Effect>(std::move(copy));
      }
      effect = known;
    }
  }
  return steps;
}

void Document::save_as(const Path& path, Format format, Consent consent) {
  end_gesture();
  const Path folder = resolved(path).parent_path();
  const bool moves = !same_file(folder, images_.folder());
  const bool is_own = resolved(path) == resolved(path_) || same_file(path, path_);
  // Every step is rewritten, so that undo finds its images too.
  std::vector<Step> steps = moves ? steps_relocated(folder) : steps_;
  const Effects effects = values_of(steps[position_].state);
  // A new native file is one that the runtime reads. A tutorial's game takes the bytes as they are.
  std::string bytes = written(effects, format, format == Format::kNative && !is_own);
  Report report(path_text(path));
  check_file_size(path_text(path), bytes.size());
  read_effects(decode_declared(bytes, report), report);  // Never write what could not be opened again.

  std::vector<FileChange> files = embedded_image_files(effects, images_, folder);
  files.push_back({path, bytes});
  std::ranges::copy(files_used(original_, this->effects(), images_), std::back_inserter(consent.inputs));
  ReplaceRule(std::move(consent), [&](const Path& file, std::string_view present) {
    return is_own && file == path && present == saved_bytes_;
  }).write(std::move(files));

  if (moves) {
    ImageStore moved = ImageStore::of_file(path, decode_any_image);
    moved.share_embedded(images_);
    images_ = std::move(moved);
  }
  for (const Effect& effect : effects)
    for_each_image(effect, [&](const std::string& name) { images_.note_extracted(name); });
  path_ = resolved(path.parent_path()) / path.filename();
  if (std::exchange(format_, format) != format) forget_texts(steps);
  steps[position_].text = std::make_shared<const std::string>(bytes);
  saved_bytes_ = std::move(bytes);
  steps_ = std::move(steps);
  saved_ = state();
  file_is_lost_ = false;
  note_change();
}

}  // namespace mote
