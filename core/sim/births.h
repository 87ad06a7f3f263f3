#pragma once

#include "core/sim/program.h"
#include "core/sim/transform.h"

namespace mote {

/// What is known of a particle before its emitter's properties are drawn for it.
struct Seed {
  uint32_t id;
  uint32_t ordinal;  ///< Its turn, for even spacing.
  int32_t age;       ///< In sub-ticks at the end of this tick; 0 for a birth on the tick.
  Vec2 position;     ///< Of the effect or the parent, in the pool's space.
  Vec2 velocity{};   ///< Inherited, in pixels per tick.
  float size = 1;    ///< Inherited factor.
  uint32_t tint = UINT32_MAX;
};

/// The age of a particle born `share` of the way through its tick.
inline int32_t age_within_tick(float share) {
  return std::clamp(static_cast<int32_t>((1 - share) * kSubTicks), 1, kSubTicks - 1);
}

/// Collects seeds and turns them into particles a batch at a time.
class Nursery {
 public:
  static constexpr size_t kBatch = 128;

  struct Batch {
    using Floats = std::array<float, kBatch + kMaxLanes>;
    alignas(64) Floats id, age, place, turn, frame, x, y, velocity_x, velocity_y, size, tint;
    size_t count = 0;
  };

  /// `orientation` takes the effect's directions to the pool's. `progress` is for curves over time, and
  /// `loop_id` for what is drawn once in each loop.
  Nursery(const Emitter& the_emitter, const Program& the_program, Pool& the_pool,
          const Transform& the_orientation, float the_progress, uint32_t the_loop_id);

  void add(const Seed& seed) {
    const size_t i = batch.count++;
    batch.id[i] = std::bit_cast<float>(seed.id);
    batch.age[i] = std::bit_cast<float>(seed.age);
    if (emitter.shape.places > 0) batch.place[i] = static_cast<float>(seed.ordinal % emitter.shape.places);
    if (emitter.launch.directions > 0)
      batch.turn[i] = static_cast<float>(seed.ordinal % emitter.launch.directions);
    if (emitter.flipbook.play == Playback::kInTurn)
      batch.frame[i] = static_cast<float>(seed.ordinal % program.artwork.frame_sizes.size());
    batch.x[i] = seed.position.x;
    batch.y[i] = seed.position.y;
    batch.velocity_x[i] = seed.velocity.x;
    batch.velocity_y[i] = seed.velocity.y;
    batch.size[i] = seed.size;
    batch.tint[i] = std::bit_cast<float>(seed.tint);
    if (batch.count == kBatch) flush();
  }

  /// Must follow the last add().
  void flush();

  const Emitter& emitter;
  const Program& program;
  Pool& pool;
  const Transform& orientation;
  float progress;
  uint32_t loop_id;
  Batch batch;
};

}  // namespace mote
