// Swept collisions: a move is tested along its whole length, so no speed gets through a wall.
#if defined(MOTE_SWEEP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SWEEP_INL_H
#undef MOTE_SWEEP_INL_H
#else
#define MOTE_SWEEP_INL_H
#endif

#include "core/sim/field.h"
#include "core/sim/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

/// The earliest surface that each lane's move meets.
struct Hit {
  V time;       ///< The fraction of the move; above 1 for no hit.
  V surface;    ///< 1 + its index.
  V shortfall;  ///< How much nearer than it should be the particle is then.
  Pair normal;
  Pair motion;  ///< The surface's.

  HWY_INLINE Mask happened() const { return time <= all(1); }

  HWY_INLINE void consider(Mask meets, const Hit& other) {
    const Mask earlier = hn::And(meets, other.time < time);
    time = pick(earlier, other.time, time);
    surface = pick(earlier, other.surface, surface);
    shortfall = pick(earlier, other.shortfall, shortfall);
    normal = pick(earlier, other.normal, normal);
    motion = pick(earlier, other.motion, motion);
  }
};

/// `start` is from the segment's own start, and `move` is relative to the segment.
HWY_INLINE void sweep_segment(const Field& field, std::span<const uint32_t> near, const Surface& wall,
                              float number, Mask in_reach, Pair start, Pair move, V margin, Hit& hit) {
  const Pair direction = all(wall.direction);
  const V signed_height = dot(start, perpendicular(direction));
  const V rise = dot(move, perpendicular(direction));
  // A particle that starts on the line, as from an emitter on a floor, is on the side that it heads for.
  const V side = pick(pick(signed_height == zero(), rise, signed_height) < zero(), all(-1), all(1));
  const V height = signed_height * side;
  const V descent = zero() - rise * side;
  const Mask approaches = hn::And(hn::And(in_reach, side != all(wall.open_side)),
                                  hn::And(descent > all(1e-9f), height - descent < margin));
  if (!any(approaches)) return;

  const V level = hn::Max((height - margin) / hn::Max(descent, all(1e-9f)), zero());
  // Beyond an end at that time, it may still slide in over the end before it crosses the line.
  const V slide = dot(move, direction);
  const V along = dot(start, direction) + slide * level;
  // It reaches a margin past each end, but not where that would be a step in a seam.
  const auto overhang = [&](Vec2 end, Mask beyond) HWY_ATTR {
    V length = margin;
    for (const float each : {-1.0f, 1.0f}) {
      const Mask lanes = hn::And(hn::And(approaches, beyond), side == all(each));
      if (any(lanes) && field.covers(wall, end, each, near)) length = pick(lanes, zero(), length);
    }
    return length;
  };
  const V first = zero() - overhang(wall.start, along < zero());
  const V last = all(wall.length) + overhang(wall.end(), along > all(wall.length));
  const V gap = hn::Min(hn::Max(along, first), last) - along;
  const V wait = gap * sign_of(slide) / hn::Max(hn::Abs(slide), all(1e-9f));
  const V time = level + hn::Abs(wait);
  const V height_then = height - descent * time;
  const Mask meets = hn::And(approaches, hn::And(wait >= zero(), height_then >= zero()));
  hit.consider(meets,
               {time, all(number), margin - height_then, perpendicular(direction) * side, all(wall.motion)});
}

HWY_INLINE void sweep_circle(const Surface& circle, float number, Mask in_reach, Pair start, Pair move,
                             V margin, Hit& hit) {
  const V distance_squared = dot(start, start);
  const Mask inside = distance_squared < all(circle.radius * circle.radius);
  const V side = pick(inside, all(-1), all(1));
  const V radius = hn::Max(all(circle.radius) + margin * side, zero());
  const V speed_squared = dot(move, move);
  const V outward = dot(start, move);
  const V reach = outward * outward - speed_squared * (distance_squared - radius * radius);
  const Mask leaves = hn::And(inside, dot(start + move, start + move) > radius * radius);
  const Mask enters = hn::AndNot(inside, hn::And(outward<zero(), reach> zero()));
  const Mask meets = hn::And(hn::Or(leaves, enters), speed_squared > all(1e-12f));
  if (!any(meets)) return;

  const V root = hn::Sqrt(hn::Max(reach, zero())) * side;
  V time = hn::Max((zero() - outward - root) / hn::Max(speed_squared, all(1e-12f)), zero());
  time = pick(inside, hn::Min(time, all(1)), time);
  const Pair there = start + move * time;
  hit.consider(hn::And(in_reach, meets), {time, all(number), (radius - length_of(there)) * side,
                                          normalized(there) * side, all(circle.motion)});
}

HWY_INLINE V reach_of(Pair move, V margin) { return hn::Abs(move.x) + hn::Abs(move.y) + margin * all(2); }

/// No more than how far a point is from anywhere that the surface has been in this tick.
HWY_INLINE V clearance(const Surface& surface, Pair point) {
  // The last term allows for rounding.
  const float slack = std::abs(surface.motion.x) + std::abs(surface.motion.y) + 0.25f +
                      (surface.length + surface.radius) * 1e-4f;
  const Pair arm = point - all(surface.start + surface.direction * (surface.length / 2));
  if (surface.radius > 0) return hn::Abs(length_of(arm) - all(surface.radius)) - all(slack);
  const Pair direction = all(surface.direction);
  return hn::Max(hn::Abs(dot(arm, direction)) - all(surface.length / 2 + slack),
                 hn::Abs(dot(arm, perpendicular(direction))) - all(slack));
}

/// Surfaces stand where the tick leaves them. `lag` is how much of their motion the move still spans.
HWY_INLINE Hit sweep(const Field& field, std::span<const uint32_t> near, Mask going, Pair position, Pair move,
                     V lag, V margin) {
  Hit hit{all(2), zero(), zero(), all(Vec2{}), all(Vec2{})};
  const V reach = reach_of(move, margin);
  for (const uint32_t i : near) {
    const Surface& surface = field.surfaces[i];
    const Mask in_reach = hn::And(going, clearance(surface, position) <= reach);
    if (!any(in_reach)) continue;
    Pair start = position - all(surface.start);
    Pair relative = move;
    if (surface.motion != Vec2{}) {
      start = start + all(surface.motion) * lag;
      relative = move - all(surface.motion) * lag;
    }
    if (surface.radius > 0) {
      sweep_circle(surface, static_cast<float>(i + 1), in_reach, start, relative, margin, hit);
    } else {
      sweep_segment(field, near, surface, static_cast<float>(i + 1), in_reach, start, relative, margin, hit);
    }
  }
  return hit;
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
