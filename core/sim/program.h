// An effect made ready to run: tables, pool layouts and the order of work, all fixed at load.
#pragma once

#include "core/effect/property.h"
#include "core/sim/pool.h"
#include "core/sim/schedule.h"
#include "core/sim/shape_table.h"

namespace mote {

/// What an emitter's images come to. The indices are into its library's textures and sprites.
struct Artwork {
  uint32_t texture = 0;
  uint32_t first_sprite = 0;
  uint32_t trail_sprite = 0;
  std::vector<Vec2> frame_sizes{};  ///< In pixels; at least one.
  const Image* mask = nullptr;      ///< For an image shape. Used only while compiling.
};

struct RareLooks {
  bool head_start = false;
  bool size = false;
  bool angle = false;
  bool color = false;
  bool reoriented = false;

  bool any() const { return head_start || size || angle || color; }
};

/// Plain numbers are not copied here: kernels read them from the Emitter, which parameters may scale.
struct Program {
  struct BoundProperty {
    size_t parameter;
    const Property<Emitter>* property;
    Range factor;
  };

  uint32_t key = 0;
  Schedule schedule;
  PoolLayout layout;
  ShapeTable shape;
  Artwork artwork;

  Spline life_over_time, start_age_over_time, shape_over_time, shape_height_over_time, launch_over_time,
      speed_over_time, width_over_time, height_over_time;
  Spline speed, width, height, rotation, opacity, noise, taper;
  Spline speed_ease, steering_ease, drift_x_ease, drift_y_ease, width_ease, height_ease, rotation_ease;
  std::vector<float> sway;  ///< Sampled evenly: such a curve has too many keys to try each.
  ColorRamp color, palette, trail_color;

  /// What size 1 comes to, for each frame; a single entry where all frames agree.
  std::vector<float> frame_widths, frame_heights;
  float clip_frames = 1;  ///< How many frames one particle goes through.
  float fixed_life = 0;   ///< Ticks, where the flipbook ends the particle; otherwise 0.
  float longest_life = 0;
  int64_t trail_interval = 1;  ///< Ticks between a trail's points.
  size_t cap = SIZE_MAX;
  bool steered = false;  ///< Whether the launch velocity is worked out anew in every tick.
  bool drifts = false;
  bool varies_channels = false;
  RareLooks rare_looks;
  bool is_spawned = false;
  bool watched = false;  ///< Whether sub-emitters or the game listen to its particles.

  std::vector<size_t> spawn_targets;  ///< An emitter's index for each of this one's spawns.
  std::vector<BoundProperty> bindings;

  /// What one row counts for against the particle budget.
  size_t weight() const { return 1 + layout.trail_slots / 4; }
};

struct CompiledEffect {
  /// The effect must be valid. `artwork` has an entry for each emitter. Its shapes take from `pieces_left`.
  CompiledEffect(Effect source, std::vector<Artwork> artwork, size_t& pieces_left);

  bool needs_history() const { return horizon == kNever; }

  Effect effect;
  std::vector<Program> programs;
  std::vector<size_t> order;  ///< Parents before the emitters that they spawn.
  int64_t prewarm = 0;
  int64_t period = 0;      ///< Of its seamless loop, or 0.
  int64_t horizon = 0;     ///< How many ticks before a frame can still show in it, or kNever.
  int64_t births_end = 0;  ///< When the last schedule ends, or kNever.
  int64_t length = 0;      ///< Frames until all is over at the latest, or kNever.
  bool stirs = false;
  bool collides = false;
};

/// A life range in ticks, before any curve.
Range life_in_ticks(const Emitter& emitter, const Program& program);

/// Whether `stirrer`'s vortices act on `emitter`.
inline bool is_stirred_by(const Emitter& emitter, const Emitter& stirrer) {
  return &emitter != &stirrer && stirrer.stir.on && emitter.forces.groups.has(stirrer.stir.group);
}

}  // namespace mote
