// Random exports, saves, removals, hand edits and failures on one game, against a model of what it must hold.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include "editor/export/export.h"
#include "editor/import/import.h"
#include "tests/support/faults.h"
#include "tests/support/random_effect.h"
#include "tests/support/user.h"

namespace mote::test {
namespace {

/// An effect's version is both its seed and the shade of its sprite, so a mismatch of the two shows.
struct Version {
  int source;
  int shade;

  bool operator==(const Version&) const = default;
};

using Contents = std::map<std::string, Version>;

class Studio {
 public:
  void act() {
    const int source = pick_below(3);
    switch (pick_below(8)) {
      case 0:
        return edit_by_hand();
      case 1:
        return remove(source);
      case 2:
      case 3:
        return save_in_the_editor(source);
      default:
        return export_anew(source);
    }
  }

  /// An export with no trouble in its way must always go through.
  void finish() {
    const Contents own = rewrite(0);
    run_export(0, true);
    RC_ASSERT(in_game() == with(0, own));
  }

 private:
  Path file_of(int source) const { return scratch_ / fmt::format("{}.xml", source); }

  Effects pick_effects(int source, Contents& own) {
    Effects effects;
    for (int count = pick_below(4); count > 0; --count) {
      const std::string name = pick_below(6) == 0 ? "shared" : fmt::format("{} {}", source, pick_below(4));
      if (!own.emplace(name, Version{source, ++shade_}).second) continue;
      const std::string image = fmt::format("{}.png", shade_);
      scratch_.write(image, plain_png({static_cast<uint8_t>(shade_), 0, 0}, 2 + pick_below(20)));
      effects.push_back(
          {.name = name, .seed = shade_, .priority = source, .emitters = {{.sprite = {.image = image}}}});
    }
    return effects;
  }

  Contents rewrite(int source) {
    Contents own;
    scratch_.write(path_text(file_of(source).filename()),
                   write_effects(pick_effects(source, own), Format::kNative));
    return own;
  }

  Contents in_game() const {
    Contents found;
    if (!std::filesystem::exists(index_)) return found;
    LoadedFile file = load_file(index_);
    RC_ASSERT(file.warnings.empty());
    for (const Effect& effect : file.contents.effects) {
      const Sprite& sprite = effect.emitters.at(0).sprite;
      const Rect rect = sprite.rects.at(0);
      for (const int corner : {0, rect.width - 1})
        RC_ASSERT(int{*file.images.get(sprite.image)->image.pixel(rect.x + corner, rect.y + corner)} ==
                  effect.seed);
      found[effect.name] = {effect.priority, effect.seed};
    }
    return found;
  }

  Contents with(int source, Contents own) const {
    std::ranges::copy_if(model_, std::inserter(own, own.end()),
                         [&](const auto& entry) { return entry.second.source != source; });
    return own;
  }

  bool clashes(int source, const Contents& own) const {
    return own.contains("shared") && model_.contains("shared") && model_.at("shared").source != source;
  }

  void run_export(int source, bool force) const {
    LoadedFile file = open_effects(file_of(source));
    Export project;
    project.add(file.contents.effects, file.images, file.path);
    project.write(game_, {.force = force});
  }

  /// Runs `work`, perhaps in trouble. The game must then be as it was or, unless `is_refused`, as `wanted`.
  void attempt(const Contents& wanted, bool is_refused, const std::function<void()>& work) {
    const int fault = pick_below(2) == 0 ? -1 : pick_below(16);
    const auto kind = static_cast<Fault>(pick_below(3));
    const Files before = std::filesystem::exists(game_) ? files_in(game_) : Files{};
    const pid_t child = fork();
    if (child == 0) {
      fail_file_operation(fault, kind);
      std::_Exit(error_of(work).empty() ? 0 : 1);
    }
    int status = 0;
    waitpid(child, &status, 0);
    const Contents found = in_game();
    RC_ASSERT((found == wanted || (status != 0 && found == model_)));
    RC_ASSERT(status == 0 || is_refused || fault >= 0);
    if (status != 0 && (is_refused || kind == Fault::kOnce))
      RC_ASSERT((std::filesystem::exists(game_) ? files_in(game_) : Files{}) == before);
    if (is_refused) RC_ASSERT(status != 0);
    model_ = found;
  }

  bool has_hand_edit() const {
    return std::filesystem::exists(index_) && read_file(index_).find("by hand") != std::string::npos;
  }

  void export_anew(int source) {
    const Contents own = rewrite(source);
    const bool force = has_hand_edit() && !clashes(source, own) && pick_below(2) == 0;
    attempt(with(source, own), !force && (clashes(source, own) || has_hand_edit()),
            [&] { run_export(source, force); });
  }

  void save_in_the_editor(int source) {
    if (std::ranges::none_of(model_, [&](const auto& entry) { return entry.second.source == source; }))
      return;
    Contents own;
    Document::State state;
    for (const Effect& effect : pick_effects(source, own))
      state.push_back(std::make_shared<const Effect>(effect));
    attempt(with(source, own), clashes(source, own) || has_hand_edit(), [&] {
      Workspace editor(kPresets, {});
      open_file(editor, file_of(source));
      editor.link_game(editor.source(), GameExport{path_text(game_)});
      editor.rearrange("Change", 0, state);
      save(editor);
      editor.finish_task(true);
      if (editor.question || !error_shown(editor).empty()) throw Error("refused");
    });
    RC_ASSERT(error_of([&] { open_effects(file_of(source)); }).empty());
  }

  void remove(int source) {
    if (with(source, {}) == model_) return;
    attempt(with(source, {}), has_hand_edit(), [&] {
      Export project;
      project.remove(file_of(source));
      project.write(game_);
    });
  }

  void edit_by_hand() const {
    if (std::filesystem::exists(index_))
      scratch_.write("game/effects/game.mote.xml", read_file(index_) + "<!-- by hand -->");
  }

  Scratch scratch_;
  Path game_ = scratch_ / "game";
  Path index_ = game_ / "effects/game.mote.xml";
  Contents model_;
  int shade_ = 0;
};

RC_GTEST_PROP(RandomExports, NeverLoseOrMismatchAnEffectOrItsImage, ()) {
  Studio studio;
  for (int acts = 4 + pick_below(20); acts > 0; --acts) studio.act();
  studio.finish();
}

}  // namespace
}  // namespace mote::test
