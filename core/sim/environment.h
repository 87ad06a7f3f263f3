// What a playing effect needs of its world.
#pragma once

#include <functional>

#include "core/effect/limits.h"
#include "core/sim/crowd.h"
#include "core/sim/fixtures.h"
#include "core/sim/parallel.h"

namespace mote {

struct Budget {
  size_t limit = kDefaultParticleBudget;
  size_t load = 0;       ///< What all effects together count for.
  uint64_t dropped = 0;  ///< Births refused.
};

/// Each thread that updates effects has its own.
struct Environment {
  const Fixtures* fixtures = nullptr;
  Parallel parallel;
  Budget budget;
  /// Frees up to `wanted` of the budget from effects of lower priority, and returns how much. May be empty.
  std::function<size_t(int priority, size_t wanted)> make_room;
  std::vector<mote_event> events;
  uint64_t ticks_run = 0;

  // Scratch space, kept so that a warm world allocates nothing.
  struct VortexParticle {
    size_t emitter;
    Force vortex;  ///< In its own pool's space.
  };
  std::vector<VortexParticle> vortex_particles;
  std::vector<uint32_t> nearby;
  Field field;
  SurfaceIndex surface_index;
  Crowd crowd;
};

/// Puts the budget's counts back as they were, unless they are kept.
class BudgetCheckpoint {
 public:
  explicit BudgetCheckpoint(Budget& budget) : budget_(budget), saved_(budget) {}
  BudgetCheckpoint(const BudgetCheckpoint&) = delete;
  BudgetCheckpoint& operator=(const BudgetCheckpoint&) = delete;
  ~BudgetCheckpoint() { budget_ = saved_; }

  void keep() { saved_ = budget_; }

 private:
  Budget& budget_;
  Budget saved_;
};

}  // namespace mote
