#include "core/sim/field.h"

#include "core/effect/ticks.h"

namespace mote {

void Field::add(const Force& force, const Transform& to_pool) {
  const Vec2 centre = to_pool.point(force.position);
  if (force.kind == Force::kVortex) {
    const float scale = force.extent * to_pool.scale * to_pool.scale;
    if (scale > 1e-12f)
      vortices.push_back({centre, force.strength * to_pool.handedness(), scale, force.hold});
    return;
  }
  const float scale = std::abs(to_pool.scale);
  const float fade = force.extent > 0 ? 1 / std::max(force.extent * scale, 1e-6f) : 0;
  attractors.push_back(
      {centre, force.strength * scale * kTickSeconds * kTickSeconds, fade, force.kill_radius * scale});
}

void Field::add_segment(Vec2 from, Vec2 to, const Transform& to_pool, Vec2 motion, int id, bool is_one_way) {
  const Vec2 side = to_pool.vector(to - from);
  const float span = length(side);
  const auto open_side = static_cast<int8_t>(is_one_way ? to_pool.handedness() : 0);
  if (span > 1e-6f)
    surfaces.push_back({to_pool.point(from), side * (1 / span), span, 0, motion, id, open_side});
}

void Field::add(const Outline& outline, const Transform& to_pool, Vec2 motion) {
  const Transform place = to_pool * outline.placement;
  const std::span<const Vec2> corners = outline.corners();
  for (size_t i = 0; i < corners.size() - (outline.is_closed ? 0 : 1); ++i)
    add_segment(corners[i], corners[i + 1 == corners.size() ? 0 : i + 1], place, motion, outline.id);
  const float radius = outline.radius * std::abs(place.scale);
  if (radius > 0) surfaces.push_back({place.origin, {}, 0, radius, motion, outline.id});
}

bool Field::covers(const Surface& wall, Vec2 end, float side, std::span<const uint32_t> among) const {
  return std::ranges::any_of(among, [&](uint32_t index) {
    const Surface& other = surfaces[index];
    const Vec2 miss = other.nearest_on_segment(end) - end;
    if (other.radius > 0 || dot(miss, miss) > kSkin * kSkin / 4) return false;
    const Vec2 out = wall.normal() * side;
    return std::max(dot(other.start - end, out), dot(other.end() - end, out)) > kSkin + other.length * 1e-3f;
  });
}

void SurfaceIndex::build(std::span<const Surface> surfaces, const Box& area, float reach) {
  words_ = (surfaces.size() + 63) / 64;
  sets_.assign(words_ * 2 * kBands, 0);
  corner = {static_cast<float>(area.left), static_cast<float>(area.top)};
  bands_per_pixel = {static_cast<float>(kBands / (area.right - area.left + 1)),
                     static_cast<float>(kBands / (area.bottom - area.top + 1))};
  for (size_t i = 0; i < surfaces.size(); ++i) {
    const Box box = surfaces[i].bounds().grown(reach);
    if (!box.overlaps(area)) continue;
    const auto mark = [&](size_t axis, double from, double to) {
      const auto band = [](double place) {
        return static_cast<size_t>(std::clamp(place, 0.0, kBands - 1.0));
      };
      for (size_t j = band(from), last = band(to); j <= last; ++j)
        sets_[(i / 64 * 2 + axis) * kBands + j] |= uint64_t{1} << (i % 64);
    };
    mark(0, (box.left - corner.x) * bands_per_pixel.x, (box.right - corner.x) * bands_per_pixel.x);
    mark(1, (box.top - corner.y) * bands_per_pixel.y, (box.bottom - corner.y) * bands_per_pixel.y);
  }
}

}  // namespace mote
