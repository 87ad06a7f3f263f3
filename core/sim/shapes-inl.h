// Where in its emitter's shape a particle is born.
#if defined(MOTE_SHAPES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SHAPES_INL_H
#undef MOTE_SHAPES_INL_H
#else
#define MOTE_SHAPES_INL_H
#endif

#include "core/sim/shape_table.h"
#include "core/sim/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

/// The share of a span at which the `turn`-th of `count` even places lies. An open span has one at each end.
HWY_INLINE V even_share(V turn, int count, bool closed) {
  if (closed) return turn / all(static_cast<float>(count));
  return count == 1 ? all(0.5f) : turn / all(static_cast<float>(count - 1));
}

HWY_INLINE bool is_full_turn(Range degrees) { return degrees.high() - degrees.low() >= 360; }

HWY_INLINE Pair point_in_table(const ShapeTable& table, V share, V across) {
  Bits piece = all_bits(0);
  for (auto stride = std::bit_floor(static_cast<uint32_t>(table.corner_x.size())); stride > 0; stride /= 2) {
    const Bits later = piece + all_bits(stride);
    piece = hn::IfThenElse(hn::RebindMask(BitsTag(), gather(table.start, later) <= share), later, piece);
  }
  piece = hn::Min(piece, all_bits(static_cast<uint32_t>(table.corner_x.size() - 1)));
  const V start = gather(table.start, piece);
  V along = (share - start) / hn::Max(gather(table.start, piece + all_bits(1)) - start, all(1e-9f));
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
  Pair outward;  ///< A unit vector.
};

/// `turn` is each particle's turn among the shape's even places, if it has them.
HWY_INLINE Birthplace birthplace(const Shape& shape, const ShapeTable& table, Bits id, V turn) {
  using enum ShapeKind;
  const bool round =
      shape.kind == kCircle || shape.kind == kRing || shape.kind == kArc || shape.kind == kEllipse;
  const Range arc = shape.kind == kArc ? shape.arc : Range(0, 360);
  V along = chance(id, Draw::kShapeAlong);
  V across = chance(id, Draw::kShapeAcross);
  if (shape.places > 0) {
    // One even coordinate and one by the golden ratio fill an area as a sunflower's seeds do.
    const V spiral = turn * all(0.618034f) + all(0.5f);
    across = spiral - hn::Floor(spiral);
    const bool open = shape.kind == kLine || shape.kind == kLines;
    along = even_share(turn, shape.places, !open && is_full_turn(arc));
    if (!shape.edge && !open) along = (turn + all(0.5f)) / all(static_cast<float>(shape.places));
    if (!shape.edge && round) std::swap(along, across);
  }

  if (shape.kind == kLine) return {{(along - all(0.5f)) * all(shape.length), zero()}, all(Vec2{0, -1})};
  const Pair bearing = unit_vector(zero() - lerp(all(arc.from), all(arc.to), along));
  Pair position{zero(), zero()};
  if (!table.empty()) {
    position = point_in_table(table, along, across);
  } else if (shape.kind == kRectangle) {
    position = {(along - all(0.5f)) * all(shape.size.x), (across - all(0.5f)) * all(shape.size.y)};
  } else if (shape.kind == kEllipse) {
    position = Pair{bearing.x * all(shape.size.x / 2), bearing.y * all(shape.size.y / 2)} * hn::Sqrt(across);
  } else if (round) {
    const float inner = shape.kind == kCircle ? 0 : shape.inner_radius;
    const V inside = shape.by_radius
                         ? lerp(all(inner), all(shape.radius), across)
                         : hn::Sqrt(lerp(all(inner * inner), all(shape.radius * shape.radius), across));
    position = bearing * (shape.edge ? all(shape.radius) : inside);
    return {{position.x, position.y * all(shape.squash)}, bearing};
  }
  return {position, pick(dot(position, position) > all(1e-12f), normalized(position), bearing)};
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
