#include "core/sim/field.h"

#include <array>
#include <span>

#include "core/effect/ticks.h"

namespace mote {

void Field::add(const Vortex& vortex, const Transform& to_pool) {
  const float scale = vortex.scale * to_pool.scale * to_pool.scale;
  if (scale > 1e-12f)
    swirls.push_back(
        {to_pool.point(vortex.position), vortex.speed * to_pool.handedness(), scale, vortex.hold});
}

void Field::add(const Attractor& attractor, const Transform& to_pool) {
  const float scale = std::abs(to_pool.scale);
  const float fade = attractor.radius > 0 ? 1 / std::max(attractor.radius * scale, 1e-6f) : 0;
  pulls.push_back({to_pool.point(attractor.position),
                   attractor.strength * scale * kTickSeconds * kTickSeconds, fade,
                   attractor.kill_radius * scale});
}

void Field::add(const Collider& collider, const Transform& to_pool, Vec2 motion) {
  const Transform place = to_pool * Transform::of(collider.position, collider.rotation);
  const auto add_segment = [&](Vec2 from, Vec2 to) {
    const Vec2 side = place.vector(to - from);
    const float span = length(side);
    if (span > 1e-6f)
      surfaces.push_back({place.point(from), side * (1 / span), span, 0, motion, collider.id});
  };
  const auto add_outline = [&](std::span<const Vec2> corners) {
    for (size_t i = 0; i < corners.size(); ++i) add_segment(corners[i], corners[(i + 1) % corners.size()]);
  };
  switch (collider.shape) {
    case ColliderShape::kLine:
      return add_segment({-collider.length / 2, 0}, {collider.length / 2, 0});
    case ColliderShape::kBox:
      return add_outline(box_corners(collider.size));
    case ColliderShape::kPolygon:
      return add_outline(collider.points);
    case ColliderShape::kCircle:
      const float radius = collider.radius * std::abs(place.scale);
      if (radius > 0) surfaces.push_back({place.origin, {}, 0, radius, motion, collider.id});
  }
}

}  // namespace mote
