// One tick of one effect: for each emitter, births, then motion, then what listens, then deaths.
#pragma once

#include "core/sim/births.h"
#include "core/sim/instance.h"

namespace mote {

/// What a pool counts for against the particle budget.
inline size_t load_of(const Pool& pool, const Program& program) {
  return (pool.layout.linger > 0 ? pool.rows() : pool.live) * program.weight();
}

class Tick {
 public:
  struct Course {
    Place from;
    Place to;
    Vec2 velocity;         ///< The effect's, in pixels per tick.
    double fixture_share;  ///< How much of the way to where they are now the world's colliders come.
    bool raises_events;
  };

  /// The world's load must not include the instance's.
  Tick(Instance& instance, Surroundings& world, const Course& course);

  void run();

 private:
  // tick.cpp
  void run_emitter(size_t index);
  void collect_stirrers();
  void gather_field(size_t index);
  void move(size_t index);
  bool is_local(size_t index) const { return instance_.emitter(index).space == Space::kLocal; }
  Transform effect_to_pool(size_t index) const { return is_local(index) ? Transform{} : placement_; }
  Transform pool_to_anchor(size_t index) const { return is_local(index) ? placement_ : Transform{}; }
  Transform anchor_to_pool(size_t index) const {
    return is_local(index) ? placement_.inverse() : Transform{};
  }
  uint32_t key(size_t index) const { return instance_.key(index); }
  uint32_t tick_key() const {
    return static_cast<uint32_t>(compiled_.period > 0 ? instance_.tick_ % compiled_.period : instance_.tick_);
  }

  // emission.cpp
  void emit(size_t index);
  Nursery nursery(size_t index);
  /// How many of `wanted` births the emitter's cap and the world's budget let through.
  size_t admit(const Nursery& nursery, uint64_t wanted);

  // listeners.cpp
  void spawn(size_t parent, size_t spawn_index);
  void report(size_t index);

  Instance& instance_;
  const CompiledEffect& compiled_;
  Surroundings& world_;
  const Course& course_;
  Transform placement_;  ///< From the effect's space to the anchor's, at the end of the tick.
  size_t room_;          ///< What is left of the budget.
};

}  // namespace mote
