#pragma once

#include "core/sim/program.h"

namespace mote {

/// Bounces one emitter's particles off each other, finding neighbours through a hashed grid. It changes only
/// velocities, so the swept move that follows still keeps them out of colliders. Its members are scratch
/// space.
struct Crowd {
  void collide(const Collisions& collisions, Pool& pool);

  struct Member {
    uint32_t row;
    uint32_t
        first_cell;  ///< Of the four that it could touch others in, before it is cut to the table's size.
    uint32_t own_cell;
  };
  /// Where a cell's particles lie in the sorted arrays, newest first. `first` is the newest met so far.
  struct Cell {
    uint32_t first;
    uint32_t end;
  };

  std::vector<Member> members;
  std::vector<Cell> cells;
  std::vector<float> x, y, rows;
};

}  // namespace mote
