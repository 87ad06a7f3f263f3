// The vector vocabulary of the kernels. Highway includes this once for each instruction set.
//
// Results must be the same bits at every width, so nothing here fuses a multiply with an add, uses an
// approximate reciprocal, calls libm or sums across lanes.
#if defined(MOTE_SIMD_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_SIMD_INL_H
#undef MOTE_SIMD_INL_H
#else
#define MOTE_SIMD_INL_H
#endif

#include <hwy/highway.h>

#include "core/sim/pool.h"
#include "core/sim/random.h"
#include "core/sim/spline.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, kMaxLanes>;
using IntTag = hn::RebindToSigned<FloatTag>;
using BitsTag = hn::RebindToUnsigned<FloatTag>;
using V = hn::Vec<FloatTag>;
using Ints = hn::Vec<IntTag>;
using Bits = hn::Vec<BitsTag>;
using Mask = hn::Mask<FloatTag>;

inline constexpr FloatTag kFloats;
inline constexpr size_t kLanes = hn::MaxLanes(kFloats);
inline constexpr float kRadiansPerDegree = 0.017453292519943295f;

HWY_INLINE V all(float value) { return hn::Set(kFloats, value); }
HWY_INLINE Bits all_bits(uint32_t value) { return hn::Set(BitsTag(), value); }
HWY_INLINE V zero() { return hn::Zero(kFloats); }
HWY_INLINE V load(const float* from) { return hn::LoadU(kFloats, from); }
HWY_INLINE void store(V value, float* to) { hn::StoreU(value, kFloats, to); }
HWY_INLINE V pick(Mask mask, V yes, V no) { return hn::IfThenElse(mask, yes, no); }
HWY_INLINE bool any(Mask mask) { return !hn::AllFalse(kFloats, mask); }
HWY_INLINE Mask first_lanes(size_t count) { return hn::FirstN(kFloats, HWY_MIN(count, kLanes)); }
HWY_INLINE V clamp(V value, float low, float high) { return hn::Min(hn::Max(value, all(low)), all(high)); }
HWY_INLINE V lerp(V from, V to, V fraction) { return from + (to - from) * fraction; }
HWY_INLINE V sign_of(V value) { return hn::CopySign(all(1), value); }
HWY_INLINE V nearest(V value) { return hn::Floor(value + all(0.5f)); }

HWY_INLINE float least_lane(V value) { return hn::GetLane(hn::MinOfLanes(kFloats, value)); }
HWY_INLINE float most_lane(V value) { return hn::GetLane(hn::MaxOfLanes(kFloats, value)); }

HWY_INLINE Bits bits_of(V value) { return hn::BitCast(BitsTag(), value); }
HWY_INLINE V from_bits(Bits bits) { return hn::BitCast(kFloats, bits); }
/// Of bits read as signed integers.
HWY_INLINE V to_float(Bits bits) { return hn::ConvertTo(kFloats, hn::BitCast(IntTag(), bits)); }
/// Rounds towards zero.
HWY_INLINE Bits to_int(V value) { return hn::BitCast(BitsTag(), hn::ConvertTo(IntTag(), value)); }
HWY_INLINE Mask none_set(Bits bits, uint32_t among) {
  return hn::RebindMask(kFloats, hn::And(bits, all_bits(among)) == all_bits(0));
}
HWY_INLINE V byte_of(Bits bits, int index) {
  if (index == 3) return to_float(hn::ShiftRight<24>(bits));
  return to_float(hn::And(index == 0   ? bits
                          : index == 1 ? hn::ShiftRight<8>(bits)
                                       : hn::ShiftRight<16>(bits),
                          all_bits(255)));
}

/// Rounds a number below 2^22 in size to the nearest integer, which lands in the low bits.
HWY_INLINE Bits low_bits_rounded(V value) { return bits_of(value + all(kRounder)); }

/// Indices are clamped, since lanes past a pool's end hold anything.
HWY_INLINE V gather(const std::vector<float>& table, Bits index) {
  const Bits last = all_bits(static_cast<uint32_t>(table.size() - 1));
  return hn::GatherIndex(kFloats, table.data(), hn::BitCast(IntTag(), hn::Min(index, last)));
}

struct Pair {
  V x;
  V y;
};

/// GCC would copy the whole struct in pieces of 8 bytes, and then wait for them.
HWY_INLINE void copy(Pair from, Pair& to) {
  to.x = from.x;
  to.y = from.y;
}

HWY_INLINE Pair all(Vec2 value) { return {all(value.x), all(value.y)}; }
HWY_INLINE Pair operator+(Pair a, Pair b) { return {a.x + b.x, a.y + b.y}; }
HWY_INLINE Pair operator-(Pair a, Pair b) { return {a.x - b.x, a.y - b.y}; }
HWY_INLINE Pair operator*(Pair a, V factor) { return {a.x * factor, a.y * factor}; }
HWY_INLINE V dot(Pair a, Pair b) { return a.x * b.x + a.y * b.y; }
HWY_INLINE Pair pick(Mask mask, Pair yes, Pair no) {
  return {pick(mask, yes.x, no.x), pick(mask, yes.y, no.y)};
}
/// A quarter turn clockwise on screen.
HWY_INLINE Pair perpendicular(Pair a) { return {zero() - a.y, a.x}; }
HWY_INLINE Pair turned(Pair a, Pair unit) {
  return {a.x * unit.x - a.y * unit.y, a.x * unit.y + a.y * unit.x};
}
HWY_INLINE Pair on_axes(Pair a, Vec2 x_axis, Vec2 y_axis) { return all(x_axis) * a.x + all(y_axis) * a.y; }
/// An effect's own vector for particles of a signed scale: mirrored and scaled, but never turned.
HWY_INLINE Pair scaled(Pair a, V scale) { return {a.x * scale, a.y * hn::Abs(scale)}; }
HWY_INLINE V length_of(Pair a) { return hn::Sqrt(dot(a, a)); }
/// Zero for a zero vector.
HWY_INLINE Pair normalized(Pair a) { return a * (all(1) / hn::Max(length_of(a), all(1e-12f))); }

HWY_INLINE Bits mix(Bits bits) {
  bits = hn::Xor(bits, hn::ShiftRight<16>(bits)) * all_bits(kMixFirst);
  bits = hn::Xor(bits, hn::ShiftRight<13>(bits)) * all_bits(kMixSecond);
  return hn::Xor(bits, hn::ShiftRight<16>(bits));
}

HWY_INLINE Bits random_bits(Bits id, Salt salt) {
  return mix(id + all_bits((static_cast<uint32_t>(salt) + 1) * kGolden));
}

HWY_INLINE V chance(Bits id, Salt salt) {
  return to_float(hn::ShiftRight<8>(random_bits(id, salt))) * all(0x1p-24f);
}

HWY_INLINE V random_in(Range range, Bits id, Salt salt) {
  return range.varies() ? lerp(all(range.from), all(range.to), chance(id, salt)) : all(range.from);
}

/// Coefficients come highest power first.
template <class... Lower>
HWY_INLINE V polynomial(V x, float highest, Lower... lower) {
  V sum = all(highest);
  ((sum = sum * x + all(lower)), ...);
  return sum;
}

/// (cos, sin), by Taylor series within a quarter turn.
HWY_INLINE Pair unit_vector(V degrees) {
  const V quarters = nearest(degrees * all(1.0f / 90));
  const V x = (degrees - quarters * all(90)) * all(kRadiansPerDegree);
  const Pair near{polynomial(x * x, 1.0f / 40320, -1.0f / 720, 1.0f / 24, -0.5f, 1.0f),
                  x * polynomial(x * x, 1.0f / 362880, -1.0f / 5040, 1.0f / 120, -1.0f / 6, 1.0f)};
  const Bits quarter = to_int(quarters);
  const Pair half = pick(none_set(quarter, 1), near, perpendicular(near));
  return pick(none_set(quarter, 2), half, Pair{zero(), zero()} - half);
}

/// The clockwise angle from +x in degrees, within 0.001; 0 for a zero vector.
HWY_INLINE V angle_of(Pair a) {
  const V across = hn::Abs(a.x);
  const V down = hn::Abs(a.y);
  const V ratio = hn::Min(across, down) / hn::Max(hn::Max(across, down), all(1e-30f));
  // Abramowitz and Stegun 4.4.47.
  V angle = ratio * polynomial(ratio * ratio, 0.0208351f, -0.0851330f, 0.1801410f, -0.3302995f, 0.9998660f) *
            all(1 / kRadiansPerDegree);
  angle = pick(down > across, all(90) - angle, angle);
  angle = pick(a.x < zero(), all(180) - angle, angle);
  return pick(a.y < zero(), zero() - angle, angle);
}

/// e^-x for x of 0 or more.
HWY_INLINE V decay(V x) {
  x = hn::Min(x, all(60));
  const V halvings = nearest(x * all(1.44269504f));
  const V rest = halvings * all(0.69314718f) - x;
  const V power = from_bits(hn::ShiftLeft<23>(all_bits(127) - to_int(halvings)));
  return power * polynomial(rest, 1.0f / 5040, 1.0f / 720, 1.0f / 120, 1.0f / 24, 1.0f / 6, 0.5f, 1.0f, 1.0f);
}

/// Finds each lane's piece of a curve or gradient, which must not be empty, and gives what `evaluate` makes
/// of the time since its start and a function from a term's number to the term.
template <class Evaluate>
HWY_INLINE auto in_pieces(const PieceTable& table, V time, Evaluate evaluate) {
  const float* starts = table.starts();
  const size_t count = table.count();
  const size_t stride = HWY_MAX(count, kMaxLanes);
  if (count == 1)
    return evaluate(time - all(starts[0]),
                    [=](size_t term) HWY_ATTR { return all(starts[(term + 1) * kMaxLanes]); });
  Ints piece = hn::Zero(IntTag());
  for (size_t i = 1; i < count; ++i)
    piece = piece - hn::BitCast(IntTag(), hn::VecFromMask(kFloats, time >= all(starts[i])));
#if HWY_TARGET != HWY_SCALAR
  if (count <= kLanes) {
    const auto lanes = hn::IndicesFromVec(kFloats, piece);
    const auto row = [=](size_t index)
                         HWY_ATTR { return hn::TableLookupLanes(load(starts + index * kMaxLanes), lanes); };
    return evaluate(time - row(0), [=](size_t term) HWY_ATTR { return row(term + 1); });
  }
#endif
  const auto row = [=](size_t index)
                       HWY_ATTR { return hn::GatherIndex(kFloats, starts + index * stride, piece); };
  return evaluate(time - row(0), [=](size_t term) HWY_ATTR { return row(term + 1); });
}

HWY_INLINE V value_of(const Spline& curve, V time) {
  return in_pieces(curve, time, [is_bent = curve.is_bent](V since, auto term) HWY_ATTR {
    return (is_bent ? (term(3) * since + term(2)) * since + term(1) : term(1)) * since + term(0);
  });
}

struct Colors {
  V r;
  V g;
  V b;
  V a;
};

HWY_INLINE Colors value_of(const ColorRamp& ramp, V time) {
  return in_pieces(ramp, time, [](V since, auto term) HWY_ATTR {
    return Colors{term(0) + term(4) * since, term(1) + term(5) * since, term(2) + term(6) * since,
                  term(3) + term(7) * since};
  });
}

HWY_INLINE Colors tinted(Colors color, Bits tint) {
  const V unit = all(1.0f / 255);
  return {color.r * (byte_of(tint, 0) * unit), color.g * (byte_of(tint, 1) * unit),
          color.b * (byte_of(tint, 2) * unit), color.a * (byte_of(tint, 3) * unit)};
}

HWY_INLINE Colors premultiplied(Colors color) {
  const V alpha = color.a * all(1.0f / 255);
  return {color.r * alpha, color.g * alpha, color.b * alpha, color.a};
}

/// Channels must round to between 0 and 255. What lies above each one's low byte shifts out or cancels.
HWY_INLINE Bits packed(Colors color) {
  const Bits low = low_bits_rounded(color.r) + hn::ShiftLeft<8>(low_bits_rounded(color.g));
  const Bits high =
      hn::ShiftLeft<16>(low_bits_rounded(color.b)) + hn::ShiftLeft<24>(low_bits_rounded(color.a));
  constexpr uint32_t kBias = std::bit_cast<uint32_t>(kRounder);
  return low + high - all_bits(kBias + (kBias << 8));
}

/// Moves the lanes that a mask selects to the front, in order.
class Keeper {
 public:
  Keeper() = default;
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSE4
  // Highway 1.0's Compress rebuilds its table on the stack with every call under GCC 12.
  HWY_INLINE explicit Keeper(Mask keep) {
    alignas(32) static constexpr auto kOrders = [] {
      std::array<std::array<int32_t, kLanes>, size_t{1} << kLanes> orders{};
      for (size_t mask = 0; mask < orders.size(); ++mask) {
        for (size_t lane = 0, count = 0; lane < kLanes; ++lane) {
          if (((mask >> lane) & 1) != 0) orders[mask][count++] = static_cast<int32_t>(lane);
        }
      }
      return orders;
    }();
    std::array<uint8_t, 8> mask{};
    hn::StoreMaskBits(kFloats, keep, mask.data());
    order_ = hn::SetTableIndices(kFloats, kOrders[mask[0]].data());
  }

  HWY_INLINE V to_front(V value) const { return hn::TableLookupLanes(value, order_); }

 private:
  decltype(hn::SetTableIndices(kFloats, static_cast<const int32_t*>(nullptr))) order_;
#else
  HWY_INLINE explicit Keeper(Mask keep) : keep_(keep) {}

  HWY_INLINE V to_front(V value) const { return hn::Compress(value, keep_); }

 private:
  Mask keep_;
#endif
};

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
