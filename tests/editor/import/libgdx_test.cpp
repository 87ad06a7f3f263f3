// Where a test says "libGDX gave", the numbers are from libGDX 1.11 at 60 frames a second. The others follow
// from the file's values.
#include "tests/editor/import/statistics.h"

namespace mote::test {
namespace {

using GdxSections = std::map<std::string, std::string>;

std::string gdx_range(Range low) { return fmt::format("lowMin: {}\nlowMax: {}\n", low.from, low.to); }

std::string gdx_value(Range high, const Curve& scaling = {{0, 1}}, Range low = 0) {
  std::string text = gdx_range(low) +
                     fmt::format("highMin: {}\nhighMax: {}\nrelative: false\n", high.from, high.to) +
                     fmt::format("scalingCount: {0}\ntimelineCount: {0}\n", scaling.size());
  for (size_t i = 0; i < scaling.size(); ++i)
    text += fmt::format("scaling{0}: {1}\ntimeline{0}: {2}\n", i, scaling[i].value, scaling[i].time);
  return text;
}

const std::string kInactive = "active: false\n";
const Curve kRising{{0, 0}, {1, 1}};
const Curve kLatePulse{{0, 0}, {0.5f, 0}, {0.51f, 1}, {0.6f, 1}, {0.61f, 0}};

/// For a second, 100 particles a second that fly up at 100 px/s for three; but for the `changes`.
OpenedFile gdx_file(GdxSections changes, const std::vector<std::string>& options = {}) {
  changes.merge(GdxSections{
      {"Duration", gdx_range(1000)},
      {"Count", "min: 0\nmax: 1000\n"},
      {"Emission", gdx_value(100)},
      {"Life", gdx_value(3000)},
      {"Spawn Shape", "shape: point\n"},
      {"Spawn Width", gdx_value(0)},
      {"Spawn Height", gdx_value(0)},
      {"X Scale", gdx_value(16)},
      {"Velocity", gdx_value(100)},
      {"Angle", gdx_value(90)},
      {"Tint", "colorsCount: 3\ncolors0: 1\ncolors1: 1\ncolors2: 1\ntimelineCount: 1\ntimeline0: 0\n"},
      {"Transparency", gdx_value(1)}});
  changes.emplace("Delay", kInactive);
  std::string text = "sparks\n- Delay -\n" + changes.extract("Delay").mapped();
  for (const auto& [heading, lines] : changes) text += fmt::format("- {} -\n{}", heading, lines);
  text += "- Options -\n";
  for (const char* option : {"attached", "continuous", "aligned", "additive", "behind"})
    text += fmt::format("{}: {}\n", option, std::ranges::count(options, option) > 0);
  return open_bytes(kFixtures / "import/fx.p", text + "- Image Paths -\nwide.png\n");
}

void expect_column(const Statistics& got, double count, double mean_y, double deviation_y) {
  EXPECT_NEAR(got.count, count, count * 0.011);
  EXPECT_NEAR(got.mean[kPlaceY], mean_y, 0.6);
  EXPECT_NEAR(got.deviation[kPlaceY], deviation_y, 0.6);
}

TEST(Libgdx, ACycleShorterThanAFrameSitsAtTheEndOfItsCurves) {
  const OpenedFile file = gdx_file({{"Duration", gdx_range(1)},
                                    {"Emission", gdx_value(100, {{0, 0.1f}, {1, 1}})},
                                    {"Life", gdx_value(2000, {{0, 0.25f}, {1, 1}})}},
                                   {"continuous"});
  // libGDX gave:
  const Statistics got = statistics_at(file, 150);
  EXPECT_NEAR(got.count, 199, 2);
  EXPECT_NEAR(got.mean[kPlaceY], -99.94, 1.5);
}

TEST(Libgdx, TimeBankedAtARateOfZeroIsSpentWhenTheRateRises) {
  const OpenedFile file = gdx_file({{"Emission", gdx_value(100, kLatePulse)}});
  EXPECT_EQ(statistics_at(file, 1).count, 1);
  EXPECT_EQ(statistics_at(file, 30).count, 1);
  // libGDX gave:
  expect_column(statistics_at(file, 40), 61, -16.75, 6.75);
  expect_column(statistics_at(file, 70), 61, -66.75, 6.75);
}

TEST(Libgdx, BankedTimeIsWorthLessAsTheRateFalls) {
  const OpenedFile file = gdx_file({{"Emission", gdx_value(10, {{0, 1}, {1, 0}})}});
  // libGDX gave:
  expect_column(statistics_at(file, 40), 4, -47.92, 15.61);
  expect_column(statistics_at(file, 70), 4, -97.92, 15.61);
}

TEST(Libgdx, LaterCyclesSpendWhatTheOneBeforeBanked) {
  const OpenedFile file =
      gdx_file({{"Emission", gdx_value(100, kLatePulse)}, {"Life", gdx_value(30'000)}}, {"continuous"});
  EXPECT_EQ(statistics_at(file, 60).count, 61);
  // A cycle is 61 frames, and all of its time is spent at 100 a second.
  EXPECT_NEAR(statistics_at(file, 120).count, 61 + 102, 3);
  EXPECT_NEAR(statistics_at(file, 610).count, 61 + 9 * 101.7, 10);
}

TEST(Libgdx, ATenthOfASecondIsSevenFrames) {
  const OpenedFile file = gdx_file({{"Duration", gdx_range(100)}, {"Emission", gdx_value(1000)}});
  // libGDX gave:
  expect_column(statistics_at(file, 40), 117, -61.71, 3.33);
  expect_column(statistics_at(file, 70), 117, -111.71, 3.33);
  // Even no time at all is one frame, of 16 ms.
  EXPECT_EQ(statistics_at(gdx_file({{"Duration", gdx_range(0)}, {"Emission", gdx_value(1000)}}), 9).count,
            17);
}

TEST(Libgdx, AnIntervalLosesItsFractionOfAMillisecond) {
  // 65 a second is one in 15.4 ms, which each frame cuts to a whole 16.
  const OpenedFile file =
      gdx_file({{"Emission", gdx_value(65)}, {"Life", gdx_value(30'000)}}, {"continuous"});
  EXPECT_NEAR(statistics_at(file, 600).count, 1 + 10'000 / 16.0, 2);
}

TEST(Libgdx, ADelayLastsWholeFramesAndComesBeforeEveryCycle) {
  const OpenedFile file = gdx_file(
      {{"Delay", gdx_range(505)}, {"Duration", gdx_range(500)}, {"Life", gdx_value(30'000)}}, {"continuous"});
  EXPECT_EQ(statistics_at(file, 31).count, 0);
  EXPECT_GT(statistics_at(file, 32).count, 0);
  EXPECT_EQ(statistics_at(file, 65).count, statistics_at(file, 92).count);
  EXPECT_NEAR(statistics_at(file, 620).count, 1 + 10 * 31 * 100 / 60.0, 5);
}

TEST(Libgdx, TheFrameOnWhichALifeRunsOutIsNotShown) {
  const OpenedFile file =
      gdx_file({{"Emission", gdx_value(0)}, {"Life", gdx_value(50)}, {"Count", "min: 9\nmax: 9\n"}});
  EXPECT_EQ(statistics_at(file, 2).count, 9);
  EXPECT_EQ(statistics_at(file, 3).count, 0);
}

TEST(Libgdx, AlignedTurnsASpriteOnlyWhereLibgdxDoes) {
  const std::string steering = gdx_value(0, kRising, 90);
  const std::string still = gdx_value(0);
  const std::string curved = gdx_value(0, kRising);
  const auto sine = [](const std::string& velocity, const std::string& angle, const std::string& rotation) {
    return statistics_at(
               gdx_file({{"Velocity", velocity}, {"Angle", angle}, {"Rotation", rotation}}, {"aligned"}), 1)
        .mean[kSin];
  };
  // libGDX gave:
  EXPECT_NEAR(sine(gdx_value(100), steering, kInactive), 0, 0.01);
  EXPECT_NEAR(sine(kInactive, gdx_value(90), kInactive), 0, 0.01);

  EXPECT_NEAR(sine(gdx_value(100), steering, still), 0, 0.01);
  EXPECT_NEAR(sine(gdx_value(100), steering, curved), -1, 0.01);
  EXPECT_NEAR(sine(gdx_value(100), gdx_value(90), kInactive), -1, 0.01);
  EXPECT_NEAR(sine(kInactive, gdx_value(90), still), -1, 0.01);
  EXPECT_NEAR(sine(kInactive, gdx_value(90), curved), 0, 0.01);
  EXPECT_NEAR(sine(kInactive, steering, still), 0, 0.01);
}

TEST(Libgdx, AnAngleCurveSteers) {
  const Statistics got =
      statistics_at(gdx_file({{"Angle", gdx_value(0, kRising, 90)}, {"Life", gdx_value(1000)}}), 70);
  // libGDX gave:
  EXPECT_NEAR(got.count, 83, 2);
  EXPECT_NEAR(got.mean[kPlaceX], 27.72, 1.5);
  EXPECT_NEAR(got.mean[kPlaceY], -46.27, 1);
}

TEST(Libgdx, ValuesOverLifeGoFromLowToHigh) {
  const Statistics got = statistics_at(
      gdx_file({{"Count", "min: 400\nmax: 400\n"},
                {"Life", gdx_value(1000)},
                {"Life Offset", gdx_value(250)},
                {"Wind", gdx_value(40)},
                {"Gravity", gdx_value(-60)},
                {"X Scale", gdx_value({30, 50}, kRising, 10)},
                {"Y Scale", gdx_value(-8)},
                {"Rotation", gdx_value(60, kRising)},
                {"Tint",
                 "colorsCount: 6\ncolors0: 1\ncolors1: 0\ncolors2: 0\ncolors3: 0\ncolors4: 1\ncolors5: 0\n"
                 "timelineCount: 2\ntimeline0: 0\ntimeline1: 1\n"},
                {"Transparency", gdx_value({0.6f, 1}, kRising, {0, 0.4f})}}),
      15, 10);
  // Half way through life.
  EXPECT_THAT(got.mean,
              testing::Pointwise(testing::DoubleNear(0.7),
                                 std::array{20., -20., 25., -8., 127.5, 127.5, 0., 127.5, 0.87, -0.5}));
  EXPECT_NEAR(got.mean[kSin], -0.5, 0.01);
  EXPECT_NEAR(got.deviation[kSizeX], 10 / std::sqrt(12), 0.1);
  EXPECT_NEAR(got.deviation[kOpacity], 255 * 0.2 / std::sqrt(6), 0.7);
}

TEST(Libgdx, SpawnShapesHaveTheirExtents) {
  const double box = 1 / std::sqrt(12);
  for (const auto& [shape, x, y, deviation_x] : {std::tuple("line", 100.0, -50.0, 200 * box),
                                                 {"square", 0.0, 0.0, 200 * box},
                                                 {"ellipse\nedges: false\nside: both", 0.0, 0.0, 50.0},
                                                 {"ellipse\nedges: true\nside: top", 0.0, 32.0, 70.5}}) {
    const Statistics got = statistics_at(gdx_file({{"Count", "min: 1000\nmax: 1000\n"},
                                                   {"Velocity", kInactive},
                                                   {"X Offset", gdx_value(0, {{0, 1}}, 7)},
                                                   {"Spawn Shape", fmt::format("shape: {}\n", shape)},
                                                   {"Spawn Width", gdx_value(200)},
                                                   {"Spawn Height", gdx_value(100)}}),
                                         1, 20);
    EXPECT_NEAR(got.mean[kPlaceX], x + 7, 1.5) << shape;
    EXPECT_NEAR(got.mean[kPlaceY], y, 1.5) << shape;
    EXPECT_NEAR(got.deviation[kPlaceX], deviation_x, 1.5) << shape;
  }
}

TEST(Libgdx, ALifeIsRandomForEachCycleUnlessItIsIndependent) {
  const auto lives = [](const char* independent) {
    const OpenedFile file =
        gdx_file({{"Life", gdx_value({1000, 2000}) + "independent: " + independent + "\n"}});
    return spread_of(particles_at(file.contents.effects.at(0), 50), [](const Particle& p) { return p.life; });
  };
  EXPECT_EQ(lives("false").least, lives("false").most);
  EXPECT_NEAR(lives("true").deviation, 1 / std::sqrt(12), 0.05);
}

TEST(Libgdx, RandomDurationsAndRatesKeepTheirMean) {
  const OpenedFile file =
      gdx_file({{"Duration", gdx_range({200, 1000})}, {"Emission", gdx_value({200, 300})}});
  // The last frame runs 9 ms over on average, and intervals that are not whole lose about 2.5%.
  EXPECT_NEAR(statistics_at(file, 70, 400).count, 0.609 * 250 * 0.975, 5);
}

}  // namespace
}  // namespace mote::test
