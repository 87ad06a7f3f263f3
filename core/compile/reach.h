// How far an effect can spread. These are bounds that hold for every seed, not estimates: an effect sleeps on
// their word.
#pragma once

#include "core/sim/program.h"

namespace mote {

/// Sets the effect's `reach`, and each program's `largest_size` and `motion.acceleration`.
void find_reach(CompiledEffect& compiled);

}  // namespace mote
