#include "editor/document/document.h"

#include <utility>

#include "core/effect/text.h"
#include "core/effect/validate.h"
#include "core/xml/tutorial.h"
#include "editor/document/edits.h"
#include "editor/files/names.h"
#include "editor/files/relocate.h"
#include "editor/files/safe_write.h"

namespace mote {
namespace {

bool same(const Document::State& a, const Document::State& b) {
  return std::ranges::equal(
      a, b, [](const auto& one, const auto& other) { return one == other || *one == *other; });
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

}  // namespace

Document::Document(Effect effect, ImageStore images)
    : saved_{std::make_shared<const Effect>(std::move(effect))},
      images_(std::move(images)),
      steps_{{"New file", saved_}} {}

Document::Document(LoadedFile file)
    : path_(resolved(file.path.parent_path()) / file.path.filename()),
      format_(file.contents.format),
      original_(is_imported(format_) ? path_ : Path()),
      saved_bytes_(std::move(file.bytes)),
      images_(std::move(file.images)),
      warnings_(std::move(file.warnings)) {
  for (Effect& effect : file.contents.effects)
    saved_.push_back(std::make_shared<const Effect>(std::move(effect)));
  steps_.push_back({"Open", saved_, 0, std::make_shared<const std::string>(saved_bytes_)});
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
  if (effect == (*this)[index]) return;
  check_values(effect);
  check_references(effect);
  if (effect.name != (*this)[index].name && unused_name(state(), effect.name) != effect.name) {
    throw Error("another effect is named " + in_quotes(effect.name));
  }
  State changed = state();
  changed[index] = std::make_shared<const Effect>(std::move(effect));
  rearrange(name, index, std::move(changed));
}

void Document::rearrange(const std::string& name, size_t focus, State state) {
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

std::string_view Document::latest_text() const {
  for (size_t step = position_ + 1; step-- > 0;) {
    if (steps_[step].text) return *steps_[step].text;
  }
  return saved_bytes_;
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

void Document::reload(LoadedFile file) {
  Document fresh(std::move(file));
  end_gesture();
  rearrange("Reload from disk", 0, fresh.state());
  end_gesture();
  if (fresh.format_ != format_) forget_texts(steps_);
  steps_[position_].text = fresh.steps_[0].text;
  fresh.images_.share_embedded(images_);
  if (fresh.original_.empty()) fresh.original_ = original_;
  fresh.steps_ = std::move(steps_);
  fresh.position_ = position_;
  *this = std::move(fresh);
}

void Document::save_as(const Path& path, Format format) {
  end_gesture();
  refuse_to_overwrite(path, files_used(original_, effects(), images_));
  const Path folder = resolved(path.parent_path());
  std::vector<Step> steps = steps_;
  if (!same_file(folder, resolved(images_.folder()))) {
    // Every step is rewritten, so that undo finds its images too.
    std::map<const Effect*, std::shared_ptr<const Effect>> moved;
    for (Step& step : steps) {
      for (auto& effect : step.state) {
        auto& known = moved[effect.get()];
        if (!known) {
          Effect copy = *effect;
          relocate(copy, images_, folder);
          known = std::make_shared<const Effect>(std::move(copy));
        }
        effect = known;
      }
    }
  }
  const Effects effects = values_of(steps[position_].state);
  std::string bytes = write_effects(effects, format, format == format_ ? latest_text() : "");
  Report report(path_text(path));
  read_effects(bytes, report);  // Never write what could not be opened again.
  extract_images(effects, images_, folder);
  write_atomically(path, bytes);

  ImageStore moved = images_in(folder);
  moved.share_embedded(images_);
  if (!same_file(folder, resolved(images_.folder()))) images_ = std::move(moved);
  for (const Effect& effect : effects)
    for_each_image(effect, [&](const std::string& name) { images_.note_extracted(name); });
  path_ = folder / path.filename();
  if (std::exchange(format_, format) != format) forget_texts(steps);
  steps[position_].text = std::make_shared<const std::string>(bytes);
  saved_bytes_ = std::move(bytes);
  steps_ = std::move(steps);
  saved_ = state();
  note_change();
}

}  // namespace mote
