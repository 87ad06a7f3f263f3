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

  void add(Vec2 point) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }

  /// Takes in every corner of what the list draws, apart from what has less alpha than `faintest`.
  void add(const mote_draw_data& list, uint8_t faintest = 0);
};

}  // namespace mote
