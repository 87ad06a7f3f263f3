#pragma once

#include "core/sim/program.h"

namespace mote {

/// What is known of a particle before its emitter's channels give it the rest.
struct Newborn {
  uint32_t id;
  uint32_t ordinal;  ///< Its turn, for even spacing.
  int32_t age;       ///< In sub-ticks at the end of this tick; 0 for a birth on the tick.
  Vec2 position;     ///< Of the effect or the parent, in the pool's space.
  Vec2 velocity{};   ///< Inherited, in pixels per tick.
  float size = 1;    ///< Inherited factor.
  uint32_t tint = UINT32_MAX;
};

/// The age of a particle born that fraction of the way through its tick.
inline int32_t age_within_tick(float fraction) {
  return std::clamp(static_cast<int32_t>((1 - fraction) * kSubTicks), 1, kSubTicks - 1);
}

/// Collects newborns and appends them to their pool, many at a time.
class SpawnBatch {
 public:
  static constexpr size_t kMost = 128;

  /// `orientation` takes the effect's directions to the pool's. `progress` is for curves over time, and
  /// `loop_id` for what is random once in each loop.
  SpawnBatch(const Program& the_program, const Numbers& the_numbers, Pool& the_pool,
             const Transform& the_orientation, float the_progress, uint32_t the_loop_id)
      : program(the_program),
        numbers(the_numbers),
        pool(the_pool),
        orientation(the_orientation),
        progress(the_progress),
        loop_id(the_loop_id) {
    if (orientation.scale != 1) pool.store(column_set(kScale));
    if (orientation.degrees != 0) pool.store(column_set(kAngle));
  }

  void add(const Newborn& newborn) {
    const size_t i = count++;
    id[i] = std::bit_cast<float>(newborn.id);
    age[i] = std::bit_cast<float>(newborn.age);
    if (const uint32_t places = program.region.places.count)
      place[i] = static_cast<float>(newborn.ordinal % places);
    if (const uint32_t directions = program.region.directions)
      turn[i] = static_cast<float>(newborn.ordinal % directions);
    if (const Frames& frames = program.style.frames; frames.first == Frames::kInTurn)
      frame[i] = static_cast<float>(newborn.ordinal % frames.count);
    x[i] = newborn.position.x;
    y[i] = newborn.position.y;
    velocity_x[i] = newborn.velocity.x;
    velocity_y[i] = newborn.velocity.y;
    size[i] = newborn.size;
    tint[i] = std::bit_cast<float>(newborn.tint);
    if (count == kMost) flush();
  }

  /// Must follow the last add().
  void flush();

  using Floats = std::array<float, kMost>;
  alignas(64) Floats id, age, place, turn, frame, x, y, velocity_x, velocity_y, size, tint;
  size_t count = 0;
  const Program& program;
  const Numbers& numbers;
  Pool& pool;
  const Transform& orientation;
  float progress;
  uint32_t loop_id;
};

}  // namespace mote
