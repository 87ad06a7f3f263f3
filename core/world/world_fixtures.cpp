// Changes to fixtures, each of which first catches up the sleepers that it could touch.
#include "core/world/world.h"

namespace mote {

mote_fixture World::add_fixture(Fixture::Thing thing, Place place) {
  const mote_fixture handle = cast_.fixtures.claim();
  replace(handle, {std::move(thing), place, cast_.fixtures[handle.index].jumps + 1});
  return handle;
}

void World::replace(mote_fixture handle, Fixture fixture) {
  const Fixture& old = cast_.fixtures[handle.index];
  const uint8_t forces = old.force_group() | fixture.force_group();
  const uint8_t colliders = old.collider_group() | fixture.collider_group();
  // How a pool is stored hangs on whether there is any force in its groups, however far away.
  const bool is_first_or_last = old.force_group() != fixture.force_group() &&
                                cast_.fixtures.count_forces(forces) == (old.force_group() != 0 ? 1 : 0);
  if (is_first_or_last) {
    unsettle_within(Box::everywhere(), forces, 0);
  } else if (old.jumps == fixture.jumps) {
    unsettle_within(old.bounds().with(fixture.bounds()), forces, colliders);
  } else {
    unsettle_within(old.bounds(), forces, colliders);
    unsettle_within(fixture.bounds(), forces, colliders);
  }
  cast_.fixtures.set(handle.index, std::move(fixture));
}

void World::set_tile(mote_fixture handle, int column, int row, uint8_t tile) {
  const Fixture& fixture = cast_.fixtures[handle.index];
  const TileMap& map = *fixture.tile_map();
  if (map.at(column, row) == tile) return;
  unsettle_within(map.bounds_of_edges_near(column, row).moved(fixture.place), 0, map.group());
  cast_.fixtures.set_tile(handle.index, column, row, tile);
}

void World::remove_fixtures() {
  unsettle_all();
  cast_.fixtures = {};
}

}  // namespace mote
