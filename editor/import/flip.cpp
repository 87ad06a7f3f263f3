#include "editor/import/flip.h"

namespace mote {
namespace {

void negate(float& number) { number = 0 - number; }
void negate(Vec2& point) { negate(point.y); }
void negate(CurveKey& key) {
  negate(key.value);
  if (key.slopes) key.slopes = Slopes{0 - key.slopes->in, 0 - key.slopes->out};
}
void negate(Range& range) { range = {0 - range.from, 0 - range.to}; }
void negate(std::optional<Range>& range) {
  if (range) negate(*range);
}
template <class Item>
void negate(std::vector<Item>& items) {
  for (Item& item : items) negate(item);
}
template <class... Values>
void negate_all(Values&... values) {
  (negate(values), ...);
}

}  // namespace

void flip_vertically(Effect& effect) {
  for (Emitter& e : effect.emitters) {
    negate_all(e.offset, e.shape.points, e.shape.rotation, e.launch.angle, e.launch.turn, e.launch.over_time,
               e.steering.end, e.steering.sway, e.drift_y.start, e.drift_y.end, e.forces.gravity,
               e.forces.wind, e.forces.tangential, e.forces.orbit, e.noise.scroll);
    if (e.shape.kind == ShapeKind::kArc) negate(e.shape.arc);
    if (e.stir.on) negate(e.stir.speed);
  }
  for (Vortex& vortex : effect.vortices) negate_all(vortex.position, vortex.speed);
  for (Attractor& attractor : effect.attractors) negate(attractor.position);
  for (Collider& collider : effect.colliders)
    negate_all(collider.position, collider.rotation, collider.points);
}

}  // namespace mote
