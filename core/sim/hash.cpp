#include "core/sim/instance.h"

namespace mote {

Hasher Instance::hash_settings(Clock clock, int64_t tick) const {
  Hasher hasher;
  const Controls& c = controls();
  hasher.add(static_cast<uint32_t>(state_.size()), state_.handle, clock.ticks(), tick, state_.epoch,
             state_.emitting, state_.switch_tick, finishing_, state_.anchor, state_.path);
  hasher.add(c.place, c.rotation, c.scale, c.mirrored, c.tint, c.speed, c.rate, c.quality, c.seed,
             c.priority);
  for (const std::optional<float>& parameter : state_.parameters) hasher.add(parameter.value_or(-1));
  for (size_t i = 0; i < state_.size(); ++i)
    hasher.add(state_.program(i).key, state_.cadence_at(i, tick), state_.emitters[i].distance_due);
  return hasher;
}

uint64_t Instance::hash_when_calm(Clock slept) const {
  const Clock clock = clock_.after(slept);
  Hasher hasher =
      hash_settings(clock, std::max(state_.tick, clock.frame() > 0 ? clock.frame() + compiled().prewarm : 0));
  for (size_t i = 0; i < state_.size(); ++i) hasher.add(state_.numbers(i));
  return hasher.value();
}

uint64_t Instance::hash() const {
  Hasher hasher = hash_settings(clock_, state_.tick);
  for (size_t i = 0; i < state_.size(); ++i) {
    const Pool& own = pool(i);
    // Whether a column is stored or constant is no part of the state.
    for (size_t column = 0; column < kContact; ++column) {
      const float* values = own.data(static_cast<Column>(column));
      for (size_t row = own.begin; values != nullptr && row < own.end; ++row) {
        if (own.alive(row) &&
            std::bit_cast<uint32_t>(values[row]) != std::bit_cast<uint32_t>(own.layout().constants[column]))
          hasher.add(values[row]);
      }
    }
  }
  return hasher.value();
}

}  // namespace mote
