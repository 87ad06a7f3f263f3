#pragma once

#include "core/sim/field.h"
#include "core/sim/parallel.h"
#include "core/sim/program.h"

namespace mote {

/// How an emitter's noise stands in one tick.
struct NoiseState {
  static constexpr uint32_t kPeriod =
      1024;  ///< Lattice cells after which the pattern repeats, unless it loops.

  uint32_t key = 0;
  Vec2 phase{};  ///< A unit vector.
  Vec2 period{kPeriod, kPeriod};
  Vec2 scroll{};  ///< In cells.
};

struct MotionStep {
  const Emitter& emitter;
  const Program& program;
  const Field& field;
  uint32_t key;
};

/// Moves every particle through one tick. The pool's `now` must be the end of that tick.
void move_particles(const MotionStep& step, Pool& pool, const Parallel& parallel);

/// Works out where a ballistic pool's particles were at `now`, so that forces can act on them from there.
void end_ballistic(const Emitter& emitter, Pool& pool);

}  // namespace mote
