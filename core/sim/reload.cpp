// Carrying on as another version of an effect.
#include "core/sim/instance.h"

namespace mote {

void Instance::succeed(const Instance& old, const CompiledEffect& next, Environment& world) {
  // An effect that replays from its start is given this much of it, so that a reload never stalls the game.
  constexpr int64_t kLongestReplay = 600;
  begin(next, old.controls(), 0, old.state_.handle);
  controls().priority += next.priority - old.compiled().priority;
  for (size_t i = 0; i < old.state_.parameters.size(); ++i) {
    const auto found = std::ranges::find(next.parameters, old.compiled().parameters[i].name,
                                         &CompiledEffect::Parameter::name);
    if (found != next.parameters.end())
      state_.parameters[static_cast<size_t>(found - next.parameters.begin())] = old.state_.parameters[i];
  }
  state_.apply_parameters();
  const int64_t shift = next.prewarm - old.compiled().prewarm;
  // Births that have stopped stopped when they did, not from the start.
  const bool stopped = !old.state_.emitting && old.state_.switch_tick > old.state_.tick;
  state_.switch_tick = stopped ? old.switched_at_ + shift : kNever;
  if (!old.unseen_) {
    state_.tick = state_.epoch = old.state_.epoch > 0 ? std::max<int64_t>(old.state_.epoch + shift, 0) : 0;
    if (replays_from_start())
      state_.tick = std::max(state_.tick, old.clock_.frame() + next.prewarm - kLongestReplay);
    catch_up(std::max<int64_t>(old.clock_.frame(), 0), world);
  }
  clock_ = old.clock_;
  path_time_ = old.path_time_;
  state_.emitting = old.state_.emitting;
  switched_at_ = old.switched_at_ + shift;
  state_.switch_tick = old.state_.switch_tick == kNever ? kNever : old.state_.switch_tick + shift;
  finishing_ = old.finishing_;
}

}  // namespace mote
