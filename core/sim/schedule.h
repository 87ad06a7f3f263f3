// When an emitter gives birth. Everything here is a closed form of the tick, so it can be skipped to.
#pragma once

#include "core/effect/values.h"

namespace mote {

struct Emitter;

inline constexpr int64_t kNever = INT64_MAX / 2;

/// An emitter's timing in ticks, counted from when its effect started. Loops that differ at random come
/// from a short table that repeats; `key`, the playing emitter's own, says where in it to begin.
class Schedule {
 public:
  /// The weight of one tick at the emitter's plain rate.
  static constexpr uint64_t kFullWeight = 1024;
  static constexpr uint32_t kVariedLoops = 16;

  struct TimedBurst {
    int64_t first;
    int64_t last;
    int64_t interval;
    Range count;

    bool fires(int64_t tick) const { return tick >= first && tick <= last && (tick - first) % interval == 0; }
  };

  struct Moment {
    int64_t tick = -1;   ///< Into the current loop, or -1 while it waits, pauses or is over.
    float progress = 0;  ///< From 0 to 1, for curves over time. It holds at 1 once the duration is over.
    uint32_t loop = 0;   ///< Differs from one loop to the next.
  };

  Schedule() = default;
  /// Part of the compiler. With `seamless` above 0, the first so many ticks after the delay repeat for ever.
  explicit Schedule(const Emitter& emitter, int64_t seamless = 0);

  Moment at(int64_t tick, uint32_t key) const {
    return tick >= steady_from_ ? Moment{tick - delay_} : work_out(tick, key);
  }
  /// The summed weight of the rate's factors over the ticks from `from` up to `to`.
  uint64_t weight_between(int64_t from, int64_t to, uint32_t key) const {
    if (from >= steady_from_) return static_cast<uint64_t>(to - from) * loops_[0].tick_weight;
    return weight_before(to, key) - weight_before(from, key);
  }
  /// Whether nothing but its rate can give birth at that tick of its loop.
  bool is_idle(int64_t tick_in_loop) const {
    return !streams_otherwise_ &&
           std::ranges::none_of(bursts_, [&](const TimedBurst& burst) { return burst.fires(tick_in_loop); });
  }
  /// The first tick from which nothing is born any more, whatever the key, or kNever.
  int64_t end() const { return end_; }
  /// The fewest ticks from one loop to the next; 0 if it does not loop.
  int64_t period() const { return period_; }
  int64_t seamless() const { return seamless_; }
  /// The latest tick, up to `tick`, at which the seamless loop began again; 0 if there is none.
  int64_t seam(int64_t tick) const {
    return seamless_ > 0 && tick >= delay_ ? tick - (tick - delay_) % seamless_ : 0;
  }
  /// The nearest rate that gives a whole number of births in each seamless loop.
  double fitted_rate(double per_second, uint32_t key) const;
  const std::vector<TimedBurst>& bursts() const { return bursts_; }

 private:
  /// A wait, then emission, then the pause.
  struct Loop {
    int64_t wait = 0;
    int64_t duration = kNever;
    uint64_t tick_weight = kFullWeight;
    int64_t start = 0;  ///< Ticks and weight of the table's loops before this one.
    uint64_t weight_before = 0;
  };

  struct Position {
    const Loop& loop;
    int64_t round;  ///< How often the whole table has passed.
    int64_t tick;   ///< From the end of the loop's wait.
  };

  Moment work_out(int64_t tick, uint32_t key) const;
  uint64_t weight_before(int64_t tick, uint32_t key) const;
  void make_loops(const Emitter& emitter);
  const Loop& first_loop(uint32_t key) const { return loops_[key & (loops_.size() - 1)]; }
  Position position_after(int64_t ticks, uint32_t key) const;
  uint64_t weight_of_first(int64_t ticks, uint32_t key) const;
  uint64_t weight_in(const Loop& loop, int64_t ticks) const;

  int64_t delay_ = 0;
  int64_t steady_from_ = kNever;  ///< From this tick on, all ticks are alike.
  int64_t period_ = 0;
  int64_t seamless_ = 0;
  int64_t end_ = 0;
  bool streams_otherwise_ = false;
  std::vector<Loop> loops_;  ///< A power of two of them.
  int64_t table_ticks_ = 0;
  uint64_t table_weight_ = 0;
  std::vector<TimedBurst> bursts_;
  std::vector<uint32_t> curve_sums_;  ///< Of the rate curve, over equal cells. Empty without one.
};

/// Turns a rate into whole births, in integers: one long advance equals many short ones.
class Cadence {
 public:
  struct Births {
    uint64_t count;
    uint64_t ordinal;  ///< How many came before.
    float first;       ///< The fraction of the advance that passes before the first.
    float spacing;     ///< And between each and the next.
  };

  /// The births in the ticks from `from` up to `to`.
  Births advance(const Schedule& schedule, uint32_t key, double per_second, int64_t from, int64_t to);

 private:
  static constexpr uint64_t kOneBirth = Schedule::kFullWeight * 1000 * 60;

  uint64_t phase_ = kOneBirth - 1;  ///< So the first birth comes at once.
  uint64_t born_ = 0;
};

}  // namespace mote
