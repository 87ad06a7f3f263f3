// Pictures of particles that came and went within one update, so that a slow game misses no flash.
#pragma once

#include "core/sim/state.h"

namespace mote {

class Glimpses {
 public:
  void clear() {
    for (Glimpse& glimpse : glimpses_) {
      glimpse.pool.clear();
      glimpse.is_shown = false;
    }
  }

  /// Before an update of several ticks.
  void watch(const EffectState& state) {
    glimpses_.resize(std::max(glimpses_.size(), state.size()));
    for (size_t i = 0; i < state.size(); ++i) glimpses_[i].was_empty = state.emitters[i].pool.live == 0;
  }

  /// After each of them but the last.
  void keep(const EffectState& state) {
    for (size_t i = 0; i < state.size(); ++i) {
      Glimpse& glimpse = glimpses_[i];
      if (!glimpse.was_empty || state.emitters[i].pool.live == 0 ||
          state.program(i).longest_life > kBriefLife)
        continue;
      glimpse.pool = state.emitters[i].pool;
      glimpse.anchor = state.anchor;
      glimpse.is_shown = true;
      glimpse.was_empty = false;
    }
  }

  /// Null if that emitter has none to show.
  const Pool* of(size_t index, const EffectState& state) const {
    const bool is_shown = index < glimpses_.size() && glimpses_[index].is_shown &&
                          (state.program(index).is_local || glimpses_[index].anchor == state.anchor);
    return is_shown ? &glimpses_[index].pool : nullptr;
  }

 private:
  struct Glimpse {
    Pool pool;
    Place anchor;
    bool is_shown = false;
    bool was_empty = false;
  };

  std::vector<Glimpse> glimpses_;
};

}  // namespace mote
