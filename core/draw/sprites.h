// Particles to compact instances.
#pragma once

#include "core/sim/appearance.h"

namespace mote {

/// The last step from the world to the screen. The world's origin lies on a whole pixel, for snapping.
struct Lens {
  Vec2 shift{};
  float zoom = 1;
};

/// The draw list's arrays, in the order x, y, width, height, colour, pose.
struct Streams {
  static constexpr size_t kCount = 6;

  float* first;
  size_t stride;

  float* operator[](size_t index) const { return first + index * stride; }
};

/// Writes the live particles among the rows from `first` to `last`, and touches no entry from `room` on.
/// With more room than particles, it may write one vector past them.
void write_sprites(const EmitterView& view, const Lens& lens, size_t first, size_t last, Streams out,
                   size_t room);

}  // namespace mote
