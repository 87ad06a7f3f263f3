#include "tests/support/driver.h"

namespace mote::test {
namespace {

TEST(Export, MovedElsewhereItBuildsAndDrawsWhatTheEditorShowed) {
  Driver user;
  user.open(user.scratch / "presets/fire.mote.xml");
  user.enter("timeline/frame", "75");
  user.click("preview/zoom");
  user.click("preview/View");
  user.click("preview/Handles");
  user.click("menu/title");
  const Image shown = user.picture_of("preview/picture");
  const ImVec2 origin = user.in_preview({}) - user.probes.at("preview/picture").rect.Min;
  user.click("menu/export");
  user.enter("files/name", path_text(user.scratch / "exported"));

  const Scratch elsewhere;
  std::filesystem::rename(user.scratch / "exported", elsewhere / "game");
  std::filesystem::remove_all(user.scratch / "presets");
  // A game's own flags must not change the particles.
  const Outcome built =
      shell(elsewhere / "game",
            fmt::format("'{0}' -B build -DCMAKE_CXX_FLAGS=-ffast-math && '{0}' --build build --parallel 2",
                        CMAKE_PROGRAM));
  ASSERT_EQ(built.status, 0) << built.out << built.err;
  const Outcome ran = shell(elsewhere.path, "game/build/game campfire 75 shot.bmp");
  ASSERT_EQ(ran.status, 0) << ran.err;

  const Image game = decode_image(read_file(elsewhere / "shot.bmp"));
  const int left = game.width / 2 - static_cast<int>(origin.x);
  const int top = game.height / 2 - static_cast<int>(origin.y);
  const Rect common = game.clipped({left, top, shown.width, shown.height});
  int lit = 0;
  int worst = 0;
  for (int y = common.y; y < common.y + common.height; ++y) {
    for (int i = 0; i < 4 * common.width; ++i) {
      const int value = game.pixel(common.x, y)[i];
      lit += value > 100 && i % 4 == 0 ? 1 : 0;
      worst = std::max(worst, std::abs(value - shown.pixel(common.x - left, y - top)[i]));
    }
  }
  EXPECT_GT(lit, 5000);
  EXPECT_LE(worst, 3);
  fmt::print("The largest difference in any channel is {} of 255.\n", worst);
}

TEST(Export, AgainItUpdatesItsOwnFilesAndLeavesTheUsers) {
  const Scratch scratch;
  scratch.write("fx.xml", emitter_file(R"(<emission rate="1"/>)"));
  scratch.write("game/README.md", "my own");
  const Outcome first = shell(scratch.path, "mote export fx.xml -o game");
  EXPECT_EQ(first.status, 1);
  EXPECT_THAT(first.err, HasSubstr("game/README.md: "));
  EXPECT_EQ(read_file(scratch / "game/README.md"), "my own");

  std::filesystem::remove(scratch / "game/README.md");
  scratch.write("game/main.cpp", "my game");
  scratch.write("game/effects/game.mote.xml",
                replaced(read_file(scratch / "game/effects/game.mote.xml"), "\n", "\r\n"));
  scratch.write("fx.xml", emitter_file(R"(<emission rate="2"/>)"));
  const Outcome second = shell(scratch.path, "mote export fx.xml -o game");
  EXPECT_EQ(second.status, 1);
  EXPECT_THAT(second.err, HasSubstr("game/main.cpp: "));
  EXPECT_EQ(read_file(scratch / "game/main.cpp"), "my game");
  EXPECT_THAT(read_file(scratch / "game/effects/game.mote.xml"), HasSubstr("rate=\"2\""));
}

TEST(Export, KeepsImagesOfOneNameApartAndRefusesEffectsOfOneName) {
  const Scratch scratch;
  for (const char* folder : {"one", "two"}) {
    scratch.write(fmt::format("{}/Sheet.png", folder), read_file(kPresets / "atlas.png"));
    scratch.write(fmt::format("{}/fx.xml", folder), replaced(emitter_file(R"(<sprite image="Sheet.png"/>)"),
                                                             "\"fx\"", fmt::format("\"../{}\"", folder)));
  }
  EXPECT_EQ(shell(scratch.path, "mote export one/fx.xml two/fx.xml -o game").status, 0);
  const LoadedFile exported = load_file(scratch / "game/effects/game.mote.xml");
  EXPECT_THAT(exported.warnings, IsEmpty());
  EXPECT_EQ(exported.contents.effects.at(1).emitters[0].sprite.image, "images/sheet_2.png");
  EXPECT_THAT(shell(scratch.path, "mote export one/fx.xml one/fx.xml -o other").err, HasSubstr("rename one"));
  EXPECT_FALSE(std::filesystem::exists(scratch / "other"));
}

}  // namespace
}  // namespace mote::test
