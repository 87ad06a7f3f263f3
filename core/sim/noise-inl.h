// Perlin curl noise: a flow without sources or sinks, so it swirls particles but never bunches them.
#if defined(MOTE_NOISE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_NOISE_INL_H
#undef MOTE_NOISE_INL_H
#else
#define MOTE_NOISE_INL_H
#endif

#include "core/sim/columns-inl.h"
#include "core/sim/motion.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

/// Each lattice point has two random gradients, and the flow's phase turns from one to the other and back.
HWY_INLINE Pair lattice_gradient(Bits bits, const NoiseState& state) {
  const Pair phase = all(state.phase * (1 / 127.5f));
  const V middle = all(state.phase.x + state.phase.y);
  return {dot(Pair{byte_of(bits, 0), byte_of(bits, 1)}, phase) - middle,
          dot(Pair{byte_of(bits, 2), byte_of(bits, 3)}, phase) - middle};
}

/// A cell's number and the next one's, within the period.
HWY_INLINE std::pair<Bits, Bits> wrapped(V cell, float period) {
  const V first = cell - all(period) * hn::Floor((cell + all(0.5f)) * all(1 / period));
  const V next = pick(first == all(period - 1), zero(), first + all(1));
  return {hn::And(low_bits_rounded(first), all_bits(0xffff)),
          hn::And(low_bits_rounded(next), all_bits(0xffff))};
}

HWY_INLINE V fade(V x) { return x * x * x * polynomial(x, 6.0f, -15.0f, 10.0f); }
HWY_INLINE V fade_slope(V x) { return x * x * polynomial(x, 30.0f, -60.0f, 30.0f); }

/// Calls `use(index, row, flow)` with the flow at each `point_of(row)`, which is given in lattice cells. Its
/// root mean square speed is 1.
template <class PointOf, class Use>
HWY_INLINE void curl_noise(Rows rows, const NoiseState& state, PointOf point_of, Use use) {
  BlockOf<Pair> in_cell;
  BlockOf<Bits> hashes[4];
  rows.each([&](size_t i, size_t row) HWY_ATTR {
    const Pair point{clamp(point_of(row).x, -1e9f, 1e9f), clamp(point_of(row).y, -1e9f, 1e9f)};
    const Pair cell{hn::Floor(point.x), hn::Floor(point.y)};
    in_cell.set(i, point - cell);
    const auto [left, right] = wrapped(cell.x, state.period.x);
    const auto [top, bottom] = wrapped(cell.y, state.period.y);
    for (size_t corner = 0; corner < 4; ++corner)
      hashes[corner].set(
          i, hn::Or(corner % 2 == 0 ? left : right, hn::ShiftLeft<16>(corner < 2 ? top : bottom)) +
                 all_bits(state.key));
  });
  BlockOf<Pair> gradients[4];
  for (size_t corner = 0; corner < 4; ++corner)
    rows.each([&](size_t i, size_t)
                  HWY_ATTR { gradients[corner].set(i, lattice_gradient(mix(hashes[corner][i]), state)); });

  BlockOf<Pair> slopes;
  rows.each([&](size_t i, size_t) HWY_ATTR {
    const Pair inside = in_cell[i];
    const Pair beyond = inside - all(Vec2{1, 1});
    const Pair &g00 = gradients[0][i], &g10 = gradients[1][i], &g01 = gradients[2][i], &g11 = gradients[3][i];
    const V n00 = dot(g00, inside);
    const V n10 = dot(g10, Pair{beyond.x, inside.y});
    const V n01 = dot(g01, Pair{inside.x, beyond.y});
    const V n11 = dot(g11, beyond);
    const V u = fade(inside.x);
    const V v = fade(inside.y);
    const Pair upper = g00 + (g10 - g00) * u;
    const Pair lower = g01 + (g11 - g01) * u;
    slopes.set(i, upper + (lower - upper) * v +
                      Pair{fade_slope(inside.x) * lerp(n10 - n00, n11 - n01, v),
                           fade_slope(inside.y) * lerp(n01 - n00, n11 - n10, u)});
  });
  constexpr float kToUnitSpeed = 1.38f;
  rows.each([&](size_t i, size_t row)
                HWY_ATTR { use(i, row, perpendicular(slopes[i]) * all(kToUnitSpeed)); });
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
