// What a game can count on when memory runs out, a file reloads, or an effect is very heavy.
#include "mote/mote.hpp"
#include "tests/support/allocations.h"
#include "tests/support/support.h"

namespace mote::test {
namespace {

LibraryPtr library_of(const std::string& text) {
  return LibraryPtr(mote_library_load_memory("fx.xml", text.data(), text.size(), nullptr, nullptr, nullptr));
}

/// Calls `attempt` with its first allocation failing, then its second, and so on until it succeeds.
void with_each_allocation_failing(const std::function<bool(const std::function<void()>& arm)>& attempt) {
  size_t doomed = 0;
  for (bool done = false; !done; ++doomed) done = attempt([&] { fail_allocation(doomed); });
  EXPECT_GT(doomed, 2);
}

TEST(OutOfMemory, AFailedChangeOfLibraryChangesNothing) {
  with_each_allocation_failing([](const auto& arm) {
    const WorldPtr world = create_world(library_of(emitter_file(R"(<emission rate="60"/>)")));
    for (int i = 0; i < 3; ++i) mote_play(world.get(), "fx", i, 0);
    mote_step(world.get(), 30);
    const uint64_t before = mote_hash(world.get());
    LibraryPtr next = library_of(emitter_file(R"(<emission rate="600"/>)"));
    arm();
    const mote_result result = mote_set_library(world.get(), next.get());
    fail_allocation(SIZE_MAX);
    next.reset();
    EXPECT_EQ(mote_hash(world.get()) == before, result != MOTE_OK);
    mote_step(world.get(), 10);
    EXPECT_EQ(mote_world_stats(world.get()).particles, result == MOTE_OK ? 1200 : 120);
    return result == MOTE_OK;
  });
}

TEST(OutOfMemory, AFailedUpdateLeavesTheBudgetRight) {
  with_each_allocation_failing([](const auto& arm) {
    mote_world_options options = mote_default_world_options();
    options.max_particles = 2000;
    const WorldPtr world = create_world(library_of(emitter_file(R"(<emission per_tick="100"/>)")), options);
    mote_play(world.get(), "fx", 0, 0);
    mote_step(world.get(), 2);
    arm();
    const mote_result result = mote_step(world.get(), 15);
    fail_allocation(SIZE_MAX);
    mote_step(world.get(), 20);
    EXPECT_EQ(mote_world_stats(world.get()).particles, 2000);
    return result == MOTE_OK;
  });
}

TEST(Hash, TellsFixturesApartByEveryNumber) {
  const LibraryPtr library = library_of(emitter_file(""));
  const std::array<float, 6> corners{0, 0, 9, 0, 0, 9};
  const std::vector<std::function<void(mote_world*)>> fixtures{
      [](mote_world* world) { mote_add_line(world, 0, 0, 10, 0, 1, 1); },
      [](mote_world* world) { mote_add_line(world, 0, 0, 20, 0, 1, 1); },
      [](mote_world* world) { mote_add_line(world, 0, 0, 10, 0, 2, 1); },
      [](mote_world* world) { mote_add_line(world, 0, 0, 10, 0, 1, 2); },
      [](mote_world* world) { mote_add_box(world, 0, 0, 10, 10, 0, 1, 1); },
      [](mote_world* world) { mote_add_box(world, 0, 0, 10, 20, 0, 1, 1); },
      [](mote_world* world) { mote_add_circle(world, 0, 0, 10, 1, 1); },
      [](mote_world* world) { mote_add_circle(world, 0, 0, 20, 1, 1); },
      [&](mote_world* world) { mote_add_polygon(world, 0, 0, corners.data(), 2, 1, 1); },
      [&](mote_world* world) { mote_add_polygon(world, 0, 0, corners.data(), 3, 1, 1); },
      [](mote_world* world) { mote_add_vortex(world, 0, 0, 1, 30, 1); },
      [](mote_world* world) { mote_add_vortex(world, 0, 0, 2, 30, 1); },
      [](mote_world* world) { mote_add_attractor(world, 0, 0, 100, 0, 0, 1); },
      [](mote_world* world) { mote_add_attractor(world, 0, 0, 100, 0, 5, 1); }};
  std::set<uint64_t> hashes;
  for (const auto& add : fixtures) {
    const WorldPtr world = create_world(library);
    add(world.get());
    hashes.insert(mote_hash(world.get()));
  }
  EXPECT_EQ(hashes.size(), fixtures.size());
}

TEST(Reload, LeavesTheLatestEventsAndTheirNames) {
  const std::string name(40, 'n');
  const std::string text =
      native_file("<emitter name='" + name +
                  R"('><burst count="1"/><life seconds="0.1"/><events death="true"/></emitter>)");
  const WorldPtr world = create_world(library_of(text));
  mote_play(world.get(), "fx", 0, 0);
  mote_step(world.get(), 20);
  size_t count = 0;
  const mote_event* event = mote_events(world.get(), &count);
  ASSERT_EQ(count, 1);
  for (int i = 0; i < 2; ++i) mote_set_library(world.get(), library_of(emitter_file("")).get());
  ASSERT_EQ(mote_events(world.get(), &count), event);
  ASSERT_EQ(count, 1);
  EXPECT_EQ(event->emitter, name);
}

/// 10,000 particles once it is warm, each stepped through up to 600 ticks: three times the limit.
class HeavyEffect : public testing::Test {
 protected:
  static LibraryPtr snow(int prewarm) {
    return library_of(replaced(
        emitter_file(
            R"(<emission rate="1000"/><life seconds="10"/><speed start="40"/><noise strength="30"/>)"),
        "\"fx\"", fmt::format(R"("fx" prewarm="{}")", prewarm)));
  }

  /// Until it is drawn.
  int updates_needed() {
    int updates = 0;
    for (; mote_draw_list(world.get())->particle_count == 0 && updates < 100; ++updates)
      mote_update(world.get(), kTick);
    return updates;
  }

  void expect_frame(int64_t frame) {
    const std::string shown = draw_bytes(*world);
    mote_seek(world.get(), effect, frame);
    EXPECT_EQ(mote_draw_list(world.get())->particle_count, 10'000);
    EXPECT_TRUE(draw_bytes(*world) == shown);
  }

  WorldPtr world = create_world(snow(10));
  mote_handle effect = mote_play(world.get(), "fx", 0, 0);
};

TEST_F(HeavyEffect, WarmsUpOverSeveralUpdatesAndThenShowsItsFirstFrame) {
  EXPECT_EQ(updates_needed(), 4);
  expect_frame(1);
}

TEST_F(HeavyEffect, SpreadsALongUpdateAndAReloadToo) {
  updates_needed();
  mote_update(world.get(), 100);
  EXPECT_EQ(updates_needed(), 3);
  expect_frame(6001);
  mote_set_library(world.get(), snow(11).get());
  EXPECT_EQ(updates_needed(), 3);
  expect_frame(6001);
}

TEST_F(HeavyEffect, StaysInSightThroughAStallThatIsShorterThanItsLives) {
  updates_needed();
  mote_update(world.get(), 4);
  EXPECT_EQ(updates_needed(), 0);
  for (int i = 0; i < 2; ++i) mote_update(world.get(), kTick);
  expect_frame(241);
}

}  // namespace
}  // namespace mote::test
