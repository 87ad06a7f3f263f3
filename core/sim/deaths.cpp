#include "core/sim/deaths.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/deaths.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/columns-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

/// Counts the rows that are younger than their life plus `grace`.
size_t count_younger(const Pool& pool, size_t first, size_t last, float grace) {
  const float* births = pool.data(kBirth);
  const Input life(pool, kLife);
  size_t count = 0;
  for (size_t row = first; row < last; row += kLanes) {
    const Mask young = Ages(births + row, pool.now()).age < life[row] + all(grace);
    count += hn::CountTrue(kFloats, row + kLanes <= last ? young : hn::And(young, first_lanes(last - row)));
  }
  return count;
}

void keep_younger(Pool& pool, float grace) {
  constexpr size_t kBlock = 1024;
  const Input life(pool, kLife);
  HWY_ALIGN float time_left[kBlock];
  size_t kept = pool.begin;
  for (size_t block = pool.begin; block < pool.end; block += kBlock) {
    const size_t count = HWY_MIN(kBlock, pool.end - block);
    for (size_t i = 0; i < count; i += kLanes) {
      const V left = life[block + i] + all(grace) - Ages(pool.data(kBirth) + block + i, pool.now()).age;
      store(pick(first_lanes(count - i), left, zero()), time_left + i);
    }
    const size_t start = kept;
    for (size_t index = 0; index < pool.arrays(); ++index) {
      float* array = pool.array(index);
      kept = start;
      for (size_t i = 0; i < count; i += kLanes) {
        const Mask keep = load(time_left + i) > zero();
        store(gathered_to_front(load(array + block + i), keep), array + kept);
        kept += hn::CountTrue(kFloats, keep);
      }
    }
  }
  pool.end = kept;
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(count_younger);
HWY_EXPORT(keep_younger);

void squeeze(Pool& pool) { HWY_DYNAMIC_DISPATCH(keep_younger)(pool, pool.layout.linger + 1); }

size_t count_alive(const Pool& pool, size_t first, size_t last) {
  return HWY_DYNAMIC_DISPATCH(count_younger)(pool, first, last, 0);
}

void reap(Pool& pool) {
  const float linger = pool.layout.linger;
  const auto expired = [&](size_t row) { return pool.age(row) >= pool.at(kLife, row) + linger; };
  // Where deaths come in order, whole runs of rows go at the price of one test.
  for (size_t stride = pool.dies_in_order() ? 256 : 1; stride > 0; stride /= 16) {
    while (pool.rows() >= stride && expired(pool.begin + stride - 1)) pool.begin += stride;
  }
  if (pool.rows() == 0) return pool.clear();
  pool.live = pool.dies_in_order() && linger == 0 ? pool.rows() : count_alive(pool, pool.begin, pool.end);
  if (pool.dies_in_order()) return;
  const size_t needed =
      linger == 0 ? pool.live : HWY_DYNAMIC_DISPATCH(count_younger)(pool, pool.begin, pool.end, linger);
  if (needed < pool.rows() - pool.rows() / 6) HWY_DYNAMIC_DISPATCH(keep_younger)(pool, linger);
}

}  // namespace mote
#endif
