#pragma once

#include "core/effect/ticks.h"

namespace mote {

/// A time or a span of time, in ticks and 2^-63ths of one. Sums are exact, so their order does not matter.
class Clock {
 public:
  /// The latest tick that a clock reaches: more than a year.
  static constexpr int64_t kLastTick = 2'000'000'000;

  Clock() = default;
  explicit Clock(int64_t ticks) : whole_(ticks) {}

  /// `seconds` must not be negative.
  static Clock of_seconds(double seconds) {
    const double ticks = std::min(seconds * kTickRate, static_cast<double>(kLastTick));
    // 1/60 as a float is not quite a tick; without this a game would slowly drift off the boundary.
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and llround is a call for every effect.
    const auto nearest = static_cast<int64_t>(ticks + 0.5);
    if (std::abs(ticks - static_cast<double>(nearest)) < 1e-6 * ticks) return Clock(nearest);
    Clock span(static_cast<int64_t>(ticks));
    span.fraction_ = static_cast<int64_t>((ticks - static_cast<double>(span.whole_)) * 0x1p63);
    return span;
  }

  bool operator==(const Clock&) const = default;
  Clock operator+(Clock span) const {
    return carried(whole_ + span.whole_,
                   static_cast<uint64_t>(fraction_) + static_cast<uint64_t>(span.fraction_), 1);
  }
  Clock operator-(Clock span) const {
    return carried(whole_ - span.whole_, static_cast<uint64_t>(fraction_ - span.fraction_), -1);
  }
  /// No later than the last tick.
  Clock after(Clock span) const {
    const Clock sum = *this + span;
    return sum.whole_ >= kLastTick ? Clock(kLastTick) : sum;
  }

  double ticks() const { return static_cast<double>(whole_) + remainder(); }

  /// How many ticks must have run by now.
  int64_t frame() const { return whole_ + (fraction_ > kOnBoundary ? 1 : 0); }

  /// How far, in ticks, the picture lies before that frame.
  float back() const {
    return fraction_ > kOnBoundary && fraction_ < INT64_MAX - kOnBoundary
               ? static_cast<float>(1 - remainder())
               : 0;
  }

 private:
  static constexpr int64_t kOnBoundary = INT64_MAX / 1000;

  static Clock carried(int64_t whole, uint64_t fraction, int64_t carry) {
    Clock clock(whole + static_cast<int64_t>(fraction >> 63) * carry);
    clock.fraction_ = static_cast<int64_t>(fraction & INT64_MAX);
    return clock;
  }

  double remainder() const { return static_cast<double>(fraction_) * 0x1p-63; }

  int64_t whole_ = 0;
  int64_t fraction_ = 0;
};

}  // namespace mote
