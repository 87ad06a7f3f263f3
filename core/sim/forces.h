// Forces and colliders as the simulation knows them, an effect's own and the game's alike.
#pragma once

#include <memory>
#include <span>

#include "core/sim/box.h"

namespace mote {

struct Force {
  enum Kind : uint8_t { kVortex, kAttractor };

  Kind kind = kVortex;
  uint8_t group = 1;  ///< As a bit.
  Vec2 position{};
  float strength = 0;     ///< A vortex's speed, or an attractor's acceleration in px/s².
  float extent = 0;       ///< A vortex's scale, or an attractor's radius, which is 0 for no end.
  float hold = 0;         ///< Of a vortex.
  float kill_radius = 0;  ///< Of an attractor.

  bool is_endless() const { return kind == kVortex || extent == 0; }
  /// Outside of which it does nothing, unless it is endless.
  Box bounds() const { return Box::around(position, std::max(extent, kill_radius)); }
};

/// A collider: a line between two corners, a closed outline of more, or without any a circle.
struct Outline {
  Transform placement{};
  std::shared_ptr<const Points> shape{};  ///< Shared, so that moving or saving a collider allocates nothing.
  float radius = 0;
  int id = 0;
  uint8_t group = 1;  ///< As a bit.
  bool is_closed = true;
  bool is_solid = false;

  std::span<const Vec2> corners() const { return shape ? std::span(*shape) : std::span<const Vec2>(); }

  /// By the even-odd rule.
  bool contains(Vec2 point) const {
    const Vec2 own = placement.inverse().point(point);
    bool is_inside = dot(own, own) < radius * radius;
    for (size_t i = 0; i < corners().size() && is_closed; ++i) {
      const Vec2 a = corners()[i];
      const Vec2 b = corners()[(i + 1) % corners().size()];
      is_inside ^= (a.y > own.y) != (b.y > own.y) && own.x < a.x + (b.x - a.x) * (own.y - a.y) / (b.y - a.y);
    }
    return is_inside;
  }

  Box bounds() const {
    Box box = Box::around(placement.origin, radius);
    for (const Vec2 corner : corners()) box = box.with(Box::around(placement.point(corner)));
    return box;
  }
};

}  // namespace mote
