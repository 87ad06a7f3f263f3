// Effects that are out of view cost nothing, and nobody can tell.
#include "core/world/world.h"

namespace mote {

void World::settle(Slot& slot) {
  const Instance& instance = slot.instance;
  const std::optional<Box> reach = instance.reach();
  if (!reach) return;
  if (const uint8_t groups = instance.compiled().force_groups & cast_.fixtures.groups().forces; groups != 0) {
    cast_.fixtures.find_forces(*reach, found_);
    if (std::ranges::any_of(found_,
                            [&](uint32_t i) { return (cast_.fixtures[i].force_group() & groups) != 0; }))
      return;
  }
  cast_.reaches.insert(instance.handle().index, *reach);
  slot.calm_from = instance.has_ticked() ? instance.state().tick + instance.compiled().horizon + 1 : 0;
}

void World::unsettle(uint32_t index) {
  Slot& slot = cast_.slots[index];
  if (!slot.is_settled()) return;
  wake(index);
  cast_.reaches.erase(index);
  slot.calm_from = kNever;
}

void World::unsettle_within(const Box& area, uint8_t force_groups, uint8_t collider_groups) {
  cast_.reaches.find(area, found_);
  for (const uint32_t index : found_) {
    const CompiledEffect& compiled = cast_.slots[index].instance.compiled();
    if ((compiled.force_groups & force_groups) != 0 || (compiled.collider_groups & collider_groups) != 0)
      unsettle(index);
  }
}

void World::unsettle_all() {
  for (uint32_t index = 0; index < cast_.slots.size(); ++index) unsettle(index);
}

bool World::put_to_sleep(Slot& slot) {
  Budget& budget = environment_.budget;
  const size_t load = budget.load - slot.load() + static_cast<size_t>(slot.instance.most_load());
  if (load > budget.limit) return false;
  slot.asleep_since = cast_.sleep_clocks.add_sleeper(slot.instance.controls().speed);
  budget.load = load;
  return true;
}

void World::list_as_awake(uint32_t index) {
  Slot& slot = cast_.slots[index];
  cast_.awake.insert(std::ranges::lower_bound(cast_.awake, slot.order, {},
                                              [&](uint32_t other) { return cast_.slots[other].order; }),
                     index);
  cast_.sleep_clocks.remove_sleeper(slot.instance.controls().speed);
  slot.asleep_since.reset();
}

void World::wake(uint32_t index) {
  Slot& slot = cast_.slots[index];
  if (!slot.asleep_since) return;
  const Clock since = *slot.asleep_since;
  const auto [now, before_last] = cast_.sleep_clocks.read(slot.instance.controls().speed);
  const size_t reserved = slot.load();
  list_as_awake(index);
  environment_.budget.load += slot.load() - reserved;
  slot.instance.wake(before_last - since, now - before_last, environment_);
}

}  // namespace mote
