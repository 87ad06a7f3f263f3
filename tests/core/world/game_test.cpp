// What games need beyond playing: rollback, reload, priorities, culling and packed assets.
#include "core/sim/random.h"
#include "editor/preview/bounds.h"
#include "mote/mote.hpp"
#include "tests/support/level.h"

namespace mote::test {
namespace {

using Snapshot = Owned<mote_snapshot, mote_snapshot_destroy>;

WorldPtr world_of(const Path& file, size_t budget = kDefaultParticleBudget) {
  mote_world_options options = mote_default_world_options();
  options.max_particles = budget;
  return create_world(load_library(path_text(file)), options);
}

/// A game whose inputs are a function of the frame.
struct Match {
  WorldPtr world;
  std::vector<mote_handle> effects = std::vector<mote_handle>(300);
  mote_fixture paddle = mote_add_box(world.get(), 0, 0, 300, 20, 0, 9, 1);

  void step(uint32_t frame) {
    for (uint32_t i = 0; i < effects.size(); ++i) {
      const uint32_t dice = hash(frame, i);
      if (dice % 97 == 0) mote_remove(world.get(), effects[i]);
      if (!mote_is_alive(world.get(), effects[i])) effects[i] = mote_play(world.get(), "everything", i, 0);
      mote_move(world.get(), effects[i], i + frame * 2.0, dice % 5);
    }
    mote_move_fixture(world.get(), paddle, frame * 3.0, 60);
    mote_step(world.get(), 1);
  }

  std::string events() const { return event_text(world); }
};

TEST(Rollback, EightTicksBackOnEveryFrameGivesTheStraightRun) {
  constexpr uint32_t kBack = 8;
  const Scratch scratch;
  const Path file = scratch.write("fx.xml", replaced(read_file(kFixtures / "everything.mote.xml"), "<trail ",
                                                     R"(<events collision="true" death="true"/><trail )"));
  Match straight{world_of(file)};
  Match rolled{world_of(file)};
  std::vector<std::pair<Snapshot, std::vector<mote_handle>>> saved(kBack + 1);
  for (auto& entry : saved) entry.first.reset(mote_snapshot_create());
  size_t event_bytes = 0;
  std::set<uint64_t> hashes;
  for (uint32_t frame = 0; frame < 60; ++frame) {
    straight.step(frame);
    const uint32_t from = frame < kBack ? frame : frame - kBack;
    if (from < frame) {
      // A wrong guess, drawn and then taken back.
      rolled.step(frame + 1000);
      mote_draw_list(rolled.world.get());
      ASSERT_EQ(mote_restore(rolled.world.get(), saved[from % saved.size()].first.get()), MOTE_OK);
      rolled.effects = saved[from % saved.size()].second;
    }
    for (uint32_t again = from; again <= frame; ++again) {
      mote_save(rolled.world.get(), saved[again % saved.size()].first.get());
      saved[again % saved.size()].second = rolled.effects;
      rolled.step(again);
    }
    ASSERT_EQ(rolled.events(), straight.events());
    ASSERT_EQ(mote_hash(rolled.world.get()), mote_hash(straight.world.get()));
    ASSERT_EQ(fingerprint(draw_bytes(*rolled.world)), fingerprint(draw_bytes(*straight.world)));
    event_bytes += straight.events().size();
    hashes.insert(mote_hash(straight.world.get()));
  }
  EXPECT_GT(event_bytes, 10'000);
  EXPECT_EQ(hashes.size(), 60);
}

TEST(Culling, BoundsHoldEverythingAndLookingChangesNothing) {
  const WorldPtr looked_at = world_of(kFixtures / "everything.mote.xml");
  const WorldPtr left_alone = world_of(kFixtures / "everything.mote.xml");
  mote_handle first{};
  for (int frame = 0; frame < 40; ++frame) {
    for (mote_world* world : {looked_at.get(), left_alone.get()}) {
      mote_remove(world, mote_play(world, "everything", 0, 0));
      if (world == looked_at.get()) mote_draw_list(world);
      const mote_handle effect = mote_play(world, "everything", 5000, frame);
      if (frame == 0) first = effect;
      mote_box box{};
      if (world == looked_at.get()) mote_bounds(world, effect, &box);
      if (world == looked_at.get()) mote_set_visible(world, effect, frame == 0);
      mote_step(world, 2);
    }
    ASSERT_EQ(mote_hash(looked_at.get()), mote_hash(left_alone.get()));
  }
  mote_box box{};
  ASSERT_EQ(mote_bounds(looked_at.get(), first, &box), MOTE_OK);
  Bounds drawn;
  drawn.add(*mote_draw_list(looked_at.get()));
  EXPECT_LT(mote_draw_list(looked_at.get())->particle_count,
            mote_draw_list(left_alone.get())->particle_count / 10);
  for (const double slack :
       {drawn.low.x - box.left, drawn.low.y - box.top, box.right - drawn.high.x, box.bottom - drawn.high.y}) {
    EXPECT_THAT(slack, testing::AllOf(testing::Gt(-0.01), testing::Lt(15)));
  }
}

TEST(Budget, PriorityDecides) {
  const Scratch scratch;
  const WorldPtr world = world_of(scratch.write("fx.xml", R"(<mote version="1">
      <effect name="torch"><emitter name="a"><emission rate="600"/><life seconds="5"/></emitter></effect>
      <effect name="boss" priority="1"><emitter name="a"><burst count="700"/></emitter></effect></mote>)"),
                                  1000);
  for (int i = 0; i < 20; ++i) mote_play(world.get(), "torch", 0, 0);
  mote_step(world.get(), 30);
  ASSERT_EQ(mote_world_stats(world.get()).particles, 1000);
  const mote_handle boss = mote_play(world.get(), "boss", 0, 0);
  mote_step(world.get(), 30);
  EXPECT_EQ(world->find(boss)->particles(), 700);
  EXPECT_EQ(mote_world_stats(world.get()).particles, 1000);
}

TEST(Reload, RunningEffectsTakeUpAChangeAndABrokenFileLeavesThem) {
  const auto version = [](int size) {
    return emitter_file(
        fmt::format(R"(<emission rate="90"/><speed start="0..50"/><size start="{}"/><sprite image="a.png"/>
                                       <bind parameter="p" property="speed.start"/>)",
                    size),
        R"(<parameter name="p"/>)");
  };
  const auto start = [](const WorldPtr& world) {
    const mote_handle effect = mote_play(world.get(), "fx", 10, 20);
    mote_set_parameter(world.get(), effect, "p", 0.3f);
    mote_step(world.get(), 200);
    mote_stop(world.get(), effect);
    mote_update(world.get(), 0.21);
    return effect;
  };
  const Scratch scratch;
  const std::string atlas = read_file(kPresets / "atlas.png");
  scratch.write("a.png", atlas);
  const WorldPtr running = world_of(scratch.write("fx.xml", version(5)));
  const mote_handle effect = start(running);
  const std::string before = draw_bytes(*running);
  bool reloaded = true;
  mote_error error;
  EXPECT_EQ(mote_reload(running.get(), &reloaded, &error), MOTE_OK);
  EXPECT_FALSE(reloaded);

  scratch.write("fx.xml", version(77).substr(0, 90));
  EXPECT_EQ(mote_reload(running.get(), &reloaded, &error), MOTE_BAD_FILE);
  EXPECT_THAT(error.message, HasSubstr("fx.xml:"));
  EXPECT_EQ(mote_reload(running.get(), &reloaded, &error), MOTE_OK) << "it is reported once";
  scratch.write("fx.xml", version(77));
  scratch.write("a.png", atlas.substr(0, 500));
  EXPECT_EQ(mote_reload(running.get(), &reloaded, &error), MOTE_BAD_FILE);
  EXPECT_EQ(draw_bytes(*running), before);

  scratch.write("a.png", atlas);
  EXPECT_EQ(mote_reload(running.get(), &reloaded, &error), MOTE_OK);
  EXPECT_TRUE(reloaded);
  EXPECT_TRUE(mote_is_alive(running.get(), effect));
  const WorldPtr fresh = world_of(scratch / "fx.xml");
  start(fresh);
  EXPECT_GT(mote_world_stats(running.get()).particles, 60);
  EXPECT_EQ(fingerprint(draw_bytes(*running)), fingerprint(draw_bytes(*fresh)));
}

TEST(PackedAssets, ComeFromMemoryThroughTheGamesLoader) {
  const std::string file = native_file(
      R"(<emitter name="a"><sprite image="encoded"/></emitter><emitter name="b"><sprite image="raw"/></emitter>
                                          <emitter name="c"><sprite image="unknown"/></emitter>)");
  std::string png = read_file(kPresets / "atlas.png");
  const mote_image_loader loader = [](void* user, const char* name, mote_image* image) {
    const std::string& bytes = *static_cast<std::string*>(user);
    *image = name == std::string("raw") ? mote_image{bytes.data(), 24, 3, 2}
                                        : mote_image{bytes.data(), bytes.size(), 0, 0};
    return name != std::string("unknown");
  };
  const LibraryPtr library(
      mote_library_load_memory("pack:fx", file.data(), file.size(), loader, &png, nullptr));
  const WorldPtr world = create_world(library);
  const mote_draw_data& list = *mote_draw_list(world.get());
  ASSERT_EQ(list.texture_count, 3);
  EXPECT_EQ(std::pair(list.textures[0].width, list.textures[1].width), std::pair(1024, 3));
  EXPECT_THAT(mote_library_warning(library.get(), 0), HasSubstr("pack:fx:4: image \"unknown\""));
}

}  // namespace
}  // namespace mote::test
