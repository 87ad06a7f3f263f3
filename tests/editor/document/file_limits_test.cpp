// An edit that would take the file past a limit is refused, so that what is open can always be saved.
#include "editor/files/png.h"
#include "tests/support/driver.h"
#include "tests/support/user.h"

namespace mote::test {
namespace {

class EditLimits : public testing::Test {
 protected:
  void expect_refused(const std::string& text, const std::function<void()>& edit, const char* cause) {
    open_file(workspace, scratch.write("fx.xml", text));
    ASSERT_EQ(error_shown(workspace), "");
    edit();
    EXPECT_THAT(error_shown(workspace), HasSubstr(cause));
    EXPECT_FALSE(workspace.document().can_undo());
  }

  void duplicate_effect() {
    workspace.select({});
    duplicate_selection(workspace);
  }

  Scratch scratch;
  Workspace workspace{kPresets, {}};
};

std::string emitters(int count, const std::string& contents = "") {
  std::string text;
  for (int i = 0; i < count; ++i)
    text += fmt::format("<emitter name='{}'>{}</emitter>", i, fmt::format(fmt::runtime(contents), i));
  return text;
}

/// Each has 4,096 sprites of its own, and 16 make the limit.
const std::string kFlipbook = "<flipbook columns='64' rows='64'/><sprite pivot='{} 0'/>";

TEST_F(EditLimits, Emitters) {
  expect_refused(
      native_file(emitters(5001)), [&] { duplicate_effect(); }, "limit of 10000");
  expect_refused(
      replaced(native_file(emitters(9999)), "</mote>", "<effect name='b'><emitter/></effect></mote>"),
      [&] { duplicate_selection(workspace); }, "limit of 10000");
}

TEST_F(EditLimits, Sprites) {
  expect_refused(
      native_file(emitters(16, kFlipbook)), [&] { add_part(workspace, Part::kEffect); }, "limit of 65536");
  duplicate_effect();
  EXPECT_TRUE(workspace.document().can_undo()) << "a copy shares its sprites";
  workspace.edit("Pivot", [](Effect& effect) { effect.emitters[0].sprite.pivot.y = 1; });
  EXPECT_EQ(workspace.effect()->emitters[0].sprite.pivot.y, 0);
}

TEST_F(EditLimits, KeysAndImages) {
  expect_refused(
      emitter_file(""),
      [&] { workspace.edit("Keys", [](Effect& effect) { effect.emitters[0].color.opacity.resize(4097); }); },
      "limit of 4096");
  scratch.write("wide.tga", std::string("\0\0\2\0\0\0\0\0\0\0\0\0\1\x40\1\0\x20\0", 18));
  expect_refused(
      emitter_file(""),
      [&] { workspace.edit("Image", [](Effect& effect) { effect.emitters[0].sprite.image = "wide.tga"; }); },
      "limit of 16384");
}

TEST_F(EditLimits, ShapePieces) {
  Image checkers(2048, 2048);
  for (int i = 0; i < 2048 * 2048; ++i) checkers.pixel(i % 2048, i / 2048)[3] = i % 2 == 0 ? 255 : 100;
  scratch.write("mask.png", encode_png(checkers));
  expect_refused(
      emitter_file("<shape kind='image' image='mask.png'/>"), [&] { duplicate_effect(); },
      "limit of 4000000");
}

TEST_F(EditLimits, TheFilesSize) {
  const std::string padding(kMaxFileBytes - 1000, 'x');
  expect_refused(
      emitter_file("") + "<!--" + padding + "-->",
      [&] { workspace.edit("Name", [](Effect& effect) { effect.name.assign(1000, 'n'); }); },
      "limit of 64 MiB");
}

TEST(EditorLimits, AFilePastTheSpriteLimitOpensAndItsBakeDialogSaysSo) {
  Driver user;
  user.open(user.scratch.write("fx.xml", native_file(emitters(17, kFlipbook))));
  user.player() = Player(mote_default_world_options());  // As when it is the first file.
  for (const SDL_Keycode key : {SDLK_SPACE, SDLK_LEFT, SDLK_HOME, SDLK_f, SDLK_v, SDLK_v}) user.key(key);
  user.key(SDLK_b, KMOD_LCTRL);
  user.frames(3);
  EXPECT_THAT(error_shown(user.workspace), HasSubstr("limit of 65536"));
  EXPECT_FALSE(user.shows("bake/Save"));
}

}  // namespace
}  // namespace mote::test
