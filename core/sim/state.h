// All that a tick of one playing effect reads and changes.
#pragma once

#include "core/sim/fixtures.h"
#include "core/sim/program.h"

namespace mote {

/// What the game may change at any time.
struct Controls {
  Place place{};
  float rotation = 0;
  float scale = 1;
  bool mirrored = false;
  Rgba tint = {1, 1, 1, 1};
  float speed = 1;
  float rate = 1;
  float quality = 1;
  int layer = 0;
  uint32_t seed = 0;
  int priority = 0;
  bool visible = true;

  Transform orientation() const { return Transform::of({}, rotation, mirrored ? -scale : scale); }
};

struct EmitterState {
  Pool pool;
  Cadence cadence;
  float distance_due = 0;  ///< The fraction of a birth that travel has earned.
  uint32_t distance_births = 0;
  std::vector<Numbers> tuned;  ///< One, if the emitter has tracks.
};

struct EffectState {
  const Program& program(size_t index) const { return compiled->programs[index]; }
  size_t size() const { return compiled->programs.size(); }
  /// With the parameters applied.
  const Numbers& numbers(size_t index) const {
    return program(index).tracks.empty() ? program(index).numbers : emitters[index].tuned[0];
  }
  uint32_t key(size_t index) const { return emitter_key(controls.seed, program(index).key); }
  float quality(size_t index) const { return std::max(controls.quality, program(index).least_quality); }
  /// The factor of an emitter's own births.
  double rate(size_t index) const { return static_cast<double>(controls.rate) * quality(index); }

  /// What a pool counts for against the particle budget.
  size_t load(size_t index) const {
    const Pool& pool = emitters[index].pool;
    return (pool.layout().linger > 0 ? pool.rows() : pool.live) * program(index).weight();
  }
  size_t load() const {
    size_t total = 0;
    for (size_t i = 0, count = size(); i < count; ++i) total += load(i);
    return total;
  }

  /// Goes back to before the first tick, and keeps the memory.
  void rewind();
  /// Goes to a later tick with no particles.
  void skip_to(int64_t later_tick);
  Cadence cadence_at(size_t index, int64_t later_tick) const;
  void apply_parameters();
  /// Drops its oldest particles, silently, until that much of the budget is free. Returns how much is.
  size_t drop_oldest(size_t wanted);

  const CompiledEffect* compiled = nullptr;
  mote_handle handle{};
  Controls controls;
  std::vector<EmitterState> emitters;            ///< May be longer than the effect's list.
  std::vector<std::optional<float>> parameters;  ///< Those that the game has set.
  std::vector<FormerPlace> moved;  ///< The colliders that have moved since its latest tick, by rising index.

  int64_t tick = 0;   ///< Ticks run, prewarm included.
  int64_t epoch = 0;  ///< The tick at which the emitters' schedules began.
  bool emitting = true;
  int64_t switch_tick = kNever;  ///< From this tick on, `emitting` is reversed.
  Place anchor;                  ///< World-space pools hold positions relative to this.
  Place path;                    ///< Where the latest tick left the effect.
};

}  // namespace mote
