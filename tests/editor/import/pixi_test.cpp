// The rules of version 4 that version 5 dropped. The expected numbers are those that pixi-particles 4.3.1
// gave.
#include <nlohmann/json.hpp>

#include "tests/editor/import/statistics.h"

namespace mote::test {
namespace {

/// At frame 50 of a stream that falls at 100 px/s, but for the `changes`. Its image is 64 px wide.
Statistics old_pixi(const char* changes) {
  nlohmann::json config = nlohmann::json::parse(R"({"lifetime": {"min": 1, "max": 1}, "frequency": 0.02,
      "pos": {"x": 0, "y": 0}, "speed": {"start": 100, "end": 100}, "startRotation": {"min": 90, "max": 90}})");
  config.update(nlohmann::json::parse(changes));
  OpenedFile file = open_bytes("fx.json", config.dump());
  file.images.embed(file.contents.effects.at(0).emitters.at(0).sprite.image = "square.png", Image(64, 64));
  return statistics_at(std::move(file), 50, 200);
}

TEST(OldPixi, AConstantScaleIsNotMultiplied) {
  for (const char* scale : {R"({"scale": {"start": 1, "end": 1, "minimumScaleMultiplier": 0.1}})",
                            R"({"scale": {"list": [{"time": 0, "value": 1}, {"time": 1, "value": 1}]},
                                "minimumScaleMultiplier": 0.1})"})
    EXPECT_NEAR(old_pixi(scale).mean[kSizeX], 64, 0.01) << scale;
  EXPECT_NEAR(old_pixi(R"({"minimumScaleMultiplier": 0.1, "scale": {"list":
                  [{"time": 0, "value": 1}, {"time": 0.5, "value": 1}, {"time": 1, "value": 1}]}})")
                  .mean[kSizeX],
              35.2, 0.7);
}

TEST(OldPixi, AMultiplierOfZeroCountsAsOne) {
  const Statistics got = old_pixi(R"({"scale": {"start": 1, "end": 0.5, "minimumScaleMultiplier": 0},
                                      "speed": {"start": 100, "end": 100, "minimumSpeedMultiplier": 0}})");
  EXPECT_NEAR(got.mean[kSizeX], 50.45, 0.05);
  EXPECT_NEAR(got.mean[kPlaceY], 42.33, 0.05);
}

TEST(OldPixi, TheMultiplierAtTheRootWins) {
  EXPECT_NEAR(old_pixi(R"({"scale": {"start": 1, "end": 0.5, "minimumScaleMultiplier": 1},
                           "minimumScaleMultiplier": 0.2})")
                  .mean[kSizeX],
              30.71, 1);
  EXPECT_NEAR(old_pixi(R"({"speed": {"start": 100, "end": 100, "minimumSpeedMultiplier": 0.2},
                           "minimumSpeedMultiplier": 0})")
                  .mean[kPlaceY],
              42.33, 0.05);
}

TEST(OldPixi, NoRotationNeedsAStartRotation) {
  const Statistics got =
      old_pixi(R"({"noRotation": true, "startRotation": {"min": 0, "max": 0}, "frequency": 0.25,
      "spawnType": "burst", "particlesPerWave": 3, "particleSpacing": 30, "angleStart": 60})");
  EXPECT_EQ(got.count, 12);
  EXPECT_NEAR(got.mean[kSin], 0.91, 0.01);
  EXPECT_NEAR(got.deviation[kCos], 0.41, 0.01);
  EXPECT_NEAR(old_pixi(R"({"noRotation": true})").mean[kSin], 0, 0.01);
}

TEST(OldPixi, OrderedArtTakesTheImagesInTurn) {
  const Path folder = kFixtures / "import";
  const std::string config =
      replaced(read_file(folder / "old_falling.json"), "\"maxSpeed\"", "\"orderedArt\": true, \"maxSpeed\"");
  OpenedFile file =
      open_bytes(folder / "fx.json", config, {.images = {folder / "wide.png", folder / "tall.png"}});
  Solo solo(file.contents.effects.at(0), file.images);
  solo.seek(5);
  const std::vector<Particle> live = particles(solo);
  ASSERT_GT(live.size(), 10u);
  for (size_t i = 0; i < live.size(); ++i) EXPECT_EQ(live[i].width > live[i].height, i % 2 == 0);
}

TEST(OldPixi, ASpriteThatDoesNotSpinLiesAlongItsVelocity) {
  EXPECT_NEAR(old_pixi(R"({"speed": {"start": -100, "end": -100}})").mean[kSin], -1, 0.01);
  EXPECT_NEAR(old_pixi(R"({"speed": {"start": 0, "end": 0}})").mean[kSin], 0, 0.01);
}

}  // namespace
}  // namespace mote::test
