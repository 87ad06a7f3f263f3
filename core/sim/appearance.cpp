#include "core/sim/appearance.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/appearance.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/appearance-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

void inspect_rows(const EmitterView& view, size_t first, Appearances& block) {
  const size_t count = HWY_MIN(Appearances::kBlock, view.pool->end - first);
  Appearance<true> appearance(view);
  for (size_t i = 0, row = first; i < count; i += kLanes, row += kLanes) {
    const Stage stage = appearance.stage(row);
    PairColumn(block.x.data(), block.y.data()).set(i, appearance.position(row, stage));
    PairColumn(block.width.data(), block.height.data()).set(i, appearance.size(row, stage));
    store(appearance.angle(row, stage), &block.angle[i]);
    const Colors color = appearance.color(row, stage);
    store(clamp(color.r, 0, 255), &block.r[i]);
    store(clamp(color.g, 0, 255), &block.g[i]);
    store(clamp(color.b, 0, 255), &block.b[i]);
    store(clamp(color.a, 0, 255), &block.a[i]);
  }
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(inspect_rows);

void inspect(const EmitterView& view, size_t first, Appearances& block) {
  HWY_DYNAMIC_DISPATCH(inspect_rows)(view, first, block);
}

}  // namespace mote
#endif
