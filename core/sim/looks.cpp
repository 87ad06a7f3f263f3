#include "core/sim/looks.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/looks.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/looks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

void inspect_rows(const Sight& sight, size_t first, Looks& looks) {
  const size_t count = HWY_MIN(Looks::kBlock, sight.pool->end - first);
  Looker looker(sight);
  looker.focus(first, first + count);
  for (size_t i = 0; i < count; i += kLanes) {
    const Look look = looker.look<true>(first + i);
    store(look.position.x, &looks.x[i]);
    store(look.position.y, &looks.y[i]);
    store(look.size.x, &looks.width[i]);
    store(look.size.y, &looks.height[i]);
    store(look.angle, &looks.angle[i]);
    store(clamp(look.color.r, 0, 255), &looks.r[i]);
    store(clamp(look.color.g, 0, 255), &looks.g[i]);
    store(clamp(look.color.b, 0, 255), &looks.b[i]);
    store(clamp(look.color.a, 0, 255), &looks.a[i]);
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
