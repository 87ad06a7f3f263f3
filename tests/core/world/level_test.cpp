// What a level needs: tile maps, solids, seams, quality, a turning camera and y-sorting.
#include "tests/support/level.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tests/support/allocations.h"
#include "tests/support/random_effect.h"

namespace mote::test {
namespace {

using testing::FloatNear;

/// One particle that lives for long.
WorldPtr ball(float degrees, float speed,
              std::string_view more =
                  R"(<collision response="bounce" bounce="0" friction="0"/><forces gravity="0 600"/>)") {
  return world_with({emitter_of(
      fmt::format(R"(<burst count="1"/><life seconds="20"/><launch angle="{}"/><speed start="{}"/>{})",
                  degrees, speed, more))});
}

Vec2 place_after(const WorldPtr& world, Place start, uint32_t ticks) {
  mote_remove_all(world.get());
  mote_play(world.get(), "fx", start.x, start.y);
  mote_step(world.get(), ticks);
  return places_in(world).at(0);
}

auto is_near(float x, float y) { return testing::FieldsAre(FloatNear(x, 0.1f), FloatNear(y, 0.1f)); }

/// `#` is solid and `-` a one-way platform; cells are 10 px.
mote_fixture add_map(const WorldPtr& world, const std::vector<std::string>& rows, Place corner = {}) {
  std::vector<uint8_t> tiles;
  for (const std::string& row : rows) {
    for (const char cell : row)
      tiles.push_back(cell == '#' ? MOTE_TILE_SOLID : cell == '-' ? MOTE_TILE_ONE_WAY : MOTE_TILE_EMPTY);
  }
  return mote_add_tile_map(world.get(), corner.x, corner.y, static_cast<int>(rows[0].size()),
                           static_cast<int>(rows.size()), 10, 10, tiles.data(), 7, 1);
}

TEST(Seams, AParticleSlidesOverFlushCollidersOfEveryKind) {
  for (const float radius : {0.0f, 3.0f}) {
    for (const float degrees : {0.0f, 180.0f}) {
      const WorldPtr world = ball(
          degrees, 100,
          fmt::format(
              R"(<collision response="bounce" bounce="0" friction="0" radius="{}"/><forces gravity="0 600"/>)",
              radius));
      const std::array<float, 6> wedge{0, 0, 40, 0, 20, 30};
      for (int x = 0; x < 200; x += 20)
        mote_add_box(world.get(), x + 10, 10, 20, 20, static_cast<float>(x % 80) * 4.5f, 0, 1);
      mote_add_line(world.get(), 220, 0, 40, 0, 0, 1);
      mote_add_polygon(world.get(), 240, 0, wedge.data(), 3, 0, 1);
      add_map(world, {std::string(40, '#')}, {280, 0});
      EXPECT_THAT(place_after(world, {degrees == 0 ? 10.0 : 610.0, -radius - 1}, 360),
                  is_near(degrees == 0 ? 610 : 10, -radius))
          << radius << " " << degrees;
    }
  }
}

TEST(Seams, AStepStillStopsIt) {
  const WorldPtr world = ball(0, 100);
  mote_add_box(world.get(), 50, 10, 100, 20, 0, 0, 1);
  mote_add_box(world.get(), 150, 9, 100, 20, 0, 0, 1);
  EXPECT_THAT(place_after(world, {10, -0.5}, 120), is_near(100, 0));
}

TEST(TileMaps, PlatformsLetThroughOnlyWhatComesFromBelow) {
  const WorldPtr world = ball(90, 250);
  add_map(world, {"...", "...", "---", "...", "...", "###"});
  EXPECT_THAT(place_after(world, {15, 45}, 120), is_near(15, 20));
}

TEST(TileMaps, CellsChangeAndSnapshotsKeepTheirOwn) {
  const WorldPtr world = ball(0, 0);
  std::vector<std::string> rows(33, std::string(32, '.'));
  rows[15] = rows[32] = std::string(32, '#');
  const mote_fixture map = add_map(world, rows);
  const Owned<mote_snapshot, mote_snapshot_destroy> before(mote_snapshot_create());
  mote_save(world.get(), before.get());
  const uint64_t whole = mote_hash(world.get());
  ASSERT_EQ(mote_set_tile(world.get(), map, 15, 15, MOTE_TILE_EMPTY), MOTE_OK);
  EXPECT_NE(mote_hash(world.get()), whole);
  EXPECT_THAT(place_after(world, {155, 5}, 120), is_near(155, 320));
  EXPECT_THAT(place_after(world, {165, 5}, 120), is_near(165, 150));
  mote_restore(world.get(), before.get());
  EXPECT_THAT(place_after(world, {155, 5}, 120), is_near(155, 150));
  mote_teleport_fixture(world.get(), map, 0, 100);
  EXPECT_THAT(place_after(world, {155, 5}, 120), is_near(155, 250));
}

TEST(TileMaps, BadArgumentsChangeNothing) {
  const WorldPtr world = ball(0, 0);
  const mote_fixture map = add_map(world, {"#."});
  const mote_fixture line = mote_add_line(world.get(), 0, 0, 10, 0, 0, 1);
  const uint64_t before = mote_hash(world.get());
  const uint8_t unknown = 9;
  EXPECT_EQ(mote_add_tile_map(world.get(), 0, 0, 1, 1, 10, 10, &unknown, 0, 1).generation, 0u);
  EXPECT_EQ(mote_add_tile_map(world.get(), 0, 0, 20'000, 1, 10, 10, nullptr, 0, 1).generation, 0u);
  EXPECT_EQ(mote_add_tile_map(world.get(), 0, 0, 1, 1, NAN, 10, nullptr, 0, 1).generation, 0u);
  EXPECT_EQ(mote_set_tile(world.get(), map, 2, 0, MOTE_TILE_SOLID), MOTE_BAD_ARGUMENT);
  EXPECT_EQ(mote_set_tile(world.get(), line, 0, 0, MOTE_TILE_SOLID), MOTE_BAD_ARGUMENT);
  EXPECT_EQ(mote_set_tile(world.get(), {}, 0, 0, MOTE_TILE_SOLID), MOTE_STALE_HANDLE);
  EXPECT_EQ(mote_set_solid(world.get(), line, true), MOTE_BAD_ARGUMENT);
  EXPECT_EQ(mote_turn_fixture(world.get(), map, 10), MOTE_BAD_ARGUMENT);
  EXPECT_EQ(mote_set_quality(world.get(), 0), MOTE_BAD_ARGUMENT);
  EXPECT_EQ(mote_set_viewport(world.get(), -1, 5), MOTE_BAD_ARGUMENT);
  EXPECT_EQ(mote_hash(world.get()), before);
}

RC_GTEST_PROP(TileMaps, NoParticleIsEverInASolidCell, ()) {
  const WorldPtr world = world_with({emitter_of(fmt::format(
      R"(<emission rate="200"/><life seconds="1"/><shape kind="rectangle" size="300 300"/><launch angle="0..360"/>
      <speed start="0..{}"/><forces gravity="0 500"/><collision response="bounce" bounce="0.6" radius="{}"/>)",
      pick_below(3000), pick_below(3)))});
  const auto dice = static_cast<uint32_t>(pick_below(100'000));
  std::vector<std::string> rows(40);
  for (uint32_t i = 0; i < 1600; ++i) rows[i / 40] += "##-...."[hash(dice, i) % 7];
  add_map(world, rows);
  mote_play(world.get(), "fx", 200, 200);
  for (int frame = 0; frame < 60; ++frame) {
    mote_step(world.get(), 1);
    for (const Vec2 place : places_in(world)) {
      if (std::min(place.x, place.y) > 0 && std::max(place.x, place.y) < 400)
        RC_ASSERT(rows[static_cast<size_t>(place.y / 10)][static_cast<size_t>(place.x / 10)] != '#');
    }
  }
}

TEST(Solids, PushWhatIsBornInsideToTheNearestOpenPlace) {
  const WorldPtr world = ball(0, 0, R"(<collision response="bounce" radius="2"/>)");
  const mote_fixture left = mote_add_box(world.get(), -50, 0, 100, 60, 0, 0, 1);
  const mote_fixture disc = mote_add_circle(world.get(), 500, 0, 50, 0, 1);
  EXPECT_THAT(place_after(world, {-1, -10}, 1), is_near(-1, -10));
  mote_set_solid(world.get(), left, true);
  mote_set_solid(world.get(), disc, true);
  EXPECT_THAT(place_after(world, {-1, -10}, 1), is_near(2, -10));
  EXPECT_THAT(place_after(world, {503, 4}, 1), is_near(500 + 52 * 0.6f, 52 * 0.8f));
  mote_set_solid(world.get(), mote_add_box(world.get(), 50, 0, 100, 60, 0, 0, 1), true);
  EXPECT_THAT(place_after(world, {-5, -10}, 1), is_near(-5, -32));
}

RC_GTEST_PROP(BroadPhase, FindsWhatTryingEveryBoxFinds, ()) {
  const auto dice = static_cast<uint32_t>(pick_below(100'000));
  uint32_t rolls = 0;
  const auto random_box = [&] {
    const auto roll = [&](uint32_t sides) { return static_cast<double>(hash(dice, rolls++) % sides); };
    const Place corner{roll(4000) - 2000, roll(4000) - 2000};
    return Box{0, 0, roll(roll(20) == 0 ? 5000 : 200), roll(200)}.moved(corner);
  };
  BoxGrid grid;
  std::vector<Box> boxes(600);
  for (uint32_t i = 0; i < 1500; ++i) {
    const uint32_t id = i < 600 ? i : hash(dice, ~i) % 600;
    grid.erase(id);
    boxes[id] = i % 5 == 0 ? Box{} : random_box();
    if (!boxes[id].empty()) grid.insert(id, boxes[id]);
  }
  for (int query = 0; query < 20; ++query) {
    const Box area = random_box();
    std::vector<uint32_t> found, expected;
    for (uint32_t id = 0; id < boxes.size(); ++id) {
      if (boxes[id].overlaps(area)) expected.push_back(id);
    }
    grid.find(area, found);
    RC_ASSERT(found == expected);
  }
}

TEST(BroadPhase, AFastParticleMeetsAFarWallAndAFarKiller) {
  const WorldPtr world = ball(0, 60'000, R"(<collision response="stick"/>)");
  for (int i = 0; i < 200; ++i) mote_add_box(world.get(), i * 50, 300, 20, 20, 0, 0, 1);
  mote_add_line(world.get(), 2500, 0, 100, 90, 0, 1);
  EXPECT_THAT(place_after(world, {}, 10), is_near(2500, 0));
  mote_add_attractor(world.get(), 1500, 0, 1, 10, 10, 1);
  mote_remove_all(world.get());
  mote_play(world.get(), "fx", 0, 0);
  mote_step(world.get(), 3);
  EXPECT_THAT(places_in(world), IsEmpty());
}

TEST(BroadPhase, MovingCollidersAllocatesNothingOnceWarm) {
  const WorldPtr world = ball(0, 0);
  const mote_fixture lift = mote_add_box(world.get(), 0, 50, 100, 20, 0, 0, 1);
  mote_play(world.get(), "fx", 0, 0);
  size_t before = 0;
  for (int frame = 0; frame < 100; ++frame) {
    if (frame == 50) before = allocations();
    mote_move_fixture(world.get(), lift, 0, 50 - frame);
    mote_step(world.get(), 1);
  }
  EXPECT_EQ(allocations(), before);
  EXPECT_LE(places_in(world).at(0).y, -59);
}

TEST(Quality, ThinsCrowdsAndSparesFlashesAndPatterns) {
  const WorldPtr world =
      world_with({effect_of(R"(<emitter name="flash"><burst count="1"/><life seconds="5"/></emitter>
      <emitter name="ring"><burst count="40"/><launch angle="0..360" directions="40"/><life seconds="5"/></emitter>
      <emitter name="smoke"><emission rate="400"/><life seconds="5"/><spawn emitter="soot" on="birth" count="2"/></emitter>
      <emitter name="soot"><life seconds="5"/></emitter>)")});
  mote_set_quality(world.get(), 0.25);
  const mote_handle effect = mote_play(world.get(), "fx", 0, 0);
  mote_step(world.get(), 60);
  const auto live = [&](size_t emitter) { return world->find(effect)->pool(emitter).live; };
  EXPECT_THAT((std::array{live(0), live(1), live(2), live(3)}), ElementsAre(1, 40, 100, 200));
  mote_set_quality(world.get(), 1);
  mote_step(world.get(), 60);
  EXPECT_EQ(live(2), 500u);
}

TEST(Camera, TurnsAroundAPointOfTheScreen) {
  const WorldPtr world = ball(0, 0, R"(<rotation start="10"/>)");
  mote_set_camera(world.get(), 100, 0, 2);
  mote_set_camera_rotation(world.get(), 90, 400, 300);
  // Unturned it is 100 px right of the pivot. The camera turns clockwise, so it goes up.
  EXPECT_THAT(place_after(world, {350, 150}, 1), is_near(400, 200));
  EXPECT_NEAR(mote_draw_list(world.get())->poses[0].angle, 65536.0 * 280 / 360, 1);
}

TEST(Sorting, EffectsAreListedByLayerOrAsTheGameAsks) {
  const WorldPtr world = ball(0, 0, "");
  std::array<mote_handle, 3> effects{};
  for (size_t i = 0; i < effects.size(); ++i)
    effects[i] = mote_play(world.get(), "fx", static_cast<double>(i), 0);
  const std::array chosen{effects[2], mote_handle{}, effects[0]};
  EXPECT_THAT(places_in(mote_draw_list_of(world.get(), chosen.data(), chosen.size())),
              ElementsAre(Vec2{2, 0}, Vec2{0, 0}));
  mote_set_layer(world.get(), effects[0], 1);
  EXPECT_THAT(places_in(world), ElementsAre(Vec2{1, 0}, Vec2{2, 0}, Vec2{0, 0}));
}

TEST(Tracks, EveryBindablePropertyGetsOne) {
  std::vector<std::string> paths;
  for (const Section<Emitter>& section : table<Emitter>().sections) {
    for (const Property<Emitter>& property : section.properties) {
      if (property.info.bindable) paths.push_back(section.path(property));
    }
  }
  ASSERT_THAT(paths, testing::Contains("emission.rate"));
  for (const std::string& path : paths) {
    size_t tracks = 0;
    for (const Aim aim : {Aim::kAngle, Aim::kOutward}) {
      Effect effect = emitter_of(R"(<shape kind="ring"/><speed end="1"/><size end="1"/><height end="1"/>)",
                                 R"(<parameter name="p"/>)");
      effect.emitters[0].launch.aim = aim;
      effect.emitters[0].bindings = {{.parameter = "p", .property = path}};
      tracks += play(effect)->instance().compiled().programs[0].tracks.size();
    }
    EXPECT_GT(tracks, 0u) << path;
  }
}

}  // namespace
}  // namespace mote::test
