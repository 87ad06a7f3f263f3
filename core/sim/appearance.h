// What particles look like. Size, colour, angle and frame are functions of age and are never stored.
#pragma once

#include "core/sim/program.h"

namespace mote {

/// One emitter's particles at one moment, and how to see them.
struct EmitterView {
  const Program* program;
  const Numbers* numbers;
  const Pool* pool;
  float back = 0;        ///< Ticks before the pool's `now`, from 0 up to 1.
  Transform to_world{};  ///< From the pool's space.
  Rgba tint = {1, 1, 1, 1};

  Extras extras() const {
    Extras needed = program->style.extras;
    needed.reoriented = to_world.scale != 1 || to_world.degrees != 0;
    const bool scaled = needed.reoriented || pool->stores(kScale);
    needed.size = needed.size || scaled;
    needed.angle = needed.angle || scaled;
    needed.color = needed.color || tint != Rgba{1, 1, 1, 1};
    return needed;
  }
};

/// A block of particles with nothing rounded, dead ones included.
struct Appearances {
  static constexpr size_t kBlock = 64;
  using Floats = std::array<float, kBlock>;

  /// Negative sizes are flips. Colours run from 0 to 255; angles are degrees and not wrapped.
  alignas(64) Floats x, y, width, height, angle, r, g, b, a;
};

/// Fills `block` from the rows that start at `first`, as far as the pool's end.
void inspect(const EmitterView& view, size_t first, Appearances& block);

}  // namespace mote
