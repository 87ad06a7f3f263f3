// Particles' past positions to triangle strips.
#pragma once

#include "core/draw/sprites.h"
#include "mote/mote.h"

namespace mote {

/// Appends a strip for each trail. Each begins and ends with a repeated vertex, so that any run of
/// them draws as one strip.
void write_trails(const Sight& sight, const Lens& lens, const mote_sprite& sprite,
                  std::vector<mote_vertex>& vertices);

}  // namespace mote
