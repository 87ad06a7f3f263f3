// The rasteriser's inner loop.
#pragma once

#include "core/effect/values.h"
#include "core/sim/pool.h"
#include "mote/mote.h"

namespace mote {

/// A triangle, or a parallelogram given by the three corners that span it from the first.
struct Facet {
  std::array<mote_vertex, 3> corners;
  bool is_triangle;
  uint32_t batch;

  /// From its top to its bottom.
  Range heights() const {
    const auto& [a, b, c] = corners;
    const auto [top, bottom] = std::minmax({a.y, b.y, c.y, is_triangle ? a.y : b.y + c.y - a.y});
    return {top, bottom};
  }
};

/// Some rows of a picture: planes of red, green and blue from 0 to 255, and of how much still shows through.
struct Band {
  float* planes;
  size_t stride;  ///< From one row of a plane to the next; a whole number of vectors.
  int width;
  int top;
  int rows;

  float* row(size_t plane, int y) const {
    return planes + (static_cast<size_t>(y - top) * 4 + plane) * stride;
  }
};

void shade(const Facet& facet, const mote_texture& texture, const mote_batch& batch, const Band& band);

}  // namespace mote
