// Effects that are very slow, or very small.
#include "tests/support/driver.h"

namespace mote::test {
namespace {

TEST(HeavyEffects, CheckNamesAPrewarmThatIsPastTheLimitOfOneUpdate) {
  const Scratch scratch;
  for (const int rate : {50, 2000}) {
    scratch.write("fx.xml",
                  replaced(emitter_file(fmt::format(
                               R"(<emission rate="{}"/><life seconds="20"/><noise strength="30"/>)", rate)),
                           "\"fx\"", R"("snow" prewarm="20")"));
    const Outcome outcome = shell(scratch.path, "mote check fx.xml");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err.starts_with("fx.xml:2: snow: its prewarm is more work than the limit of 1000000"),
              rate == 2000);
  }
}

// Each of these would take hours. The command is stopped as soon as it has said anything.
TEST(HeavyEffects, EveryCommandSaysThatItIsAtWork) {
  const Scratch scratch;
  scratch.write("long.xml",
                emitter_file(R"(<emission rate="100"/><life seconds="30000"/><noise strength="3"/>)"));
  scratch.write("giant.xml", emitter_file(R"(<burst count="100000"/><size start="4000"/>)"));
  for (const char* arguments : {"bench long.xml", "dump long.xml --frame 9000000",
                                "bake long.xml --loop -o a.png", "render giant.xml --frame 1 -o a.png"}) {
    const Outcome outcome =
        shell(scratch.path,
              fmt::format("rm -f said; mkfifo said; timeout 60 mote {} 2>said & head -n 1 said; kill $!",
                          arguments));
    EXPECT_THAT(outcome.out, testing::MatchesRegex("[A-Za-z]+: ([0-9.]+% after )?2 s\n")) << arguments;
  }
}

const std::string kInMetres = emitter_file(
    R"(<emission rate="30"/><speed start="0.2"/><size start="0.03..0.05"/><sprite blend="add"/>)");

int lit_pixels(const Image& image) {
  int lit = 0;
  for (size_t i = 0; i < image.pixels.size(); i += 4)
    lit += image.pixels[i] > 150 && image.pixels[i + 3] > 150 ? 1 : 0;
  return lit;
}

TEST(EffectsInWorldUnits, AreEnlargedInRendersAndBakes) {
  const Scratch scratch;
  scratch.write("fx.xml", kInMetres);
  for (const char* arguments :
       {"render fx.xml --frame 60", "render fx.xml --frame 60 --size 300x300", "bake fx.xml"}) {
    ASSERT_EQ(shell(scratch.path, fmt::format("mote {} -o a.png", arguments)).status, 0);
    EXPECT_GT(lit_pixels(decode_image(read_file(scratch / "a.png"))), 1000) << arguments;
  }
}

TEST(EffectsInWorldUnits, AreFramedInThePreview) {
  Driver user;
  user.open(user.scratch.write("fx.xml", kInMetres));
  user.enter("timeline/frame", "60");
  user.click("preview/View");
  user.click("preview/Handles");
  user.click("menu/title");
  EXPECT_GT(lit_pixels(user.picture_of("preview/picture")), 1000);
}

TEST(Window, HasOneUnitToAPointWhereTheSystemItselfDoublesThePixels) {
  EXPECT_EQ(ui::units_per_point(0, 2, 2), 1);
  EXPECT_EQ(ui::units_per_point(3, 1, 2), 1.5f);
  EXPECT_EQ(ui::units_per_point(0, 2, 1), 2);
}

}  // namespace
}  // namespace mote::test
