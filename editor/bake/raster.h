// The draw list to pixels on the CPU, for bakes and for machines without OpenGL.
#pragma once

#include "core/sim/image.h"
#include "core/sim/parallel.h"

namespace mote {

struct RasterTarget {
  int width;
  int height;
  std::optional<Color> background;  ///< Without one, the picture laid over black is the render on black.
  int supersample = 1;              ///< The list's pixels are this many times finer than the picture's.
};

/// Rounds to 8 bits after each blend as a screen does, so that the picture is the preview's.
Image rasterise(const mote_draw_data& list, const RasterTarget& target, const Parallel& parallel);

/// Turns a pixel as it shows on black, and how much of a background would show through it, into straight
/// alpha.
inline void unmix(uint8_t* pixel, int shows_through) {
  const int alpha = std::max<int>({255 - shows_through, pixel[0], pixel[1], pixel[2]});
  for (size_t c = 0; c < 3 && alpha > 0; ++c)
    pixel[c] = static_cast<uint8_t>((pixel[c] * 255 + alpha / 2) / alpha);
  pixel[3] = static_cast<uint8_t>(alpha);
}

}  // namespace mote
