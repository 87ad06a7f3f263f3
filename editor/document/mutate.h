#pragma once

#include "core/effect/effect.h"

namespace mote {

/// A valid relative of the effect: the numbers that it uses nudged, and its hues turned.
Effect mutated(Effect effect, uint32_t seed);

}  // namespace mote
