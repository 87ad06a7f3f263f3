// Between vectors and records of four floats, one for each lane, that lie anywhere in memory. It is several
// times as fast as gathering or scattering each float.
#if defined(MOTE_RECORDS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_RECORDS_INL_H
#undef MOTE_RECORDS_INL_H
#else
#define MOTE_RECORDS_INL_H
#endif

#include "core/sim/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

/// The four fields of each lane's record.
struct Fields {
  V a, b, c, d;
};

#if HWY_TARGET == HWY_SCALAR

HWY_INLINE Fields load_records(const float* base, const int32_t* offsets) {
  const float* record = base + offsets[0];
  return {load(record), load(record + 1), load(record + 2), load(record + 3)};
}

HWY_INLINE void store_records(Fields fields, float* base, const int32_t* offsets) {
  float* record = base + offsets[0];
  for (const V field : {fields.a, fields.b, fields.c, fields.d}) store(field, record++);
}

#else

/// Within each run of four lanes.
HWY_INLINE Fields transposed(Fields in) {
  const hn::Repartition<uint64_t, FloatTag> pairs;
  const auto low_ab = hn::BitCast(pairs, hn::InterleaveLower(kFloats, in.a, in.b));
  const auto low_cd = hn::BitCast(pairs, hn::InterleaveLower(kFloats, in.c, in.d));
  const auto high_ab = hn::BitCast(pairs, hn::InterleaveUpper(kFloats, in.a, in.b));
  const auto high_cd = hn::BitCast(pairs, hn::InterleaveUpper(kFloats, in.c, in.d));
  return {hn::BitCast(kFloats, hn::InterleaveLower(pairs, low_ab, low_cd)),
          hn::BitCast(kFloats, hn::InterleaveUpper(pairs, low_ab, low_cd)),
          hn::BitCast(kFloats, hn::InterleaveLower(pairs, high_ab, high_cd)),
          hn::BitCast(kFloats, hn::InterleaveUpper(pairs, high_ab, high_cd))};
}

/// The records of every fourth lane, side by side.
template <class Tag>
HWY_INLINE hn::Vec<Tag> load_every_fourth(Tag tag, const float* base, const int32_t* offsets) {
  if constexpr (hn::MaxLanes(Tag()) == 4) {
    return hn::LoadU(tag, base + offsets[0]);
  } else {
    const hn::Half<Tag> half;
    return hn::Combine(tag, load_every_fourth(half, base, offsets + hn::MaxLanes(half)),
                       load_every_fourth(half, base, offsets));
  }
}

template <class Tag>
HWY_INLINE void store_every_fourth(hn::Vec<Tag> records, Tag tag, float* base, const int32_t* offsets) {
  if constexpr (hn::MaxLanes(Tag()) == 4) {
    hn::StoreU(records, tag, base + offsets[0]);
  } else {
    const hn::Half<Tag> half;
    store_every_fourth(hn::LowerHalf(half, records), half, base, offsets);
    store_every_fourth(hn::UpperHalf(half, records), half, base, offsets + hn::MaxLanes(half));
  }
}

/// Each lane's record lies that many floats from `base`.
HWY_INLINE Fields load_records(const float* base, const int32_t* offsets) {
  return transposed({load_every_fourth(kFloats, base, offsets), load_every_fourth(kFloats, base, offsets + 1),
                     load_every_fourth(kFloats, base, offsets + 2),
                     load_every_fourth(kFloats, base, offsets + 3)});
}

HWY_INLINE void store_records(Fields fields, float* base, const int32_t* offsets) {
  const Fields records = transposed(fields);
  store_every_fourth(records.a, kFloats, base, offsets);
  store_every_fourth(records.b, kFloats, base, offsets + 1);
  store_every_fourth(records.c, kFloats, base, offsets + 2);
  store_every_fourth(records.d, kFloats, base, offsets + 3);
}

#endif

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
