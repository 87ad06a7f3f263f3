#include "mote/mote.hpp"
#include "tests/support/allocations.h"
#include "tests/support/support.h"

extern "C" size_t particles_played_from_c(const char* path, const char* name, int frames);

namespace mote::test {
namespace {

class CApi : public testing::Test {
 protected:
  void load(const std::string& file, const mote_world_options& options = mote_default_world_options()) {
    owned_ = create_world(load_library(path_text(scratch.write("fx.xml", file))), options);
    world = owned_.get();
  }

  mote_handle start(std::string_view emitter, std::string_view beside = "", double x = 0, double y = 0) {
    load(emitter_file(emitter, beside));
    return mote_play(world, "fx", x, y);
  }

  void update(int frames, double seconds = kTick) const {
    for (int i = 0; i < frames; ++i) ASSERT_EQ(mote_update(world, seconds), MOTE_OK);
  }

  const mote_draw_data& list() const { return *mote_draw_list(world); }
  size_t count() const { return mote_world_stats(world).particles; }

  std::vector<mote_event> events() const {
    size_t size = 0;
    const mote_event* first = mote_events(world, &size);
    return {first, first + size};
  }

  Scratch scratch;
  mote_world* world = nullptr;

 private:
  WorldPtr owned_;
};

constexpr const char* kStream = R"(<emission per_tick="1"/><life seconds="10"/>)";

TEST_F(CApi, WorksFromC) {
  EXPECT_EQ(
      particles_played_from_c(path_text(scratch.write("c.xml", emitter_file(kStream))).c_str(), "fx", 25),
      25);
}

TEST_F(CApi, LoadingReportsErrorsAndWarnings) {
  mote_error error;
  EXPECT_EQ(mote_library_load(path_text(scratch.write("bad.xml", emitter_file("<nope/>"))).c_str(), &error),
            nullptr);
  EXPECT_THAT(error.message, HasSubstr("bad.xml:4: "));
  EXPECT_EQ(mote_library_load(path_text(scratch.path).c_str(), &error), nullptr);
  EXPECT_THAT(error.message, HasSubstr("this is a folder"));
  const LibraryPtr library =
      load_library(path_text(scratch.write("a.xml", emitter_file(R"(<sprite image="gone.png"/>)"))));
  EXPECT_THAT(mote_library_warning(library.get(), 0), HasSubstr("a.xml:4: image \"gone.png\""));
  EXPECT_STREQ(mote_library_effect_name(library.get(), 0), "fx");
  EXPECT_EQ(mote_library_effect_name(library.get(), 1), nullptr);
}

TEST_F(CApi, ImagesAreFoundAsAGameOnWindowsNamesThem) {
  scratch.write("Art/Sheet.PNG", read_file(kPresets / "atlas.png"));
  EXPECT_THAT(
      load_file(scratch.write("data/fx.xml", emitter_file(R"(<sprite image="art\sheet.png"/>)"))).warnings,
      ElementsAre(HasSubstr("\"../Art/Sheet.PNG\" is used")));
  EXPECT_THAT(load_file(scratch.write("fx.xml",
                                      emitter_file(R"(<sprite image="Art/Sheet.PNG" rect="1000 0 64 64"/>)")))
                  .warnings,
              ElementsAre(HasSubstr("reaches outside")));
}

TEST_F(CApi, StartAndStopAlsoForATime) {
  const mote_handle effect = start(kStream);
  update(10);
  mote_stop(world, effect);
  update(10);
  EXPECT_EQ(count(), 10);
  mote_start_for(world, effect, 0.25);
  update(60);
  EXPECT_EQ(count(), 25);
  mote_start(world, effect);
  mote_stop_for(world, effect, 0.5);
  update(35);
  EXPECT_EQ(count(), 30);
}

TEST_F(CApi, FinishLetsParticlesLiveAndRemoveDoesNot) {
  const mote_handle finished = start(R"(<emission per_tick="1"/>)");
  const mote_handle removed = mote_play(world, "fx", 0, 0);
  const mote_handle stopped = mote_play(world, "fx", 0, 0);
  update(10);
  mote_finish(world, finished);
  mote_remove(world, removed);
  mote_stop(world, stopped);
  EXPECT_EQ(list().particle_count, 20);
  update(59);
  EXPECT_TRUE(mote_is_alive(world, finished));
  update(1);
  EXPECT_FALSE(mote_is_alive(world, finished));
  EXPECT_TRUE(mote_is_alive(world, stopped));
  mote_remove_all(world);
  EXPECT_EQ(mote_world_stats(world).effects, 0);
}

TEST_F(CApi, AOneShotFiredAgainKeepsItsParticlesAndThenFreesItself) {
  const mote_handle effect = start(R"(<burst count="5"/>)");
  update(30);
  mote_start(world, effect);
  update(1);
  EXPECT_EQ(count(), 10);
  update(60);
  EXPECT_FALSE(mote_is_alive(world, effect));
}

TEST_F(CApi, StaleHandlesAndBadArgumentsChangeNothing) {
  const mote_handle old = start(kStream);
  mote_remove(world, old);
  update(1);
  const mote_handle fresh = mote_play(world, "fx", 7, 0);
  EXPECT_EQ(fresh.index, old.index);
  EXPECT_EQ(mote_move(world, old, 99, 0), MOTE_STALE_HANDLE);
  EXPECT_EQ(mote_remove(world, {}), MOTE_STALE_HANDLE);
  EXPECT_EQ(mote_move(world, fresh, NAN, 0), MOTE_BAD_ARGUMENT);
  EXPECT_EQ(mote_set_scale(world, fresh, 0), MOTE_BAD_ARGUMENT);
  EXPECT_EQ(mote_set_parameter(world, fresh, "unknown", 1), MOTE_BAD_ARGUMENT);
  EXPECT_EQ(mote_move(nullptr, fresh, 0, 0), MOTE_BAD_ARGUMENT);
  for (const double seconds : {-1.0, double{NAN}, double{INFINITY}})
    EXPECT_EQ(mote_update(world, seconds), MOTE_BAD_ARGUMENT);
  EXPECT_FALSE(mote_is_alive(world, mote_play(world, "unknown", 0, 0)));
  EXPECT_EQ(mote_add_circle(world, 0, 0, NAN, 0, 1).generation, 0);
  update(1);
  EXPECT_EQ(list().x[0], 7);
}

TEST_F(CApi, EachPlayHasAFreshSeedUnlessGivenOne) {
  start(R"(<speed start="0..600"/><burst count="1"/>)");
  mote_play(world, "fx", 0, 0);
  mote_play_options options = mote_default_play_options();
  options.seed = 12;
  mote_play_with(world, "fx", 0, 0, &options);
  mote_set_seed(world, mote_play(world, "fx", 0, 0), 12);
  update(5);
  EXPECT_NE(list().x[0], list().x[1]);
  EXPECT_EQ(list().x[2], list().x[3]);
}

TEST_F(CApi, ControlsApplyFromTheFirstParticle) {
  const mote_handle effect =
      start(R"(<launch angle="0"/><speed start="60"/><burst count="4"/>)", "", 100, 100);
  mote_set_rotation(world, effect, 90);
  mote_set_scale(world, effect, 3);
  mote_set_mirrored(world, effect, true);
  mote_set_tint(world, effect, 1, 0.2f, 0, 0.4f);
  mote_set_rate(world, effect, 2.5f);
  mote_set_speed(world, effect, 0.5f);
  update(20);
  EXPECT_EQ(count(), 10);
  EXPECT_EQ(std::tuple(list().x[0], list().y[0], list().width[0], list().height[0]),
            std::tuple(100, 70, -48, 48));
  EXPECT_EQ(std::tuple(list().poses[0].angle, list().colors[0].g, list().colors[0].a),
            std::tuple(16384, 51, 102));
}

TEST_F(CApi, AParameterScalesWhatIsBoundToIt) {
  const mote_handle effect = start(R"(<emission rate="60"/><life seconds="9"/><size start="10"/>
                                      <bind parameter="heat" property="emission.rate" factor="0..4"/>
                                      <bind parameter="heat" property="size.start" factor="1..3"/>)",
                                   R"(<parameter name="heat" value="0.5"/>)");
  update(10);
  EXPECT_EQ(mote_set_parameter(world, effect, "heat", 1), MOTE_OK);
  update(10);
  ASSERT_EQ(count(), 20 + 40);
  EXPECT_EQ(list().width[0], 20);
  EXPECT_EQ(list().width[59], 30);
}

TEST_F(CApi, APlayCanWait) {
  load(emitter_file(kStream));
  mote_play_options options = mote_default_play_options();
  options.delay = 0.5;
  const mote_handle effect = mote_play_with(world, "fx", 0, 0, &options);
  update(29);
  EXPECT_EQ(list().particle_count, 0);
  EXPECT_TRUE(mote_is_alive(world, effect));
  update(6);
  EXPECT_EQ(count(), 5);
}

TEST_F(CApi, APrewarmedEffectBeginsWhereItIsPlayed) {
  load(replaced(emitter_file(R"(<emission rate="60"/><speed start="20"/>)"), "name=\"fx\"",
                "name=\"fx\" prewarm=\"5\""));
  mote_play(world, "fx", 500, 300);
  for (int frame = 0; frame < 2; ++frame, update(1)) {
    ASSERT_EQ(list().particle_count, 60);
    for (size_t i = 0; i < 60; ++i) EXPECT_LE(std::hypot(list().x[i] - 500, list().y[i] - 300), 20.01);
  }
}

TEST_F(CApi, ALongUpdateNeitherFloodsNorStalls) {
  start(R"(<emission rate="60"/><events death="true"/>)");
  update(1, 3600);
  EXPECT_EQ(count(), 60);
  EXPECT_THAT(events(), IsEmpty());
  EXPECT_LE(world->environment().ticks_run, 62);

  start(R"(<emission rate="60" cap="10"/>)");
  update(1, 10);
  EXPECT_EQ(world->environment().ticks_run, 60);
}

TEST_F(CApi, AOneTickFlashIsSeen) {
  const mote_handle flash = start(R"(<life seconds="0.01"/><burst count="1"/>)");
  EXPECT_EQ(list().particle_count, 1) << "played just before a draw";
  EXPECT_EQ(count(), 0) << "which changed nothing";
  update(1, 1.0 / 30);
  EXPECT_EQ(list().particle_count, 1) << "at 30 frames a second";
  update(1, 1.0 / 30);
  EXPECT_EQ(list().particle_count, 0);
  EXPECT_FALSE(mote_is_alive(world, flash));
}

TEST_F(CApi, AnEffectFollowsASpriteFarFromTheOriginWithoutLagOrJitter) {
  load(native_file(
      R"(<emitter name="left"><life seconds="9"/><launch angle="90"/><speed start="7"/><forces drag="1e-9"/><burst count="1"/></emitter>
                      <emitter name="carried" space="local"><life seconds="9"/><burst count="1"/></emitter>)"));
  const mote_handle effect = mote_play(world, "fx", 1e6, 1e6);
  update(1);
  for (int frame = 1; frame <= 200; ++frame) {
    const double x = 1e6 + frame * 0.37;
    mote_move(world, effect, x, 1e6);
    mote_set_camera(world, x - 400, 1e6 - 300, 1);
    update(1, 1.0 / 144);
    ASSERT_NEAR(list().x[1], 400, 1e-3);
    ASSERT_NEAR(list().x[0], 400 - frame * 0.37, 1e-3);
    ASSERT_NEAR(list().y[0], 300 - 7 * (kTick + frame / 144.0), 1e-3);
  }
  mote_teleport(world, effect, 1e6 + 20'000, 1e6);
  update(2);
  EXPECT_NEAR(list().x[0], 400 - 200 * 0.37, 0.01) << "particles stay put when their anchor moves";
}

TEST_F(CApi, OneEffectPausesWhileAnotherPlaysAndLayersDrawApart) {
  const mote_handle paused = start(kStream);
  mote_play_options options = mote_default_play_options();
  options.layer = 5;
  mote_play_with(world, "fx", 0, 0, &options);
  update(3);
  mote_set_speed(world, paused, 0);
  update(4);
  mote_set_layers(world, 0, 4);
  EXPECT_EQ(list().particle_count, 3);
  mote_set_layers(world, 5, 9);
  EXPECT_EQ(list().particle_count, 7);
}

TEST_F(CApi, AForcePlacedInTheWorldActsOnParticlesAlreadyInFlight) {
  start(
      R"(<life seconds="9"/><launch angle="0"/><speed start="60"/><forces gravity="0 360"/><burst count="1"/>)",
      "", 1000, 0);
  update(30);
  const mote_fixture pull = mote_add_attractor(world, 1e6, 0, 3600, 0, 0, 1);
  update(1);
  EXPECT_EQ(mote_remove_fixture(world, pull), MOTE_OK);
  EXPECT_EQ(mote_remove_fixture(world, pull), MOTE_STALE_HANDLE);
  update(29);
  EXPECT_NEAR(list().x[0], 1000 + 60 + 30, 0.01);
  EXPECT_NEAR(list().y[0], 183, 0.01);
}

TEST_F(CApi, EventsCarryTheHandleAndTheCollidersId) {
  const mote_handle effect = start(R"(<launch angle="0"/><speed start="600"/><collision response="die"/>
                                      <events collision="true" death="true"/><burst count="1"/>)",
                                   "", 100, 50);
  mote_add_circle(world, 0, 900, 5, 41, 1);
  const mote_fixture wall = mote_add_line(world, 125, 50, 100, 0, 42, 1);
  mote_turn_fixture(world, wall, 90);
  update(2);
  EXPECT_THAT(events(), IsEmpty());
  update(1);
  ASSERT_EQ(events().size(), 2);
  const mote_event hit = events()[0];
  EXPECT_EQ(std::tuple(hit.kind, hit.effect.generation, hit.collider),
            std::tuple(MOTE_EVENT_COLLISION, effect.generation, 42));
  EXPECT_STREQ(hit.emitter, "a");
  EXPECT_NEAR(hit.x, 125, 0.02);
  EXPECT_EQ(std::pair(events()[1].kind, events()[1].collider), std::pair(MOTE_EVENT_DEATH, 42));
}

TEST_F(CApi, AMovedColliderSweepsParticlesAlongAndATeleportedOneDoesNot) {
  for (const int fps : {30, 60, 144}) {
    start(R"(<life seconds="9"/><collision response="bounce" bounce="0"/><burst count="1"/>)");
    const mote_fixture paddle = mote_add_box(world, 500, 0, 2, 100, 0, 0, 1);
    update(2);
    mote_teleport_fixture(world, paddle, -100, 0);
    update(2);
    EXPECT_EQ(list().x[0], 0);
    for (int frame = 1; frame <= fps / 2; ++frame) {
      mote_move_fixture(world, paddle, -100 + 3000.0 * frame / fps, 0);
      update(1, 1.0 / fps);
    }
    EXPECT_GT(list().x[0], 1340) << fps;
  }
}

TEST_F(CApi, BirthsBeyondTheBudgetAreShedAndCounted) {
  mote_world_options options = mote_default_world_options();
  options.max_particles = 100;
  load(emitter_file(R"(<burst count="70"/>)"), options);
  const mote_handle first = mote_play(world, "fx", 0, 0);
  mote_play(world, "fx", 0, 0);
  update(1);
  EXPECT_EQ(std::pair(count(), mote_world_stats(world).births_shed), std::pair(size_t{100}, uint64_t{40}));
  mote_remove(world, first);
  mote_play(world, "fx", 0, 0);
  update(1);
  EXPECT_EQ(count(), 100);
}

TEST_F(CApi, AWarmWorldAllocatesNothing) {
  load(emitter_file(
      R"(<timing duration="0.2"/><emission rate="300"/><forces drag="1"/><trail kind="ribbon"/><events death="true"/>)"));
  size_t before = 0;
  for (int frame = 0; frame < 900; ++frame) {
    if (frame == 600) before = allocations();
    mote_play(world, "fx", frame, 0);
    mote_update(world, kTick);
    mote_draw_list(world);
  }
  EXPECT_EQ(allocations(), before);
}

}  // namespace
}  // namespace mote::test
