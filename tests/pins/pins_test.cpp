// Version 1, pinned. docs/architecture.md says when a pin may change.
#include <fstream>

#include "core/effect/text.h"
#include "core/effect/validate.h"
#include "editor/bake/raster.h"
#include "editor/files/png.h"
#include "tests/pins/scenes.h"
#include "tests/support/support.h"

namespace mote::test {
namespace {

const Path kPins = kSource / "tests/pins";
const Path kFrozen = kPins / "effects";

constexpr int kCell = 48;
constexpr int kCellsInARow = 12;
constexpr Color kBackdrop{40, 70, 110};
/// The mean difference, of 255, over the pixels that either picture has drawn on.
constexpr double kTolerance = 2;

/// A mended result is pinned anew with MOTE_WRITE_PINS=1.
std::string pinned(const Path& file, const std::string& found) {
  if (std::getenv("MOTE_WRITE_PINS") != nullptr) std::ofstream(file, std::ios::binary) << found;
  return read_file(file);
}

/// Framed by the middle of the particles, whose numbers are pinned exactly, and by nothing of their sprites.
Image picture_at(Solo& solo, int64_t frame) {
  constexpr int kSamples = 4;
  solo.seek(frame);
  std::vector<float> xs{0}, ys{0}, sizes{4};
  for (const Particle& p : particles(solo)) {
    xs.push_back(p.x);
    ys.push_back(p.y);
    sizes.push_back(std::max(std::abs(p.width), std::abs(p.height)));
  }
  for (auto* numbers : {&xs, &ys, &sizes}) std::ranges::sort(*numbers);
  const size_t low = xs.size() / 8;
  const size_t high = xs.size() - 1 - low;
  const float side = std::max(xs[high] - xs[low], ys[high] - ys[low]) + 1.5f * sizes[high];
  solo.world.camera.move_to({(xs[low] + xs[high] - side) / 2, (ys[low] + ys[high] - side) / 2},
                            kCell * kSamples / side);
  return rasterise(solo.world.draw_list(), {kCell, kCell, kBackdrop, kSamples}, {});
}

/// One early in the effect, and one later.
std::array<Image, 2> pictures_of(const Effect& effect, ImageStore& images) {
  Solo solo(effect, images);
  const int64_t length = std::min<int64_t>(solo.instance().compiled().length, 240);
  return {picture_at(solo, length / 6 + 1), picture_at(solo, length / 2 + 1)};
}

uint8_t* cell_row(Image& sheet, size_t cell, int y) {
  return sheet.pixel(static_cast<int>(cell % kCellsInARow) * kCell,
                     static_cast<int>(cell / kCellsInARow) * kCell + y);
}

Image cell_of(Image& sheet, size_t cell) {
  Image picture(kCell, kCell);
  for (int y = 0; y < kCell; ++y) std::copy_n(cell_row(sheet, cell, y), 4 * kCell, picture.pixel(0, y));
  return picture;
}

double unlikeness(const Image& a, const Image& b) {
  const auto is_drawn = [](const uint8_t* p) { return Color{p[0], p[1], p[2]} != kBackdrop; };
  int drawn = 0;
  for (size_t i = 0; i < a.pixels.size(); i += 4)
    drawn += is_drawn(&a.pixels[i]) || is_drawn(&b.pixels[i]) ? 1 : 0;
  return difference(a, b).second * static_cast<double>(a.pixels.size()) / (3 * std::max(drawn, kCell));
}

TEST(Pins, ParticlesAndTrailsAreExactAtEverySimdWidth) {
  std::set<uint64_t> state_hashes;
  for_each_simd([&] {
    const PinnedResults results = play_pinned_effects(kFrozen);
    const std::string table = pinned(kPins / "pins.tsv", results.table);
    EXPECT_THAT(new_lines(table, results.table), IsEmpty());
    EXPECT_EQ(results.table.size(), table.size());
    state_hashes.insert(results.state_hash);
  });
  EXPECT_EQ(state_hashes.size(), 1);
}

TEST(Pins, PicturesAreWithinTheTolerance) {
  for (const Path& path : pinned_files(kFrozen)) {
    LoadedFile file = load_file(path);
    const Effects& effects = file.contents.effects;
    const auto cells = static_cast<int>(2 * effects.size());
    Image sheet(std::min(cells, kCellsInARow) * kCell, (cells + kCellsInARow - 1) / kCellsInARow * kCell);
    for (size_t cell = 0; const Effect& effect : effects) {
      for (const Image& picture : pictures_of(effect, file.images)) {
        for (int y = 0; y < kCell; ++y) std::copy_n(picture.pixel(0, y), 4 * kCell, cell_row(sheet, cell, y));
        ++cell;
      }
    }
    Image wanted = decode_image(pinned(kPins / "pictures" / path.stem().stem() += ".png", encode_png(sheet)));
    ASSERT_EQ(wanted.bounds(), sheet.bounds()) << path;
    for (size_t cell = 0; cell < 2 * effects.size(); ++cell)
      EXPECT_LT(unlikeness(cell_of(sheet, cell), cell_of(wanted, cell)), kTolerance)
          << effects[cell / 2].name;
  }
}

TEST(Pins, TheToleranceTellsAWrongBlendSpriteOrPivot) {
  LoadedFile file = load_file(kFrozen / "fire.mote.xml");
  const Effect& right = file.contents.effects.at(index_of(file.contents.effects, "campfire"));
  const std::vector<std::function<void(Sprite&)>> faults{
      [](Sprite& sprite) { sprite.blend = Blend::kAlpha; },
      [](Sprite& sprite) { sprite.rects.at(0).x += sprite.rects[0].width / 4; },
      [](Sprite& sprite) { sprite.pivot.x += 0.1f; }};
  for (const auto& fault : faults) {
    Effect wrong = right;
    for (Emitter& emitter : wrong.emitters) fault(emitter.sprite);
    EXPECT_GT(unlikeness(pictures_of(wrong, file.images)[1], pictures_of(right, file.images)[1]), kTolerance);
  }
}

/// Calls `visit` with each `Owner` within `holder`.
template <class Owner, class Holder, class Visit>
void for_each_owner(Holder& holder, Visit visit) {
  if constexpr (std::is_same_v<Owner, Holder>) visit(holder);
  for_each_list<Holder>([&](auto list) {
    for (auto& item : holder.*list) for_each_owner<Owner>(item, visit);
  });
}

/// Finds the rows of the property table, and the words of its choices, that no pin would notice the loss of.
class Coverage {
 public:
  Coverage() {
    for (const Path& path : pinned_files(kFrozen))
      std::ranges::copy(load_file(path).contents.effects, std::back_inserter(effects_));
  }

  template <class Owner>
  void check() {
    for (const Section<Owner>& section : table<Owner>().sections) {
      for (const Property<Owner>& property : section.properties) {
        const std::string path = std::string(table<Owner>().element) + ' ' + section.path(property);
        if (!is_pinned(property, std::nullopt)) unpinned.push_back(path);
        for (int index = 0; const std::string_view word : split(property.info.choices, " ")) {
          const Value choice = Choice{index++};
          if (choice != property.default_value() && !is_pinned(property, choice))
            unpinned.push_back(path + ' ' + std::string(word));
        }
      }
    }
    for_each_list<Owner>([&]<class Item>(std::vector<Item> Owner::*) { check<Item>(); });
  }

  std::vector<std::string> unpinned;

 private:
  /// Whether resetting the property, where it has that value or any, changes a pin.
  template <class Owner>
  bool is_pinned(const Property<Owner>& property, const std::optional<Value>& value) {
    return std::ranges::any_of(effects_, [&](const Effect& effect) {
      Effect reset = effect;
      for_each_owner<Owner>(reset, [&](Owner& owner) {
        if (!value || property.get(owner) == *value) property.set(owner, property.default_value());
      });
      // A name is how the pins find an effect, and priority shows only in a world that is over its budget.
      return reset != effect &&
             (reset.name != effect.name || reset.priority != effect.priority || differ(effect, reset));
    });
  }

  bool differ(const Effect& effect, const Effect& reset) {
    if (!error_of([&] { check_references(reset); }).empty()) return true;
    const auto pin = [&](const Effect& played, Scene scene) {
      mote_world world(std::make_shared<const Library>(Effects{played}, images_));
      return play_scene(world, played.name, scene);
    };
    if (std::ranges::any_of(kScenes, [&](Scene scene) { return pin(effect, scene) != pin(reset, scene); }))
      return true;
    const auto right = pictures_of(effect, images_);
    const auto wrong = pictures_of(reset, images_);
    return std::max(unlikeness(right[0], wrong[0]), unlikeness(right[1], wrong[1])) > kTolerance;
  }

  Effects effects_;
  ImageStore images_{kFrozen};
};

TEST(Pins, EveryRowOfThePropertyTableIsInAPinnedEffect) {
  Coverage coverage;
  coverage.check<Effect>();
  EXPECT_THAT(coverage.unpinned, IsEmpty());
}

}  // namespace
}  // namespace mote::test
