// The time that sleeping effects miss: one clock for each speed, so that an update never visits a sleeper.
#pragma once

#include <vector>

#include "core/sim/clock.h"

namespace mote {

class SleepClocks {
 public:
  struct Reading {
    Clock now;
    Clock before_last;  ///< Before the last update.
  };

  /// So that adding that many cannot fail.
  void reserve(size_t more) {
    if (clocks_.size() + more > clocks_.capacity()) clocks_.reserve(2 * clocks_.size() + more);
  }

  /// Returns the time at which the sleep begins.
  Clock add_sleeper(float speed) {
    auto clock = std::ranges::lower_bound(clocks_, speed, {}, &Entry::speed);
    if (clock == clocks_.end() || clock->speed != speed) clock = clocks_.insert(clock, {speed});
    ++clock->sleepers;
    ++sleepers_;
    return clock->reading.now;
  }

  void remove_sleeper(float speed) {
    const auto clock = std::ranges::lower_bound(clocks_, speed, {}, &Entry::speed);
    if (--clock->sleepers == 0) clocks_.erase(clock);
    --sleepers_;
  }

  void advance(double seconds) {
    for (Entry& clock : clocks_)
      clock.reading = {clock.reading.now + Clock::of_seconds(seconds * clock.speed), clock.reading.now};
  }

  /// There must be a sleeper of that speed.
  Reading read(float speed) const {
    return std::ranges::lower_bound(clocks_, speed, {}, &Entry::speed)->reading;
  }
  size_t sleepers() const { return sleepers_; }

 private:
  struct Entry {
    float speed;
    Reading reading{};
    size_t sleepers = 0;
  };

  std::vector<Entry> clocks_;  ///< By rising speed.
  size_t sleepers_ = 0;
};

}  // namespace mote
