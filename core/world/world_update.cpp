// Letting time pass, on one thread or several, within the particle budget.
#include "core/world/world.h"

namespace mote {

void World::update(double seconds, uint32_t times) {
  environment_.events.clear();
  if (cast_.library_of_events != cast_.library) cast_.library_of_events = cast_.library;
  for (; times > 0; --times) update_once(seconds);
}

void World::update_once(double seconds) {
  drop_released();
  for_each_awake(cast_, [&](Slot& slot) {
    if (!slot.is_settled() && slot.instance.can_sleep()) settle(slot);
  });
  if (seconds > 0) {
    if (camera.culls()) {
      const Box view = camera.view();
      cast_.sleep_clocks.reserve(cast_.awake.size());
      std::erase_if(cast_.awake, [&](uint32_t index) {
        Slot& slot = cast_.slots[index];
        return slot.is_calm() && !cast_.reaches.box(index).overlaps(view) && put_to_sleep(slot);
      });
    }
    cast_.sleep_clocks.advance(seconds);
  }

  lowest_priority_ = INT32_MIN;
  const bool is_done = update_in_parallel(seconds);
  for_each_awake(cast_, [&](Slot& slot) {
    const uint64_t dropped = environment_.budget.dropped;
    if (!is_done) slot.instance.update(seconds, environment_, slot.is_calm());
    if (environment_.budget.dropped != dropped) disturb(slot.instance.handle());
    if (slot.instance.is_over()) release(slot);
  });
  drop_released();
  cast_.fixtures.forget_moves();
  lowest_priority_ = INT32_MIN;
}

/// Effects share nothing but the budget, so they may run in any order unless that could run out.
bool World::update_in_parallel(double seconds) {
  const auto instance = [&](size_t i) -> Instance& { return cast_.slots[cast_.awake[i]].instance; };
  Budget& budget = environment_.budget;
  if (!environment_.parallel.cut_into_jobs(
          cast_.awake.size(), [&](size_t i) { return instance(i).load(); }, cuts_))
    return false;
  auto most = static_cast<double>(budget.load);
  for (size_t i = 0; i < cast_.awake.size(); ++i) most += instance(i).most_growth_in(seconds);
  if (most > static_cast<double>(budget.limit)) return false;

  const size_t jobs = cuts_.size() - 1;
  job_environments_.resize(std::max(job_environments_.size(), jobs));
  const auto own = std::span(job_environments_).first(jobs);
  const Budget before = budget;
  for (Environment& job : own) {
    job.fixtures = &cast_.fixtures;
    job.budget = before;
    job.events.clear();
  }
  const auto add_up = [&] {
    for (Environment& job : own) {
      budget.load += job.budget.load - before.load;
      budget.dropped += job.budget.dropped - before.dropped;
      environment_.ticks_run += std::exchange(job.ticks_run, 0);
    }
  };
  try {
    environment_.parallel.for_each(jobs, [&](size_t job) {
      for (size_t i = cuts_[job]; i < cuts_[job + 1]; ++i)
        instance(i).update(seconds, own[job], cast_.slots[cast_.awake[i]].is_calm());
    });
  } catch (...) {
    add_up();
    throw;
  }
  add_up();
  for (const Environment& job : own)
    environment_.events.insert(environment_.events.end(), job.events.begin(), job.events.end());
  return true;
}

size_t World::make_room(int priority, size_t wanted) {
  size_t freed = 0;
  while (freed < wanted && lowest_priority_ < priority) {
    int next = priority;
    for_each_awake(cast_, [&](Slot& slot) {
      const int own = slot.instance.controls().priority;
      if (own == lowest_priority_ && freed < wanted) {
        freed += slot.instance.drop_oldest(wanted - freed);
        disturb(slot.instance.handle());
      }
      if (own > lowest_priority_) next = std::min(next, own);
    });
    if (freed < wanted) lowest_priority_ = next;
  }
  environment_.budget.load -= freed;
  return freed;
}

}  // namespace mote
