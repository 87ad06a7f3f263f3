#include "core/world/world.h"

#include "core/sim/random.h"

namespace mote {

World::World(std::shared_ptr<const Library> library, const mote_world_options& options)
    : cast_{.library = std::move(library), .seed = options.seed} {
  environment_.fixtures = &cast_.fixtures;
  environment_.budget.limit = std::min<size_t>(options.max_particles, INT32_MAX);
  environment_.parallel = {options.parallel_for, options.parallel_user};
  environment_.make_room = [this](int priority, size_t wanted) { return make_room(priority, wanted); };
}

mote_handle World::play(std::string_view name, Place place, const mote_play_options& options) {
  const CompiledEffect* compiled = library().find(name);
  if (compiled == nullptr) return {};
  if (cast_.free.empty() && cast_.released > cast_.slots.size() / 2) drop_released();
  if (cast_.free.empty()) {
    cast_.slots.emplace_back();
    cast_.free.reserve(cast_.slots.capacity());
    cast_.awake.reserve(cast_.slots.capacity());
    cast_.free.push_back(static_cast<uint32_t>(cast_.slots.size() - 1));
  }
  Slot& slot = cast_.slots[cast_.free.back()];
  const mote_handle handle{cast_.free.back(), slot.generation + 1};
  auto seed = static_cast<uint32_t>(options.seed == MOTE_SEED_OWN ? compiled->seed : options.seed);
  if (options.seed == MOTE_SEED_FRESH) seed = mote::hash(mix(cast_.seed), cast_.fresh_seeds++);
  const Controls controls{.place = place,
                          .quality = cast_.quality,
                          .layer = options.layer,
                          .seed = seed,
                          .priority = compiled->priority + options.priority};
  slot.instance.begin(*compiled, controls, options.delay, handle);
  slot.generation = handle.generation;
  slot.order = cast_.plays++;
  cast_.awake.push_back(handle.index);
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
  const uint32_t index = slot.instance.handle().index;
  environment_.budget.load -= slot.load();
  if (slot.asleep_since) list_as_awake(index);
  cast_.reaches.erase(index);
  slot.calm_from = kNever;
  ++slot.generation;
  ++cast_.released;
}

void World::drop_released() {
  if (std::exchange(cast_.released, 0) == 0) return;
  std::erase_if(cast_.awake, [&](uint32_t index) {
    const bool released = !cast_.slots[index].in_use();
    if (released) cast_.free.push_back(index);
    return released;
  });
}

void World::remove(mote_handle handle) {
  if (find(handle) != nullptr) release(cast_.slots[handle.index]);
}

void World::remove_all() {
  for (Slot& slot : cast_.slots) {
    if (slot.in_use()) release(slot);
  }
}

void World::seek(mote_handle handle, int64_t frame) {
  disturb(handle);
  cast_.fixtures.note_moves_seen();
  find(handle)->seek(frame, environment_);
}

void World::set_quality(float quality) {
  if (quality == cast_.quality) return;
  unsettle_all();
  cast_.quality = quality;
  for_each_awake(cast_, [&](Slot& slot) { slot.instance.controls().quality = quality; });
}

void World::set_library(std::shared_ptr<const Library> library) {
  for (uint32_t index = 0; index < cast_.slots.size(); ++index) wake(index);
  cast_.fixtures.note_moves_seen();
  std::vector<std::pair<Slot*, std::optional<Instance>>> successors;
  for_each_awake(cast_, [&](Slot& slot) { successors.emplace_back(&slot, std::nullopt); });
  // They share the budget out anew, the most important first, and take nothing from the old ones meanwhile.
  std::ranges::stable_sort(successors, std::greater{},
                           [](const auto& entry) { return entry.first->instance.controls().priority; });
  BudgetCheckpoint checkpoint(environment_.budget);
  environment_.budget.load = 0;
  lowest_priority_ = INT32_MAX;
  for (auto& [slot, successor] : successors) {
    if (const CompiledEffect* compiled = library->find(slot->instance.compiled().name))
      successor.emplace().succeed(slot->instance, *compiled, environment_);
  }

  for (auto& [slot, successor] : successors) {
    if (successor) {
      slot->instance = std::move(*successor);
    } else {
      environment_.budget.load += slot->load();
      release(*slot);
    }
  }
  checkpoint.keep();
  unsettle_all();
  lowest_priority_ = INT32_MIN;
  cast_.library = std::move(library);
}

void World::save(Saved& saved) const {
  saved.cast = cast_;
  saved.events = environment_.events;
  saved.budget = environment_.budget;
}

void World::restore(const Saved& saved) {
  cast_ = saved.cast;
  environment_.events = saved.events;
  environment_.budget = {environment_.budget.limit, saved.budget.load, saved.budget.dropped};
}

uint64_t World::hash() const {
  Hasher hasher;
  hasher.add(cast_.seed, cast_.fresh_seeds, cast_.quality, cast_.fixtures.hash());
  for (const Slot& slot : cast_.slots) {
    if (!slot.in_use()) continue;
    const Instance& instance = slot.instance;
    const Clock slept = slot.asleep_since
                            ? cast_.sleep_clocks.read(instance.controls().speed).now - *slot.asleep_since
                            : Clock();
    hasher.add(slot.order, slot.is_calm() ? instance.hash_when_calm(slept) : instance.hash());
  }
  return hasher.value();
}

mote_stats World::stats() const {
  const size_t asleep = cast_.sleep_clocks.sleepers();
  mote_stats stats{cast_.awake.size() - cast_.released + asleep, 0, environment_.budget.dropped, asleep};
  for_each_awake(cast_, [&](const Slot& slot) { stats.particles += slot.instance.particles(); });
  return stats;
}

}  // namespace mote
