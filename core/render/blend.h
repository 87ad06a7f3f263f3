// What a blend does to the target's own alpha, once for every renderer.
#pragma once

#include <utility>

#include "mote/mote.h"

namespace mote {

/// The source's factor and the destination's. Blends that SDL has too treat alpha as SDL does.
inline std::pair<mote_factor, mote_factor> alpha_factors(const mote_batch& batch) {
  if (batch.destination == MOTE_ONE_MINUS_SOURCE_ALPHA && batch.source != MOTE_DESTINATION_COLOR)
    return {MOTE_ONE, MOTE_ONE_MINUS_SOURCE_ALPHA};
  if (batch.blend == MOTE_BLEND_NONE) return {MOTE_ONE, MOTE_ZERO};
  return {MOTE_ZERO, MOTE_ONE};
}

}  // namespace mote
