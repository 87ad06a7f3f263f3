// Vector access to a pool's columns, and the quantities that every kernel derives from them.
#if defined(MOTE_COLUMNS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_COLUMNS_INL_H
#undef MOTE_COLUMNS_INL_H
#else
#define MOTE_COLUMNS_INL_H
#endif

#include "core/sim/program.h"
#include "core/sim/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

inline constexpr float kPerTickSquared = kTickSeconds * kTickSeconds;

/// Reads a column, stored or constant.
struct Input {
  HWY_INLINE Input(const Pool& pool, Column column)
      : data(pool.data(column)), constant(pool.layout().constants[column]) {}

  HWY_INLINE V operator[](size_t row) const { return data != nullptr ? load(data + row) : all(constant); }

  HWY_INLINE bool is_zero() const { return data == nullptr && constant == 0; }

  const float* data;
  float constant;
};

/// A column of x and the column of y that follows it. With a const `Float`, only for reading.
template <class Float>
struct PairColumnOf {
  HWY_INLINE PairColumnOf(Float* xs, Float* ys) : x(xs), y(ys) {}
  template <class SomePool>
  HWY_INLINE PairColumnOf(SomePool& pool, Column x_column)
      : x(pool.data(x_column)), y(pool.data(static_cast<Column>(x_column + 1))) {}

  HWY_INLINE bool stored() const { return x != nullptr; }
  HWY_INLINE Pair operator[](size_t row) const { return {load(x + row), load(y + row)}; }
  HWY_INLINE Pair or_zero(size_t row) const { return stored() ? (*this)[row] : Pair{zero(), zero()}; }
  HWY_INLINE void set(size_t row, Pair value) const {
    store(value.x, x + row);
    store(value.y, y + row);
  }

  Float* x;
  Float* y;
};

using PairColumn = PairColumnOf<float>;
using PairInput = PairColumnOf<const float>;

/// A block of rows, few enough for what is worked out for them to stay in the nearest cache.
struct Rows {
  static constexpr size_t kMost = 128;

  size_t first;
  size_t count;

  /// Calls `work(index, row)` for each vector; the index is into a BlockOf.
  template <class Work>
  HWY_INLINE void each(Work work) const {
    for (size_t index = 0, row = first, end = first + count; row < end; ++index, row += kLanes)
      work(index, row);
  }
};

/// Something for each vector of a block of rows.
template <class Vector>
class BlockOf {
 public:
  HWY_INLINE const Vector& operator[](size_t index) const { return vectors_[index]; }
  HWY_INLINE void set(size_t index, const Vector& value) {
    if constexpr (std::is_same_v<Vector, Pair>) {
      copy(value, vectors_[index]);
    } else {
      vectors_[index] = value;
    }
  }

 private:
  Vector vectors_[Rows::kMost / kLanes];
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
HWY_INLINE V normalised_age(V age, V life) { return hn::Min(age / hn::Max(life, all(1e-3f)), all(1)); }

/// How far a value has come from its start to its end.
HWY_INLINE V eased(const Channel& channel, V age) {
  return channel.ease.empty() ? age : value_of(channel.ease, age);
}

/// Reads a channel whose end's column follows its start's.
struct ChannelInput {
  HWY_INLINE ChannelInput(const Pool& pool, Column column, const Channel& its_channel)
      : start(pool, column), end(pool, static_cast<Column>(column + 1)), channel(its_channel) {}

  /// At a normalised age, before the curve over life.
  HWY_INLINE V at(size_t row, V age) const {
    return channel.has_end ? lerp(start[row], end[row], eased(channel, age)) : start[row];
  }

  Input start, end;
  const Channel& channel;
};

/// A ballistic pool's column in place of one of the four of the motion.
HWY_INLINE Column motion_column(const Pool& pool, Column column) {
  return pool.is_ballistic() ? static_cast<Column>(column - kX + kLaunchX) : column;
}

/// Where `ticks` steps of "add the acceleration, then move" lead.
HWY_INLINE Pair ballistic_position(Pair start, Pair velocity, Pair acceleration, V ticks) {
  return start + (velocity + acceleration * ((ticks + all(1)) * all(0.5f))) * ticks;
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
