// Getting to a frame without playing all the way there.
#include <utility>

#include "core/sim/instance.h"

namespace mote {

size_t Instance::work_of_a_tick() const {
  // A ballistic pool's tick only counts its rows, and an empty one's is not free.
  size_t work = 0;
  for (size_t i = 0; i < state_.size(); ++i) work += 16 + state_.load(i) / (pool(i).is_ballistic() ? 16 : 1);
  return work;
}

void Instance::rewind(Environment& world) {
  world.budget.load -= load_;
  rewind();
}

void Instance::seek(int64_t frame, Environment& world) {
  rewind(world);
  approach(frame, kNever, world);
}

bool Instance::approach(int64_t frame, int64_t most_ticks, Environment& world) {
  const int64_t target = std::min(frame, Clock::kLastTick) + compiled().prewarm;
  take_moves(*world.fixtures, false);
  skip_toward(target, world);
  for (; state_.tick < target && most_ticks > 0; --most_ticks) run_tick({controls().place}, world);
  glimpses_.clear();
  clock_ = Clock(this->frame());
  path_time_ = clock_.ticks();
  unseen_ = catching_up_ = false;
  skipped_ = skipped_ && state_.tick < target;
  return state_.tick >= target;
}

void Instance::catch_up(int64_t frame, Environment& world) {
  for (size_t work = 0; !approach(frame, 1, world);) {
    work += work_of_a_tick();
    if (work < kMaxReplayWork) continue;
    clock_ = Clock(frame);
    catching_up_ = true;
    return;
  }
}

void Instance::skip_toward(int64_t target, Environment& world) {
  // Once an effect is spent, nothing is left to replay, whatever its history.
  const bool spent = compiled().length != kNever &&
                     target - state_.epoch > compiled().length + compiled().prewarm && state_.epoch == 0;
  if (!spent && (target - state_.tick <= compiled().horizon || replays_from_start())) return;
  state_.skip_to(spent ? target : target - compiled().horizon);
  world.budget.load -= std::exchange(load_, 0);
  skipped_ = true;
}

bool Instance::can_sleep() const {
  const double work =
      (most_load() + 16.0 * static_cast<double>(state_.size())) * static_cast<double>(compiled().horizon + 1);
  return compiled().births_end == kNever && !compiled().has_events && !finishing_ && !catching_up_ &&
         !replays_from_start() && compiled().horizon <= kLongestSeekInUpdate && work < kMaxReplayWork;
}

std::optional<Box> Instance::reach() const {
  const std::optional<Reach>& own = compiled().reach;
  if (!own || controls().place != state_.path) return {};
  const Transform upright = Transform::of({}, 0, controls().orientation().scale);
  // A pixel allows for snapping, and more for a size that snaps.
  return (own->turning.through(controls().orientation()) + own->upright.through(upright))
      .grown(2 + kFarthestPushOut * static_cast<float>(own->collisions))
      .moved(controls().place);
}

}  // namespace mote
