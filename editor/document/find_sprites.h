#pragma once

#include "core/sim/image.h"

namespace mote {

/// The rectangles around a sheet's islands of visible pixels, in reading order. Islands whose
/// rectangles overlap are one sprite, and each gets a clear pixel around it.
Rects find_sprites(const Image& sheet);

}  // namespace mote
