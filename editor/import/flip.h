#pragma once

#include "core/effect/effect.h"

namespace mote {

/// Makes the particles take the mirror image, top to bottom, of their paths. Sprites stay upright.
void flip_vertically(Effect& effect);

/// The range of the negated random values.
inline Range negated(Range range) { return {0 - range.to, 0 - range.from}; }

}  // namespace mote
