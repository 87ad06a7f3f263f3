// Vector access to a pool's columns, and the quantities that every kernel derives from them.
#if defined(MOTE_COLUMNS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_COLUMNS_INL_H
#undef MOTE_COLUMNS_INL_H
#else
#define MOTE_COLUMNS_INL_H
#endif

#include "core/effect/effect.h"
#include "core/effect/ticks.h"
#include "core/sim/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

inline constexpr float kPerTickSquared = kTickSeconds * kTickSeconds;

/// Reads a column, stored or constant.
struct Input {
  HWY_INLINE Input(const Pool& pool, Column column)
      : data(pool.data(column)), constant(pool.layout.constants[column]) {}

  HWY_INLINE V operator[](size_t row) const { return data != nullptr ? load(data + row) : all(constant); }

  const float* data;
  float constant;
};

/// Reads a column of x and the column of y that follows it.
struct PairInput {
  HWY_INLINE PairInput(const Pool& pool, Column x_column)
      : x(pool.data(x_column)), y(pool.data(static_cast<Column>(x_column + 1))) {}

  HWY_INLINE bool stored() const { return x != nullptr; }
  HWY_INLINE Pair operator[](size_t row) const { return {load(x + row), load(y + row)}; }
  HWY_INLINE Pair or_zero(size_t row) const { return stored() ? (*this)[row] : Pair{zero(), zero()}; }

  const float* x;
  const float* y;
};

/// Writes to a column if it is stored.
HWY_INLINE void put(Pool& pool, Column column, size_t row, V value) {
  if (float* data = pool.data(column)) store(value, data + row);
}

HWY_INLINE void put(Pool& pool, Column x_column, size_t row, Pair value) {
  put(pool, x_column, row, value.x);
  put(pool, static_cast<Column>(x_column + 1), row, value.y);
}

/// As Pool::age and Pool::flight.
struct Ages {
  HWY_INLINE Ages(const float* births, uint32_t now) {
    const Bits sub_ticks = all_bits(now) - bits_of(load(births));
    age = to_float(sub_ticks) * all(1.0f / kSubTicks);
    flight = pick(none_set(sub_ticks, kSubTicks - 1), age + all(1), age);
  }

  V age;
  V flight;
};

/// From 0 at birth to 1 at death.
HWY_INLINE V life_share(V age, V life) { return hn::Min(age / hn::Max(life, all(1e-3f)), all(1)); }

/// How far a value has come from its start to its end.
HWY_INLINE V eased(const Spline& ease, V share) {
  return ease.empty() ? share : value_of(ease.pieces, share);
}

/// The value of a ramp whose end's column follows its start's.
HWY_INLINE V ramp_value(const Pool& pool, Column start, const Ramp& ramp, const Spline& ease, size_t row,
                        V share) {
  const V first = Input(pool, start)[row];
  return ramp.end ? lerp(first, Input(pool, static_cast<Column>(start + 1))[row], eased(ease, share)) : first;
}

/// Where `ticks` steps of "add the acceleration, then move" lead.
HWY_INLINE Pair ballistic_position(Pair start, Pair velocity, Pair acceleration, V ticks) {
  return start + (velocity + acceleration * ((ticks + all(1)) * all(0.5f))) * ticks;
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
