#pragma once

#include "core/sim/instance.h"

namespace mote {

/// One live particle with nothing rounded. Sizes are negative where it is flipped.
struct Particle {
  size_t emitter;
  float x, y, width, height, angle;
  float r, g, b, a;  ///< 0 to 255.
  float age, life;   ///< Seconds.

  bool operator==(const Particle&) const = default;
};

/// In draw order, placed relative to `origin`.
std::vector<Particle> list_particles(const Instance& instance, Place origin = {});

}  // namespace mote
