#include "core/sim/looks.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/looks.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/looks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

void inspect_rows(const Sight& sight, size_t first, Looks& looks) {
  const size_t count = HWY_MIN(Looks::kBlock, sight.pool->end - first);
  Looker<true> looker(sight);
  looker.focus(first, first + count);
  for (size_t i = 0, row = first; i < count; i += kLanes, row += kLanes) {
    const Stage stage = looker.stage(row);
    PairColumn(looks.x.data(), looks.y.data()).set(i, looker.position(row, stage));
    PairColumn(looks.width.data(), looks.height.data()).set(i, looker.size(row, stage));
    store(looker.angle(row, stage), &looks.angle[i]);
    const Colors color = looker.color(row, stage);
    store(clamp(color.r, 0, 255), &looks.r[i]);
    store(clamp(color.g, 0, 255), &looks.g[i]);
    store(clamp(color.b, 0, 255), &looks.b[i]);
    store(clamp(color.a, 0, 255), &looks.a[i]);
  }
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(inspect_rows);

void inspect(const Sight& sight, size_t first, Looks& looks) {
  HWY_DYNAMIC_DISPATCH(inspect_rows)(sight, first, looks);
}

}  // namespace mote
#endif
