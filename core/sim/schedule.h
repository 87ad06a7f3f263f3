// When an emitter gives birth. Everything here is a closed form of the tick, so it can be skipped to.
#pragma once

#include "core/effect/effect.h"
#include "core/sim/spline.h"

namespace mote {

inline constexpr int64_t kNever = INT64_MAX / 2;

/// An emitter's timing in ticks, counted from when its effect started.
class Schedule {
 public:
  /// The weight of one tick at the emitter's plain rate.
  static constexpr uint64_t kFullWeight = 1024;

  struct TimedBurst {
    int64_t first;
    int64_t last;
    int64_t interval;
    Range count;

    bool fires(int64_t tick) const { return tick >= first && tick <= last && (tick - first) % interval == 0; }
  };

  Schedule() = default;
  /// With `seamless` above 0, the first so many ticks after the delay repeat for ever.
  explicit Schedule(const Emitter& emitter, int64_t seamless = 0);

  /// Ticks into the current loop, or -1 while it waits, pauses or is over.
  int64_t tick_in_loop(int64_t tick) const;
  /// From 0 to 1, for curves over time. It holds at 1 once the duration is over.
  float progress(int64_t tick) const;
  /// The summed weight of the rate curve over all ticks before `tick`.
  uint64_t weight_before(int64_t tick) const;
  /// The first tick from which nothing is born any more, or kNever.
  int64_t end() const { return end_; }
  /// Ticks from one loop to the next; 0 if it does not loop.
  int64_t period() const { return period_; }
  int64_t seamless() const { return seamless_; }
  /// The latest tick, up to `tick`, at which the seamless loop began again; 0 if there is none.
  int64_t seam(int64_t tick) const {
    return seamless_ > 0 && tick >= delay_ ? tick - (tick - delay_) % seamless_ : 0;
  }
  /// The nearest rate that gives a whole number of births in each seamless loop.
  double fitted_rate(double per_second) const;
  const std::vector<TimedBurst>& bursts() const { return bursts_; }

 private:
  int64_t since_loop(int64_t tick) const;
  uint64_t weight_of_first(int64_t ticks) const;
  uint64_t weight_in_loop(int64_t ticks) const;

  int64_t delay_ = 0;
  int64_t duration_ = kNever;
  int64_t period_ = 0;
  int64_t seamless_ = 0;
  int64_t end_ = 0;
  std::vector<TimedBurst> bursts_;
  std::vector<uint64_t> weight_sums_;  ///< Empty without a rate curve.
};

/// Turns a rate into whole births, in integers: one long advance equals many short ones.
class Cadence {
 public:
  struct Births {
    uint64_t count;
    uint64_t ordinal;  ///< How many came before.
    float first;       ///< The share of the advance that passes before the first.
    float spacing;     ///< And between each and the next.
  };

  /// The births in the ticks from `from` up to `to`.
  Births advance(const Schedule& schedule, double per_second, int64_t from, int64_t to);

 private:
  static constexpr uint64_t kOneBirth = Schedule::kFullWeight * 1000 * 60;

  uint64_t phase_ = kOneBirth - 1;  ///< So the first birth comes at once.
  uint64_t born_ = 0;
};

}  // namespace mote
