// One playing effect. It is a plain value: a copy is a snapshot.
#pragma once

#include "core/sim/clock.h"
#include "core/sim/looks.h"
#include "core/sim/random.h"
#include "core/sim/surroundings.h"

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
  int layer = 0;
  uint32_t seed = 0;
  int priority = 0;
  bool visible = true;

  Transform orientation() const { return Transform::of({}, rotation, mirrored ? -scale : scale); }
};

class Instance {
 public:
  /// An update longer than this many ticks is a seek. An effect that needs all its history advances
  /// by this much at most.
  static constexpr int64_t kLongestUpdate = 60;

  /// And one whose particles live longer than this, by this much at most.
  static constexpr int64_t kLongestSeekInUpdate = 3600;

  /// Begins `compiled`, which must outlive this use, and keeps the memory of earlier ones.
  void begin(const CompiledEffect& compiled, const Controls& start, double delay_seconds, mote_handle handle);

  void update(double seconds, Surroundings& world);
  /// Goes to a frame as if the controls had always been as they are. Raises no events.
  void seek(int64_t frame, Surroundings& world);
  /// Goes back to before its first tick.
  void rewind(Surroundings& world);
  /// Runs at most `most_ticks` on the way to a frame that is not behind. Returns whether it is there.
  bool approach(int64_t frame, int64_t most_ticks, Surroundings& world);
  /// The same for a call's share of replaying. Whatever is left, the next updates do.
  void catch_up(int64_t frame, Surroundings& world);

  /// Moves without leaving particles on the way.
  void teleport(Place place);
  /// Turns births on or off; for a while only, if `seconds` is above 0. Turning on an effect whose
  /// emitters have all finished starts them over.
  void set_emitting(bool on, double seconds);
  /// Stops births for good, so that the effect is over with its last particle.
  void finish();
  void set_parameter(size_t index, float value);
  /// Begins as another version of `old`'s effect, which has then always been playing.
  void succeed(const Instance& old, const CompiledEffect& compiled, Surroundings& world);
  /// Drops its oldest particles, silently, until that much of the budget is free. Returns how much is.
  size_t shed(size_t wanted);
  /// Of everything that decides what it does from now on.
  uint64_t hash() const;

  const CompiledEffect& compiled() const { return *compiled_; }
  mote_handle handle() const { return handle_; }
  /// The frame that has been simulated. Before the prewarm is done it is negative.
  int64_t frame() const { return tick_ - compiled_->prewarm; }
  /// Whether it is due and has run no tick yet.
  bool is_unseen() const { return unseen_ && clock_.ticks() >= 0; }
  /// Whether its past was too much work for one call. Its clock stands still until the replay is done.
  bool is_catching_up() const { return catching_up_; }
  /// Whether it lacks particles for that reason, and so is not fit to be seen.
  bool is_incomplete() const { return catching_up_ && skipped_; }
  bool is_over() const;
  bool needs_history() const;
  size_t particles() const;
  size_t load() const;

  const Pool& pool(size_t emitter) const { return emitters_[emitter].pool; }
  /// An emitter's particles now, placed relative to `origin`.
  Sight sight(size_t emitter, Place origin) const;
  /// The same, or, where all of them came and went within the last update, as they first appeared.
  Sight sight_for_drawing(size_t emitter, Place origin) const;

  Controls controls;

 private:
  friend class Tick;

  struct EmitterState {
    Pool pool;
    Cadence cadence;
    float distance_due = 0;  ///< The fraction of a birth that travel has earned.
    uint32_t distance_births = 0;
    bool shows_glimpse = false;
    bool was_empty = false;
    Pool glimpse;
  };

  /// Where one of the world's fixtures stood at this effect's latest tick.
  struct Sighting {
    Place place{};
    uint32_t jumps = UINT32_MAX;
  };

  /// The emitter with the parameters applied.
  const Emitter& emitter(size_t index) const {
    return tuned_ ? tuned_emitters_[index] : compiled_->effect.emitters[index];
  }
  uint32_t key(size_t index) const { return emitter_key(controls.seed, compiled_->programs[index].key); }
  /// Keeps the instance's load out of the world's while it changes, and puts it back however that ends.
  class LoadOnLoan;

  size_t work_of_a_tick() const;
  void rewind();
  void apply_parameters();
  void skip_toward(int64_t target);
  void run_tick(Place to, Vec2 velocity, double fixture_share, bool raises_events, Surroundings& world);
  void run_update(int64_t target, Surroundings& world);
  void keep_glimpses();
  void follow_with_anchor();

  const CompiledEffect* compiled_ = nullptr;
  mote_handle handle_{};
  std::vector<EmitterState> emitters_;            ///< May be longer than the effect's list.
  std::vector<std::optional<float>> parameters_;  ///< Those that the game has set.
  std::vector<Emitter> tuned_emitters_;
  std::vector<Sighting> sightings_;
  bool tuned_ = false;

  Clock clock_;
  int64_t tick_ = 0;   ///< Ticks run, prewarm included.
  int64_t epoch_ = 0;  ///< The tick at which the emitters' schedules began.
  bool emitting_ = true;
  int64_t switch_tick_ = kNever;  ///< From this tick on, `emitting_` is reversed.
  int64_t switched_at_ = 0;       ///< When the game last changed `emitting_`.
  bool finishing_ = false;
  bool unseen_ = true;
  bool catching_up_ = false;
  bool skipped_ = false;  ///< Whether the latest replay began without particles.

  Place anchor_;  ///< World-space pools hold positions relative to this.
  Place path_;    ///< Where the latest tick left the effect.
  double path_time_ = 0;
};

inline Sight Instance::sight(size_t index, Place origin) const {
  const Emitter& tuned = emitter(index);
  const Transform to_world = tuned.space == Space::kLocal
                                 ? controls.orientation().moved_to(controls.place.from(origin))
                                 : Transform{.origin = anchor_.from(origin)};
  return {&tuned,       &compiled_->programs[index], &emitters_[index].pool, clock_.back(), to_world,
          controls.tint};
}

inline Sight Instance::sight_for_drawing(size_t index, Place origin) const {
  Sight seen = sight(index, origin);
  if (const EmitterState& state = emitters_[index]; state.shows_glimpse && state.pool.live == 0) {
    seen.pool = &state.glimpse;
    seen.back = 0;
  }
  return seen;
}

}  // namespace mote
