// The rasteriser's inner loops.
#pragma once

#include <span>

#include "mote/mote.h"

namespace mote {

/// Some rows of a picture, as red, green, blue, and how much of the background still shows through.
struct Band {
  /// Pixels to the right and rows below that must exist, for tiles that reach over the edge.
  static constexpr int kMargin = 4;

  uint32_t* pixels;
  size_t stride;
  int width;
  int top;
  int rows;
};

/// Draws the batch's particles, or the triangles that start at its vertices, of those indices in order.
/// The texture must be two texels wide at least.
void shade(const mote_draw_data& list, const mote_batch& batch, const mote_texture& texture,
           std::span<const uint32_t> items, const Band& band);

}  // namespace mote
