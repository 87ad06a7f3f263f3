// Curves and gradients, cut into polynomial pieces for evaluation.
#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <span>

#include "core/effect/values.h"

namespace mote {

/// The pieces that apply anywhere from `first` to `last`. Each applies from its `start` on.
template <class Piece>
std::span<const Piece> pieces_between(const std::vector<Piece>& pieces, float first, float last) {
  size_t begin = 0;
  while (begin + 1 < pieces.size() && pieces[begin + 1].start <= first) ++begin;
  size_t end = std::min(begin + 1, pieces.size());
  while (end < pieces.size() && pieces[end].start <= last) ++end;
  return {pieces.data() + begin, end - begin};
}

struct Spline {
  struct Piece {
    float start;
    std::array<float, 4> terms;  ///< Of a cubic in the time since `start`, the constant first.
    bool is_bent = false;
  };

  Spline() = default;
  explicit Spline(const Curve& curve);

  bool empty() const { return pieces.empty(); }
  /// `time` is from 0 to 1. With no keys, gives `neutral`.
  float at(float time, float neutral = 1) const;
  /// That many values, evenly spaced from time 0 to 1; none if it has no keys.
  std::vector<float> samples(size_t count) const;

  std::vector<Piece> pieces;
  float ceiling = 1;  ///< No value is larger.
};

/// Red, green, blue and alpha, from 0 to 255.
using Rgba = std::array<float, 4>;

struct ColorRamp {
  struct Piece {
    float start;
    Rgba base;
    Rgba slope;
  };

  ColorRamp() : ColorRamp(Gradient{}) {}
  /// With no keys it is white.
  explicit ColorRamp(const Gradient& gradient);

  Rgba at(float time) const;

  std::vector<Piece> pieces;
};

/// Adding this to a number below 2^22 in size leaves the nearest integer in the sum's low bits.
inline constexpr float kRounder = 0x1.8p23f;

/// Red in the lowest byte. Channels must be from 0 to 255.
inline uint32_t pack_color(const Rgba& color) {
  uint32_t bits = 0;
  for (size_t i = 0; i < 4; ++i) bits |= (std::bit_cast<uint32_t>(color[i] + kRounder) & 0xff) << (8 * i);
  return bits;
}

}  // namespace mote
