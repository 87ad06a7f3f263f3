// Curves and gradients, cut into polynomial pieces for evaluation.
#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <span>

#include "core/effect/values.h"

namespace mote {

inline constexpr size_t kMaxLanes = 16;

/// A row of the pieces' start times, and then a row for each of their coefficients. Each piece applies from
/// its start on. Rows are at least a vector long, so that a kernel can pick each lane's piece from a
/// register.
class PieceTable {
 public:
  size_t count() const { return count_; }
  bool empty() const { return count_ == 0; }
  const float* starts() const { return numbers_.data(); }
  const float* terms(size_t term) const {
    return numbers_.data() + (term + 1) * std::max<size_t>(count_, kMaxLanes);
  }

 protected:
  /// Each piece is its start and then its coefficients.
  template <size_t Size>
  void fill(const std::vector<std::array<float, Size>>& pieces);
  size_t piece_at(float time) const;

 private:
  std::vector<float> numbers_;
  uint32_t count_ = 0;
};

/// Its terms are those of a cubic in the time since the piece's start, the constant first.
struct Spline : PieceTable {
  Spline() = default;
  explicit Spline(const Curve& curve);

  /// `time` is from 0 to 1. With no keys, gives `neutral`.
  float at(float time, float neutral = 1) const;
  /// That many values, evenly spaced from time 0 to 1; none if it has no keys.
  std::vector<float> samples(size_t count) const;
  /// No value is further from 0.
  float magnitude() const { return std::max(ceiling, -floor); }

  bool is_bent = false;  ///< Whether any piece is more than a straight line.
  float floor = 1;       ///< No value is smaller.
  float ceiling = 1;     ///< No value is larger.
};

/// Red, green, blue and alpha, from 0 to 255.
using Rgba = std::array<float, 4>;

/// Its terms are the four channels at the piece's start, and then their four slopes.
struct ColorRamp : PieceTable {
  ColorRamp() : ColorRamp(Gradient{}) {}
  /// With no keys it is white.
  explicit ColorRamp(const Gradient& gradient);

  Rgba at(float time) const;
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
