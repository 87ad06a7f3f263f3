// How far an effect's past reaches into its present, which is what makes seeking cheap, and how many
// particles it comes to.
#pragma once

#include "core/effect/effect.h"
#include "core/sim/program.h"

namespace mote {

/// Sets the effect's `horizon`, `length`, `rate_for_cap` and `most_load`, and each program's `most_alive` and
/// `least_quality`. The horizon is the longest chain of lifetimes, or kNever where all of the past matters: a
/// cap that can be reached, particles that hit each other, or vortex particles that move one another.
void find_horizon(const Effect& effect, CompiledEffect& compiled);

}  // namespace mote
