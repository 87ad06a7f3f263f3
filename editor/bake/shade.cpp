// A vector is a tile of pixels, four wide. Tiles wait in a queue and then pass through each stage together,
// so that small sprites keep the processor as busy as large ones.
#include "editor/bake/shade.h"

#include <cstring>
#include <utility>

#include "core/render/quad.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "editor/bake/shade.cpp"
#include <hwy/foreach_target.h>

#include "editor/bake/fixed_color-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

inline constexpr int kTileWidth = HWY_MIN(static_cast<int>(kLanes), Band::kMargin);
inline constexpr int kTileHeight = static_cast<int>(kLanes) / kTileWidth;

// The calls that halve and join vectors are unqualified, since the scalar target has none.
template <class Tag>
HWY_INLINE hn::Vec<Tag> load_tile(Tag tag, const uint32_t* first, size_t stride) {
  if constexpr (hn::MaxLanes(Tag()) <= kTileWidth) {
    return hn::LoadU(tag, first);
  } else {
    const hn::Half<Tag> half;
    return Combine(tag, load_tile(half, first + stride * (hn::MaxLanes(half) / kTileWidth), stride),
                   load_tile(half, first, stride));
  }
}

template <class Tag>
HWY_INLINE void store_tile(Tag tag, hn::Vec<Tag> tile, uint32_t* first, size_t stride) {
  if constexpr (hn::MaxLanes(Tag()) <= kTileWidth) {
    hn::StoreU(tile, tag, first);
  } else {
    const hn::Half<Tag> half;
    store_tile(half, LowerHalf(half, tile), first, stride);
    store_tile(half, UpperHalf(half, tile), first + stride * (hn::MaxLanes(half) / kTileWidth), stride);
  }
}

/// A triangle or a parallelogram. Within it, s and t run from 0 to 1 along two of its sides.
struct Facet {
  Vec2 corner;
  Vec2 by_x, by_y;            ///< How s and t change from one pixel to the next.
  std::array<Vec2, 3> texel;  ///< At the corner, and the change along each side.
  std::array<mote_color, 3> colors;
  int left, right, top, bottom;  ///< The pixels that it may cover.
};

/// Turns positions along one axis of a texture into the first of two texels, and the second one's share.
class Axis {
 public:
  HWY_INLINE Axis(int size, bool smooth)
      : last_(all(static_cast<float>(size - 1))),
        last_first_(hn::Max(last_ - all(1), zero())),
        smooth_(smooth) {}

  HWY_INLINE Bits first_texel(V position, Bits& share) const {
    position = hn::Min(hn::Max(smooth_ ? position - all(0.5f) : hn::Floor(position), zero()), last_);
    const V first = hn::Min(hn::Floor(position), last_first_);
    share = fixed_pair(position - first, position - first);
    return low_half(low_bits_rounded(first));
  }

 private:
  V last_, last_first_;
  bool smooth_;
};

template <bool kTriangles>
class Shader {
 public:
  HWY_INLINE Shader(const mote_batch& batch, const mote_texture& texture, const Band& band)
      : batch_(batch), texture_(texture), band_(band) {
    const V lane = hn::Iota(kFloats, 0);
    in_tile_.y = hn::Floor(lane * all(1.0f / kTileWidth));
    in_tile_.x = lane - in_tile_.y * all(kTileWidth);
  }

  HWY_INLINE void add(Vec2 corner, Vec2 along, Vec2 across, const std::array<Vec2, 3>& uv,
                      const std::array<mote_color, 3>& colors) {
    const float area = cross(along, across);
    if (!(std::abs(area) > 1e-6f && std::abs(area) < 1e30f)) return;
    // Sampling a hair off the pixel's centre settles which side owns an edge that runs right through it.
    corner = corner - Vec2{0.5f + 1.0f / 1024, 0.5f - 1.0f / 2048};
    const auto [left, right] = pixel_span(corner.x, along.x, across.x, 0, band_.width);
    const auto [top, bottom] = pixel_span(corner.y, along.y, across.y, band_.top, band_.top + band_.rows);
    const auto in_texels = [&](Vec2 share) {
      return Vec2{share.x * static_cast<float>(texture_.width),
                  share.y * static_cast<float>(texture_.height)};
    };
    facets_[facet_count_] = {corner,
                             Vec2{across.y, -along.y} * (1 / area),
                             Vec2{-across.x, along.x} * (1 / area),
                             {in_texels(uv[0]), in_texels(uv[1] - uv[0]), in_texels(uv[2] - uv[0])},
                             colors,
                             left,
                             right,
                             top,
                             bottom};
    facet_count_ += static_cast<size_t>(left < right) & static_cast<size_t>(top < bottom);
    if (facet_count_ == facets_.size()) finish();
  }

  HWY_NOINLINE HWY_FLATTEN void finish() {
    for (const Facet& facet : std::span(facets_.data(), std::exchange(facet_count_, 0)))
      cut_into_tiles(facet);
    flush();
  }

 private:
  static constexpr size_t kQueue = 32;
  /// A facet of up to this many pixels each way has all its tiles tried, which takes no guessing of branches.
  static constexpr int kSmallWidth = 8;
  static constexpr int kSmallHeight = kLanes == 16 ? 8 : 6;

  HWY_INLINE void cut_into_tiles(const Facet& facet) {
    const Pair by_x = all(facet.by_x);
    const Pair by_y = all(facet.by_y);
    const Pair corner = all(facet.corner);
    const Pair first = in_tile_ + all(Vec2{static_cast<float>(facet.left), static_cast<float>(facet.top)});
    const size_t stride = band_.stride;
    uint32_t* pixels = band_.pixels + static_cast<size_t>(facet.top - band_.top) * stride + facet.left;
    const int width = facet.right - facet.left;
    const int height = facet.bottom - facet.top;
    size_t count = tile_count_;
    const auto make_room = [&](size_t tiles) HWY_ATTR {
      if (count + tiles <= kQueue) return;
      tile_count_ = std::exchange(count, 0);
      flush();
    };
    const auto try_tile = [&](int x, int y, V xs, Pair at_row) HWY_ATTR {
      const Pair place = at_row + by_x * (xs - corner.x);
      copy(place, places_[count]);
      const bool within = (x < width) & (y < height);
      tiles_[count] = {&facet, pixels + (within ? static_cast<size_t>(y) * stride + x : 0)};
      count += static_cast<size_t>(any(covers(place))) & static_cast<size_t>(within);
    };
    const auto walk = [&](int columns, int rows, bool has_room) HWY_ATTR {
      V ys = first.y;
      for (int y = 0; y < rows; y += kTileHeight, ys = ys + all(kTileHeight)) {
        const Pair at_row = by_y * (ys - corner.y);
        V xs = first.x;
        for (int x = 0; x < columns; x += kTileWidth, xs = xs + all(kTileWidth)) {
          if (!has_room) make_room(1);
          try_tile(x, y, xs, at_row);
        }
      }
    };
    if (kLanes >= 8 && width <= kSmallWidth && height <= kSmallHeight) {
      make_room(kSmallWidth * kSmallHeight / kLanes);
      walk(kSmallWidth, kSmallHeight, true);
    } else {
      walk(width, height, false);
    }
    tile_count_ = count;
  }

  HWY_NOINLINE HWY_FLATTEN void flush() {
    const size_t count = std::exchange(tile_count_, 0);
    locate(count);
    // Plain loads of two texels at once are far quicker than gather instructions.
    const uint8_t* upper = texture_.pixels;
    const uint8_t* lower = upper + (texture_.height > 1 ? 4 * static_cast<size_t>(texture_.width) : 0);
    for (Work& work : std::span(work_.data(), count)) {
      HWY_UNROLL(16)
      for (size_t lane = 0; lane < kLanes; ++lane) {
        const size_t offset = 4 * size_t{work.index[lane]};
        std::memcpy(work.upper + 2 * lane, upper + offset, 8);
        std::memcpy(work.lower + 2 * lane, lower + offset, 8);
      }
    }
    for (size_t i = 0; i < count; ++i) {
      Work& work = work_[i];
      work.source = lerp(row_sample(work.upper, work.right_share), row_sample(work.lower, work.right_share),
                         work.lower_share) *
                    tint(i);
    }
    if (batch_.blend == MOTE_BLEND_ALPHA) return paint(count, MOTE_SOURCE_ALPHA, MOTE_ONE_MINUS_SOURCE_ALPHA);
    if (batch_.blend == MOTE_BLEND_ADD) return paint(count, MOTE_SOURCE_ALPHA, MOTE_ONE);
    paint(count, batch_.source, batch_.destination);
  }

  struct Tile {
    const Facet* facet;
    uint32_t* pixels;
  };

  struct Work {
    Bits right_share, lower_share;
    FixedColor source;
    HWY_ALIGN uint32_t index[kLanes], upper[2 * kLanes], lower[2 * kLanes];
  };

  /// The pixels whose centres it may cover along one axis: the first, and one past the last.
  static HWY_INLINE std::pair<int, int> pixel_span(float corner, float one, float other, int least,
                                                   int most) {
    const float both = kTriangles ? 0 : one + other;
    const auto next_pixel = [&](float offset) HWY_ATTR {
      return static_cast<int>(
          std::min(std::max(corner + offset + 1, static_cast<float>(least)), static_cast<float>(most)));
    };
    return {next_pixel(std::min(std::min(one, other), std::min(both, 0.0f))),
            next_pixel(std::max(std::max(one, other), std::max(both, 0.0f)))};
  }

  static HWY_INLINE Mask covers(Pair place) {
    return hn::And(hn::Min(place.x, place.y) >= zero(),
                   (kTriangles ? place.x + place.y : hn::Max(place.x, place.y)) < all(1));
  }

  HWY_INLINE void locate(size_t count) {
    const Axis across(texture_.width, texture_.smooth);
    const Axis down(texture_.height, texture_.smooth);
    const Bits width = all_bits(static_cast<uint32_t>(texture_.width));
    for (size_t i = 0; i < count; ++i) {
      const auto& [at_corner, by_s, by_t] = tiles_[i].facet->texel;
      const Pair texel =
          all(at_corner) + on_axes(pick(covers(places_[i]), places_[i], all(Vec2{})), by_s, by_t);
      Work& work = work_[i];
      hn::Store(
          down.first_texel(texel.y, work.lower_share) * width + across.first_texel(texel.x, work.right_share),
          BitsTag(), work.index);
    }
  }

  HWY_INLINE FixedColor tint(size_t i) const {
    const auto& colors = tiles_[i].facet->colors;
    if (!kTriangles) return FixedColor::of(all_bits(std::bit_cast<uint32_t>(colors[0]))).as_factor();
    const auto channel = [&](uint8_t mote_color::*byte) HWY_ATTR {
      const auto at = [&](size_t corner) { return static_cast<float>(colors[corner].*byte) * (1.0f / 255); };
      return clamp(all(at(0)) + dot(places_[i], all(Vec2{at(1) - at(0), at(2) - at(0)})), 0, 1);
    };
    return {fixed_pair(channel(&mote_color::r), channel(&mote_color::b)),
            fixed_pair(channel(&mote_color::g), channel(&mote_color::a))};
  }

  static HWY_INLINE FixedColor row_sample(const uint32_t* texels, Bits right_share) {
    Bits left;
    Bits right;
    hn::LoadInterleaved2(BitsTag(), texels, left, right);
    return lerp(FixedColor::of(left), FixedColor::of(right), right_share);
  }

  HWY_INLINE void paint(size_t count, mote_factor source, mote_factor destination) const {
    const size_t stride = band_.stride;
    for (size_t i = 0; i < count; ++i) {
      uint32_t* pixels = tiles_[i].pixels;
      const Bits behind = load_tile(BitsTag(), pixels, stride);
      const Bits mixed = blended(source, destination, work_[i].source, FixedColor::of(behind)).bytes();
      store_tile(BitsTag(), hn::IfThenElse(hn::RebindMask(BitsTag(), covers(places_[i])), mixed, behind),
                 pixels, stride);
    }
  }

  std::array<Work, kQueue> work_;
  std::array<Pair, kQueue> places_;  ///< Each pixel's s and t.
  Pair in_tile_;
  std::array<Tile, kQueue> tiles_;
  std::array<Facet, 2 * kQueue> facets_;
  size_t tile_count_ = 0;
  size_t facet_count_ = 0;
  const mote_batch batch_;
  const mote_texture texture_;
  const Band band_;
};

HWY_FLATTEN void shade_items(const mote_draw_data& list, const mote_batch& batch, const mote_texture& texture,
                             std::span<const uint32_t> items, const Band& band) {
  if (batch.kind == MOTE_BATCH_PARTICLES) {
    Shader<false> shader(batch, texture, band);
    for (const uint32_t i : items) {
      const Quad quad(list, i);
      const mote_sprite& sprite = list.sprites[list.poses[i].sprite];
      shader.add(quad.corner, quad.across, quad.down,
                 {{{sprite.u0, sprite.v0}, {sprite.u1, sprite.v0}, {sprite.u0, sprite.v1}}},
                 {list.colors[i]});
    }
    return shader.finish();
  }
  Shader<true> shader(batch, texture, band);
  for (const uint32_t i : items) {
    const mote_vertex* v = list.vertices + i;
    const Vec2 corner{v[0].x, v[0].y};
    shader.add(corner, Vec2{v[1].x, v[1].y} - corner, Vec2{v[2].x, v[2].y} - corner,
               {{{v[0].u, v[0].v}, {v[1].u, v[1].v}, {v[2].u, v[2].v}}},
               {v[0].color, v[1].color, v[2].color});
  }
  shader.finish();
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(shade_items);

void shade(const mote_draw_data& list, const mote_batch& batch, const mote_texture& texture,
           std::span<const uint32_t> items, const Band& band) {
  HWY_DYNAMIC_DISPATCH(shade_items)(list, batch, texture, items, band);
}

}  // namespace mote
#endif
