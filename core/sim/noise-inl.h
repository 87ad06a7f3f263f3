// Perlin curl noise: a flow without sources or sinks, so it swirls particles but never bunches them.
#if defined(MOTE_NOISE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_NOISE_INL_H
#undef MOTE_NOISE_INL_H
#else
#define MOTE_NOISE_INL_H
#endif

#include "core/sim/motion.h"
#include "core/sim/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

/// Each lattice point has two random gradients, and the flow's phase turns from one to the other and back.
HWY_INLINE Pair lattice_gradient(Bits column, Bits row, const NoiseState& state) {
  const Bits bits = mix(hn::Or(column, row) + all_bits(state.key));
  const Pair phase = all(state.phase * (1 / 127.5f));
  const V middle = all(state.phase.x + state.phase.y);
  return {dot(Pair{byte_of(bits, 0), byte_of(bits, 1)}, phase) - middle,
          dot(Pair{byte_of(bits, 2), byte_of(bits, 3)}, phase) - middle};
}

HWY_INLINE Bits wrapped(V cell, float period) {
  return to_int(cell - all(period) * hn::Floor((cell + all(0.5f)) * all(1 / period)));
}

HWY_INLINE V fade(V x) { return x * x * x * polynomial(x, 6.0f, -15.0f, 10.0f); }
HWY_INLINE V fade_slope(V x) { return x * x * polynomial(x, 30.0f, -60.0f, 30.0f); }

/// The flow at a point given in lattice cells. Its root mean square speed is 1.
HWY_INLINE Pair curl_noise(Pair point, const NoiseState& state) {
  point = {clamp(point.x, -1e9f, 1e9f), clamp(point.y, -1e9f, 1e9f)};
  const Pair cell{hn::Floor(point.x), hn::Floor(point.y)};
  const Pair near = point - cell;
  const Pair far = near - all(Vec2{1, 1});
  const Bits left = wrapped(cell.x, state.period.x);
  const Bits right = wrapped(cell.x + all(1), state.period.x);
  const Bits top = hn::ShiftLeft<16>(wrapped(cell.y, state.period.y));
  const Bits bottom = hn::ShiftLeft<16>(wrapped(cell.y + all(1), state.period.y));

  const Pair g00 = lattice_gradient(left, top, state);
  const Pair g10 = lattice_gradient(right, top, state);
  const Pair g01 = lattice_gradient(left, bottom, state);
  const Pair g11 = lattice_gradient(right, bottom, state);
  const V n00 = dot(g00, near);
  const V n10 = dot(g10, Pair{far.x, near.y});
  const V n01 = dot(g01, Pair{near.x, far.y});
  const V n11 = dot(g11, far);

  const V u = fade(near.x);
  const V v = fade(near.y);
  const Pair upper = g00 + (g10 - g00) * u;
  const Pair lower = g01 + (g11 - g01) * u;
  const Pair slope = upper + (lower - upper) * v +
                     Pair{fade_slope(near.x) * lerp(n10 - n00, n11 - n01, v),
                          fade_slope(near.y) * lerp(n01 - n00, n11 - n10, u)};
  constexpr float kToUnitSpeed = 1.38f;
  return perpendicular(slope) * all(kToUnitSpeed);
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
