// Culling and sleep cannot be observed.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "core/draw/screen.h"
#include "tests/support/level.h"
#include "tests/support/random_effect.h"

namespace mote::test {
namespace {

/// The particles and vertices that reach into a viewport.
std::string visible_bytes(const WorldPtr& world, Vec2 viewport) {
  const mote_draw_data& list = *mote_draw_list(world.get());
  Hasher hasher;
  size_t count = 0;
  const auto is_within = [&](float x, float y, float radius) {
    return x + radius > 0 && x - radius < viewport.x && y + radius > 0 && y - radius < viewport.y;
  };
  for (size_t i = 0; i < list.particle_count; ++i) {
    const mote_sprite& sprite = list.sprites[list.poses[i].sprite];
    if (!is_within(list.x[i], list.y[i],
                   sprite_radius({list.width[i], list.height[i]}, {sprite.pivot_x, sprite.pivot_y}) * 0.7f))
      continue;
    hasher.add(list.x[i] + 0.0f, list.y[i] + 0.0f, list.width[i], list.height[i], list.colors[i],
               list.poses[i]);
    ++count;
  }
  for (const mote_vertex& vertex : std::span(list.vertices, list.vertex_count)) {
    if (is_within(vertex.x, vertex.y, 0)) hasher.add(vertex);
  }
  return fmt::format("{} particles, {}", count, hasher.value());
}

/// Random calls, the same for every world that is given the same dice.
class RandomGame {
 public:
  static constexpr uint32_t kSide = 9000;

  RandomGame(const Effects& effects, uint32_t dice)
      : world(world_with(effects)), effects_(effects), dice_(dice) {
    for (mote_handle& handle : handles_) handle = play_one();
  }

  void act() {
    mote_world* const w = world.get();
    mote_handle& handle = handles_[roll(handles_.size())];
    mote_fixture& fixture = fixtures_[roll(fixtures_.size())];
    const Place near = {spot.x + roll(200) - 100, spot.y + roll(200) - 100};
    const float amount = static_cast<float>(roll(100) + 1) / 100;
    const int cell = static_cast<int>(roll(100));
    const auto put = [&](mote_fixture added) { mote_remove_fixture(w, std::exchange(fixture, added)); };
    const std::array<std::function<void()>, 22> actions{
        [&] { mote_remove(w, std::exchange(handle, play_one())); },
        [&] { mote_move(w, handle, near.x, near.y); },
        [&] { mote_teleport(w, handle, near.x, near.y); },
        [&] { mote_set_rotation(w, handle, amount * 360); },
        [&] { mote_set_scale(w, handle, amount * 2); },
        [&] { mote_set_mirrored(w, handle, amount > 0.5f); },
        [&] { mote_set_speed(w, handle, amount * 2); },
        [&] { mote_set_rate(w, handle, amount * 2); },
        [&] { mote_set_tint(w, handle, amount, 1, 1, 1); },
        [&] { mote_set_parameter(w, handle, "intensity", amount); },
        [&] { mote_stop_for(w, handle, amount * 9); },
        [&] { mote_finish(w, handle); },
        [&] { mote_seek(w, handle, cell); },
        [&] { mote_set_quality(w, amount); },
        [&] { put(mote_add_box(w, near.x, near.y, 200, 30, amount * 90, 1, 1)); },
        [&] { put(mote_add_attractor(w, near.x, near.y, 300, 150, amount * 20, 1)); },
        [&] {
          put(mote_add_tile_map(w, near.x - 200, near.y, 10, 10, 40, 40, std::vector<uint8_t>(100, 1).data(),
                                2, 1));
        },
        [&] { mote_set_tile(w, fixture, cell % 10, cell / 50, MOTE_TILE_EMPTY); },
        [&] { mote_set_solid(w, fixture, true); },
        [&] { mote_move_fixture(w, fixture, near.x, near.y); },
        [&] { mote_teleport_fixture(w, fixture, near.x, near.y); },
        [&] { put({}); }};
    if (roll(8) == 0) actions[roll(actions.size())]();
    if (roll(20) == 0) spot = spots_[roll(spots_.size())];
    mote_update(w, std::array{1 / 60.0, 1 / 144.0, 1 / 144.0, 0.0, 0.05, 0.2, 0.4,
                              3.0}[roll(7) + (roll(20) == 0 ? 1 : 0)]);
  }

  WorldPtr world;
  Place spot;  ///< Where things happen.

 private:
  uint32_t roll(size_t sides) { return hash(dice_, rolls_++) % static_cast<uint32_t>(sides); }

  mote_handle play_one() {
    const mote_play_options options{MOTE_SEED_FRESH, roll(4) == 0 ? 0.5 : 0, 0, 0};
    spots_.push_back({static_cast<double>(roll(kSide)), static_cast<double>(roll(kSide))});
    return mote_play_with(world.get(), effects_[roll(effects_.size())].name.c_str(), spots_.back().x,
                          spots_.back().y, &options);
  }

  const Effects& effects_;
  uint32_t dice_;
  uint32_t rolls_ = 0;
  std::vector<Place> spots_;
  std::array<mote_handle, 8> handles_{};
  std::array<mote_fixture, 3> fixtures_{};
};

Effects light_presets() {
  Effects light = all_presets();
  std::erase_if(light, [](const Effect& effect) { return play(effect)->instance().most_load() > 1500; });
  return light;
}

RC_GTEST_PROP(Sleep, AWorldWithAViewportGivesTheSameEventsHashAndPicture, ()) {
  static const Effects presets = light_presets();
  Effects effects;
  for (int i = 0; i < 3; ++i)
    effects.push_back(presets[static_cast<size_t>(pick_below(static_cast<int>(presets.size())))]);
  effects.push_back(pick_effect());
  effects.push_back(emitter_of(
      R"(<emission rate="30"/><speed start="100"/><launch angle="0..360"/><forces gravity="0 300"/><collision response="bounce"/>)"));
  effects.push_back(emitter_of(R"(<emission rate="4"/><life seconds="0.03"/>)"));
  for (size_t i = 0; i < effects.size(); ++i) effects[i].name = std::to_string(i);
  const auto dice = static_cast<uint32_t>(pick_below(1'000'000));
  RandomGame plain(effects, dice);
  RandomGame culled(effects, dice);
  const Owned<mote_snapshot, mote_snapshot_destroy> snapshot(mote_snapshot_create());
  Vec2 viewport;
  size_t sleepers = 0;
  for (uint32_t frame = 0; frame < 150; ++frame) {
    const auto number = [&](uint32_t salt, uint32_t sides) {
      return static_cast<float>(hash(hash(dice, salt), frame / 6) % sides);
    };
    viewport = {100 + number(0, 700), 100 + number(1, 500)};
    mote_set_viewport(culled.world.get(), viewport.x, viewport.y);
    for (RandomGame* game : {&plain, &culled}) {
      game->act();
      mote_set_camera(game->world.get(), game->spot.x + number(2, 900) - 700,
                      game->spot.y + number(3, 900) - 700, 0.5f + number(4, 100) / 100);
      mote_set_camera_rotation(game->world.get(), number(5, 3) * number(6, 360), viewport.x / 2,
                               viewport.y / 2);
    }
    if (frame % 50 == 49) {
      mote_save(culled.world.get(), snapshot.get());
      mote_step(culled.world.get(), 3);
      mote_restore(culled.world.get(), snapshot.get());
    }
    RC_LOG() << "frame " << frame << "\n";
    sleepers += mote_world_stats(culled.world.get()).effects_asleep;
    RC_ASSERT(mote_hash(culled.world.get()) == mote_hash(plain.world.get()));
    RC_ASSERT(event_text(culled.world) == event_text(plain.world));
    if (frame % 3 == 0)
      RC_ASSERT(visible_bytes(culled.world, viewport) == visible_bytes(plain.world, viewport));
  }
  RC_PRE(sleepers > 0);
}

bool stays_within_reach(const Effect& effect, const Controls& controls, int updates) {
  const auto solo = play(effect);
  solo->instance().controls() = controls;
  const std::optional<Box> reach = solo->instance().reach();
  for (int i = 0; i < updates && reach; ++i) {
    solo->update(0.07);
    const mote_box box = solo->world.bounds(solo->instance().handle());
    const Box drawn{box.left, box.top, box.right, box.bottom};
    if (reach->with(drawn) != *reach) return false;
  }
  return true;
}

TEST(Sleep, NoPresetLeavesItsReach) {
  for (const Effect& effect : all_presets())
    EXPECT_TRUE(stays_within_reach(effect, {.rotation = 30, .scale = 1.5, .mirrored = true}, 60))
        << effect.name;
}

RC_GTEST_PROP(Sleep, NoEffectLeavesItsReach, ()) {
  const Effect effect = pick_effect();
  RC_LOG() << write_effects({effect}, Format::kNative);
  RC_ASSERT(stays_within_reach(effect,
                               {.rotation = static_cast<float>(pick_below(360)),
                                .scale = static_cast<float>(pick_below(30) + 1) / 10,
                                .mirrored = pick_below(2) == 0},
                               40));
}

TEST(Sleep, EffectsOutOfViewRunNoTicks) {
  const WorldPtr world = world_with(all_presets());
  mote_set_viewport(world.get(), 800, 600);
  std::vector<mote_handle> fires(100);
  for (size_t i = 0; i < fires.size(); ++i)
    fires[i] = mote_play(world.get(), "campfire", 400 + 5000.0 * static_cast<double>(i), 300);
  mote_step(world.get(), 1);
  const uint64_t before = world->environment().ticks_run;
  for (int frame = 0; frame < 50; ++frame) {
    mote_move(world.get(), fires[7], 35'400, 300);
    mote_set_tint(world.get(), fires[8], 1, 1, 1, 0.5);
    mote_step(world.get(), 1);
    EXPECT_GT(mote_draw_list(world.get())->particle_count, 0u);
  }
  EXPECT_EQ(world->environment().ticks_run - before, 50u);
  EXPECT_EQ(mote_world_stats(world.get()).effects, 100u);
  EXPECT_EQ(mote_world_stats(world.get()).effects_asleep, 99u);
  mote_remove_all(world.get());
  EXPECT_EQ(mote_world_stats(world.get()).effects, 0u);
  EXPECT_EQ(world->environment().budget.load, 0u);
}

TEST(Sleep, OneShotsOutOfViewAreLeftOutOfTheList) {
  const WorldPtr world = world_with({emitter_of(R"(<burst count="5"/><size start="10"/>)")});
  for (const double x : {-20.0, -4.0, 50.0, 104.0, 120.0}) mote_play(world.get(), "fx", x, 50);
  mote_step(world.get(), 2);
  mote_set_viewport(world.get(), 100, 100);
  EXPECT_EQ(places_in(world).size(), 15u);
  mote_set_viewport(world.get(), 0, 0);
  EXPECT_EQ(places_in(world).size(), 25u);
}

}  // namespace
}  // namespace mote::test
