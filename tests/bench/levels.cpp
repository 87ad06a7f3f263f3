// Many small, layered effects in a level, through the C API.
#include "core/world/world.h"
#include "editor/preview/threads.h"
#include "tests/bench/measure.h"
#include "tests/support/allocations.h"

namespace mote::bench {
namespace {

struct Presets {
  Presets() {
    std::vector<Path> files;
    for (const auto& entry : std::filesystem::directory_iterator(kPresets)) {
      if (entry.path().extension() == ".xml") files.push_back(entry.path());
    }
    std::ranges::sort(files);
    for (const Path& file : files)
      std::ranges::move(load_file(file).contents.effects, std::back_inserter(effects));
    ImageStore images(kPresets);
    library = std::make_shared<const Library>(effects, images);
  }

  Effects effects;
  std::shared_ptr<const Library> library;
};

const Presets& presets() {
  static const Presets all;
  return all;
}

/// Effects start over the first 100 frames, and one-shots are played again as they end.
class Level {
 public:
  explicit Level(const mote_world_options& options = mote_default_world_options())
      : world_(new mote_world(presets().library, options)) {}
  explicit Level(const std::string& file) : world_(world_of(file)) {}

  mote_world* world() const { return world_.get(); }

  void add(const std::string& name, Place place) {
    const auto& effects = presets().effects;
    const auto preset = std::ranges::find(effects, name, &Effect::name);
    const bool travels =
        preset != effects.end() && std::ranges::any_of(preset->emitters, [](const Emitter& emitter) {
          return emitter.emission.per_distance > 0;
        });
    actors_.push_back({name, place, travels});
  }

  void warm_up(int frames = kWarmUp) {
    while (frames-- > 0) frame();
  }

  void frame() {
    for (size_t i = 0; i < actors_.size() && frame_ > 0; ++i) {
      Actor& actor = actors_[i];
      if (actor.travels) mote_move(world(), actor.handle, actor.place.x += 3, actor.place.y);
      if (frame_ > i * 2 % 100 && !mote_is_alive(world(), actor.handle))
        actor.handle = mote_play(world(), actor.name.c_str(), actor.place.x, actor.place.y);
    }
    ++frame_;
    mote_update(world(), kTick);
    mote_draw_list(world());
  }

  /// Microseconds.
  double frame_time() {
    warm_up();
    return time_for_each([&] { return frame(), 1000; });
  }

  /// Nanoseconds, over two seconds of play, in the median of five such spells.
  double particle_time() {
    warm_up();
    std::array<double, 5> times{};
    for (double& time : times) {
      size_t particles = 0;
      for (int i = 0; i < 120; ++i) {
        time += time_of([&] { frame(); });
        particles += mote_world_stats(world()).particles;
      }
      time /= static_cast<double>(particles);
    }
    std::ranges::sort(times);
    return times[2];
  }

 private:
  struct Actor {
    std::string name;
    Place place;
    bool travels;
    mote_handle handle{};
  };

  WorldPtr world_;
  std::vector<Actor> actors_;
  size_t frame_ = 0;
};

Place on_grid(int index, int columns, double spacing) {
  const int row = index / columns;
  return {index % columns * spacing, row * spacing};
}

Level copies_of(const std::string& name, int count) {
  Level level;
  for (int i = 0; i < count; ++i) level.add(name, on_grid(i, 100, 100));
  return level;
}

/// The presets of a few hundred particles at most, in turn.
void add_mixed(Level& level, int count, double spacing) {
  const auto is_huge = [](const std::string& name) {
    return name == "moving_turbulence" || name == "galaxy";
  };
  for (size_t i = 0; count > 0; ++i) {
    const std::string& name = presets().effects[i % presets().effects.size()].name;
    if (!is_huge(name)) level.add(name, on_grid(--count, 45, spacing));
  }
}

/// The first 8 lie around the origin, and the rest over a level beyond them.
void add_colliders(mote_world* world, int count) {
  for (int i = 0; i < count; ++i) {
    const Place place = i < 8 ? Place{i * 100.0 - 350, 150} : on_grid(i, 100, 150);
    mote_add_box(world, place.x + (i < 8 ? 0 : 1500), place.y, 100, 40, 0, i, 1);
  }
}

std::string sparks_file() {
  return fire_file(
      200,
      R"(<launch angle="0..180"/><speed start="100..300"/><forces gravity="0 600"/><collision response="bounce"/>)");
}

/// Twelve are in view, and the rest far enough away to be out of reach.
WorldPtr campfires(int count) {
  WorldPtr world(new mote_world(presets().library));
  mote_set_viewport(world.get(), 1280, 720);
  for (int i = 0; i < count; ++i) {
    const Place place = on_grid(i % 12, 4, 250);
    const Place screen = on_grid(i / 12, 30, 4000);
    mote_play(world.get(), "campfire", screen.x + place.x + 200, screen.y + place.y + 150);
  }
  mote_step(world.get(), kWarmUp);
  return world;
}

/// Microseconds.
double time_of_a_frame(
    mote_world* world, const std::function<void()>& before = [] {}) {
  return time_for_each([&] {
    before();
    mote_update(world, kTick);
    mote_draw_list(world);
    return 1000;
  });
}

/// A platformer's level: a tile map, mixed presets, a camera that pans and sways, and 144 frames a second.
double platformer_time(int with_viewport) {
  constexpr int kColumns = 1000, kRows = 200;
  Level level;
  std::vector<uint8_t> tiles(size_t{kColumns} * kRows);
  for (uint32_t i = 0; i < tiles.size(); ++i)
    tiles[i] = i / kColumns % 12 == 11 ? static_cast<uint8_t>(hash(1, i / 5) % 3) : 0;
  mote_add_tile_map(level.world(), 0, 0, kColumns, kRows, 32, 32, tiles.data(), 0, 1);
  if (with_viewport != 0) mote_set_viewport(level.world(), 1280, 720);
  const std::array<const char*, 8> scenery{"torch",   "smoke",        "fireflies", "grinder_sparks",
                                           "bubbles", "poison_cloud", "portal",    "autumn_leaves"};
  for (uint32_t i = 0; i < 1500; ++i)
    mote_play(level.world(), scenery[i % scenery.size()], hash(2, i) % 32'000, hash(3, i) % 6400);
  const std::array<const char*, 4> hits{"impact", "coin_shower", "explosion", "pixel_splat"};
  uint32_t frame = 0;
  const auto play_frames = [&] {
    for (const uint32_t end = frame + 720; frame < end; ++frame) {
      mote_set_camera(level.world(), frame * 3.0, 3000, 1);
      mote_set_camera_rotation(level.world(), std::sin(static_cast<float>(frame) / 50) * 3, 640, 360);
      if (frame % 9 == 0)
        mote_play(level.world(), hits[frame % hits.size()], frame * 3.0 + hash(4, frame) % 1280,
                  3000 + hash(5, frame) % 720);
      mote_update(level.world(), 1.0 / 144);
      mote_draw_list(level.world());
    }
  };
  play_frames();
  return time_of(play_frames) / 720 / 1000;
}

}  // namespace

void add_levels(Measurements& all) {
  all["presets"] = [](int count) {
    std::vector<double> times;
    for (const Effect& effect : presets().effects)
      times.push_back(copies_of(effect.name, count).particle_time());
    std::ranges::sort(times);
    return times[times.size() / 2];
  };
  for (const char* name : kHeavyPresets)
    all[name] = [name](int count) { return copies_of(name, count).particle_time(); };
  all["preset_allocations"] = [](int count) {
    Level level;
    add_mixed(level, count, 100);
    level.warm_up(6000);
    const size_t before = test::allocations();
    level.warm_up(600);
    return static_cast<double>(test::allocations() - before) / 600;
  };
  all["sparks_among"] = [](int colliders) {
    Level level(sparks_file());
    add_colliders(level.world(), colliders);
    for (int i = 0; i < 20; ++i) level.add("fx", {i * 10.0 - 100, 0});
    return level.frame_time();
  };
  all["fires_among"] = [](int colliders) {
    Level level = copies_of("campfire", 20);
    add_colliders(level.world(), colliders);
    return level.frame_time();
  };
  all["campfires"] = [](int count) { return time_of_a_frame(campfires(count).get()); };
  all["camera_cut"] = [](int count) {
    const WorldPtr world = campfires(count);
    int screen = 0;
    return time_of_a_frame(world.get(), [&] {
      const Place corner = on_grid(++screen % (count / 12), 30, 4000);
      mote_set_camera(world.get(), corner.x, corner.y, 1);
    });
  };
  all["mixed_threads"] = [](int count) {
    const Threads threads(count);
    mote_world_options options = mote_default_world_options();
    threads.lend_to(options);
    Level level(options);
    add_mixed(level, 2000, 100);
    return level.frame_time();
  };
  all["campfire_frame"] = [](int count) { return copies_of("campfire", count).frame_time(); };
  all["campfire_save"] = [](int count) {
    Level level = copies_of("campfire", count);
    level.warm_up();
    const Owned<mote_snapshot, mote_snapshot_destroy> snapshot(mote_snapshot_create());
    double time = 0;
    for (int i = 0; i < 300; ++i) {
      level.frame();
      time += time_of([&] { mote_save(level.world(), snapshot.get()); });
    }
    return time / 300 / 1000;
  };
  all["platformer"] = platformer_time;
}

}  // namespace mote::bench
