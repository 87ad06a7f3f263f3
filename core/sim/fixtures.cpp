#include "core/sim/fixtures.h"

#include <bit>

#include "core/sim/random.h"

namespace mote {

Box Fixture::bounds() const {
  if (const Force* own = force()) return own->is_endless() ? Box::everywhere() : own->bounds().moved(place);
  if (const Outline* own = outline()) return own->bounds().moved(place);
  return tile_map() != nullptr ? tile_map()->bounds().moved(place) : Box{};
}

mote_fixture Fixtures::claim() {
  if (free_.empty()) {
    slots_.emplace_back();
    free_.reserve(slots_.capacity());
    free_.push_back(static_cast<uint32_t>(slots_.size() - 1));
  }
  std::ranges::pop_heap(free_, std::greater{});
  const uint32_t index = free_.back();
  free_.pop_back();
  return {index, ++slots_[index].generation};
}

const Fixture* Fixtures::find(mote_fixture handle) const {
  const Slot* slot = handle.index < slots_.size() ? &slots_[handle.index] : nullptr;
  return slot != nullptr && slot->generation == handle.generation && slot->fixture.thing.index() != 0
             ? &slot->fixture
             : nullptr;
}

void Fixtures::count(const Fixture& fixture, int change) {
  const auto tally = [&](size_t kind, uint8_t& present, uint8_t group, bool applies) {
    if (group == 0 || !applies) return;
    const int total = counts_[kind][static_cast<size_t>(std::countr_zero(group))] += change;
    present = static_cast<uint8_t>(total > 0 ? present | group : present & ~group);
  };
  if (const Force* force = fixture.force()) {
    tally(0, groups_.forces, force->group, true);
    tally(1, groups_.bounded_forces, force->group, !force->is_endless());
    tally(2, groups_.killers, force->group, force->kill_radius > 0);
  }
  tally(3, groups_.colliders, fixture.collider_group(), true);
  tally(4, groups_.solids, fixture.collider_group(), fixture.is_solid());
}

void Fixtures::set(uint32_t index, Fixture fixture) {
  Slot& slot = slots_[index];
  const bool is_moved = fixture.place != slot.fixture.place || fixture.jumps != slot.fixture.jumps;
  if (fixture.collider_group() != 0 && is_moved && slot.moved_at <= seen_moves_) {
    moves_.push_back({index, slot.fixture.jumps, slot.fixture.place});
    slot.moved_at = move_count();
  }
  colliders_.erase(index);
  bounded_forces_.erase(index);
  if (slot.fixture.force() != nullptr && slot.fixture.force()->is_endless())
    std::erase(endless_forces_, index);
  if (fixture.collider_group() != 0) {
    colliders_.insert(index, fixture.bounds());
  } else if (fixture.force() == nullptr) {
    free_.push_back(index);
    std::ranges::push_heap(free_, std::greater{});
  } else if (fixture.force()->is_endless()) {
    endless_forces_.insert(std::ranges::lower_bound(endless_forces_, index), index);
  } else {
    bounded_forces_.insert(index, fixture.bounds());
  }
  count(slot.fixture, -1);
  count(fixture, 1);
  slot.fixture = std::move(fixture);
}

void Fixtures::set_tile(uint32_t index, int column, int row, uint8_t tile) {
  auto& map = std::get<std::shared_ptr<TileMap>>(slots_[index].fixture.thing);
  if (map.use_count() > 1) map = std::make_shared<TileMap>(*map);
  map->set(column, row, tile);
}

void Fixtures::find_forces(const Box& area, std::vector<uint32_t>& indices) const {
  bounded_forces_.find(area, indices);
  indices.insert(indices.end(), endless_forces_.begin(), endless_forces_.end());
  if (!std::ranges::is_sorted(indices)) std::ranges::sort(indices);
}

void Fixtures::forget_moves() {
  forgotten_moves_ = seen_moves_ = move_count();
  moves_.clear();
}

uint64_t Fixtures::hash() const {
  Hasher hasher;
  for (const auto& [fixture, generation, moved_at] : slots_) {
    hasher.add(static_cast<uint32_t>(fixture.thing.index()), fixture.place, generation);
    if (const Force* force = fixture.force())
      hasher.add(force->kind, force->group, force->strength, force->extent, force->kill_radius);
    if (const TileMap* map = fixture.tile_map()) hasher.add(map->hash());
    if (const Outline* outline = fixture.outline()) {
      hasher.add(outline->placement.degrees, outline->radius, outline->id, outline->group, outline->is_closed,
                 outline->is_solid);
      for (const Vec2 corner : outline->corners()) hasher.add(corner);
    }
  }
  return hasher.value();
}

}  // namespace mote
