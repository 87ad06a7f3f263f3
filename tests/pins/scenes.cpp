#include "tests/pins/scenes.h"

#include <cinttypes>
#include <cstdio>

#include "editor/preview/particles.h"
#include "mote/mote.hpp"

namespace mote::test {
namespace {

/// The pins' own hash, which owes nothing to the runtime's.
class Digest {
 public:
  template <class... Words>
  void add(Words... words) {
    (add_word(std::bit_cast<uint32_t>(words)), ...);
  }

  uint32_t value() const { return static_cast<uint32_t>(state_ >> 32); }

 private:
  void add_word(uint32_t word) {
    constexpr uint32_t kMinusZero = 0x8000'0000;
    state_ = (std::rotl(state_, 23) + (word == kMinusZero ? 0 : word) + 1) * 0x9e37'79b9'7f4a'7c15u;
  }

  uint64_t state_ = 0;
};

class Recorder {
 public:
  Recorder(mote_world& world, const std::string& name, double x, double y) : world_(&world) {
    mote_play_options options = mote_default_play_options();
    options.seed = MOTE_SEED_OWN;
    effect = mote_play_with(world_, name.c_str(), x, y, &options);
  }

  /// Looks at the first few updates, and then at every seventh.
  void update(double seconds) {
    mote_update(world_, seconds);
    size_t count = 0;
    const mote_event* events = mote_events(world_, &count);
    for (const mote_event& event : std::span(events, count)) {
      events_.add(static_cast<int>(event.kind), event.collider, static_cast<float>(event.x),
                  static_cast<float>(event.y), event.velocity_x, event.velocity_y);
    }
    if (++updates_ < 7 || updates_ % 7 == 0) look();
  }

  void look() {
    const mote_draw_data& list = *mote_draw_list(world_);
    for (size_t i = 0; i < list.particle_count; ++i) {
      particles_.add(list.x[i], list.y[i], list.width[i], list.height[i], uint32_t{list.poses[i].angle});
      colors_.add(list.colors[i]);
      frames_.add(
          first_seen_.emplace(list.poses[i].sprite, static_cast<uint32_t>(first_seen_.size())).first->second);
    }
    for (const mote_vertex& vertex : std::span(list.vertices, list.vertex_count)) {
      trails_.add(vertex.x, vertex.y);
      colors_.add(vertex.color);
    }
    const Instance* instance = world_->find(effect);
    particles_.add(instance == nullptr ? 0 : 1);
    if (instance == nullptr) return;
    for (const Particle& p : list_particles(*instance))
      particles_.add(p.x, p.y, p.width, p.height, p.angle, p.r, p.g, p.b, p.a, p.age, p.life);
  }

  Pin pin() const {
    return {particles_.value(), trails_.value(), colors_.value(), frames_.value(), events_.value()};
  }

  mote_handle effect;

 private:
  mote_world* world_;
  Digest particles_, trails_, colors_, frames_, events_;
  std::map<uint16_t, uint32_t> first_seen_;
  int updates_ = 0;
};

Pin play_still(mote_world& world, const std::string& name) {
  Recorder recorder(world, name, 0, 0);
  for (int frame = 0; frame < 240; ++frame) {
    recorder.update(frame == 25 ? 0.007 : 1.0 / 60);
    if (frame == 25) recorder.look();
  }
  mote_seek(&world, recorder.effect, 700);
  recorder.look();
  return recorder.pin();
}

Pin play_controlled(mote_world& world, const std::string& name) {
  mote_add_vortex(&world, 360, -260, 2, 400, 1);
  mote_add_attractor(&world, 200, -300, 300, 250, 12, 2);
  mote_add_line(&world, 300, -120, 700, 5, 11, 1);
  mote_add_circle(&world, 230, -260, 30, 12, 1);
  mote_add_box(&world, 420, -210, 40, 90, 20, 13, 3);
  Recorder recorder(world, name, 300, -200);
  const mote_handle effect = recorder.effect;
  mote_set_camera(&world, 100.25, -400.5, 0.75f);
  mote_set_rotation(&world, effect, 25);
  mote_set_scale(&world, effect, 1.5f);
  mote_set_mirrored(&world, effect, true);
  mote_set_tint(&world, effect, 1, 0.5f, 0.75f, 0.875f);
  mote_set_rate(&world, effect, 0.7f);
  for (int frame = 0; frame < 200; ++frame) {
    for (const char* parameter : {"dial", "intensity"})
      if (frame == 40) mote_set_parameter(&world, effect, parameter, 0.4f);
    if (frame == 90) mote_stop(&world, effect);
    if (frame == 110) mote_start(&world, effect);
    if (frame == 170) mote_finish(&world, effect);
    recorder.update(1.0 / 60);
  }
  return recorder.pin();
}

Pin play_moving(mote_world& world, const std::string& name) {
  Recorder recorder(world, name, 0, 0);
  for (int frame = 0; frame < 200; ++frame) {
    mote_move(&world, recorder.effect, frame * 1.5, frame % 7);
    if (frame == 100) mote_set_rotation(&world, recorder.effect, 25);
    if (frame == 150) mote_set_mirrored(&world, recorder.effect, true);
    recorder.update(0.013);
  }
  return recorder.pin();
}

}  // namespace

Pin play_scene(mote_world& world, const std::string& effect, Scene scene) {
  return std::array{play_still, play_controlled, play_moving}[static_cast<size_t>(scene)](world, effect);
}

std::vector<Path> pinned_files(const Path& folder) {
  std::vector<Path> files{std::filesystem::directory_iterator(folder), {}};
  std::erase_if(files, [](const Path& path) { return path.extension() != ".xml"; });
  std::ranges::sort(files);
  return files;
}

PinnedResults play_pinned_effects(const Path& folder) {
  PinnedResults results{"file\teffect\tscene\tparticles\ttrails\tcolours\tframes\tevents\n", 0};
  for (const Path& file : pinned_files(folder)) {
    const LibraryPtr library = load_library(path_text(file));
    for (size_t i = 0; const char* name = mote_library_effect_name(library.get(), i); ++i) {
      for (const Scene scene : kScenes) {
        const WorldPtr world = create_world(library);
        const Pin pin = play_scene(*world, name, scene);
        results.state_hash = results.state_hash * 31 + mote_hash(world.get());
        results.table += path_text(file.filename()) + '\t' + name + '\t' +
                         std::array{"still", "controlled", "moving"}[static_cast<size_t>(scene)];
        for (const uint32_t hash : {pin.particles, pin.trails, pin.colors, pin.frames, pin.events}) {
          std::array<char, 16> cell{};
          std::snprintf(cell.data(), cell.size(), "\t%08" PRIx32, hash);
          results.table += cell.data();
        }
        results.table += '\n';
      }
    }
  }
  return results;
}

}  // namespace mote::test
