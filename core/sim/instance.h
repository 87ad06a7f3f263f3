// One playing effect. It is a plain value: a copy is a snapshot.
#pragma once

#include "core/sim/appearance.h"
#include "core/sim/clock.h"
#include "core/sim/glimpses.h"
#include "core/sim/tick.h"

namespace mote {

class Instance {
 public:
  /// An update longer than this many ticks is a seek. An effect that replays from its start advances
  /// by this much at most.
  static constexpr int64_t kLongestUpdate = 60;

  /// And one whose particles live longer than this, by this much at most.
  static constexpr int64_t kLongestSeekInUpdate = 3600;

  /// Begins `compiled`, which must outlive this use, and keeps the memory of earlier ones.
  void begin(const CompiledEffect& compiled, const Controls& start, double delay_seconds, mote_handle handle);

  /// `is_calm` says that it stands still and that no collider has moved within its reach.
  void update(double seconds, Environment& world, bool is_calm = false) {
    take_moves(*world.fixtures, is_calm);
    if (seconds > 0) glimpses_.clear();
    advance(Clock::of_seconds(seconds * controls().speed), world, is_calm);
  }
  /// Makes up for the updates that it has slept through: all but the last, and the last.
  void wake(Clock earlier, Clock last, Environment& world);
  /// Goes to a frame as if the controls had always been as they are. Raises no events.
  void seek(int64_t frame, Environment& world);
  /// Goes back to before its first tick.
  void rewind(Environment& world);
  /// Runs at most `most_ticks` on the way to a frame that is not behind. Returns whether it is there.
  bool approach(int64_t frame, int64_t most_ticks, Environment& world);
  /// The same for as much as one call may do of replaying. Whatever is left, the next updates do.
  void catch_up(int64_t frame, Environment& world);

  /// Moves without leaving particles on the way.
  void teleport(Place place);
  /// Turns births on or off; for a while only, if `seconds` is above 0. Turning on an effect whose
  /// emitters have all finished starts them over.
  void set_emitting(bool on, double seconds);
  /// Stops births for good, so that the effect is over with its last particle.
  void finish();
  void set_parameter(size_t index, float value);
  /// Begins as another version of `old`'s effect, which has then always been playing.
  void succeed(const Instance& old, const CompiledEffect& next, Environment& world);
  size_t drop_oldest(size_t wanted);
  /// Of everything that decides what it does from now on.
  uint64_t hash() const;
  /// The same for a calm effect, whose particles follow from the rest, as it will be after `slept`.
  uint64_t hash_when_calm(Clock slept) const;

  Controls& controls() { return state_.controls; }
  const Controls& controls() const { return state_.controls; }
  const EffectState& state() const { return state_; }
  const CompiledEffect& compiled() const { return *state_.compiled; }
  mote_handle handle() const { return state_.handle; }
  /// The frame that has been simulated. Before the prewarm is done it is negative.
  int64_t frame() const { return state_.tick - compiled().prewarm; }
  bool has_ticked() const { return !unseen_; }
  /// Whether it is due and has run no tick yet.
  bool is_unseen() const { return unseen_ && clock_.ticks() >= 0; }
  /// Whether its past was too much work for one call. Its clock stands still until the replay is done.
  bool is_catching_up() const { return catching_up_; }
  /// Whether it lacks particles for that reason, and so is not fit to be seen.
  bool is_incomplete() const { return catching_up_ && skipped_; }
  bool is_over() const;
  bool replays_from_start() const {
    return compiled().replays_from_start() || controls().rate >= compiled().rate_for_cap;
  }
  /// Whether one call could bring it back exactly after any time, if nothing changed meanwhile.
  bool can_sleep() const;
  /// All that it can cover in the world once it has stood as it is for a chain of lifetimes, if no fixture
  /// pulls or pushes it; or nothing if that is not known.
  std::optional<Box> reach() const;
  size_t particles() const;
  /// Against the particle budget: now, at the most while it stands still, and what the next update can add.
  size_t load() const { return load_; }
  double most_load() const { return compiled().most_load * std::max(std::ceil(controls().rate), 1.0f); }
  double most_growth_in(double seconds) const;

  const Pool& pool(size_t emitter) const { return state_.emitters[emitter].pool; }
  /// An emitter's particles now, placed relative to `origin`.
  EmitterView view(size_t emitter, Place origin) const;
  /// The same, or, where all of them came and went within the last update, as they first appeared.
  EmitterView view_for_drawing(size_t emitter, Place origin) const;

 private:
  // instance.cpp
  void rewind();
  void take_moves(const Fixtures& fixtures, bool is_calm);
  void advance(Clock span, Environment& world, bool is_calm);
  void run_update(int64_t target, Environment& world);
  void run_tick(const Tick::Course& course, Environment& world);

  // seeking.cpp
  size_t work_of_a_tick() const;
  void skip_toward(int64_t target, Environment& world);

  // hash.cpp
  Hasher hash_settings(Clock clock, int64_t tick) const;

  EffectState state_;
  Glimpses glimpses_;
  Clock clock_;
  double path_time_ = 0;  ///< When it was at the end of its path.
  size_t load_ = 0;
  uint64_t moves_seen_ = 0;
  int64_t switched_at_ = 0;  ///< When the game last turned births on or off.
  bool finishing_ = false;
  bool unseen_ = true;
  bool catching_up_ = false;
  bool skipped_ = false;  ///< Whether the latest replay began without particles.
};

inline EmitterView Instance::view(size_t index, Place origin) const {
  const Program& program = state_.program(index);
  const Transform to_world = program.is_local
                                 ? controls().orientation().moved_to(controls().place.from(origin))
                                 : Transform{.origin = state_.anchor.from(origin)};
  return {&program, &state_.numbers(index), &pool(index), clock_.back(), to_world, controls().tint};
}

inline EmitterView Instance::view_for_drawing(size_t index, Place origin) const {
  EmitterView seen = view(index, origin);
  if (const Pool* glimpse = seen.pool->live == 0 ? glimpses_.of(index, state_) : nullptr) {
    seen.pool = glimpse;
    seen.back = 0;
  }
  return seen;
}

}  // namespace mote
