// Imports beside their own runtimes' formulas: live count, places, size, angle and colour over time.
#include "core/effect/text.h"
#include "editor/import/import.h"
#include "tests/editor/import/runtimes.h"
#include "tests/support/support.h"

namespace mote::test {
namespace {

constexpr int kSteps = 150;
constexpr int kEvery = 10;

/// Sums over the dots of a few steps.
struct Tally {
  double count = 0, x = 0, y = 0, xx = 0, yy = 0, size = 0, cosine = 0, sine = 0;
  std::array<double, 4> color{};

  void add(const Dot& dot) {
    ++count;
    x += dot.x;
    y += dot.y;
    xx += dot.x * dot.x;
    yy += dot.y * dot.y;
    size += dot.size;
    cosine += std::cos(dot.angle * kRadian);
    sine += std::sin(dot.angle * kRadian);
    for (size_t c = 0; c < 4; ++c) color[c] += dot.color[c];
  }

  double spread_x() const { return std::sqrt(std::max(xx / count - x * x / count / count, 0.0)); }
  double spread_y() const { return std::sqrt(std::max(yy / count - y * y / count / count, 0.0)); }
};

using Tallies = std::array<Tally, kSteps / kEvery>;

/// Every `stride`-th step counts.
Tallies at_home(const LoadedFile& file, int runs, int stride) {
  const Format format = file.contents.format;
  Tallies tallies;
  for (const Film& film : format == Format::kLibgdx ? play_libgdx(file.bytes, runs, kSteps)
                          : format == Format::kPixi
                              ? play_pixi(file.bytes, runs, kSteps)
                              : play_designer(file.bytes, format == Format::kPlist, runs, kSteps)) {
    for (int step = stride - 1; step < kSteps; step += stride) {
      for (const Dot& dot : film[step]) tallies[step / kEvery].add(dot);
    }
  }
  return tallies;
}

Tallies in_mote(LoadedFile& file, int runs, int stride) {
  Effect effect = file.contents.effects[0];
  // pixi's sizes are scales, which one square frame of 1 px shows.
  if (file.contents.format == Format::kPixi) effect.emitters[0].sprite.rects = {{0, 0, 1, 1}};
  Solo solo(effect, file.images);
  Tallies tallies;
  for (int seed = 0; seed < runs; ++seed) {
    solo.instance().controls.seed = static_cast<uint32_t>(seed);
    solo.seek(0);
    for (int step = stride - 1; step < kSteps; step += stride) {
      run(solo, stride);
      for (const Particle& p : particles(solo))
        tallies[step / kEvery].add(
            {p.x, p.y, p.width, p.angle, {p.r / 255, p.g / 255, p.b / 255, p.a / 255}});
    }
  }
  return tallies;
}

void expect_alike(const Tally& mote, const Tally& home, double tolerance) {
  EXPECT_NEAR(mote.count / home.count, 1, tolerance);
  const auto mean = [&](double Tally::*sum) { return mote.*sum / mote.count - home.*sum / home.count; };
  // Places are held to a share of how far particles typically are from the emitter.
  const double reach = std::max(std::sqrt((home.xx + home.yy) / home.count), 1.0);
  EXPECT_NEAR(mean(&Tally::x), 0, tolerance * reach);
  EXPECT_NEAR(mean(&Tally::y), 0, tolerance * reach);
  EXPECT_NEAR(mote.spread_x(), home.spread_x(), tolerance * std::max(home.spread_x(), reach / 4));
  EXPECT_NEAR(mote.spread_y(), home.spread_y(), tolerance * std::max(home.spread_y(), reach / 4));
  EXPECT_NEAR(mean(&Tally::size), 0, tolerance * home.size / home.count);
  EXPECT_NEAR(mean(&Tally::cosine), 0, tolerance);
  EXPECT_NEAR(mean(&Tally::sine), 0, tolerance);
  for (size_t c = 0; c < 4; ++c)
    EXPECT_NEAR(mote.color[c] / mote.count, home.color[c] / home.count,
                tolerance * std::max(home.color[c] / home.count, 0.25))
        << "channel " << c;
}

/// Returns how many moments were compared: those with a good part of the most particles.
int expect_as_at_home(const Path& path, double particles_wanted, double tolerance) {
  SCOPED_TRACE(path_text(path));
  LoadedFile file = open_effects(path);
  const auto most = [](const Tallies& tallies) { return std::ranges::max(tallies, {}, &Tally::count).count; };
  const double each = std::max(most(at_home(file, 1, kEvery)), 1.0);
  // libGDX draws some values once for all particles of a run.
  const double fewest = file.contents.format == Format::kLibgdx ? 100 : 1;
  const auto runs = static_cast<int>(std::clamp(std::ceil(particles_wanted / each), fewest, 300.0));
  // Among a few particles, one that comes a step later would count for too much in a single step.
  const int stride = each < 120 ? 1 : kEvery;
  const Tallies home = at_home(file, runs, stride);
  const Tallies mote = in_mote(file, runs, stride);
  int compared = 0;
  for (size_t i = 0; i < home.size(); ++i) {
    SCOPED_TRACE(fmt::format("frame {}", (i + 1) * kEvery));
    if (home[i].count > most(home) * 0.4) {
      expect_alike(mote[i], home[i], tolerance);
      ++compared;
    } else {
      EXPECT_NEAR(mote[i].count, home[i].count, tolerance * most(home));
    }
  }
  return compared;
}

class Likeness : public testing::TestWithParam<const char*> {};

TEST_P(Likeness, ToTheFormatsOwnFormulas) {
  EXPECT_GE(expect_as_at_home(kFixtures / "import" / GetParam(), 40'000, 0.05), 5);
}

INSTANTIATE_TEST_SUITE_P(Import, Likeness,
                         testing::Values("gravity.pex", "radius.pex", "gravity.plist", "radius.plist",
                                         "refill.json", "curves.p", "old_eased.json", "old_falling.json",
                                         "path.json", "waves.json"));

// Few particles of each, to be quick, so chance needs more room here.
TEST(Import, RealFilesAreLikeTheirRuntimes) {
  NEEDS_SHARED_FILES();
  int compared = 0;
  for (const RealFile& file : real_files()) {
    if (file.expect != "not-an-effect" && file.format != "tutorial")
      compared += expect_as_at_home(file.path, 3'000, 0.15);
  }
  EXPECT_GT(compared, 500);
}

}  // namespace
}  // namespace mote::test
