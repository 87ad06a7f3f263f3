#include "tests/support/driver.h"

namespace mote::test {
namespace {

void toggle_view(Driver& user, const std::string& option) {
  user.click("preview/View");
  user.click("preview/" + option);
  user.click("menu/title");
}

TEST(Presets, AreTheWayToStartAndAreNeverOverwritten) {
  Driver user;
  user.click("presets/smoke");
  EXPECT_EQ(user.workspace.document().size(), 1);
  EXPECT_EQ(user.effect().name, "smoke");
  user.enter("emission.rate/number", "3");
  user.click("presets/fire");
  EXPECT_EQ(user.workspace.document().size(), 2) << "a preset joins work in progress";

  const Path shipped = user.scratch / "presets/basics.mote.xml";
  user.open(shipped);
  user.click("question/Discard");
  user.enter("emission.rate/number", "3");
  user.key(SDLK_s, KMOD_LCTRL);
  user.enter("files/name", path_text(shipped));
  EXPECT_THAT(user.workspace.notice.value().text, HasSubstr("never overwritten"));
  EXPECT_EQ(read_file(shipped), read_file(kPresets / "basics.mote.xml"));

  user.scratch.write("mine/atlas.png", "not the same picture");
  user.key(SDLK_s, KMOD_LCTRL);
  user.enter("files/name", path_text(user.scratch / "mine/copy"));
  std::filesystem::remove_all(user.scratch / "presets");
  EXPECT_THAT(load_file(user.scratch / "mine/copy.mote.xml").warnings, IsEmpty());
  EXPECT_EQ(read_file(user.scratch / "mine/atlas.png"), "not the same picture");
}

TEST(Outline, DuplicatesMutesSolosAndPastesAcrossFiles) {
  Driver user;
  user.key(SDLK_d, KMOD_LCTRL);
  user.enter("timeline/frame", "30");
  const auto drawn = [&] { return user.player().solo()->world.draw_list().particle_count; };
  EXPECT_EQ(drawn(), 40);
  user.click("outline/parts/emitter/Mute");
  EXPECT_EQ(drawn(), 20);
  user.click("outline/parts/emitter/Solo");
  EXPECT_EQ(drawn(), 20);
  user.click("outline/parts/emitter/Solo");
  EXPECT_EQ(drawn(), 40);
  EXPECT_EQ(user.workspace.document().steps().size(), 2);

  user.enter("emission.rate/number", "5");
  user.key(SDLK_c, KMOD_LCTRL);
  user.key(SDLK_n, KMOD_LCTRL);
  user.click("question/Discard");
  user.key(SDLK_v, KMOD_LCTRL);
  EXPECT_EQ(user.effect().emitters.at(1).emission.rate, 5);
}

TEST(History, NamesItsStepsAndGoesToAny) {
  Driver user;
  user.enter("emission.rate/number", "5");
  user.key(SDLK_d, KMOD_LCTRL);
  EXPECT_EQ(user.workspace.document().steps().at(1).name, "Emission: Rate");
  EXPECT_EQ(user.workspace.document().steps().at(2).name, "Duplicate emitter");
  user.click("menu/Edit");
  user.click("menu/History");
  user.click("menu/step 0");
  EXPECT_FALSE(user.workspace.document().is_modified());
}

TEST(Timeline, BarsSetDurationAndDelayAndARangeLoops) {
  Driver user;
  const auto at_second = [&](float seconds) {
    return ImVec2(user.place("timeline/ruler", {seconds / 10, 0.5f}).x, user.place("timeline/emitter/end").y);
  };
  user.click("timeline/Loop a range");
  user.drag(user.place("timeline/loop end"), user.place("timeline/ruler", {0.27f, 0.5f}));
  for (int i = 0; i < 40; ++i, user.frames(1))
    ASSERT_THAT(user.player().frame(), testing::AllOf(testing::Ge(150), testing::Le(164)));

  user.drag(user.place("timeline/emitter/end"), at_second(3));
  EXPECT_NEAR(user.emitter().timing.duration, 3, 0.05);
  const float width = user.probes.at("timeline/ruler").rect.GetWidth();
  const auto frames = static_cast<float>(user.player().span().second);
  user.drag("timeline/emitter/bar", {width * 60 / frames, 0});
  EXPECT_NEAR(user.emitter().timing.delay, 1, 0.05);
  user.click("timeline/seed");
  EXPECT_NE(user.effect().seed, 0);
}

TEST(Preview, PansZoomsAndFiresOneShotsWhereClicked) {
  Driver user;
  const ImVec2 origin = user.in_preview({});
  user.drag(user.place("preview/picture", {0.2f, 0.2f}),
            user.place("preview/picture", {0.2f, 0.2f}) + ImVec2(30, 0));
  EXPECT_NEAR(user.in_preview({}).x, origin.x + 30, 1.1);
  for (int i = 0; i < 5; ++i) user.wheel(1);
  EXPECT_NEAR(user.in_preview({100, 0}).x - user.in_preview({}).x, 201, 1);

  user.click("presets/burst");
  user.click(user.in_preview({-120, 80}));
  EXPECT_NEAR(user.player().place().x, -120, 2);
  EXPECT_LT(user.player().frame(), 5);
}

TEST(Preview, EveryViewOptionChangesThePictureAndNotTheFile) {
  Driver user;
  user.click("presets/fire");
  user.enter("timeline/frame", "90");
  user.key(SDLK_f);
  for (const char* option : {"Grid", "Particle paths", "Force arrows", "Overdraw", "Counts and costs",
                             "Handles", "Checkerboard"}) {
    const Image before = user.picture_of("preview/picture");
    toggle_view(user, option);
    EXPECT_GT(difference(user.picture_of("preview/picture"), before).first, 10) << option;
    toggle_view(user, option);
  }
  EXPECT_FALSE(user.workspace.document().is_modified());
}

TEST(Preview, PixelArtIsEnlargedByWholeNumbers) {
  Driver user;
  user.click("presets/pixel_smoke");
  toggle_view(user, "Handles");
  user.enter("timeline/frame", "90");
  const auto zoom = static_cast<int>(user.in_preview({1, 0}).x - user.in_preview({}).x);
  ASSERT_GE(zoom, 2);
  const Image picture = user.picture_of("preview/picture");
  int lit = 0;
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      ASSERT_EQ(picture.pixel(x, y)[0], picture.pixel(x / zoom * zoom, y / zoom * zoom)[0]) << x << ", " << y;
      lit += picture.pixel(x, y)[0] > 0 ? 1 : 0;
    }
  }
  EXPECT_GT(lit, 100 * zoom * zoom);
}

TEST(Preview, TheEffectTravelsPastForcesThatStayPut) {
  Driver user;
  user.click("outline/Add");
  user.click("outline/Attractor");
  user.click("preview/Motion");
  user.click("preview/Forces and colliders stay put");
  const ImVec2 before = user.place("preview/attractor 0/position");
  user.click("preview/Side to side");
  user.frames(20);
  EXPECT_GT(user.player().place().x, 50);
  EXPECT_EQ(user.place("preview/attractor 0/position").x, before.x);
}

TEST(Preview, FarTooManyParticlesAreCappedAndItSaysSo) {
  Driver user;
  user.enter("emission.rate/number", "10000000");
  user.settle();
  user.frames(30);
  EXPECT_TRUE(user.shows("preview/Capped at 4000000 live particles; further births are dropped."));
  EXPECT_TRUE(std::ranges::any_of(
      user.probes, [](const auto& probe) { return probe.first.starts_with("preview/Too much to draw"); }));
  user.key(SDLK_z, KMOD_LCTRL);
  user.settle();
  EXPECT_LT(user.player().solo()->instance().particles(), 100);
}

TEST(Variations, AClickAdoptsOneAsAStep) {
  Driver user;
  const Effect before = user.effect();
  user.key(SDLK_v);
  user.click("variations/2");
  EXPECT_NE(user.effect(), before);
  user.key(SDLK_ESCAPE);
  user.key(SDLK_z, KMOD_LCTRL);
  EXPECT_EQ(user.effect(), before);
}

TEST(Files, ADroppedImageIsOfferedACopy) {
  Driver user;
  user.drop(user.scratch.write("project/fx.xml", emitter_file("")));
  user.drop(user.scratch.write("elsewhere/star.png", read_file(kPresets / "atlas.png")));
  user.click("question/Copy it in");
  EXPECT_EQ(user.emitter().sprite.image, "star.png");
  EXPECT_TRUE(std::filesystem::exists(user.scratch / "project/star.png"));
}

TEST(Layout, IsResizedAndRemembered) {
  Driver user;
  user.drag("right splitter", {-60, 0});
  user.open(user.scratch.write_tutorial());
  const Settings remembered = Settings::load(user.scratch / "profile/settings.json");
  EXPECT_NEAR(remembered.inspector_width, Settings().inspector_width + 60, 2);
  EXPECT_THAT(remembered.recent_files, ElementsAre(HasSubstr("psystem_config.xml")));
}

TEST(Layout, NoWidgetIsCutOffAtAnySizeOrScale) {
  for (const auto& [width, height, scale] :
       {std::tuple(1280, 720, 1.0f), {1920, 1080, 1.0f}, {1920, 1080, 1.5f}, {2560, 1440, 2.0f}}) {
    Driver user(width, height, scale);
    user.open(kFixtures / "everything.mote.xml");
    user.click("timeline/play");
    EXPECT_FALSE(user.player().playing) << "clicks land where they point";
    for (const auto& [name, probed] : user.probes) {
      if (name.starts_with("preview/") && name.find(' ') != std::string::npos)
        continue;  // Handles go where the effect does.
      EXPECT_GE(probed.rect.Min.x, probed.clip.Min.x - 0.5f) << name << " at " << width;
      EXPECT_LE(probed.rect.Max.x, probed.clip.Max.x + 0.5f) << name << " at " << width;
    }
  }
}

TEST(Editor, PausedAndUntouchedItAsksForNoMoreFrames) {
  Driver user;
  EXPECT_TRUE(user.editor().is_animating());
  user.key(SDLK_SPACE);
  while (user.player().is_busy()) user.frames(1);
  EXPECT_FALSE(user.editor().is_animating());
  user.key(SDLK_F1);
  EXPECT_TRUE(user.shows("Close"));
}

}  // namespace
}  // namespace mote::test
