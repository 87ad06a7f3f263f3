#include "core/sim/deaths.h"

#include <utility>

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
  const Input life(pool, kLife);
  BlockOf<Keeper> keepers;
  std::array<size_t, Rows::kMost / kLanes> starts{};
  size_t kept = pool.begin;
  for (size_t block = pool.begin; block < pool.end; block += Rows::kMost) {
    const Rows rows{block, HWY_MIN(Rows::kMost, pool.end - block)};
    rows.each([&](size_t i, size_t row) HWY_ATTR {
      const Mask keep = hn::And(Ages(pool.data(kBirth) + row, pool.now()).age < life[row] + all(grace),
                                first_lanes(pool.end - row));
      keepers.set(i, Keeper(keep));
      starts[i] = std::exchange(kept, kept + hn::CountTrue(kFloats, keep));
    });
    for (size_t index = 0; index < pool.arrays(); ++index) {
      float* array = pool.array(index);
      rows.each([&](size_t i, size_t row)
                    HWY_ATTR { store(keepers[i].to_front(load(array + row)), array + starts[i]); });
    }
  }
  pool.end = kept;
}

size_t list_triggered(const Pool& pool, Trigger trigger, size_t first, size_t last, uint32_t* rows) {
  if (trigger == Trigger::kCollision && !pool.stores(kHitX)) return 0;
  const Input life(pool, kLife);
  const Input contact(pool, kContact);
  size_t count = 0;
  for (size_t row = first; row < last; row += kLanes) {
    const V age = Ages(pool.data(kBirth) + row, pool.now()).age;
    Mask met = hn::And(first_lanes(last - row), age - all(1) < life[row]);
    if (trigger == Trigger::kBirth) met = hn::And(met, age < all(1));
    if (trigger == Trigger::kDeath) met = hn::And(met, age >= life[row]);
    if (trigger == Trigger::kCollision) met = hn::And(met, contact[row] > zero());
    hn::StoreU(bits_of(Keeper(met).to_front(from_bits(hn::Iota(BitsTag(), static_cast<uint32_t>(row))))),
               BitsTag(), rows + count);
    count += hn::CountTrue(kFloats, met);
  }
  return count;
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(count_younger);
HWY_EXPORT(keep_younger);
HWY_EXPORT(list_triggered);

void squeeze(Pool& pool) { HWY_DYNAMIC_DISPATCH(keep_younger)(pool, pool.layout().linger + 1); }

size_t count_alive(const Pool& pool, size_t first, size_t last) {
  return HWY_DYNAMIC_DISPATCH(count_younger)(pool, first, last, 0);
}

size_t find_triggered(const Pool& pool, Trigger trigger, size_t first, size_t last, uint32_t* rows) {
  return HWY_DYNAMIC_DISPATCH(list_triggered)(pool, trigger, first, last, rows);
}

void reap(Pool& pool) {
  const float linger = pool.layout().linger;
  const auto expired = [&](size_t row) { return pool.age(row) >= pool.at(kLife, row) + linger; };
  while (pool.rows() > 0 && expired(pool.begin)) {
    // Where deaths come in order, whole runs of rows go at the price of one test.
    size_t run = 1;
    while (pool.dies_in_order() && 4 * run <= pool.rows() && expired(pool.begin + 4 * run - 1)) run *= 4;
    pool.begin += run;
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
