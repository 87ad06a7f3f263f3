#pragma once

#include <cmath>

#include "core/effect/values.h"
#include "mote/mote.h"

namespace mote {

struct Bounds {
  Vec2 low{INFINITY, INFINITY};
  Vec2 high{-INFINITY, -INFINITY};

  bool empty() const { return low.x > high.x; }
  Vec2 size() const { return high - low; }
  Vec2 centre() const { return (low + high) * 0.5f; }

  /// Out to whole pixels at that zoom, which keeps pixel art exact, and by a margin more.
  Bounds padded(float margin, float zoom) const {
    return {Vec2{std::floor(low.x * zoom) - margin, std::floor(low.y * zoom) - margin} * (1 / zoom),
            Vec2{std::ceil(high.x * zoom) + margin, std::ceil(high.y * zoom) + margin} * (1 / zoom)};
  }

  void add(Vec2 point) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }

  /// Takes in every corner of what the list draws, apart from what has less alpha than `faintest`.
  void add(const mote_draw_data& list, uint8_t faintest = 0);
};

}  // namespace mote
