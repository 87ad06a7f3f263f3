#include "core/world/world.h"

#include "core/sim/random.h"

namespace mote {

World::World(std::shared_ptr<const Library> library, const mote_world_options& options)
    : cast_{.library = std::move(library), .seed = options.seed} {
  surroundings_.budget = std::min<size_t>(options.max_particles, INT32_MAX);
  surroundings_.parallel = {options.parallel_for, options.parallel_user};
  surroundings_.make_room = [this](int priority, size_t wanted) { return make_room(priority, wanted); };
}

mote_handle World::play(std::string_view name, Place place, const mote_play_options& options) {
  const CompiledEffect* compiled = library().find(name);
  if (compiled == nullptr) return {};
  if (cast_.free.empty() && cast_.released > cast_.playing.size() / 2) drop_released();
  if (cast_.free.empty()) {
    cast_.slots.emplace_back();
    cast_.free.reserve(cast_.slots.capacity());
    cast_.playing.reserve(cast_.slots.capacity());
    cast_.free.push_back(static_cast<uint32_t>(cast_.slots.size() - 1));
  }
  Slot& slot = cast_.slots[cast_.free.back()];
  const mote_handle handle{cast_.free.back(), slot.generation + 1};
  auto seed = static_cast<uint32_t>(options.seed == MOTE_SEED_OWN ? compiled->effect.seed : options.seed);
  if (options.seed == MOTE_SEED_FRESH) seed = mote::hash(mix(cast_.seed), cast_.plays++);
  const Controls controls{.place = place,
                          .layer = options.layer,
                          .seed = seed,
                          .priority = compiled->effect.priority + options.priority};
  slot.instance.begin(*compiled, controls, options.delay, handle);
  slot.generation = handle.generation;
  cast_.playing.push_back(handle.index);
  cast_.free.pop_back();
  return handle;
}

const Instance* World::find(mote_handle handle) const {
  const Slot* slot = handle.index < cast_.slots.size() ? &cast_.slots[handle.index] : nullptr;
  return slot != nullptr && slot->in_use() && slot->generation == handle.generation ? &slot->instance
                                                                                    : nullptr;
}

Instance* World::find(mote_handle handle) {
  return std::as_const(*this).find(handle) == nullptr ? nullptr : &cast_.slots[handle.index].instance;
}

void World::release(Slot& slot) {
  surroundings_.load -= slot.instance.load();
  ++slot.generation;
  ++cast_.released;
}

void World::drop_released() {
  if (std::exchange(cast_.released, 0) == 0) return;
  std::erase_if(cast_.playing, [&](uint32_t index) {
    const bool released = !cast_.slots[index].in_use();
    if (released) cast_.free.push_back(index);
    return released;
  });
}

void World::remove(mote_handle handle) {
  if (find(handle) != nullptr) release(cast_.slots[handle.index]);
}

void World::remove_all() {
  for_each_playing(cast_, [&](Slot& slot) { release(slot); });
}

mote_fixture World::add_fixture(decltype(Fixture::thing) thing, Place place) {
  std::vector<Fixture>& fixtures = surroundings_.fixtures;
  auto slot =
      std::ranges::find_if(fixtures, [](const Fixture& fixture) { return fixture.thing.index() == 0; });
  if (slot == fixtures.end()) slot = fixtures.emplace(slot);
  *slot = {std::move(thing), place, slot->generation + 1, slot->jumps + 1};
  return {static_cast<uint32_t>(slot - fixtures.begin()), slot->generation};
}

Fixture* World::find(mote_fixture handle) {
  if (handle.index >= surroundings_.fixtures.size()) return nullptr;
  Fixture& fixture = surroundings_.fixtures[handle.index];
  return fixture.generation == handle.generation && fixture.thing.index() != 0 ? &fixture : nullptr;
}

void World::update(double seconds, uint32_t times) {
  surroundings_.events.clear();
  if (cast_.library_of_events != cast_.library) cast_.library_of_events = cast_.library;
  for (; times > 0; --times) {
    lowest_priority_ = INT32_MIN;
    for_each_playing(cast_, [&](Slot& slot) {
      slot.instance.update(seconds, surroundings_);
      if (slot.instance.is_over()) release(slot);
    });
    drop_released();
  }
  lowest_priority_ = INT32_MIN;
}

size_t World::make_room(int priority, size_t wanted) {
  size_t freed = 0;
  while (freed < wanted && lowest_priority_ < priority) {
    int next = priority;
    for_each_playing(cast_, [&](Slot& slot) {
      const int own = slot.instance.controls.priority;
      if (own == lowest_priority_ && freed < wanted) freed += slot.instance.shed(wanted - freed);
      if (own > lowest_priority_) next = std::min(next, own);
    });
    if (freed < wanted) lowest_priority_ = next;
  }
  surroundings_.load -= freed;
  return freed;
}

void World::set_library(std::shared_ptr<const Library> library) {
  std::vector<std::pair<Slot*, std::optional<Instance>>> successors;
  for_each_playing(cast_, [&](Slot& slot) { successors.emplace_back(&slot, std::nullopt); });
  // They share the budget out anew, the most important first, and take nothing from the old ones meanwhile.
  std::ranges::stable_sort(successors, std::greater{},
                           [](const auto& entry) { return entry.first->instance.controls.priority; });
  BudgetCheckpoint checkpoint(surroundings_);
  surroundings_.load = 0;
  lowest_priority_ = INT32_MAX;
  for (auto& [slot, successor] : successors) {
    if (const CompiledEffect* compiled = library->find(slot->instance.compiled().effect.name))
      successor.emplace().succeed(slot->instance, *compiled, surroundings_);
  }

  checkpoint.keep();
  for (auto& [slot, successor] : successors) {
    if (successor) {
      slot->instance = std::move(*successor);
    } else {
      release(*slot);
    }
  }
  lowest_priority_ = INT32_MIN;
  cast_.library = std::move(library);
}

void World::save(Saved& saved) const {
  saved.cast = cast_;
  saved.fixtures = surroundings_.fixtures;
  saved.events = surroundings_.events;
  saved.load = surroundings_.load;
  saved.shed = surroundings_.shed;
}

void World::restore(const Saved& saved) {
  cast_ = saved.cast;
  surroundings_.fixtures = saved.fixtures;
  surroundings_.events = saved.events;
  surroundings_.load = saved.load;
  surroundings_.shed = saved.shed;
}

uint64_t World::hash() const {
  Hasher hasher;
  hasher.add(cast_.seed, cast_.plays);
  for_each_playing(cast_, [&](const Slot& slot) { hasher.add(slot.instance.hash()); });
  for (const Fixture& fixture : surroundings_.fixtures) {
    hasher.add(static_cast<uint32_t>(fixture.thing.index()), fixture.place, fixture.generation);
    std::visit(Overloaded{[](std::monostate) {},
                          [&](const Vortex& vortex) { hasher.add(vortex.speed, vortex.scale, vortex.group); },
                          [&](const Attractor& attractor) {
                            hasher.add(attractor.strength, attractor.radius, attractor.kill_radius,
                                       attractor.group);
                          },
                          [&](const Collider& c) {
                            hasher.add(c.shape, c.rotation, c.length, c.size, c.radius, c.id, c.group);
                            for (const Vec2 point : c.points) hasher.add(point);
                          }},
               fixture.thing);
  }
  return hasher.value();
}

mote_stats World::stats() const {
  mote_stats stats{cast_.playing.size() - cast_.released, 0, surroundings_.shed};
  for_each_playing(cast_, [&](const Slot& slot) { stats.particles += slot.instance.particles(); });
  return stats;
}

}  // namespace mote
