#include "core/sim/transform.h"

#include "core/sim/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

Vec2 one_unit_vector(float degrees) {
  const Pair unit = unit_vector(all(degrees));
  return {hn::GetLane(unit.x), hn::GetLane(unit.y)};
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

mote::Vec2 mote::unit_vector(float degrees) { return HWY_STATIC_DISPATCH(one_unit_vector)(degrees); }
