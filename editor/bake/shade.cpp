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
  Vec2 s, t;                  ///< Their change for each pixel from the corner.
  std::array<Vec2, 3> texel;  ///< At the corner, and the change along each side.
  std::array<mote_color, 3> colors;
};

template <bool kTriangles>
class Shader {
 public:
  HWY_INLINE Shader(const mote_batch& batch, const mote_texture& texture, const Band& band)
      : batch_(batch), texture_(texture), band_(band) {}

  HWY_INLINE void add(Vec2 corner, Vec2 along, Vec2 across, const std::array<Vec2, 3>& uv,
                      const std::array<mote_color, 3>& colors) {
    const float area = cross(along, across);
    if (!(std::abs(area) > 1e-6f && std::abs(area) < 1e30f)) return;
    // Sampling a hair off the pixel's centre settles which side owns an edge that runs right through it.
    corner = corner - Vec2{0.5f + 1.0f / 1024, 0.5f - 1.0f / 2048};
    const auto [left, right] = pixel_span(corner.x, along.x, across.x, 0, band_.width);
    const auto [top, bottom] = pixel_span(corner.y, along.y, across.y, band_.top, band_.top + band_.rows);
    if (facet_count_ == kQueue) {
      flush();
      facet_count_ = 0;
    }
    const auto in_texels = [&](Vec2 share) {
      return Vec2{share.x * static_cast<float>(texture_.width),
                  share.y * static_cast<float>(texture_.height)};
    };
    const float per_area = 1 / area;
    const Facet& facet =
        facets_[facet_count_++] = {corner,
                                   Vec2{across.y, -across.x} * per_area,
                                   Vec2{-along.y, along.x} * per_area,
                                   {in_texels(uv[0]), in_texels(uv[1] - uv[0]), in_texels(uv[2] - uv[0])},
                                   colors};
    for (int y = top; y < bottom; y += kTileHeight) {
      for (int x = left; x < right; x += kTileWidth) {
        const Tile& tile = tiles_[tile_count_] = {&facet, x, y};
        tile_count_ += any(covers(place_in(tile))) ? 1 : 0;
        if (tile_count_ == kQueue) flush();
      }
    }
  }

  HWY_NOINLINE void flush() {
    const size_t count = std::exchange(tile_count_, 0);
    for (size_t i = 0; i < count; ++i) locate(tiles_[i], work_[i]);
    // Plain loads of two texels at once are far quicker than gather instructions.
    const uint8_t* upper = texture_.pixels;
    const uint8_t* lower = upper + (texture_.height > 1 ? 4 * static_cast<size_t>(texture_.width) : 0);
    for (size_t i = 0; i < count; ++i) {
      Work& work = work_[i];
      HWY_UNROLL(16)
      for (size_t lane = 0; lane < kLanes; ++lane) {
        const size_t offset = work.offsets[lane];
        std::memcpy(work.upper + 2 * lane, upper + offset, 8);
        std::memcpy(work.lower + 2 * lane, lower + offset, 8);
      }
    }
    for (size_t i = 0; i < count; ++i) paint(tiles_[i], work_[i]);
  }

 private:
  static constexpr size_t kQueue = 24;

  struct Tile {
    const Facet* facet;
    int x, y;
  };

  struct Work {
    Bits covered, right_share, lower_share;
    FixedColor tint;
    HWY_ALIGN uint32_t offsets[kLanes], upper[2 * kLanes], lower[2 * kLanes];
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

  /// Each pixel's s and t.
  static HWY_INLINE Pair place_in(const Tile& tile) {
    const V lane = hn::Iota(kFloats, 0);
    const V row = hn::Floor(lane * all(1.0f / kTileWidth));
    const Pair pixel = Pair{lane - row * all(kTileWidth), row} +
                       all(Vec2{static_cast<float>(tile.x), static_cast<float>(tile.y)});
    const Pair from_corner = pixel - all(tile.facet->corner);
    return {dot(from_corner, all(tile.facet->s)), dot(from_corner, all(tile.facet->t))};
  }

  static HWY_INLINE Mask covers(Pair place) {
    return hn::And(hn::Min(place.x, place.y) >= zero(),
                   (kTriangles ? place.x + place.y : hn::Max(place.x, place.y)) < all(1));
  }

  /// The first of two texels along an axis, and the second one's share.
  HWY_INLINE Bits first_texel(V position, int size, Bits& share) const {
    position =
        clamp(texture_.smooth ? position - all(0.5f) : hn::Floor(position), 0, static_cast<float>(size - 1));
    const V first = hn::Min(hn::Floor(position), all(static_cast<float>(HWY_MAX(size - 2, 0))));
    share = fixed_pair(position - first, position - first);
    return to_int(first);
  }

  HWY_INLINE void locate(const Tile& tile, Work& work) const {
    const Facet& facet = *tile.facet;
    Pair place = place_in(tile);
    const Mask covered = covers(place);
    work.covered = bits_of(hn::VecFromMask(kFloats, covered));
    place = pick(covered, place, all(Vec2{}));
    const Pair texel = all(facet.texel[0]) + on_axes(place, facet.texel[1], facet.texel[2]);
    const Bits index = first_texel(texel.y, texture_.height, work.lower_share) *
                           all_bits(static_cast<uint32_t>(texture_.width)) +
                       first_texel(texel.x, texture_.width, work.right_share);
    hn::Store(hn::ShiftLeft<2>(index), BitsTag(), work.offsets);
    if constexpr (kTriangles) {
      const auto channel = [&](uint8_t mote_color::*byte) HWY_ATTR {
        const auto at = [&](size_t i) { return static_cast<float>(facet.colors[i].*byte) / 255; };
        return clamp(all(at(0)) + dot(place, all(Vec2{at(1) - at(0), at(2) - at(0)})), 0, 1);
      };
      work.tint = {fixed_pair(channel(&mote_color::r), channel(&mote_color::b)),
                   fixed_pair(channel(&mote_color::g), channel(&mote_color::a))};
    } else {
      work.tint = FixedColor::of(all_bits(std::bit_cast<uint32_t>(facet.colors[0]))).as_factor();
    }
  }

  static HWY_INLINE FixedColor row_sample(const uint32_t* texels, Bits right_share) {
    Bits left;
    Bits right;
    hn::LoadInterleaved2(BitsTag(), texels, left, right);
    return lerp(FixedColor::of(left), FixedColor::of(right), right_share);
  }

  HWY_INLINE void paint(const Tile& tile, const Work& work) const {
    const FixedColor source = lerp(row_sample(work.upper, work.right_share),
                                   row_sample(work.lower, work.right_share), work.lower_share) *
                              work.tint;
    uint32_t* pixels = band_.pixels + static_cast<size_t>(tile.y - band_.top) * band_.stride + tile.x;
    const Bits behind = load_tile(BitsTag(), pixels, band_.stride);
    const Bits mixed = blended(batch_.source, batch_.destination, source, FixedColor::of(behind)).bytes();
    store_tile(BitsTag(), hn::Xor(behind, hn::And(hn::Xor(behind, mixed), work.covered)), pixels,
               band_.stride);
  }

  std::array<Work, kQueue> work_;
  std::array<Tile, kQueue> tiles_;
  std::array<Facet, kQueue> facets_;
  size_t tile_count_ = 0;
  size_t facet_count_ = 0;
  const mote_batch batch_;
  const mote_texture texture_;
  const Band band_;
};

void shade_items(const mote_draw_data& list, const mote_batch& batch, const mote_texture& texture,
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
    return shader.flush();
  }
  Shader<true> shader(batch, texture, band);
  for (const uint32_t i : items) {
    const mote_vertex* v = list.vertices + i;
    const Vec2 corner{v[0].x, v[0].y};
    shader.add(corner, Vec2{v[1].x, v[1].y} - corner, Vec2{v[2].x, v[2].y} - corner,
               {{{v[0].u, v[0].v}, {v[1].u, v[1].v}, {v[2].u, v[2].v}}},
               {v[0].color, v[1].color, v[2].color});
  }
  shader.flush();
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
