// Finds the forces and colliders that can act on an emitter's particles in one tick.
#include "core/sim/tick.h"

namespace mote {
namespace {

/// Allows for rounding.
constexpr float kSlack = 1;

Vec2 away_from(const Surface& surface, Vec2 point) {
  const Vec2 arm = point - surface.start;
  return surface.radius == 0 ? surface.normal() : length(arm) < 1e-6f ? Vec2{0, -1} : arm * (1 / length(arm));
}

}  // namespace

void Tick::gather_forces(size_t index) {
  const Motion& motion = state_.program(index).motion;
  Field& field = world_.field;
  for (const Force& force : compiled_.forces) {
    if ((force.group & motion.groups) != 0) field.add(force, effect_to_pool(index));
  }
  for (const auto& [source, vortex] : world_.vortex_particles) {
    if (source != index && (vortex.group & motion.groups) != 0)
      field.add(vortex, anchor_to_pool(index) * pool_to_anchor(source));
  }
  const Fixtures::Groups& present = fixtures_.groups();
  if ((present.forces & motion.groups) == 0) return;

  const Spread spread =
      (present.bounded_forces & motion.groups) != 0 ? measure(pool_of(index), kVelocityX) : Spread{};
  const Box area = in_world(index, spread.box).grown(kSlack);
  fixtures_.find_forces(area, world_.nearby);
  if ((present.killers & motion.groups) != 0) {
    // An attractor also kills what would come near in this tick, at the speed that all the forces give it.
    const float to_world = std::abs(pool_to_anchor(index).scale);
    double acceleration = static_cast<double>(motion.acceleration) *
                          std::max(spread.largest_scale, std::abs(placement_.scale)) *
                          std::max(to_world, 1.0f);
    for (const uint32_t i : world_.nearby)
      acceleration += std::abs(std::get<Force>(fixtures_[i].thing).strength);
    fixtures_.find_forces(area.grown(spread.fastest * to_world + acceleration * kTickSeconds * kTickSeconds),
                          world_.nearby);
  }
  const Transform from_anchor = anchor_to_pool(index);
  for (const uint32_t i : world_.nearby) {
    const Fixture& fixture = fixtures_[i];
    if ((fixture.force_group() & motion.groups) != 0)
      field.add(std::get<Force>(fixture.thing),
                from_anchor * Transform{.origin = fixture.place.from(state_.anchor)});
  }
}

void Tick::gather_colliders(size_t index) {
  const Collisions& collisions = state_.program(index).collisions;
  Field& field = world_.field;
  for (const Outline& outline : compiled_.colliders) {
    if ((outline.group & collisions.groups) != 0)
      field.add(outline, effect_to_pool(index), is_local(index) ? Vec2{} : travel_);
  }
  const bool has_fixtures = (fixtures_.groups().colliders & collisions.groups) != 0;
  if (!has_fixtures && field.surfaces.size() <= SurfaceIndex::kFew) return;

  const Spread spread = measure(pool_of(index), kMoveX);
  // A moving surface carries a particle, and throws it off at up to twice its own speed.
  const float lively = std::max(collisions.bounce, 1.0f);
  const auto reach = [&](float fastest_surface) {
    return (spread.fastest + 4 * fastest_surface) * lively * lively +
           2 * (collisions.radius * spread.largest_scale + kSkin) + kSlack;
  };
  if (has_fixtures) {
    float fastest = length(travel_);
    const auto area = [&] {
      return in_world(index, spread.box.grown(reach(fastest * std::abs(anchor_to_pool(index).scale))));
    };
    const Box at_rest = area();
    for (const FormerPlace& former : state_.moved) {
      const Fixture& fixture = fixtures_[former.index];
      const float way = length(fixture.place.from(former.place));
      if (former.jumps == fixture.jumps && fixture.bounds().grown(way).overlaps(at_rest))
        fastest = std::max(fastest, way + length(travel_));
    }
    add_world_colliders(index, area(), false);
  }
  if (field.surfaces.size() <= SurfaceIndex::kFew) return;
  float fastest = 0;
  for (const Surface& surface : field.surfaces)
    fastest = std::max(fastest, std::abs(surface.motion.x) + std::abs(surface.motion.y));
  world_.surface_index.build(field.surfaces, spread.box.empty() ? Box::around({}) : spread.box,
                             reach(fastest));
}

void Tick::add_world_colliders(size_t index, const Box& area, bool solids_only) {
  const Transform from_anchor = anchor_to_pool(index);
  fixtures_.find_colliders(area, world_.nearby);
  for (const uint32_t i : world_.nearby) {
    const Fixture& fixture = fixtures_[i];
    if ((fixture.collider_group() & state_.program(index).collisions.groups) == 0 ||
        (solids_only && !fixture.is_solid()))
      continue;
    const auto former = std::ranges::lower_bound(state_.moved, i, {}, &FormerPlace::index);
    const bool sweeps =
        !solids_only && former != state_.moved.end() && former->index == i && former->jumps == fixture.jumps;
    const Place before = sweeps ? former->place : fixture.place;
    const Place after = before.toward(fixture.place, course_.fixture_fraction);
    const Vec2 motion = from_anchor.vector(after.from(before) - (is_local(index) ? travel_ : Vec2{}));
    if (const Outline* outline = fixture.outline())
      world_.field.add(*outline, from_anchor * Transform{.origin = after.from(state_.anchor)}, motion);
    if (const TileMap* map = fixture.tile_map())
      map->add_to(world_.field, area.moved({-after.x, -after.y}),
                  {after.x - state_.anchor.x, after.y - state_.anchor.y}, from_anchor, motion);
  }
}

/// A point on a solid's surface counts.
bool Tick::is_in_solid(size_t index, Vec2 point) {
  const Box spot = in_world(index, Box::around(point, kSkin / 4));
  fixtures_.find_colliders(spot, world_.nearby);
  return std::ranges::any_of(world_.nearby, [&](uint32_t i) {
    const Fixture& fixture = fixtures_[i];
    if (!fixture.is_solid() || (fixture.collider_group() & state_.program(index).collisions.groups) == 0)
      return false;
    const Box own = spot.moved({-fixture.place.x, -fixture.place.y});
    const std::array<Place, 4> corners{
        {{own.left, own.top}, {own.right, own.top}, {own.left, own.bottom}, {own.right, own.bottom}}};
    return std::ranges::any_of(corners, [&, map = fixture.tile_map()](Place corner) {
      return map != nullptr ? map->is_solid_at(corner)
                            : std::get<Outline>(fixture.thing).contains(corner.from({}));
    });
  });
}

/// The nearest place just off a surface that is in no solid.
std::optional<Vec2> Tick::way_out(size_t index, Vec2 point, float margin) {
  std::optional<Vec2> best;
  for (const float in_world_pixels : {kFarthestPushOut / 16, kFarthestPushOut / 4, kFarthestPushOut}) {
    float nearest = in_world_pixels * std::abs(anchor_to_pool(index).scale);
    world_.field.clear();
    add_world_colliders(index, in_world(index, Box::around(point, nearest)), true);
    for (const Surface& surface : world_.field.surfaces) {
      const Vec2 normal = away_from(surface, point);
      const Vec2 foot = surface.radius > 0 ? surface.start + normal * surface.radius
                                           : surface.nearest_on_segment(point, margin);
      for (const float side : {margin, -margin}) {
        const Vec2 outside = foot + normal * side;
        if (length(outside - point) >= nearest || is_in_solid(index, outside)) continue;
        nearest = length(outside - point);
        best = outside;
      }
    }
    if (best) break;
  }
  return best;
}

void Tick::push_out_newborns(size_t index) {
  Pool& pool = pool_of(index);
  for (size_t row = pool.end; row-- > pool.begin && pool.age(row) < 1;) {
    const Vec2 point{pool.at(kX, row), pool.at(kY, row)};
    if (!is_in_solid(index, point)) continue;
    const Vec2 outside =
        way_out(index, point,
                state_.program(index).collisions.radius * std::abs(pool.at(kScale, row)) + kSkin)
            .value_or(point);
    for (const Column x : {kX, kTrailStartX}) {
      if (!pool.stores(x)) continue;
      pool.data(x)[row] = outside.x;
      pool.data(static_cast<Column>(x + 1))[row] = outside.y;
    }
  }
}

}  // namespace mote
