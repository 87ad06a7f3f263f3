#include "tests/support/driver.h"

namespace mote::test {
namespace {

constexpr int kCtrl = KMOD_LCTRL;

TEST(Editor, TweaksScrubsSavesReopensAndExportsATutorialFile) {
  Driver user;
  const Path file = user.scratch.write_tutorial();
  const std::string original = read_file(file);
  user.open(file);
  ASSERT_EQ(user.effect().name, "blaze");
  user.frames(40);
  user.key(SDLK_SPACE);
  const int64_t paused_at = user.player().frame();
  ASSERT_GT(paused_at, 40);
  const Image before = user.picture_of("preview/picture");

  user.drag("size.start/to handle", {20, 0});
  EXPECT_GT(user.emitter().size.start.to, 150);
  EXPECT_EQ(user.player().frame(), paused_at);
  const Image larger = user.picture_of("preview/picture");
  EXPECT_GT(difference(before, larger).second, 0.3);

  user.key(SDLK_LEFT);
  EXPECT_EQ(user.player().frame(), paused_at - 1);
  EXPECT_NE(user.picture_of("preview/picture"), larger);
  user.click("timeline/Step forward (Right)");
  EXPECT_TRUE(user.picture_of("preview/picture") == larger);

  user.drag(user.place("timeline/ruler", {0.9f, 0.5f}), user.place("timeline/ruler", {0.5f, 0.5f}));
  EXPECT_NEAR(user.player().frame(), 300, 2);
  user.enter("timeline/frame", std::to_string(paused_at));
  user.key(SDLK_z, kCtrl);
  EXPECT_TRUE(user.picture_of("preview/picture") == before) << "one drag is one step";
  user.key(SDLK_s, kCtrl);
  EXPECT_EQ(read_file(file), original);

  user.key(SDLK_z, kCtrl | KMOD_LSHIFT);
  const Effect edited = user.effect();
  user.key(SDLK_s, kCtrl);
  EXPECT_THAT(new_lines(original, read_file(file)), ElementsAre(HasSubstr("<startSize")));
  user.key(SDLK_n, kCtrl);
  EXPECT_EQ(user.effect().name, "effect");
  user.open(file);
  EXPECT_EQ(user.effect(), edited);

  user.click("menu/export");
  user.enter("files/name", "my game");
  user.settle();
  const LoadedFile exported = load_file(user.scratch / "my game/effects/game.mote.xml");
  EXPECT_THAT(exported.warnings, IsEmpty());
  EXPECT_EQ(particles_at(exported.contents.effects.at(0), 50), particles_at(edited, 50));
}

TEST(Editor, ASliderChangesThePausedPictureInTheSameFrame) {
  Driver user;
  user.enter("timeline/frame", "50");
  const ImVec2 handle = user.place("emission.rate/handle");
  user.move(handle);
  user.press(true);
  user.move(handle + ImVec2(40, 0));
  EXPECT_GT(user.emitter().emission.rate, 100);
  EXPECT_EQ(user.player().solo()->instance().compiled().programs.at(0).numbers.rate,
            user.emitter().emission.rate);
  user.settle();
  EXPECT_EQ(particles(*user.player().solo()), particles_at(user.effect(), 50));
}

TEST(Editor, TypedNumbersTakeACommaAndRefuseWords) {
  Driver user;
  user.enter("emission.rate/number", "12,5");
  EXPECT_EQ(user.emitter().emission.rate, 12.5f);
  user.enter("emission.rate/number", "lots");
  EXPECT_EQ(user.emitter().emission.rate, 12.5f);
  EXPECT_THAT(user.workspace.notice.value().text, HasSubstr("not a number"));
}

TEST(Editor, ANumberStillBeingTypedIsSavedAndStaysWithItsOwnEffect) {
  Driver user;
  const Path file = user.scratch.write_tutorial();
  user.open(file);
  user.click("emission.per_tick/number");
  user.type("9");
  user.key(SDLK_s, kCtrl);
  EXPECT_EQ(read(read_file(file))[0].emitters[0].emission.per_tick, 9);
  user.click("emission.per_tick/number");
  user.type("8");
  user.click("outline/dart");
  EXPECT_EQ(user.workspace.document()[0].emitters[0].emission.per_tick, 8);
  EXPECT_EQ(user.emitter().emission.per_tick, 1);
}

TEST(Editor, ATutorialFileIsOfferedOnlyWhatItsGameReads) {
  Driver user;
  user.open(user.scratch.write_tutorial());
  EXPECT_FALSE(user.shows("Noise"));
  EXPECT_FALSE(user.shows("life.seconds/randomise"));
  user.enter("life.seconds/number", "0.508");
  EXPECT_EQ(user.emitter().life.seconds, Range(0.5f));
  user.click("outline/Add");
  user.click("outline/Effect");
  EXPECT_THAT(user.workspace.notice.value().text, HasSubstr("names that are in its code"));
  EXPECT_THAT(user.workspace.document().losses(Format::kTutorial), IsEmpty());
}

TEST(Editor, SaveOffersTheNativeFormatForWhatHasOutgrownTheTutorials) {
  Driver user;
  const Path file = user.scratch.write_tutorial();
  user.open(file);
  user.click("Only what the tutorial's game reads");
  user.click("Noise");
  user.enter("noise.strength/number", "30");
  user.key(SDLK_s, kCtrl);
  EXPECT_THAT(user.workspace.question.value().details, ElementsAre(HasSubstr("noise.strength")));
  user.click("question/Save in Mote's format");
  user.click("files/accept");
  EXPECT_EQ(read_file(file), read_file(kFixtures / "tutorial.xml"));
  EXPECT_EQ(read(read_file(user.scratch / "psystem_config.mote.xml"))[0].emitters[0].noise.strength, 30);
}

TEST(Editor, VorticesAreAddedDraggedSetAndRemoved) {
  Driver user;
  user.open(user.scratch.write_tutorial());
  user.click("outline/Add");
  user.click("outline/Vortex");
  user.drag(user.place("preview/vortex 0/position"), user.in_preview({-40, -60}));
  user.enter("speed/number", "-7");
  ASSERT_EQ(user.effect().vortices.size(), 1);
  EXPECT_LT(length(user.effect().vortices[0].position - Vec2{-40, -60}), 2);
  EXPECT_EQ(user.effect().vortices[0].speed, -7);
  user.key(SDLK_DELETE);
  EXPECT_FALSE(user.workspace.document().is_modified());
}

TEST(Editor, MimicsTheTutorialsGameWithoutTouchingTheFile) {
  Driver user;
  user.open(user.scratch.write_tutorial());
  user.enter("emission.per_tick_extra/to", "0");
  user.key(SDLK_s, kCtrl);
  user.click("preview/Mimic");
  user.click("preview/Two steps a frame");
  user.click("preview/The tutorial's vortex");
  user.click("menu/title");
  const int64_t before = user.player().frame();
  user.frames(60);
  EXPECT_EQ(user.player().frame() - before, 120);
  EXPECT_EQ(user.player().solo()->instance().particles(), 2 * 80 / 2);
  user.drag("preview/origin", {60, 0});
  EXPECT_GT(user.player().place().x, 280);
  EXPECT_EQ(user.player().solo()->world.find(mote_fixture{0, 1})->force()->position, (Vec2{250, 200}));
  EXPECT_FALSE(user.workspace.document().is_modified());
}

TEST(Editor, ABrokenFileLeavesTheDocumentAsItWas) {
  Driver user;
  user.enter("emission.rate/number", "77");
  user.open(user.scratch.write("broken.xml", emitter_file("<life seconds='x'/>")));
  EXPECT_THAT(user.workspace.notice.value().text, HasSubstr("broken.xml:4: <life> seconds"));
  EXPECT_FALSE(user.workspace.question);
  EXPECT_EQ(user.emitter().emission.rate, 77);
}

TEST(Editor, NewOpenAndCloseAskBeforeDiscardingEdits) {
  Driver user;
  const Path other = user.scratch.write_tutorial();
  const auto close = [&] {
    SDL_Event event{};
    event.type = SDL_QUIT;
    user.editor().handle(event);
    user.frames(4);
  };
  user.enter("emission.rate/number", "77");
  for (const Action& leave : std::vector<Action>{[&] { user.key(SDLK_n, kCtrl); }, [&] { user.open(other); },
                                                 [&] { user.drop(other); }, close}) {
    leave();
    user.click("question/Cancel");
    EXPECT_EQ(user.emitter().emission.rate, 77);
  }
  close();
  user.click("question/Save");
  user.enter("files/name", path_text(user.scratch / "no such folder/mine"));
  EXPECT_FALSE(user.workspace.finished) << "a save that fails must not close";
  close();
  user.click("question/Save");
  user.enter("files/name", path_text(user.scratch / "mine"));
  EXPECT_TRUE(user.workspace.finished);
  EXPECT_EQ(read(read_file(user.scratch / "mine.mote.xml"))[0].emitters[0].emission.rate, 77);
}

TEST(Editor, SaveAsAsksBeforeReplacingAFile) {
  Driver user;
  const Path precious = user.scratch.write("precious.xml", "mine");
  user.key(SDLK_s, kCtrl);
  user.enter("files/name", path_text(precious));
  user.key(SDLK_ESCAPE);
  EXPECT_FALSE(user.workspace.question);
  EXPECT_EQ(read_file(precious), "mine");
}

}  // namespace
}  // namespace mote::test
