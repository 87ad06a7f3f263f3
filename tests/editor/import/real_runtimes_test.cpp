// Imports beside what their own runtimes gave: live count, places, sizes, colours and angle.
#include <iostream>

#include "tests/editor/import/statistics.h"

namespace mote::test {
namespace {

constexpr double kAllowedGap = 0.07;
const Path kPixiRecorded = kSource / "tests/editor/import/pixi_recorded.tsv";

/// Real files that pass the allowed gap at one frame, among ten particles or fewer, and how far they may.
const std::map<std::pair<std::string, int>, double> kKnownGaps{
    // The tenth birth falls due just as frame 12 ends, and cocos2d's rounding puts it into frame 13.
    {{"corpus/plist/cocos2d-objc/Spiral.plist", 12}, 0.13},
    {{"corpus/plist/cocos2d-objc/debian.plist", 12}, 0.17},
    // Its blue is gone within 20 ms, and libGDX counts this frame as 16 ms.
    {{"corpus/libgdx/editor/demolition.p", 40}, 0.12}};

/// Returns the widest gap.
Gap expect_as_recorded(const std::string& name, OpenedFile file, const std::vector<Recorded>& rows) {
  const std::vector<Gap> gaps = gaps_from(std::move(file), rows);
  for (const Gap& gap : gaps) {
    const auto known = kKnownGaps.find({name, gap.frame});
    EXPECT_LE(gap.beyond_noise(), known == kKnownGaps.end() ? kAllowedGap : known->second)
        << fmt::format("{}, {}: {:.1f}% off, of which {:.1f}% may be noise", name, gap.what, gap.size * 100,
                       gap.noise * 100);
  }
  return gaps.at(0);
}

TEST(RealRuntimes, EveryRealFileIsWithinSevenPercent) {
  NEEDS_SHARED_FILES();
  const auto table = read_recorded(kShared / "reference/real-runtimes.tsv");
  for (const RealFile& real : real_files()) {
    if (real.expect == "not-an-effect" || real.format == "tutorial") continue;
    EXPECT_TRUE(table.contains(real.path.lexically_relative(kShared).generic_string())) << real.path;
  }
  for (const auto& [name, rows] : table) {
    const Gap widest = expect_as_recorded(name, open_effects(kShared / name), rows);
    if (widest.beyond_noise() > kAllowedGap / 2)
      std::cout << fmt::format("{:.1f}% beyond noise: {}, {}\n", widest.beyond_noise() * 100, name,
                               widest.what);
  }
}

TEST(RealRuntimes, ThePixiFixturesAreWithinSevenPercent) {
  const auto table = read_recorded(kPixiRecorded);
  ASSERT_EQ(table.size(), 4u);
  for (const auto& [name, rows] : table)
    expect_as_recorded(name, open_effects(kFixtures / "import" / name), rows);
}

TEST(RealRuntimes, AnErrorOfATenthIsNoticed) {
  const std::vector<Recorded> rows = read_recorded(kPixiRecorded).at("old_eased.json");
  const auto widest_after = [&](const std::function<void(Emitter&)>& spoil) {
    OpenedFile file = open_effects(kFixtures / "import/old_eased.json");
    spoil(file.contents.effects.at(0).emitters.at(0));
    const Gap widest = gaps_from(std::move(file), rows).at(0);
    return widest.beyond_noise() > kAllowedGap ? widest.what : "";
  };
  EXPECT_THAT(widest_after([](Emitter& e) { e.emission.rate *= 1.1f; }), HasSubstr("count"));
  EXPECT_THAT(widest_after([](Emitter& e) {
                for (CurveKey& key : e.size.over_life) key.value *= 0.9f;
              }),
              testing::ContainsRegex("mean (width|height)"));
  EXPECT_THAT(widest_after([](Emitter& e) { e.offset.x += 20; }), HasSubstr("mean x"));
}

}  // namespace
}  // namespace mote::test
