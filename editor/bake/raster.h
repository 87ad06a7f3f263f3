// The draw list to pixels on the CPU, for bakes and for machines without OpenGL.
#pragma once

#include "core/sim/image.h"
#include "core/sim/parallel.h"
#include "editor/preview/progress.h"

namespace mote {

struct RasterTarget {
  int width;
  int height;
  std::optional<Color> background;  ///< Without one, the picture laid over black is the render on black.
  int supersample = 1;              ///< The list's pixels are this many times finer than the picture's.
};

/// Rounds to 8 bits after each blend as a screen does, so that the picture is the preview's.
Image rasterise(const mote_draw_data& list, const RasterTarget& target, const Parallel& parallel,
                const Progress& progress = {});

}  // namespace mote
