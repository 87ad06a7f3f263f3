#pragma once

#include "core/effect/effect.h"
#include "core/sim/pool.h"

namespace mote {

/// Bounces one emitter's particles off each other, finding neighbours through a hashed grid.
/// It changes only velocities, so the swept move that follows still keeps them out of colliders.
class Crowd {
 public:
  void collide(const Collision& collision, Pool& pool);

 private:
  static constexpr uint32_t kNone = UINT32_MAX;

  std::vector<uint32_t> newest_in_cell_;
  std::vector<uint32_t> older_in_cell_;
};

}  // namespace mote
