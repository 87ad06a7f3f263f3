#include "editor/import/libgdx_timer.h"

#include <bit>

namespace mote::import {
namespace {

/// libGDX works in floats, and their rounding decides whole births.
double single(double number) { return static_cast<float>(std::clamp(number, -1e30, 1e30)); }

/// A power of two, such that the work stays about the same for any duration.
int cycles_to_play(const GdxTiming& timing) {
  constexpr double kFrames = 16'384;
  const double fitting = kFrames / (timing.duration.at(0.5f) / kFrameMilliseconds + 1);
  return static_cast<int>(std::bit_floor(static_cast<unsigned>(std::clamp(fitting, 8.0, 512.0))));
}

class Timer {
 public:
  /// Of `choices` sets of random values it begins with the `first`, and takes the others in turn.
  Timer(const GdxTiming& timing, int first, int choices) : timing_(timing), turn_(first), choices_(choices) {
    choose_values();
  }

  GdxCycle play_cycle() {
    GdxCycle frames;
    frame_ += static_cast<int64_t>(frames_waited(delay_));
    while (timer_ < duration_) {
      timer_ += milliseconds();
      frames.push_back(emit());
    }
    if (!timing_.continuous) return frames;
    timer_ -= duration_;
    choose_values();
    frames.push_back(emit());
    return frames;
  }

 private:
  /// Whole ones, so three frames take 16, 17 and 17.
  double milliseconds() const { return frame_ % 3 == 0 ? 16 : 17; }

  /// An odd stride visits each of the evenly spaced choices once, in an order of its own.
  void choose_values() {
    const auto chosen = [&](Range range, double stride) {
      const int choice = turn_ * (static_cast<int>(stride * choices_) | 1) % choices_;
      return static_cast<double>(
          range.at((static_cast<float>(choice) + 0.5f) / static_cast<float>(choices_)));
    };
    delay_ = chosen(timing_.delay, 0.15);
    duration_ = chosen(timing_.duration, 0.41);
    low_ = std::trunc(chosen(timing_.rate.low, 0.28));
    rise_ = std::trunc(chosen(timing_.rate.high, 0.62)) - (timing_.rate.relative ? 0 : low_);
    ++turn_;
  }

  GdxFrame emit() {
    bank_ += milliseconds();
    ++frame_;
    const double position = duration_ > 0 ? std::min(timer_ / duration_, 1.0) : 1;
    const double rate = single(low_ + rise_ * timing_.rate.scaling_at(position));
    if (rate <= 0) return {timer_, position, 0, 0};
    const double interval = single(1000 / rate);
    const double births = std::floor(single(bank_ / interval));
    if (births > 0) {
      const double left = std::max(std::trunc(single(bank_ - single(births * interval))), 0.0);
      bank_ = std::trunc(std::fmod(left, interval));
    }
    return {timer_, position, births, bank_ / interval};
  }

  const GdxTiming& timing_;
  int turn_;
  int choices_;
  double delay_ = 0, duration_ = 0, low_ = 0, rise_ = 0;
  int64_t frame_ = 0;
  double timer_ = -1;  ///< Where start() leaves it.
  double bank_ = 0;
};

}  // namespace

std::vector<GdxCycle> first_cycles(const GdxTiming& timing) {
  const bool varies = timing.duration.varies() || timing.rate.low.varies() || timing.rate.high.varies();
  std::vector<GdxCycle> cycles(varies ? cycles_to_play(timing) : 1);
  const auto count = static_cast<int>(cycles.size());
  for (int i = 0; i < count; ++i) cycles[i] = Timer(timing, i, count).play_cycle();
  return cycles;
}

std::vector<GdxCycle> later_cycles(const GdxTiming& timing) {
  std::vector<GdxCycle> cycles(cycles_to_play(timing));
  Timer timer(timing, 0, static_cast<int>(cycles.size()));
  timer.play_cycle();
  for (GdxCycle& cycle : cycles) cycle = timer.play_cycle();
  return cycles;
}

double frames_waited(double milliseconds) {
  return std::ceil(std::ceil(milliseconds) / kFrameMilliseconds - 1e-6);
}

}  // namespace mote::import
