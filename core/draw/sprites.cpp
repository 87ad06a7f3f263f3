#include "core/draw/sprites.h"

#include <hwy/cache_control.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/draw/sprites.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/appearance-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

HWY_INLINE void snap_to_pixels(Pair& position, Pair& size, Vec2 pivot) {
  size = {hn::CopySign(nearest(hn::Abs(size.x)), size.x), hn::CopySign(nearest(hn::Abs(size.y)), size.y)};
  const Pair arm{size.x * all(pivot.x), size.y * all(pivot.y)};
  const Pair corner = position - arm;
  position = Pair{nearest(corner.x), nearest(corner.y)} + arm;
}

enum class Way : uint8_t {
  kPlain,
  kGaps,       ///< Dead rows lie between live ones.
  kPastCache,  ///< For a list that would not stay there anyway, and would only push the particles out.
};

/// Writes a block of rows with a short loop for each part of the appearance, for the reason that Stepper
/// gives.
template <bool kEverything, Way kWay>
class SpriteWriter {
 public:
  HWY_INLINE SpriteWriter(const EmitterView& view, Lens lens)
      : appearance_(view),
        style_(view.program->style),
        lens_(lens),
        first_sprite_(style_.frames.first_sprite) {}

  /// Returns how many live. It may write a vector more; lanes past the last row land there, and need no mask.
  HWY_INLINE size_t write(Rows rows, Streams out) {
    size_t count = kGaps ? 0 : rows.count;
    if constexpr (kInOneLoop) {
      rows.each([&](size_t i, size_t row) HWY_ATTR {
        const Stage stage = appearance_.stage(row);
        put_position(out, i, appearance_.position(row, stage));
        put_size(out, i, appearance_.size(row, stage));
        put_color(out, i, appearance_.color(row, stage));
        put_pose(out, i, appearance_.angle(row, stage), stage.frame);
      });
      return count;
    }

    rows.each([&](size_t i, size_t row) HWY_ATTR {
      stages_.set(i, appearance_.stage(row));
      if constexpr (kGaps) {
        keepers_.set(i, Keeper(appearance_.alive(row)));
        starts_[i] = count;
        count += hn::CountTrue(kFloats, appearance_.alive(row));
      }
    });
    if (kEverything && style_.snaps) {
      rows.each([&](size_t i, size_t row) HWY_ATTR {
        Pair position = appearance_.position(row, stages_[i]);
        Pair size = appearance_.size(row, stages_[i]);
        snap_to_pixels(position, size, style_.pivot);
        put_position(out, i, position);
        put_size(out, i, size);
      });
    } else {
      rows.each([&](size_t i, size_t row)
                    HWY_ATTR { put_position(out, i, appearance_.position(row, stages_[i])); });
      rows.each([&](size_t i, size_t row) HWY_ATTR { put_size(out, i, appearance_.size(row, stages_[i])); });
    }
    rows.each([&](size_t i, size_t row) HWY_ATTR { put_color(out, i, appearance_.color(row, stages_[i])); });
    rows.each([&](size_t i, size_t row)
                  HWY_ATTR { put_pose(out, i, appearance_.angle(row, stages_[i]), stages_[i].frame); });
    return count;
  }

 private:
  static constexpr bool kGaps = kWay == Way::kGaps;

  /// With AVX-512's many registers, the plainest appearance is quicker so.
  static constexpr bool kInOneLoop = !kEverything && !kGaps && kLanes == 16;

  HWY_INLINE void put(float* stream, size_t i, V value) const {
    if (kWay == Way::kPastCache) return hn::Stream(value, kFloats, stream + i * kLanes);
    store(kGaps ? keepers_[i].to_front(value) : value, stream + (kGaps ? starts_[i] : i * kLanes));
  }

  HWY_INLINE void put_position(Streams out, size_t i, Pair position) const {
    position = (position - all(lens_.shift)) * all(lens_.zoom);
    put(out[0], i, position.x);
    put(out[1], i, position.y);
  }

  HWY_INLINE void put_size(Streams out, size_t i, Pair size) const {
    put(out[2], i, size.x * all(lens_.zoom));
    put(out[3], i, size.y * all(lens_.zoom));
  }

  HWY_INLINE void put_color(Streams out, size_t i, Colors color) const {
    put(out[4], i, from_bits(packed(premultiplies_ ? premultiplied(color) : color)));
  }

  HWY_INLINE void put_pose(Streams out, size_t i, V degrees, V frame) const {
    const V turns = degrees * all(1.0f / 360);
    const Bits angle = hn::And(low_bits_rounded((turns - hn::Round(turns)) * all(65536)), all_bits(0xffff));
    put(out[5], i,
        from_bits(hn::Or(angle, hn::ShiftLeft<16>(all_bits(first_sprite_) + low_bits_rounded(frame)))));
  }

  BlockOf<Stage> stages_;
  BlockOf<Keeper> keepers_;
  std::array<size_t, Rows::kMost / kLanes> starts_;
  Appearance<kEverything> appearance_;
  const Style& style_;
  const Lens lens_;
  const uint32_t first_sprite_;
  const bool premultiplies_ = kEverything && style_.premultiplies;
};

template <bool kEverything, Way kWay>
HWY_NOINLINE HWY_FLATTEN void write_blocks(const EmitterView& view, Lens lens, size_t first, size_t last,
                                           Streams out, size_t room) {
  constexpr size_t kStride = Rows::kMost + kMaxLanes;
  SpriteWriter<kEverything, kWay> writer(view, lens);
  alignas(64) float spare[Streams::kCount * kStride];
  for (size_t row = first, written = 0; row < last && written < room;) {
    const size_t past_line =
        kWay == Way::kPastCache ? reinterpret_cast<uintptr_t>(out.first + written) / sizeof(float) % kMaxLanes
                                : 0;
    const Rows rows{row, HWY_MIN(Rows::kMost - past_line, last - row)};
    const bool direct = room - written >= kStride && past_line == 0;
    const size_t count =
        writer.write(rows, direct ? Streams{out.first + written, out.stride} : Streams{spare, kStride});
    for (size_t i = 0; i < Streams::kCount && !direct; ++i)
      std::copy_n(spare + i * kStride, HWY_MIN(count, room - written), out[i] + written);
    row += rows.count;
    written += count;
  }
  if (kWay == Way::kPastCache) hwy::FlushStream();
}

template <bool kEverything>
void write_rows(const EmitterView& view, Lens lens, size_t first, size_t last, Streams out, size_t room) {
  constexpr size_t kMostCached = 500'000;
  const Pool& pool = *view.pool;
  (pool.live != pool.rows()  ? write_blocks<kEverything, Way::kGaps>
   : pool.live > kMostCached ? write_blocks<kEverything, Way::kPastCache>
                             : write_blocks<kEverything, Way::kPlain>)(view, lens, first, last, out, room);
}

void write_sprite_rows(const EmitterView& view, const Lens& lens, size_t first, size_t last, Streams out,
                       size_t room) {
  const Style& style = view.program->style;
  const bool plain = !view.extras().any() && !style.snaps && !style.premultiplies;
  (plain ? write_rows<false> : write_rows<true>)(view, lens, first, last, out, room);
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(write_sprite_rows);

void write_sprites(const EmitterView& view, const Lens& lens, size_t first, size_t last, Streams out,
                   size_t room) {
  HWY_DYNAMIC_DISPATCH(write_sprite_rows)(view, lens, first, last, out, room);
}

}  // namespace mote
#endif
