#pragma once

#include "core/sim/program.h"

namespace mote {

/// What other emitters do to an emitter, and what its parents hand down.
struct Influences {
  bool vortex_particles = false;
  bool is_spawned = false;
  bool color = false;  ///< Or its own palette.
  bool size = false;
};

/// Decides which columns an emitter stores; a feature that is off adds none. The rest of the program, its
/// trail's part of the layout and the effect's forces must be compiled.
void plan_layout(const CompiledEffect& effect, Influences influences, Program& program);

}  // namespace mote
