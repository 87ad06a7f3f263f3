#include "core/draw/sprites.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/draw/sprites.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/looks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

HWY_INLINE void snap_to_pixels(Look& look, Vec2 pivot) {
  look.size = {hn::CopySign(nearest(hn::Abs(look.size.x)), look.size.x),
               hn::CopySign(nearest(hn::Abs(look.size.y)), look.size.y)};
  const Pair arm{look.size.x * all(pivot.x), look.size.y * all(pivot.y)};
  const Pair corner = look.position - arm;
  look.position = Pair{nearest(corner.x), nearest(corner.y)} + arm;
}

HWY_INLINE Bits pose_of(V degrees, Bits sprite) {
  const V turns = degrees * all(1.0f / 360);
  const Bits angle = low_bits_rounded((turns - hn::Round(turns)) * all(65536));
  return hn::Or(hn::And(angle, all_bits(0xffff)), hn::ShiftLeft<16>(sprite));
}

template <bool kEverything, bool kGaps>
HWY_NOINLINE void write_rows(const Sight& sight, Lens lens, size_t first, size_t last, Streams out,
                             size_t room) {
  constexpr size_t kBlock = 1024;
  Looker looker(sight);
  const Sprite& sprite = sight.emitter->sprite;
  const bool premultiplies = premultiplies_color(sprite);
  const Bits first_sprite = all_bits(sight.program->artwork.first_sprite);
  size_t written = 0;
  for (size_t block = first; block < last; block += kBlock) {
    const size_t block_end = HWY_MIN(block + kBlock, last);
    looker.focus(block, block_end);
    for (size_t row = block; row < block_end; row += kLanes) {
      Look look = looker.look<kEverything>(row);
      if (kEverything && sprite.snap) snap_to_pixels(look, sprite.pivot);
      if (kEverything && premultiplies) look.color = premultiplied(look.color);
      const Pair position = (look.position - all(lens.shift)) * all(lens.zoom);
      const Pair size = look.size * all(lens.zoom);
      const Bits pose = pose_of(look.angle, kEverything ? first_sprite + to_int(look.frame) : first_sprite);
      const V values[Streams::kCount] = {
          position.x, position.y, size.x, size.y, from_bits(packed(look.color)), from_bits(pose)};

      // Lanes past the last row land past the last live particle, so they need no mask.
      HWY_UNROLL(6)
      for (size_t i = 0; i < Streams::kCount; ++i) {
        const V value = kGaps ? gathered_to_front(values[i], look.alive) : values[i];
        if (HWY_LIKELY(written + kLanes <= room)) {
          store(value, out[i] + written);
        } else if (written < room) {
          HWY_ALIGN float lanes[kLanes];
          store(value, lanes);
          std::copy_n(lanes, room - written, out[i] + written);
        }
      }
      written += kGaps ? hn::CountTrue(kFloats, look.alive) : kLanes;
    }
  }
}

void write_sprite_rows(const Sight& sight, const Lens& lens, size_t first, size_t last, Streams out,
                       size_t room) {
  const Sprite& sprite = sight.emitter->sprite;
  const bool plain = Looker(sight).is_plain() && !sprite.snap && !premultiplies_color(sprite);
  const bool gaps = sight.pool->live != sight.pool->rows();
  if (plain)
    return (gaps ? write_rows<false, true> : write_rows<false, false>)(sight, lens, first, last, out, room);
  (gaps ? write_rows<true, true> : write_rows<true, false>)(sight, lens, first, last, out, room);
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(write_sprite_rows);

void write_sprites(const Sight& sight, const Lens& lens, size_t first, size_t last, Streams out,
                   size_t room) {
  HWY_DYNAMIC_DISPATCH(write_sprite_rows)(sight, lens, first, last, out, room);
}

}  // namespace mote
#endif
