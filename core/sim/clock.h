#pragma once

#include "core/effect/ticks.h"

namespace mote {

/// Time as whole ticks plus a remainder, so that it is as exact after an hour as at the start.
class Clock {
 public:
  /// The latest tick that a clock reaches: more than a year.
  static constexpr int64_t kLastTick = 2'000'000'000;

  Clock() = default;
  explicit Clock(int64_t ticks) : whole_(ticks) {}

  /// `seconds` must not be negative.
  void advance(double seconds) {
    const double ticks = std::min(seconds * kTickRate, static_cast<double>(kLastTick - whole_));
    // 1/60 as a float is not quite a tick; without this a game would slowly drift off the boundary.
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and llround is a call for every effect.
    const auto nearest = static_cast<int64_t>(ticks + 0.5);
    if (std::abs(ticks - static_cast<double>(nearest)) < 1e-6 * ticks) {
      whole_ += nearest;
      return;
    }
    remainder_ += ticks;
    const auto carried = static_cast<int64_t>(remainder_);
    whole_ += carried;
    remainder_ -= static_cast<double>(carried);
  }

  double ticks() const { return static_cast<double>(whole_) + remainder_; }

  /// How many ticks must have run by now.
  int64_t frame() const { return whole_ + (remainder_ > kOnBoundary ? 1 : 0); }

  /// How far, in ticks, the picture lies before that frame.
  float back() const {
    return remainder_ > kOnBoundary && remainder_ < 1 - kOnBoundary ? static_cast<float>(1 - remainder_) : 0;
  }

 private:
  static constexpr double kOnBoundary = 1e-3;

  int64_t whole_ = 0;
  double remainder_ = 0;
};

}  // namespace mote
