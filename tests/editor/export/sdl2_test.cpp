#include "core/effect/text.h"
#include "editor/bake/picture.h"
#include "tests/support/driver.h"

namespace mote::test {
namespace {

/// The code block of the manual that starts with that line.
std::string example(const std::string& first_line) {
  const std::string page = read_file(kSource / "docs/in-a-game.md");
  const size_t start = page.find(first_line);
  return page.substr(start, page.find("```", start) - start);
}

/// How bright the game's picture is, and how far it is from the editor's, where both show the same place.
std::pair<int, int> compare(const Image& game, const Image& shown, ImVec2 origin) {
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
  return {lit, worst};
}

/// Runs the manual's C program while the user saves a change, until it prints that it has the new effect.
void expect_live_reload(Driver& user, const Path& game) {
  const Owned<std::FILE, pclose> running(
      popen(fmt::format("cd '{}' && build/from_c", path_text(game)).c_str(), "r"));
  std::array<char, 100> line{};
  ASSERT_NE(std::fgets(line.data(), line.size(), running.get()), nullptr);
  const int before = std::atoi(line.data());
  user.enter("emission.rate/number", "900");
  user.key(SDLK_s, KMOD_LCTRL);
  user.settle();
  ASSERT_NE(std::fgets(line.data(), line.size(), running.get()), nullptr);
  EXPECT_GT(std::atoi(line.data()), before + 500)
      << "the effect in flight has the new rate's particles at once";
}

// One test, because building the runtime takes most of its time.
TEST(Export, MovedElsewhereItBuildsDrawsWhatTheEditorShowedAndReloads) {
  Driver user;
  user.scratch.write("atlas.png", read_file(kPresets / "atlas.png"));
  user.open(user.scratch.write("fire.mote.xml", read_file(kPresets / "fire.mote.xml")));
  user.enter("timeline/frame", "75");
  user.click("preview/zoom");
  user.click("preview/View");
  user.click("preview/Handles");
  user.click("menu/title");
  const Image shown = user.picture_of("preview/picture");
  const ImVec2 origin = user.in_preview({}) - user.probes.at("preview/picture").rect.Min;
  const Scratch elsewhere;
  const Path game = elsewhere / "game";
  const auto export_to = [&](const Path& folder) {
    user.click("menu/export");
    user.enter("files/name", path_text(folder));
    user.settle();
  };
  export_to(user.scratch / "exported");
  std::filesystem::rename(user.scratch / "exported", game);

  elsewhere.write("game/from_c.c", example("/* Any engine"));
  elsewhere.write("game/bare_gl.cpp", example("// OpenGL"));
  elsewhere.write("game/own_stb.c", "#define STB_IMAGE_IMPLEMENTATION\n#include <stb/stb_image.h>\n");
  const std::string own_build = read_file(game / "CMakeLists.txt");
  elsewhere.write("game/CMakeLists.txt", own_build + R"(enable_language(C)
      add_executable(from_c from_c.c own_stb.c)
      set_target_properties(from_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
      target_link_libraries(from_c PRIVATE mote::core)
      add_executable(bare_gl bare_gl.cpp)
      target_link_libraries(bare_gl PRIVATE mote::gl SDL2::SDL2)
  )");
  // A game's own flags must not change the particles.
  const Outcome built = shell(
      game,
      fmt::format(
          "'{0}' -B build -DMOTE_GL=ON -DCMAKE_CXX_FLAGS=-ffast-math && '{0}' --build build --parallel 2",
          CMAKE_PROGRAM));
  ASSERT_EQ(built.status, 0) << built.out << built.err;
  const Outcome ran = shell(elsewhere.path, "game/build/game campfire 75 shot.bmp");
  ASSERT_EQ(ran.status, 0) << ran.err;
  const auto [lit, worst] = compare(decode_image(read_file(elsewhere / "shot.bmp")), shown, origin);
  EXPECT_GT(lit, 5000);
  EXPECT_LE(worst, 3);
  fmt::print("The largest difference in any channel is {} of 255.\n", worst);
  EXPECT_EQ(shell(game, "build/bare_gl").out, "red 255\n");

  elsewhere.write("game/CMakeLists.txt", own_build);
  export_to(game);
  expect_live_reload(user, game);
}

TEST(Export, IsByteStableAndPacksOnlyTheSpritesInUse) {
  const Scratch scratch;
  scratch.write_tutorial("t.xml");
  EXPECT_EQ(
      shell(scratch.path, "mote export t.xml -o one && mote export t.xml -o two && diff -r one two").status,
      0);
  EXPECT_THAT(shell(scratch.path, "mote export t.xml -o one").out, HasSubstr(" 0 files written"));
  const Image atlas = decode_image(read_file(scratch / "one/effects/atlas.png"));
  EXPECT_LE(atlas.width * atlas.height, 512 * 256);
}

TEST(Export, EveryPresetLooksTheSameOnItsPackedAtlas) {
  const Scratch scratch;
  ASSERT_EQ(shell(scratch.path, fmt::format("mote export '{}'/*.xml -o game", path_text(kPresets))).status,
            0);
  LoadedFile exported = load_file(scratch / "game/effects/game.mote.xml");
  const auto picture = [](Solo& solo) {
    solo.seek(14);
    solo.world.camera.move_to({-200, -250}, 1);
    return render_picture(solo.world, Renderer::kCpu, 400, 400, Color{0, 0, 0});
  };
  for (const Path& file : preset_files()) {
    for (const Effect& effect : read(read_file(file))) {
      Solo packed(exported.contents.effects.at(index_of(exported.contents.effects, effect.name)),
                  exported.images);
      EXPECT_LT(difference(picture(packed), picture(*play(effect))).second, 0.002) << effect.name;
    }
  }
}

TEST(Export, AnOldSdlIsToldToUpgrade) {
  const Scratch scratch;
  scratch.write("SDL.h", "#define SDL_VERSION_ATLEAST(major, minor, patch) (patch <= 3)\n");
  const Outcome compiled = shell(
      scratch.path,
      fmt::format("c++ -std=c++20 -E -I. -I'{0}' -I'{0}/core/include' '{0}/core/render/sdl.cpp' >/dev/null",
                  path_text(kSource)));
  EXPECT_THAT(compiled.err, HasSubstr("SDL 2.0.18 or later"));
}

TEST(Export, OddNamesStayTextInEveryTargetAndWriteNothingOutside) {
  const std::vector<std::string> names{"two words", "a\"b'c\\n",      "../../up/out", "int",       "end",
                                       "火 огонь",  "]] */ --x ?\?/", "two-words",    "%s {} ${X}"};
  Effects effects;
  for (const std::string& name : names) {
    effects.push_back(emitter_of(R"(<burst count="1"/><life seconds="0.1"/><forces wind="1 0"/>)"));
    effects.back().name = effects.back().emitters[0].name = name;
  }
  const Scratch scratch;
  scratch.write("in/fx.xml", write_effects(effects, Format::kNative));
  ASSERT_EQ(
      shell(scratch / "in", "mote export fx.xml -o c && mote export fx.xml -o lua --target love").status, 0);
  EXPECT_EQ(shell(scratch.path, "ls . in").out, ".:\nin\n\nin:\nc\nfx.xml\nlua\n");
  EXPECT_EQ(load_file(scratch / "in/c/effects/game.mote.xml").contents.effects, effects);

  std::string program = "#include <stdio.h>\n#include \"c/effects/effect_names.h\"\nint main(void) {\n";
  const std::string header = read_file(scratch / "in/c/effects/effect_names.h");
  for (const std::string_view line : split(header, "\n")) {
    if (line.starts_with("#define FX_")) program += fmt::format("puts({});\n", split(line, " ")[1]);
  }
  scratch.write("in/names.c", program + "}\n");
  const std::string expected = joined(names, "\n") + '\n';
  EXPECT_EQ(shell(scratch / "in", "cc -std=c99 -Werror names.c -o names && ./names").out, expected);
  scratch.write("in/lua/main.lua", R"(local effects = require("mote").load("effects")
      for _, name in ipairs(effects.names) do effects:play(name, 0, 0):draw() print(name) end love.event.quit())");
  EXPECT_EQ(run_love(scratch / "in/lua").out, expected);
}

TEST(Export, AgainItUpdatesItsOwnFilesAndLeavesTheUsers) {
  const Scratch scratch;
  scratch.write("fx.xml", emitter_file(R"(<emission rate="1"/>)"));
  scratch.write("game/README.md", "my own");
  const Outcome first = shell(scratch.path, "mote export fx.xml -o game");
  EXPECT_EQ(first.status, 0);
  EXPECT_THAT(first.out, HasSubstr("game/README.md: "));
  EXPECT_EQ(read_file(scratch / "game/README.md"), "my own");

  std::filesystem::remove(scratch / "game/README.md");
  scratch.write("game/main.cpp", "my game");
  scratch.write("game/effects/game.mote.xml",
                replaced(read_file(scratch / "game/effects/game.mote.xml"), "\n", "\r\n"));
  scratch.write("fx.xml", emitter_file(R"(<emission rate="2"/>)"));
  const Outcome second = shell(scratch.path, "mote export fx.xml -o game");
  EXPECT_EQ(second.status, 0);
  EXPECT_EQ(shell(scratch.path, "mote export fx.xml -o game --force").status, 0);
  EXPECT_THAT(second.out, HasSubstr("game/main.cpp: "));
  EXPECT_EQ(read_file(scratch / "game/main.cpp"), "my game");
  EXPECT_THAT(read_file(scratch / "game/effects/game.mote.xml"), HasSubstr("rate=\"2\""));
}

TEST(Export, JoinsFilesButRefusesEffectsOfOneName) {
  const Scratch scratch;
  for (const char* folder : {"one", "two"}) {
    scratch.write(fmt::format("{}/Sheet.png", folder), read_file(kPresets / "atlas.png"));
    scratch.write(fmt::format("{}/fx.xml", folder), replaced(emitter_file(R"(<sprite image="Sheet.png"/>)"),
                                                             "\"fx\"", fmt::format("\"../{}\"", folder)));
  }
  EXPECT_EQ(shell(scratch.path, "mote export one/fx.xml two/fx.xml -o game").status, 0);
  const LoadedFile exported = load_file(scratch / "game/effects/game.mote.xml");
  EXPECT_THAT(exported.warnings, IsEmpty());
  EXPECT_EQ(exported.contents.effects.at(1).name, "../two");
  EXPECT_THAT(shell(scratch.path, "mote export one/fx.xml one/fx.xml -o other").err, HasSubstr("rename one"));
  EXPECT_FALSE(std::filesystem::exists(scratch / "other"));
}

}  // namespace
}  // namespace mote::test
