// Where in its emitter's shape a particle is born.
#if defined(MOTE_SHAPES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SHAPES_INL_H
#undef MOTE_SHAPES_INL_H
#else
#define MOTE_SHAPES_INL_H
#endif

#include "core/sim/program.h"
#include "core/sim/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

/// The fraction of a span at which the `turn`-th of some even places lies. An open span has one at each end.
HWY_INLINE V even_fraction(V turn, Region::Turns turns) {
  const auto count = static_cast<float>(turns.count);
  if (turns.spacing == Region::Turns::kOpen) return turns.count == 1 ? all(0.5f) : turn / all(count - 1);
  return (turns.spacing == Region::Turns::kCentred ? turn + all(0.5f) : turn) / all(count);
}

HWY_INLINE Pair point_in_table(const ShapeTable& table, V fraction, V across) {
  Bits piece = all_bits(0);
  for (auto stride = std::bit_floor(static_cast<uint32_t>(table.corner_x.size())); stride > 0; stride /= 2) {
    const Bits later = piece + all_bits(stride);
    piece = hn::IfThenElse(hn::RebindMask(BitsTag(), gather(table.start, later) <= fraction), later, piece);
  }
  piece = hn::Min(piece, all_bits(static_cast<uint32_t>(table.corner_x.size() - 1)));
  const V start = gather(table.start, piece);
  V along = (fraction - start) / hn::Max(gather(table.start, piece + all_bits(1)) - start, all(1e-9f));
  if (table.triangles) {
    const Mask outside = along + across > all(1);
    along = pick(outside, all(1) - along, along);
    across = pick(outside, all(1) - across, across);
  }
  return Pair{gather(table.corner_x, piece), gather(table.corner_y, piece)} +
         Pair{gather(table.along_x, piece), gather(table.along_y, piece)} * along +
         Pair{gather(table.across_x, piece), gather(table.across_y, piece)} * across;
}

struct Birthplace {
  Pair position;
  Pair outward;  ///< A unit vector, where the emitter aims by it.
};

/// `turn` is each particle's turn among the region's even places, if it has them.
HWY_INLINE Birthplace birthplace(const Region& region, const Numbers& numbers, Bits id, V turn) {
  V along = chance(id, Salt::kShapeAlong);
  V across = region.kind == Region::kLine ? zero() : chance(id, Salt::kShapeAcross);
  if (region.places.count > 0) {
    // One even coordinate and one by the golden ratio fill an area as a sunflower's seeds do.
    const V spiral = turn * all(0.618034f) + all(0.5f);
    across = spiral - hn::Floor(spiral);
    along = even_fraction(turn, region.places);
    if (region.swaps_axes) std::swap(along, across);
  }

  if (region.kind == Region::kLine)
    return {{(along - all(0.5f)) * all(region.length), zero()}, all(Vec2{0, -1})};
  const bool is_disc = region.kind == Region::kDisc || region.kind == Region::kRim;
  const Pair bearing = is_disc || region.kind == Region::kEllipse || region.outwards != 0
                           ? unit_vector(zero() - lerp(all(region.arc.from), all(region.arc.to), along))
                           : all(Vec2{});
  const Vec2 size = numbers.shape_size;
  Pair position{zero(), zero()};
  if (is_disc) {
    const float inner = numbers.inner_radius;
    const float outer = numbers.radius;
    position = bearing * (region.kind == Region::kRim ? all(outer)
                          : region.is_even_by_radius
                              ? lerp(all(inner), all(outer), across)
                              : hn::Sqrt(lerp(all(inner * inner), all(outer * outer), across)));
    return {{position.x, position.y * all(region.squash)}, bearing};
  }
  if (region.kind == Region::kTable) position = point_in_table(region.table, along, across);
  if (region.kind == Region::kBox)
    position = {(along - all(0.5f)) * all(size.x), (across - all(0.5f)) * all(size.y)};
  if (region.kind == Region::kEllipse)
    position = Pair{bearing.x * all(size.x / 2), bearing.y * all(size.y / 2)} * hn::Sqrt(across);
  if (region.outwards == 0) return {position, bearing};
  return {position, pick(dot(position, position) > all(1e-12f), normalized(position), bearing)};
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
