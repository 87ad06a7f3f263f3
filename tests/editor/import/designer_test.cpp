// pex and plist files. But for emissionRate, the expected numbers follow from the file's values.
#include "tests/editor/import/statistics.h"

namespace mote::test {
namespace {

using DesignerNumbers = std::map<std::string, double>;

/// 100 particles that live 2 s, but for the `changes`.
OpenedFile designer_file(Format format, DesignerNumbers changes) {
  changes.merge(DesignerNumbers{{"maxParticles", 100}, {"particleLifespan", 2}});
  std::string fields;
  for (const auto& [name, value] : changes) {
    fields += format == Format::kPex ? fmt::format("<{} value='{}'/>", name, value)
                                     : fmt::format("<key>{}</key><real>{}</real>", name, value);
  }
  return open_bytes("fx", format == Format::kPex
                              ? "<particleEmitterConfig>" + fields + "</particleEmitterConfig>"
                              : "<plist><dict>" + fields + "</dict></plist>");
}

/// The particles of the first frame, half way through their life.
Statistics half_way(Format format, DesignerNumbers changes) {
  changes.merge(DesignerNumbers{{"maxParticles", 12'000}, {"duration", 0}});
  return statistics_at(designer_file(format, changes), 60, 100);
}

TEST(Designer, APlistsEmissionRateIsNotRead) {
  const Statistics got =
      statistics_at(designer_file(Format::kPlist, {{"emissionRate", 10}, {"angle", 90}, {"speed", 100}}), 61);
  // As cocos2d-html5 gave.
  EXPECT_EQ(got.count, 50);
  EXPECT_NEAR(got.mean[kPlaceY], -51.33, 1);
  EXPECT_NEAR(got.deviation[kPlaceY], 28.87, 0.3);
}

TEST(Designer, TheRateFillsTheCapInOneLife) {
  for (const Format format : {Format::kPex, Format::kPlist}) {
    EXPECT_NEAR(statistics_at(designer_file(format, {}), 60).count, 50, 1);
    EXPECT_NEAR(statistics_at(designer_file(format, {}), 300).count, 99, 1);
    EXPECT_NEAR(statistics_at(designer_file(format, {{"duration", 0.5}}), 100).count, 26, 1);
    // A quarter of these lives are below 0, and of the rest some have run out.
    EXPECT_NEAR(statistics_at(designer_file(format, {{"particleLifespanVariance", 4}}), 60, 200).count,
                50 * (0.75 - 0.5 / 8), 1.5);
  }
  // cocos2d waits an interval for each particle, the first included.
  for (const int most : {7, 100, 500, 4000}) {
    const DesignerNumbers burst{{"maxParticles", most}, {"particleLifespan", 2.1}, {"duration", 0.39}};
    EXPECT_EQ(statistics_at(designer_file(Format::kPlist, burst), 30).count, std::floor(most / 2.1 * 0.4));
  }
  const OpenedFile refilled =
      designer_file(Format::kPlist, {{"particleLifespan", 0}, {"particleLifespanVariance", 2}});
  EXPECT_NEAR(statistics_at(refilled, 1, 100).count, 50, 2);
  EXPECT_NEAR(statistics_at(refilled, 200, 100).count, 98, 1.5);
}

TEST(Designer, EachFormatHasItsOwnDirections) {
  // What becomes of x and y in gravity mode, and of y in radius mode.
  for (const auto& [format, flipped, right, down, orbit_down] : {std::tuple(Format::kPex, 0, 1, 1, 1),
                                                                 {Format::kPex, 1, 1, -1, -1},
                                                                 {Format::kPlist, 1, 1, -1, -1},
                                                                 {Format::kPlist, -1, -1, 1, 1}}) {
    SCOPED_TRACE(fmt::format("{}, yCoordFlipped {}", format_name(format), flipped));
    const auto place = [format = format, flipped = flipped](DesignerNumbers numbers) {
      numbers["yCoordFlipped"] = flipped;
      const Statistics got = half_way(format, numbers);
      return std::pair(got.mean[kPlaceX], got.mean[kPlaceY]);
    };
    const auto at = [](double x, double y) {
      return testing::Pair(testing::DoubleNear(x, 4), testing::DoubleNear(y, 2));
    };
    EXPECT_THAT(place({{"angle", 30}, {"speed", 100}}), at(86.6 * right, 50 * down));
    EXPECT_THAT(place({{"gravityx", 40}, {"gravityy", 80}}), at(20 * right, 40 * down));
    // A flipped plist's moves are reversed, and with them which way is outward.
    EXPECT_THAT(place({{"speed", 200}, {"radialAcceleration", 60}}), at(200 * right + 30, 0));
    EXPECT_THAT(place({{"speed", 400}, {"tangentialAcceleration", 40}}), at(400 * right, 20 * down * right));
    EXPECT_THAT(place({{"emitterType", 1}, {"maxRadius", 150}, {"minRadius", 50}, {"rotatePerSecond", 60}}),
                at(-50, -86.6 * orbit_down));
  }
}

TEST(Designer, AVarianceIsHalfTheSpread) {
  for (const Format format : {Format::kPex, Format::kPlist}) {
    const Statistics got = half_way(format, {{"speed", 100},
                                             {"speedVariance", 30},
                                             {"sourcePositionVariancey", 60},
                                             {"startParticleSize", 0},
                                             {"startParticleSizeVariance", 40},
                                             {"finishParticleSize", 50},
                                             {"rotationStart", 10},
                                             {"rotationEnd", 50}});
    EXPECT_NEAR(got.deviation[kPlaceX], 30 / std::sqrt(3), 0.5);
    EXPECT_NEAR(got.deviation[kPlaceY], 60 / std::sqrt(3), 1);
    // Sizes below 0 start at 0, so the mean one starts at 10.
    EXPECT_NEAR(got.mean[kSizeX], 30, 0.5);
    EXPECT_NEAR(got.mean[kSin], 0.5, 0.01);
  }
}

TEST(Designer, APlistClampsAColoursEndsAndAPexTheResult) {
  const DesignerNumbers colors{
      {"startColorRed", 1}, {"startColorVarianceRed", 1}, {"finishColorGreen", 0.8}, {"startColorAlpha", 1}};
  EXPECT_NEAR(half_way(Format::kPlist, colors).mean[kRed], 255 * 0.75 / 2, 2);
  EXPECT_NEAR(half_way(Format::kPex, colors).mean[kRed], 255 / 2.0, 3);
  EXPECT_NEAR(half_way(Format::kPex, colors).mean[kGreen], 255 * 0.4, 2);
  EXPECT_NEAR(half_way(Format::kPex, colors).mean[kOpacity], 255 / 2.0, 2);
}

TEST(Designer, InAPlistMinusOneKeepsTheValueAtBirth) {
  const Statistics got = half_way(Format::kPlist, {{"emitterType", 1},
                                                   {"maxRadius", 80},
                                                   {"minRadius", -1},
                                                   {"startParticleSize", 24},
                                                   {"finishParticleSize", -1}});
  EXPECT_NEAR(got.mean[kPlaceX], -80, 0.1);
  EXPECT_NEAR(got.mean[kSizeX], 24, 0.1);
}

}  // namespace
}  // namespace mote::test
