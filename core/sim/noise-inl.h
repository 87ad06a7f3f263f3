// Perlin curl noise: a flow without sources or sinks, so it swirls particles but never bunches them.
#if defined(MOTE_NOISE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_NOISE_INL_H
#undef MOTE_NOISE_INL_H
#else
#define MOTE_NOISE_INL_H
#endif

#include "core/sim/columns-inl.h"
#include "core/sim/records-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

/// How an emitter's noise stands in one tick.
struct NoiseState {
  /// Lattice cells after which the pattern repeats, unless it loops.
  static constexpr uint32_t kPeriod = 1024;

  uint32_t key = 0;
  Vec2 phase{};  ///< A unit vector.
  Vec2 period{kPeriod, kPeriod};
  Vec2 scroll{};  ///< In cells.
};

HWY_INLINE NoiseState noise_state(const Program& program, uint32_t key, int64_t ticks) {
  const Motion& motion = program.motion;
  const int64_t loop = program.births.schedule.seamless();
  const double seconds = static_cast<double>(loop > 0 ? ticks % loop : ticks) / kTickRate;
  const auto wrapped = [](double value, double period) HWY_ATTR {
    return static_cast<float>(value - period * std::floor(value / period));
  };
  // In a seamless loop the flow churns a whole number of times, and scrolls by one repeat of its pattern.
  const auto per_loop = [&](double per_second) HWY_ATTR {
    return std::floor(per_second * static_cast<double>(loop) / kTickRate + 0.5);
  };
  const auto by_now = [&](double per_second) HWY_ATTR {
    return seconds * (loop > 0 ? per_loop(per_second) * kTickRate / static_cast<double>(loop) : per_second);
  };
  const auto repeat = [&](float speed) HWY_ATTR {
    const double cells = loop == 0 ? 0 : std::abs(per_loop(static_cast<double>(speed) / motion.noise_scale));
    return cells > 0 && cells < NoiseState::kPeriod ? static_cast<float>(cells) : NoiseState::kPeriod;
  };
  const auto scrolled = [&](float speed) HWY_ATTR {
    return speed == 0 ? 0 : wrapped(by_now(static_cast<double>(speed) / motion.noise_scale), repeat(speed));
  };
  const Pair phase = unit_vector(all(wrapped(by_now(motion.noise_churn) * 360, 360)));
  return {key,
          {hn::GetLane(phase.x), hn::GetLane(phase.y)},
          {repeat(motion.noise_scroll.x), repeat(motion.noise_scroll.y)},
          {scrolled(motion.noise_scroll.x), scrolled(motion.noise_scroll.y)}};
}

/// Each lattice point has two random gradients, and the flow's phase turns from one to the other and back.
HWY_INLINE Pair lattice_gradient(Bits column, Bits line, const NoiseState& state) {
  const Bits bits = mix(hn::Or(column, hn::ShiftLeft<16>(line)) + all_bits(state.key));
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

/// The gradients at a cell's left and right corners, above and below.
struct Corners {
  Fields upper, lower;
};

HWY_INLINE Corners hashed_corners(Pair cell, const NoiseState& state) {
  const auto [left, right] = wrapped(cell.x, state.period.x);
  const auto [top, bottom] = wrapped(cell.y, state.period.y);
  const Pair g00 = lattice_gradient(left, top, state), g10 = lattice_gradient(right, top, state);
  const Pair g01 = lattice_gradient(left, bottom, state), g11 = lattice_gradient(right, bottom, state);
  return {{g00.x, g00.y, g10.x, g10.y}, {g01.x, g01.y, g11.x, g11.y}};
}

/// The gradients of the few cells that a block of particles lies in, worked out once. They are the same bits.
class Lattice {
 public:
  /// Returns false if hashing each particle's corners is less work.
  HWY_INLINE bool cover(Vec2 first, Vec2 last, size_t particles, const NoiseState& state) {
    constexpr float kExactUpTo = 1e5f;
    first_ = first;
    width_ = last.x - first.x + 2;
    const float points = width_ * (last.y - first.y + 2);
    if (!(points <= static_cast<float>(2 * particles) &&
          std::max({-first.x, -first.y, last.x, last.y}) < kExactUpTo))
      return false;
    for (size_t i = 0; i < static_cast<size_t>(points); i += kLanes) {
      const V index = hn::Iota(kFloats, 0) + all(static_cast<float>(i));
      const V line = hn::Floor((index + all(0.5f)) * all(1 / width_));
      const Pair gradient =
          lattice_gradient(wrapped(index - line * all(width_) + all(first.x), state.period.x).first,
                           wrapped(line + all(first.y), state.period.y).first, state);
      hn::StoreInterleaved2(gradient.x, gradient.y, kFloats, gradients_ + 2 * i);
    }
    return true;
  }

  /// Of a cell, which must be among those covered.
  HWY_INLINE Ints offset_of(Pair cell) const {
    return hn::ConvertTo(IntTag(),
                         ((cell.y - all(first_.y)) * all(width_) + (cell.x - all(first_.x))) * all(2));
  }

  HWY_INLINE Corners at(const int32_t* offsets) const {
    return {load_records(gradients_, offsets),
            load_records(gradients_ + 2 * static_cast<size_t>(width_), offsets)};
  }

 private:
  Vec2 first_;
  float width_;
  float gradients_[2 * (2 * Rows::kMost + kMaxLanes)];
};

HWY_INLINE Pair flow_at(V x, V y, const Corners& corners) {
  constexpr float kToUnitSpeed = 1.38f;
  const Fields &upper = corners.upper, &lower = corners.lower;
  const V n00 = upper.a * x + upper.b * y;
  const V n10 = upper.c * (x - all(1)) + upper.d * y;
  const V n01 = lower.a * x + lower.b * (y - all(1));
  const V n11 = lower.c * (x - all(1)) + lower.d * (y - all(1));
  const V u = fade(x);
  const V v = fade(y);
  const V across = lerp(lerp(upper.a, upper.c, u), lerp(lower.a, lower.c, u), v) +
                   fade_slope(x) * lerp(n10 - n00, n11 - n01, v);
  const V down = lerp(lerp(upper.b, upper.d, u), lerp(lower.b, lower.d, u), v) +
                 fade_slope(y) * lerp(n01 - n00, n11 - n10, u);
  return perpendicular({across, down}) * all(kToUnitSpeed);
}

/// Calls `use(index, row, flow)` with the flow at each `point_of(row)`, which is given in lattice cells. Its
/// root mean square speed is 1.
template <class PointOf, class Use>
HWY_INLINE void curl_noise(Rows rows, const NoiseState& state, PointOf point_of, Use use) {
  BlockOf<V> cell_x, cell_y, in_x, in_y;
  V left = all(1e9f), top = left, right = all(-1e9f), bottom = right;
  rows.each([&](size_t i, size_t row) HWY_ATTR {
    const Pair given = point_of(row);
    // Lanes past the last row, and any that is not a number, stay within the lattice.
    const Mask counts = first_lanes(rows.count - i * kLanes);
    const auto tamed = [&](V value) HWY_ATTR {
      value = clamp(hn::IfThenElseZero(hn::Not(hn::IsNaN(value)), value), -1e9f, 1e9f);
      return (i + 1) * kLanes <= rows.count ? value : pick(counts, value, all(hn::GetLane(value)));
    };
    const V x = tamed(given.x), y = tamed(given.y);
    cell_x.set(i, hn::Floor(x));
    cell_y.set(i, hn::Floor(y));
    in_x.set(i, x - cell_x[i]);
    in_y.set(i, y - cell_y[i]);
    left = hn::Min(left, cell_x[i]);
    top = hn::Min(top, cell_y[i]);
    right = hn::Max(right, cell_x[i]);
    bottom = hn::Max(bottom, cell_y[i]);
  });

  BlockOf<Pair> flows;
  if (Lattice lattice;
      rows.count > 2 * kLanes && lattice.cover({least_lane(left), least_lane(top)},
                                               {most_lane(right), most_lane(bottom)}, rows.count, state)) {
    HWY_ALIGN int32_t offsets[Rows::kMost];
    rows.each([&](size_t i, size_t) HWY_ATTR {
      hn::Store(lattice.offset_of({cell_x[i], cell_y[i]}), IntTag(), offsets + i * kLanes);
    });
    rows.each([&](size_t i, size_t)
                  HWY_ATTR { flows.set(i, flow_at(in_x[i], in_y[i], lattice.at(offsets + i * kLanes))); });
  } else {
    BlockOf<V> gradients[8];
    rows.each([&](size_t i, size_t) HWY_ATTR {
      const auto [upper, lower] = hashed_corners({cell_x[i], cell_y[i]}, state);
      size_t next = 0;
      for (const V each : {upper.a, upper.b, upper.c, upper.d, lower.a, lower.b, lower.c, lower.d})
        gradients[next++].set(i, each);
    });
    rows.each([&](size_t i, size_t) HWY_ATTR {
      const auto& g = gradients;
      flows.set(i, flow_at(in_x[i], in_y[i],
                           {{g[0][i], g[1][i], g[2][i], g[3][i]}, {g[4][i], g[5][i], g[6][i], g[7][i]}}));
    });
  }
  rows.each([&](size_t i, size_t row) HWY_ATTR { use(i, row, Pair{flows[i].x, flows[i].y}); });
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
