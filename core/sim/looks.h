// What particles look like. Size, colour, angle and frame are functions of age and are never stored.
#pragma once

#include "core/sim/program.h"
#include "core/sim/transform.h"

namespace mote {

/// One emitter's particles at one moment, and how to see them.
struct Sight {
  const Emitter* emitter;
  const Program* program;
  const Pool* pool;
  float back = 0;        ///< Ticks before the pool's `now`, from 0 up to 1.
  Transform to_world{};  ///< From the pool's space.
  Rgba tint = {1, 1, 1, 1};
};

/// Which parts of the look need more than most emitters do.
inline RareLooks rare_looks(const Sight& sight) {
  RareLooks rare = sight.program->rare_looks;
  rare.reoriented = sight.to_world.scale != 1 || sight.to_world.degrees != 0;
  const bool scaled = rare.reoriented || sight.pool->stores(kScale);
  rare.size = rare.size || scaled;
  rare.angle = rare.angle || scaled;
  rare.color = rare.color || sight.tint != Rgba{1, 1, 1, 1};
  return rare;
}

/// A block of particles with nothing rounded, dead ones included.
struct Looks {
  static constexpr size_t kBlock = 64;
  using Floats = std::array<float, kBlock>;

  /// Negative sizes are flips. Colours run from 0 to 255; angles are degrees and not wrapped.
  alignas(64) Floats x, y, width, height, angle, r, g, b, a;
};

/// Fills `looks` from the rows that start at `first`, as far as the pool's end.
void inspect(const Sight& sight, size_t first, Looks& looks);

}  // namespace mote
