#include "core/sim/transform.h"

#include "core/sim/simd-inl.h"

namespace mote {

Vec2 unit_vector(float degrees) {
  namespace simd = HWY_NAMESPACE;
  const simd::Pair unit = simd::unit_vector(simd::all(degrees));
  return {simd::hn::GetLane(unit.x), simd::hn::GetLane(unit.y)};
}

}  // namespace mote
