// The kinds of value that a property can hold.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace mote {

struct Vec2 {
  float x = 0;
  float y = 0;

  bool operator==(const Vec2&) const = default;
  Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
  Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
  Vec2 operator*(float factor) const { return {x * factor, y * factor}; }
};

inline float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
inline float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

/// A uniform random draw. `from` may exceed `to`; equal ends make a constant.
struct Range {
  float from = 0;
  float to = 0;

  constexpr Range() = default;
  constexpr Range(float constant) : from(constant), to(constant) {}
  constexpr Range(float first, float second) : from(first), to(second) {}

  bool operator==(const Range&) const = default;
  bool varies() const { return from != to; }
  float low() const { return std::min(from, to); }
  float high() const { return std::max(from, to); }
  /// The draw that a random number from 0 to 1 gives.
  float at(float chance) const { return from + (to - from) * chance; }
};

/// Pixels of an image, from its top left corner.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  bool operator==(const Rect&) const = default;
};

/// Straight (not premultiplied) sRGB.
struct Color {
  uint8_t r = 255;
  uint8_t g = 255;
  uint8_t b = 255;
  uint8_t a = 255;

  bool operator==(const Color&) const = default;
};

/// A key's Bézier handles, as slopes. Each handle reaches a third of the way to the next key.
struct Slopes {
  float in = 0;
  float out = 0;

  bool operator==(const Slopes&) const = default;
};

struct CurveKey {
  float time = 0;  ///< 0 to 1.
  float value = 0;
  std::optional<Slopes> slopes{};  ///< Without them the curve heads straight for its neighbours.

  bool operator==(const CurveKey&) const = default;
};

struct ColorKey {
  float time = 0;  ///< 0 to 1.
  Color color;

  bool operator==(const ColorKey&) const = default;
};

/// Keys are in time order and two at one time make a step. The ends hold; no keys means no effect.
using Curve = std::vector<CurveKey>;
using Gradient = std::vector<ColorKey>;

using Points = std::vector<Vec2>;
using Rects = std::vector<Rect>;

/// A choice among the numbered groups that forces and colliders belong to.
struct Groups {
  static constexpr int kCount = 8;
  static constexpr uint8_t kAll = 0xff;

  uint8_t bits = kAll;

  bool operator==(const Groups&) const = default;
  bool has(int group) const { return ((bits >> (group - 1)) & 1) != 0; }
};

}  // namespace mote
