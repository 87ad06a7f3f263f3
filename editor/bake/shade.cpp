#include "editor/bake/shade.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "editor/bake/shade.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

/// A quantity that changes linearly across a facet, measured from its first corner.
struct Slope {
  float at_corner;
  Vec2 per_pixel;

  HWY_INLINE V at(V x, float y) const { return all(at_corner + per_pixel.y * y) + all(per_pixel.x) * x; }
};

HWY_INLINE Colors lerp(Colors a, Colors b, V share) {
  return {lerp(a.r, b.r, share), lerp(a.g, b.g, share), lerp(a.b, b.b, share), lerp(a.a, b.a, share)};
}

HWY_INLINE Colors texel(const mote_texture& texture, V x, V y) {
  const Bits index = to_int(clamp(y, 0, static_cast<float>(texture.height - 1))) *
                         all_bits(static_cast<uint32_t>(texture.width)) +
                     to_int(clamp(x, 0, static_cast<float>(texture.width - 1)));
  const Bits bits = hn::GatherIndex(BitsTag(), reinterpret_cast<const uint32_t*>(texture.pixels),
                                    hn::BitCast(IntTag(), index));
  return {byte_of(bits, 0), byte_of(bits, 1), byte_of(bits, 2), byte_of(bits, 3)};
}

/// `x` and `y` are in texels.
HWY_INLINE Colors sample(const mote_texture& texture, V x, V y) {
  if (!texture.smooth) return texel(texture, x, y);
  const Pair centred{x - all(0.5f), y - all(0.5f)};
  const Pair near{hn::Floor(centred.x), hn::Floor(centred.y)};
  const Pair far = near + all(Vec2{1, 1});
  const Pair share = centred - near;
  return lerp(lerp(texel(texture, near.x, near.y), texel(texture, far.x, near.y), share.x),
              lerp(texel(texture, near.x, far.y), texel(texture, far.x, far.y), share.x), share.y);
}

/// All three are from 0 to 1.
HWY_INLINE V factor_of(mote_factor factor, V source, V alpha, V behind) {
  const V plain = factor < MOTE_SOURCE_COLOR        ? zero()
                  : factor < MOTE_SOURCE_ALPHA      ? source
                  : factor < MOTE_DESTINATION_COLOR ? alpha
                                                    : behind;
  return factor % 2 == 0 ? plain : all(1) - plain;
}

/// What a blend adds, from 0 to 255, and the share of what is behind that it keeps.
HWY_INLINE Pair blend_terms(const mote_batch& batch, V source, V alpha, V behind) {
  const V kept = factor_of(batch.destination, source, alpha, behind);
  if (batch.source == MOTE_DESTINATION_COLOR) return {zero(), kept + source};
  return {source * factor_of(batch.source, source, alpha, behind) * all(255), kept};
}

class Shader {
 public:
  HWY_INLINE Shader(const Facet& facet, const mote_texture& texture, const mote_batch& batch)
      : texture_(texture), batch_(batch), is_triangle_(facet.is_triangle) {
    const auto& [a, b, c] = facet.corners;
    // Sampling a hair off the pixel's centre settles which side owns an edge that runs right through it.
    corner_ = {a.x - 0.5f - 1.0f / 1024, a.y - 0.5f + 1.0f / 2048};
    const Vec2 along{b.x - a.x, b.y - a.y};
    const Vec2 across{c.x - a.x, c.y - a.y};
    const float per_area = 1 / cross(along, across);
    s_ = {0, Vec2{across.y, -across.x} * per_area};
    t_ = {0, Vec2{-along.y, along.x} * per_area};
    const auto slope = [&](float first, float second, float third, float unit) {
      return Slope{first * unit, (s_.per_pixel * (second - first) + t_.per_pixel * (third - first)) * unit};
    };
    u_ = slope(a.u, b.u, c.u, static_cast<float>(texture.width));
    v_ = slope(a.v, b.v, c.v, static_cast<float>(texture.height));
    constexpr float kUnit = 1.0f / (255 * 255);
    tint_ = {slope(a.color.r, b.color.r, c.color.r, kUnit), slope(a.color.g, b.color.g, c.color.g, kUnit),
             slope(a.color.b, b.color.b, c.color.b, kUnit), slope(a.color.a, b.color.a, c.color.a, kUnit)};
  }

  HWY_INLINE void shade_row(const Band& band, int y) const {
    const float down = static_cast<float>(y) - corner_.y;
    Range span{-corner_.x, static_cast<float>(band.width) - corner_.x};
    narrow(span, s_, down);
    narrow(span, t_, down);
    if (span.from > span.to) return;
    const auto last =
        static_cast<size_t>(std::clamp(span.to + corner_.x + 1, 0.0f, static_cast<float>(band.width - 1)));
    for (auto x = static_cast<size_t>(std::max(span.from + corner_.x - 1, 0.0f)) / kLanes * kLanes; x <= last;
         x += kLanes) {
      const V right = hn::Iota(kFloats, static_cast<float>(x)) - all(corner_.x);
      const V s = s_.at(right, down);
      const V t = t_.at(right, down);
      const Mask inside = hn::And(hn::Min(s, t) >= zero(), (is_triangle_ ? s + t : hn::Max(s, t)) < all(1));
      if (!any(inside)) continue;
      const Colors found = sample(texture_, u_.at(right, down), v_.at(right, down));
      const V alpha = found.a * tint_[3].at(right, down);
      const auto blend = [&](size_t plane, V channel) HWY_ATTR {
        float* pixels = band.row(plane, y) + x;
        const V behind = load(pixels);
        const Pair terms =
            blend_terms(batch_, channel * tint_[plane].at(right, down), alpha, behind * all(1.0f / 255));
        store(pick(inside, nearest(hn::Min(terms.x + behind * terms.y, all(255))), behind), pixels);
        return terms.y;
      };
      const V kept = (blend(0, found.r) + blend(1, found.g) + blend(2, found.b)) * all(1.0f / 3);
      store(load(band.row(3, y) + x) * pick(inside, kept, all(1)), band.row(3, y) + x);
    }
  }

 private:
  /// To where on the row `slope` is between 0 and 1.
  static HWY_INLINE void narrow(Range& span, const Slope& slope, float down) {
    if (std::abs(slope.per_pixel.x) < 1e-12f) return;
    const Range within{-slope.per_pixel.y * down / slope.per_pixel.x,
                       (1 - slope.per_pixel.y * down) / slope.per_pixel.x};
    span = {std::max(span.from, within.low()), std::min(span.to, within.high())};
  }

  const mote_texture& texture_;
  const mote_batch& batch_;
  bool is_triangle_;
  Vec2 corner_;
  Slope s_, t_, u_, v_;
  std::array<Slope, 4> tint_;
};

void shade_rows(const Facet& facet, const mote_texture& texture, const mote_batch& batch, const Band& band) {
  const Shader shader(facet, texture, batch);
  const Range rows = facet.heights();
  const auto clamped = [&](float y) {
    return static_cast<int>(
        std::clamp(y, static_cast<float>(band.top), static_cast<float>(band.top + band.rows)));
  };
  for (int y = clamped(rows.from - 1); y < clamped(rows.to + 1); ++y) shader.shade_row(band, y);
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(shade_rows);

void shade(const Facet& facet, const mote_texture& texture, const mote_batch& batch, const Band& band) {
  HWY_DYNAMIC_DISPATCH(shade_rows)(facet, texture, batch, band);
}

}  // namespace mote
#endif
