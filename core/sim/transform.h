#pragma once

#include <array>
#include <cmath>

#include "core/effect/values.h"

namespace mote {

/// (cos, sin), the same bits on every machine and exact at multiples of 90 degrees.
Vec2 unit_vector(float degrees);

inline float length(Vec2 vector) { return std::sqrt(dot(vector, vector)); }

/// Of a box centred on the origin, clockwise from the top left.
inline std::array<Vec2, 4> box_corners(Vec2 size) {
  const Vec2 half = size * 0.5f;
  return {{{-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}}};
}

/// A position in the game's world. Doubles keep effects steady far from the origin.
struct Place {
  double x = 0;
  double y = 0;

  bool operator==(const Place&) const = default;
  Vec2 from(Place origin) const {
    return {static_cast<float>(x - origin.x), static_cast<float>(y - origin.y)};
  }
  Place toward(Place other, double fraction) const {
    return fraction >= 1 ? other : Place{x + (other.x - x) * fraction, y + (other.y - y) * fraction};
  }
};

/// Mirrors left to right, then scales, turns clockwise and moves. Circles stay circles.
struct Transform {
  Vec2 x_axis = {1, 0};
  Vec2 y_axis = {0, 1};
  Vec2 origin{};
  float scale = 1;  ///< Negative when mirrored.
  float degrees = 0;

  static Transform of(Vec2 origin, float degrees, float scale = 1) {
    const Vec2 turn = degrees == 0 ? Vec2{1, 0} : unit_vector(degrees);
    return {turn * scale, Vec2{0 - turn.y, turn.x} * std::abs(scale), origin, scale, degrees};
  }

  float handedness() const { return scale < 0 ? -1.0f : 1.0f; }
  Vec2 vector(Vec2 v) const { return x_axis * v.x + y_axis * v.y; }
  Vec2 point(Vec2 p) const { return vector(p) + origin; }

  Transform moved_to(Vec2 place) const { return {x_axis, y_axis, place, scale, degrees}; }

  /// This transform after `inner`.
  Transform operator*(const Transform& inner) const {
    return {vector(inner.x_axis), vector(inner.y_axis), point(inner.origin), scale * inner.scale,
            degrees + handedness() * inner.degrees};
  }

  Transform inverse() const {
    const float shrink = 1 / (scale * scale);
    const Transform undo{Vec2{x_axis.x, y_axis.x} * shrink,
                         Vec2{x_axis.y, y_axis.y} * shrink,
                         {},
                         1 / scale,
                         -handedness() * degrees};
    return undo.moved_to(undo.vector(origin) * -1);
  }
};

}  // namespace mote
