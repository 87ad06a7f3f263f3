#pragma once

#include "core/sim/transform.h"

namespace mote {

/// An upright rectangle. By default it is empty.
struct Box {
  double left = INFINITY;
  double top = INFINITY;
  double right = -INFINITY;
  double bottom = -INFINITY;

  static Box around(Vec2 centre, double reach = 0) {
    return Box{centre.x, centre.y, centre.x, centre.y}.grown(reach);
  }

  static Box everywhere() { return {-INFINITY, -INFINITY, INFINITY, INFINITY}; }

  bool operator==(const Box&) const = default;
  bool empty() const { return !(left <= right); }
  bool overlaps(const Box& other) const {
    return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
  }

  Box grown(double by) const { return {left - by, top - by, right + by, bottom + by}; }
  Box moved(Place by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
  /// The smallest that holds both.
  Box with(const Box& other) const {
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }
  /// Holds every sum of a point of each.
  Box operator+(const Box& other) const {
    return {left + other.left, top + other.top, right + other.right, bottom + other.bottom};
  }

  /// Holds the whole of it once it is transformed.
  Box through(const Transform& transform) const {
    if (empty()) return {};
    const auto along = [](Vec2 axis, double from, double to) {
      const auto [x0, x1] = std::minmax({axis.x * from, axis.x * to});
      const auto [y0, y1] = std::minmax({axis.y * from, axis.y * to});
      return Box{x0, y0, x1, y1};
    };
    return along(transform.x_axis, left, right) + along(transform.y_axis, top, bottom) +
           around(transform.origin);
  }
};

}  // namespace mote
