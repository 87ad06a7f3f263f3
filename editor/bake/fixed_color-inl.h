// Colours in 16-bit fixed point, two channels to a lane, which is twice as many to a vector as floats.
#if defined(MOTE_FIXED_COLOR_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_FIXED_COLOR_INL_H
#undef MOTE_FIXED_COLOR_INL_H
#else
#define MOTE_FIXED_COLOR_INL_H
#endif

#include "core/sim/simd-inl.h"
#include "mote/mote.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

/// A value is a byte times 128. A factor runs from 0 up to this, which stands for 1.
inline constexpr uint32_t kFactorOne = 0x7fff'7fff;
inline constexpr uint32_t kValueBits = 0x7f80'7f80;

/// Applies `operation` to both signed halves of each lane.
template <class Operation>
HWY_INLINE Bits halves(Bits a, Bits b, Operation operation) {
#if HWY_TARGET == HWY_SCALAR
  const auto half = [&](int shift) {
    const auto lane = [&](Bits bits) {
      return hn::Set(hn::ScalableTag<int16_t>(), static_cast<int16_t>(hn::GetLane(bits) >> shift));
    };
    return uint32_t{static_cast<uint16_t>(hn::GetLane(operation(lane(a), lane(b))))} << shift;
  };
  return all_bits(half(0) | half(16));
#else
  const hn::Repartition<int16_t, BitsTag> shorts;
  return hn::BitCast(BitsTag(), operation(hn::BitCast(shorts, a), hn::BitCast(shorts, b)));
#endif
}

HWY_INLINE Bits times(Bits value, Bits factor) {
  return halves(value, factor, [](auto a, auto b) HWY_ATTR { return hn::MulFixedPoint15(a, b); });
}

HWY_INLINE Bits between(Bits from, Bits to, Bits share) {
  const Bits change = halves(to, from, [](auto a, auto b) HWY_ATTR { return a - b; });
  return halves(from, times(change, share), [](auto a, auto b) HWY_ATTR { return a + b; });
}

HWY_INLINE Bits saturated_sum(Bits one, Bits other) {
  return halves(one, other, [](auto a, auto b) HWY_ATTR { return hn::SaturatedAdd(a, b); });
}

HWY_INLINE Bits low_half(Bits pair) { return hn::And(pair, all_bits(0xffff)); }

/// Two factors from floats of 0 to 1.
HWY_INLINE Bits fixed_pair(V low, V high) {
  return hn::Or(low_half(low_bits_rounded(low * all(32767))),
                hn::ShiftLeft<16>(low_bits_rounded(high * all(32767))));
}

struct FixedColor {
  Bits red_blue;
  Bits green_alpha;

  static HWY_INLINE FixedColor of(Bits bytes) {
    return {hn::And(hn::ShiftLeft<7>(bytes), all_bits(kValueBits)),
            hn::And(hn::ShiftRight<1>(bytes), all_bits(kValueBits))};
  }

  HWY_INLINE Bits bytes() const {
    const auto rounded = [](Bits pair) HWY_ATTR {
      return hn::And(saturated_sum(pair, all_bits(0x0040'0040)), all_bits(kValueBits));
    };
    return hn::Or(hn::ShiftRight<7>(rounded(red_blue)), hn::ShiftLeft<1>(rounded(green_alpha)));
  }

  /// 255 becomes 1.
  HWY_INLINE FixedColor as_factor() const {
    const auto widened = [](Bits pair) HWY_ATTR {
      return pair + hn::And(hn::ShiftRight<8>(pair), all_bits(0x007f'007f));
    };
    return {widened(red_blue), widened(green_alpha)};
  }

  HWY_INLINE FixedColor operator*(FixedColor factor) const {
    return {times(red_blue, factor.red_blue), times(green_alpha, factor.green_alpha)};
  }
};

HWY_INLINE FixedColor lerp(FixedColor from, FixedColor to, Bits share) {
  return {between(from.red_blue, to.red_blue, share), between(from.green_alpha, to.green_alpha, share)};
}

/// With the mean of its colours in place of its alpha, which is how much it hides as a factor of what is
/// behind.
HWY_INLINE FixedColor with_mean(FixedColor color) {
  const Bits sum =
      low_half(color.red_blue) + hn::ShiftRight<16>(color.red_blue) + low_half(color.green_alpha);
  return {color.red_blue,
          hn::Or(low_half(color.green_alpha), hn::AndNot(all_bits(0xffff), sum * all_bits(0x5555)))};
}

HWY_INLINE FixedColor factor_of(mote_factor factor, FixedColor source, FixedColor behind) {
  FixedColor plain{all_bits(0), all_bits(0)};
  if (factor == MOTE_SOURCE_ALPHA || factor == MOTE_ONE_MINUS_SOURCE_ALPHA) {
    const Bits alpha = hn::ShiftRight<16>(source.as_factor().green_alpha);
    plain.red_blue = plain.green_alpha = hn::Or(alpha, hn::ShiftLeft<16>(alpha));
  } else if (factor > MOTE_ONE) {
    plain = with_mean(factor < MOTE_DESTINATION_COLOR ? source : behind).as_factor();
  }
  // Each odd factor is one minus the one before it.
  const Bits flip = all_bits(factor % 2 == 0 ? 0 : kFactorOne);
  return {hn::Xor(plain.red_blue, flip), hn::Xor(plain.green_alpha, flip)};
}

/// The alpha of `behind` is how much of the background shows through, and so is the result's.
HWY_INLINE FixedColor blended(mote_factor source_factor, mote_factor behind_factor, FixedColor source,
                              FixedColor behind) {
  const FixedColor kept = behind * factor_of(behind_factor, source, behind);
  FixedColor added = source * factor_of(source_factor, source, behind);
  added.green_alpha = low_half(added.green_alpha);
  if (source_factor == MOTE_DESTINATION_COLOR) added = behind * factor_of(MOTE_SOURCE_COLOR, source, behind);
  return {saturated_sum(added.red_blue, kept.red_blue), saturated_sum(added.green_alpha, kept.green_alpha)};
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
