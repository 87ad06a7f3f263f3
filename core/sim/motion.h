// The steps that move an emitter's particles through a tick. The pool's `now` must be the end of that tick.
#pragma once

#include "core/sim/field.h"
#include "core/sim/parallel.h"
#include "core/sim/program.h"

namespace mote {

struct MotionStep {
  const Program& program;
  const Numbers& numbers;
  const Field& field;
  uint32_t key;
};

/// Applies the forces and moves the particles; those that collide only have their moves worked out.
void move_particles(const MotionStep& step, Pool& pool, const Parallel& parallel);

/// Sweeps those moves against the field's surfaces. The index is needed if there are more than a few.
void collide_particles(const MotionStep& step, const SurfaceIndex& index, Pool& pool,
                       const Parallel& parallel);

/// Of the particles that have lived in this tick.
struct Spread {
  Box box;
  float fastest;  ///< The sum of both components of a velocity or a move.
  float largest_scale;
};

/// `rate` is kVelocityX or kMoveX.
Spread measure(const Pool& pool, Column rate);

/// Works out where a ballistic pool's particles were at `now`, so that forces can act on them from there.
void end_ballistic(const Numbers& numbers, Pool& pool);

/// Calls `work(first, last)` for each job's rows.
template <class Work>
void for_each_job(const Pool& pool, const Parallel& parallel, Work work) {
  // In a large pool, starting on a cache line is worth the free rows before `begin`.
  const size_t first = pool.rows() < 256 ? pool.begin : pool.begin / kMaxLanes * kMaxLanes;
  parallel.for_each_job(first, pool.end, [&](size_t, size_t from, size_t to) { work(from, to); });
}

}  // namespace mote
