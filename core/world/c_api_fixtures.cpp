// The C API's forces and colliders.
#include "core/effect/validate.h"
#include "core/world/arguments.h"

using namespace mote;

namespace {

template <class Thing>
mote_fixture add(mote_world* world, double x, double y, const Thing& thing) {
  if (world == nullptr || !is_place(x, y)) return {};
  return guarded(mote_fixture{}, [&] {
    check_values(thing);
    return world->add_fixture(compile(thing), {x, y});
  });
}

template <class Change>
mote_result change_fixture(mote_world* world, mote_fixture handle, bool arguments_valid, Change change) {
  return with_target(world, handle, arguments_valid, [&](const Fixture& old) {
    Fixture fixture = old;
    if (change(fixture)) world->replace(handle, std::move(fixture));
  });
}

/// Null for a stale handle.
const Fixture* fixture_in(const mote_world* world, mote_fixture handle) {
  return world == nullptr ? nullptr : world->find(handle);
}

bool is_tile(int tile) { return tile >= MOTE_TILE_EMPTY && tile <= MOTE_TILE_ONE_WAY; }

}  // namespace

mote_fixture mote_add_vortex(mote_world* world, double x, double y, float speed, float scale, int group) {
  return add(world, x, y, Vortex{{}, speed, scale, group});
}

mote_fixture mote_add_attractor(mote_world* world, double x, double y, float strength, float radius,
                                float kill_radius, int group) {
  return add(world, x, y, Attractor{{}, strength, radius, kill_radius, group});
}

mote_fixture mote_add_line(mote_world* world, double x, double y, float length, float degrees, int id,
                           int group) {
  return add(world, x, y, Collider{.rotation = degrees, .length = length, .id = id, .group = group});
}

mote_fixture mote_add_box(mote_world* world, double x, double y, float width, float height, float degrees,
                          int id, int group) {
  return add(world, x, y,
             Collider{.shape = ColliderShape::kBox,
                      .rotation = degrees,
                      .size = {width, height},
                      .id = id,
                      .group = group});
}

mote_fixture mote_add_circle(mote_world* world, double x, double y, float radius, int id, int group) {
  return add(world, x, y,
             Collider{.shape = ColliderShape::kCircle, .radius = radius, .id = id, .group = group});
}

mote_fixture mote_add_polygon(mote_world* world, double x, double y, const float* points, size_t count,
                              int id, int group) {
  if (points == nullptr || count < 2 || count > kMaxListItems) return {};
  return guarded(mote_fixture{}, [&] {
    Collider collider{.shape = ColliderShape::kPolygon, .id = id, .group = group};
    for (size_t i = 0; i < count; ++i) collider.points.push_back({points[2 * i], points[2 * i + 1]});
    return add(world, x, y, collider);
  });
}

mote_fixture mote_add_tile_map(mote_world* world, double x, double y, int columns, int rows, float tile_width,
                               float tile_height, const uint8_t* tiles, int id, int group) {
  const bool valid = is_place(x, y) && within(columns, 1, kMaxTileMapSide) &&
                     within(rows, 1, kMaxTileMapSide) && within(tile_width, 0.1, 1e5) &&
                     within(tile_height, 0.1, 1e5) && id >= 0 && within(group, 1, 8);
  if (world == nullptr || !valid ||
      (tiles != nullptr && !std::all_of(tiles, tiles + static_cast<ptrdiff_t>(columns) * rows, is_tile)))
    return {};
  return guarded(mote_fixture{}, [&] {
    return world->add_fixture(std::make_shared<TileMap>(columns, rows, Vec2{tile_width, tile_height}, tiles,
                                                        id, static_cast<uint8_t>(1 << (group - 1))),
                              {x, y});
  });
}

mote_result mote_set_tile(mote_world* world, mote_fixture map, int column, int row, mote_tile tile) {
  const Fixture* fixture = fixture_in(world, map);
  const bool has_cell =
      fixture == nullptr || (fixture->tile_map() != nullptr && fixture->tile_map()->has_cell(column, row));
  return with_target(world, map, has_cell && is_tile(tile),
                     [&](const Fixture&) { world->set_tile(map, column, row, static_cast<uint8_t>(tile)); });
}

mote_result mote_set_solid(mote_world* world, mote_fixture collider, bool solid) {
  const Fixture* found = fixture_in(world, collider);
  const bool has_inside = found == nullptr || (found->outline() != nullptr && found->outline()->is_closed);
  return change_fixture(world, collider, has_inside, [&](Fixture& fixture) {
    return std::exchange(std::get<Outline>(fixture.thing).is_solid, solid) != solid;
  });
}

mote_result mote_move_fixture(mote_world* world, mote_fixture fixture, double x, double y) {
  return change_fixture(world, fixture, is_place(x, y), [&](Fixture& target) {
    return std::exchange(target.place, {x, y}) != Place{x, y};
  });
}

mote_result mote_teleport_fixture(mote_world* world, mote_fixture fixture, double x, double y) {
  return change_fixture(world, fixture, is_place(x, y), [&](Fixture& target) {
    target.place = {x, y};
    ++target.jumps;
    return true;
  });
}

mote_result mote_turn_fixture(mote_world* world, mote_fixture fixture, float degrees) {
  const Fixture* found = fixture_in(world, fixture);
  return change_fixture(world, fixture,
                        within(degrees, -1e9, 1e9) && (found == nullptr || found->tile_map() == nullptr),
                        [&](Fixture& target) {
                          auto* outline = std::get_if<Outline>(&target.thing);
                          if (outline == nullptr || outline->placement.degrees == degrees) return false;
                          outline->placement = Transform::of(outline->placement.origin, degrees);
                          return true;
                        });
}

mote_result mote_remove_fixture(mote_world* world, mote_fixture fixture) {
  return with_target(world, fixture, true, [&](const Fixture& old) {
    world->replace(fixture, {{}, old.place, old.jumps});
  });
}
