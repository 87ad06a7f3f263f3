// Every function of the C API with null pointers, handles that were never given out, and numbers that are
// none.
#include "mote/gl.h"
#include "mote/mote.hpp"

#include "mote/sdl.h"
#include "tests/support/support.h"

namespace mote::test {
namespace {

/// Calls each function that takes an effect, with `number` wherever one goes.
std::vector<mote_result> control(mote_world* world, mote_handle effect, float number) {
  return {mote_move(world, effect, number, 0),           mote_teleport(world, effect, 0, number),
          mote_set_rotation(world, effect, number),      mote_set_scale(world, effect, number),
          mote_set_tint(world, effect, 1, 1, 1, number), mote_set_speed(world, effect, number),
          mote_set_rate(world, effect, number),          mote_start_for(world, effect, number),
          mote_stop_for(world, effect, number)};
}

std::vector<mote_result> command(mote_world* world, mote_handle effect) {
  mote_box box;
  std::vector<mote_result> results = control(world, effect, 1);
  results.insert(results.end(),
                 {mote_set_mirrored(world, effect, true), mote_set_seed(world, effect, 1),
                  mote_set_visible(world, effect, false), mote_set_parameter(world, effect, "power", 1),
                  mote_start(world, effect), mote_stop(world, effect), mote_finish(world, effect),
                  mote_seek(world, effect, 1), mote_bounds(world, effect, &box), mote_remove(world, effect)});
  return results;
}

std::vector<uint32_t> added(mote_world* world, float number) {
  const std::array<float, 4> corners{0, 0, number, 9};
  return {mote_add_vortex(world, 0, 0, number, 1, 1).generation,
          mote_add_attractor(world, 0, 0, 1, number, 0, 1).generation,
          mote_add_line(world, 0, 0, number, 0, 0, 1).generation,
          mote_add_box(world, 0, 0, 1, number, 0, 0, 1).generation,
          mote_add_circle(world, number, 0, 1, 0, 1).generation,
          mote_add_polygon(world, 0, 0, corners.data(), 2, 0, 1).generation,
          mote_play(world, "everything", number, 0).generation};
}

class Misuse : public testing::Test {
 protected:
  void SetUp() override {
    mote_step(world_, 30);
    before_ = mote_hash(world_);
  }
  void TearDown() override { EXPECT_EQ(mote_hash(world_), before_); }

  const WorldPtr owner_ = create_world(load_library(path_text(kFixtures / "everything.mote.xml")));
  mote_world* world_ = owner_.get();
  mote_handle effect_ = mote_play(world_, "everything", 0, 0);
  uint64_t before_ = 0;
};

TEST_F(Misuse, NullPointersAreRefused) {
  using testing::Each;
  EXPECT_THAT(command(nullptr, effect_), Each(MOTE_BAD_ARGUMENT));
  EXPECT_THAT(added(nullptr, 1), Each(0u));
  const Owned<mote_snapshot, mote_snapshot_destroy> unused(mote_snapshot_create());
  EXPECT_THAT((std::vector{mote_update(nullptr, 1),
                           mote_step(nullptr, 1),
                           mote_set_library(world_, nullptr),
                           mote_reload(nullptr, nullptr, nullptr),
                           mote_save(nullptr, unused.get()),
                           mote_save(world_, nullptr),
                           mote_restore(world_, nullptr),
                           mote_restore(world_, unused.get()),
                           mote_set_camera(nullptr, 0, 0, 1),
                           mote_set_layers(nullptr, 0, 0),
                           mote_bounds(world_, effect_, nullptr),
                           mote_set_parameter(world_, effect_, nullptr, 0),
                           mote_move_fixture(nullptr, {}, 0, 0),
                           mote_teleport_fixture(nullptr, {}, 0, 0),
                           mote_turn_fixture(nullptr, {}, 0),
                           mote_remove_fixture(nullptr, {}),
                           mote_sdl_draw(nullptr, world_),
                           mote_sdl_draw_list(nullptr, mote_draw_list(world_)),
                           mote_gl_draw(nullptr, world_, 1, 1),
                           mote_gl_draw_list(nullptr, nullptr, 1, 1)}),
              Each(MOTE_BAD_ARGUMENT));
  EXPECT_THAT(
      (std::vector<const void*>{mote_library_load(nullptr, nullptr),
                                mote_library_load_memory(nullptr, nullptr, 9, nullptr, nullptr, nullptr),
                                mote_library_effect_name(nullptr, 0), mote_library_warning(nullptr, 0),
                                mote_world_create(nullptr, nullptr), mote_draw_list(nullptr),
                                mote_events(nullptr, nullptr), mote_sdl_create(nullptr)}),
      Each(nullptr));
  EXPECT_EQ(mote_play(world_, nullptr, 0, 0).generation +
                mote_add_polygon(world_, 0, 0, nullptr, 3, 0, 1).generation,
            0u);
  EXPECT_EQ(mote_hash(nullptr) + mote_world_stats(nullptr).particles + mote_is_alive(nullptr, effect_), 0u);
  mote_remove_all(nullptr);
  mote_library_free(nullptr);
  mote_world_destroy(nullptr);
  mote_snapshot_destroy(nullptr);
  mote_sdl_reset(nullptr);
  mote_sdl_destroy(nullptr);
  mote_gl_destroy(nullptr);
}

TEST_F(Misuse, HandlesThatAreStaleOrMadeUpAreHarmless) {
  for (const mote_handle handle :
       {mote_handle{}, {effect_.index, effect_.generation + 2}, {UINT32_MAX, UINT32_MAX}}) {
    EXPECT_THAT(command(world_, handle), testing::Each(MOTE_STALE_HANDLE));
    EXPECT_EQ(mote_move_fixture(world_, {handle.index, handle.generation}, 0, 0), MOTE_STALE_HANDLE);
  }
}

TEST_F(Misuse, NumbersThatAreNoneOrAbsurdAreRefused) {
  for (const float number : {NAN, INFINITY, -INFINITY, -1e30f, 1e30f}) {
    EXPECT_THAT(control(world_, effect_, number), testing::Each(MOTE_BAD_ARGUMENT)) << number;
    EXPECT_THAT(added(world_, number), testing::Each(0u)) << number;
    EXPECT_EQ(mote_set_camera(world_, 0, 0, number), MOTE_BAD_ARGUMENT);
  }
  for (const double seconds : std::vector<double>{NAN, INFINITY, -1e-9})
    EXPECT_EQ(mote_update(world_, seconds), MOTE_BAD_ARGUMENT);
  EXPECT_EQ(mote_seek(world_, effect_, -1), MOTE_BAD_ARGUMENT);
}

TEST(LongUpdates, AreBoundedEvenWhereParticlesLiveForHours) {
  const auto solo = play(emitter_of(R"(<emission rate="1"/><life seconds="30000"/><forces drag="1"/>)"));
  solo->update(1e200);
  EXPECT_EQ(solo->world.environment().ticks_run, 3600u);
}

}  // namespace
}  // namespace mote::test
