// One tick of one effect: for each emitter, births, then motion, then what listens, then deaths.
#pragma once

#include "core/sim/births.h"
#include "core/sim/environment.h"
#include "core/sim/motion.h"
#include "core/sim/state.h"

namespace mote {

/// A particle born deeper than this inside a solid collider stays there.
inline constexpr float kFarthestPushOut = 256;

class Tick {
 public:
  struct Course {
    Place to;
    Vec2 velocity{};              ///< The effect's, in pixels per tick.
    double fixture_fraction = 1;  ///< How much of the way to where they are now the world's colliders come.
    bool raises_events = false;
  };

  /// The world's load must not include the effect's, which is `load`.
  Tick(EffectState& state, Environment& world, const Course& course, size_t load);

  void run() {
    for (const size_t i : compiled_.order) run_emitter(i);
    finish();
  }

  /// Parents must come before the emitters that they spawn.
  void run_emitter(size_t index);

 private:
  // tick.cpp
  void finish();
  void follow_with_anchor();
  void collect_vortex_particles();
  void move(size_t index);
  Pool& pool_of(size_t index) { return state_.emitters[index].pool; }
  bool is_local(size_t index) const { return compiled_.programs[index].is_local; }
  Transform effect_to_pool(size_t index) const { return is_local(index) ? Transform{} : placement_; }
  Transform pool_to_anchor(size_t index) const { return is_local(index) ? placement_ : Transform{}; }
  Transform anchor_to_pool(size_t index) const {
    return is_local(index) ? placement_.inverse() : Transform{};
  }
  uint32_t tick_key() const {
    return static_cast<uint32_t>(compiled_.period > 0 ? state_.tick % compiled_.period : state_.tick);
  }

  // nearby.cpp
  Box in_world(size_t index, const Box& in_pool) const {
    return in_pool.through(pool_to_anchor(index)).moved(state_.anchor);
  }
  void gather_forces(size_t index);
  void gather_colliders(size_t index);
  void add_world_colliders(size_t index, const Box& area, bool solids_only);
  bool is_in_solid(size_t index, Vec2 point);
  std::optional<Vec2> way_out(size_t index, Vec2 point, float margin);
  void push_out_newborns(size_t index);

  // emission.cpp
  void emit(size_t index);
  SpawnBatch batch_for(size_t index, const Schedule::Moment& moment);
  /// How many of `wanted` births the emitter's cap and the world's budget let through.
  uint32_t admit(const SpawnBatch& batch, uint64_t wanted);

  // listeners.cpp
  void spawn(size_t parent, size_t link_index);
  void report(size_t index);

  EffectState& state_;
  const CompiledEffect& compiled_;
  Environment& world_;
  const Fixtures& fixtures_;
  const Course course_;
  Vec2 travel_;
  Transform placement_;  ///< From the effect's space to the anchor's, at the end of the tick.
  size_t room_;          ///< What is left of the budget.
};

}  // namespace mote
