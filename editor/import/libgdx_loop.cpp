#include "editor/import/libgdx_loop.h"

#include <numeric>

#include "core/effect/limits.h"

namespace mote::import {
namespace {

/// A longer cycle is played shortened, and its births scaled up.
constexpr double kLongestPlayed = 2048 * kFrameMilliseconds;
/// Continuous cycles under three frames read their curves at ever different places.
constexpr double kBrief = 50;
/// The simulation reads a rate curve in this many cells at most, to 1/1024 and up to 100.
constexpr int64_t kMostCells = 1024;
constexpr double kFactorSteps = 1024;
constexpr double kLargestFactor = 90;

double births_in(const GdxCycle& cycle) {
  return std::accumulate(cycle.begin(), cycle.end(), 0.0,
                         [](double sum, const GdxFrame& frame) { return sum + frame.births; });
}

/// Mote's count of births is its summed rate rounded up, which takes in libGDX's particle at the very start.
/// So the sum must lie clear of whole numbers.
double clear_of_whole(double banked) { return std::clamp(banked, 0.1, 0.9); }

/// The summed rate at a boundary between cells, and how far it may stray.
struct Gate {
  double aim = 0;
  double least = 0;
  double most = 0;
};

/// The cycles' mean. `least` is the births alone, and `aim` has what is banked as well.
std::vector<Gate> summed_births(const std::vector<GdxCycle>& cycles, size_t cells, double scale) {
  std::vector<Gate> gates(cells + 1);
  const auto count = static_cast<double>(cycles.size());
  for (const GdxCycle& cycle : cycles) {
    size_t frame = 0;
    double births = 0;
    for (size_t cell = 1; cell <= cells; ++cell) {
      for (; (frame + 1) * cells <= cell * cycle.size(); ++frame) births += cycle[frame].births;
      const double part = static_cast<double>(cell * cycle.size() % cells) / static_cast<double>(cells);
      const double sum = (births + (part > 0 ? part * cycle[frame].births : 0)) * scale;
      gates[cell].least += sum / count;
      gates[cell].aim += (sum + clear_of_whole(frame > 0 ? cycle[frame - 1].banked : 0)) / count;
    }
  }
  return gates;
}

/// The farthest gate that a straight line from `start` reaches through all those between.
size_t farthest_in_line(const std::vector<Gate>& gates, size_t start) {
  size_t farthest = start + 1;
  double least = 0;
  double most = INFINITY;
  for (size_t end = start + 1; end < gates.size() && least <= most; ++end) {
    const auto slope = [&](double sum) {
      return (sum - gates[start].aim) / static_cast<double>(end - start);
    };
    if (slope(gates[end].aim) >= least && slope(gates[end].aim) <= most) farthest = end;
    least = std::max(least, slope(gates[end].least));
    most = std::min(most, slope(gates[end].most));
  }
  return farthest;
}

}  // namespace

std::vector<GdxLoop> GdxLoop::of(const GdxTiming& file, bool may_split) {
  GdxLoop first(file, Cycles::kFirst);
  first.set_rate(file.rate, true);
  if (!file.continuous) return {first};

  GdxLoop later(file, Cycles::kLater);
  const Peaked stated = file.rate.mean();
  const double in_a_frame = std::abs(stated.peak) / kTickRate + 1;
  if (may_split && !later.brief_ && !stated.curve.empty() &&
      later.births_ - first.births_ > 0.05 * later.births_ + in_a_frame) {
    later.set_rate(file.rate, false);
    later.timing.delay = narrowed(first.timing.delay + first.timing.extra_wait / 2.0 +
                                  first.ticks_ / kTickRate + later.timing.pause);
    return {first, later};
  }
  // The frame that restarts a cycle is like the very first, unless a delay follows it or it spends a bank.
  if (file.delay.high() == 0 &&
      later.mean([](const GdxCycle& cycle) { return cycle.back().births; }) <= in_a_frame)
    later.begin_with_restart();
  later.set_rate(file.rate, true);
  return {later};
}

GdxLoop::GdxLoop(const GdxTiming& file, Cycles which)
    : duration_(file.duration.at(0.5f)),
      restarts_(file.continuous),
      repeats_(which == Cycles::kLater),
      brief_(repeats_ && duration_ < kBrief) {
  GdxTiming played = file;
  if (file.duration.high() > kLongestPlayed)
    played.duration = times(file.duration, kLongestPlayed / file.duration.high());
  cycles_ = repeats_ ? later_cycles(played) : first_cycles(played);
  const double frames_played = mean([](const GdxCycle& cycle) { return static_cast<double>(cycle.size()); });
  const double frames = frames_played + (duration_ - played.duration.at(0.5f)) / kFrameMilliseconds;
  ticks_ = file.duration.varies() ? frames : std::round(frames);
  set_timing(file);
  // A loop of whole ticks keeps the births per second of a cycle that is not.
  const double pause = (timing.pause + timing.extra_wait / 2.0) * kTickRate;
  birth_scale_ = frames / frames_played * (ticks_ + pause) / (frames + pause);
  births_ = mean(births_in) * birth_scale_;
}

template <class Measure>
double GdxLoop::mean(Measure measure) const {
  double sum = 0;
  for (const GdxCycle& cycle : cycles_) sum += measure(cycle);
  return sum / static_cast<double>(cycles_.size());
}

void GdxLoop::begin_with_restart() {
  GdxFrame restart = cycles_.back().back();
  for (GdxCycle& cycle : cycles_) {
    cycle.insert(cycle.begin(), restart);
    restart = cycle.back();
    cycle.pop_back();
  }
  restarts_ = false;
}

void GdxLoop::set_timing(const GdxTiming& file) {
  if (brief_ && file.delay.high() == 0) return;
  const double least_wait = frames_waited(file.delay.low());
  timing.delay = narrowed(least_wait / kTickRate);
  if (file.delay.varies()) {
    const double mean_wait = file.delay.at(0.5f) / kFrameMilliseconds + 0.5;
    timing.extra_wait = narrowed(2 * std::max(mean_wait - least_wait, 0.0) / kTickRate);
  }
  timing.loop = repeats_;
  if (repeats_) timing.pause = timing.delay;
  const double spread =
      std::min((file.duration.high() - file.duration.low()) / kFrameMilliseconds, 2 * ticks_ - 1);
  timing.duration = narrowed((ticks_ - spread / 2) / kTickRate);
  timing.extra_duration = narrowed(spread / kTickRate);
}

/// `opens` says whether the particle at the very start is this emitter's.
void GdxLoop::set_rate(const Scaled& stated, bool opens) {
  if (births_ == 0) return;
  emission.on_tick = true;
  if (timing.duration > 0) {
    // Its random rates are cut to whole numbers.
    const Range peak = stated.range_and_curve().first;
    emission.per_loop = ratio({peak.low(), std::max(peak.high() - 1, peak.low())});
  }
  if (const Peaked means = stated.mean(); !brief_ && !means.curve.empty()) {
    emission.over_time = rate_curve(means.peak, opens);
    return;
  }
  const double banked = repeats_ ? cycles_.back().back().banked / static_cast<double>(cycles_.size())
                                 : mean([](const GdxCycle& cycle) { return cycle.back().banked; });
  const double rate = (births_ + (repeats_ ? banked : std::clamp(banked, 0.01, 0.99))) * kTickRate / ticks_;
  // A birth that falls due just as a frame ends belongs to that frame, so the rate errs upwards.
  const double whole = std::round(rate);
  const double nearest = repeats_ && std::abs(rate - whole) < 0.0005 * whole ? whole : rate;
  emission.rate = narrowed(nearest + 0.001);
}

/// Sets the rate, and returns the fewest steps that bring each birth on its frame, or nearly where they are
/// many.
Curve GdxLoop::rate_curve(double stated_peak, bool opens) {
  const auto cells = static_cast<size_t>(
      std::min(to_ticks(std::min(timing.duration + timing.extra_duration, 2 * kMaxSeconds)), kMostCells));
  const double cell_seconds = ticks_ / kTickRate / static_cast<double>(cells);
  std::vector<Gate> gates = summed_births(cycles_, cells, birth_scale_);
  const std::vector<Gate> births = gates;
  double steepest = 0;
  for (size_t i = 1; i <= cells; ++i)
    steepest = std::max(steepest, births[i].least - births[i - 1].least + 1);
  emission.rate = narrowed(std::max(stated_peak, std::ceil(steepest / cell_seconds / kLargestFactor)));
  const double finest = emission.rate * cell_seconds / kFactorSteps;

  // A loop begins with what the one before left in the bank.
  const double carried = repeats_ ? births.back().aim - births.back().least : 0;
  const bool exact = cycles_.size() == 1 && birth_scale_ == 1;
  for (size_t i = 1; i <= cells; ++i) {
    constexpr size_t kRecent = 30;
    constexpr double kFewBirths = 16;
    const double sum = births[i].least;
    const double recent = sum - births[i - std::min(i, kRecent)].least;
    const double slack = recent < kFewBirths ? 0 : 0.02 * recent + 0.05 * (sum - births[i - 1].least);
    const double floor = i == 1 && opens ? finest : gates[i - 1].aim;
    const double aim = std::max(std::min(births[i].aim - carried, repeats_ ? births_ : INFINITY), floor);
    gates[i] = exact ? Gate{aim, sum + 0.05 - slack, sum + 0.95 + slack}
                     : Gate{aim, aim - 0.15 - slack, aim + 0.15 + slack};
  }
  if (opens) gates[1].least = std::max(gates[1].least, finest);

  Curve curve;
  double reached = 0;
  for (size_t start = 0, end = 0; start < cells; start = end) {
    end = farthest_in_line(gates, start);
    const double per_step = finest * static_cast<double>(end - start);
    const double steps = gates[end].aim > gates[start].aim
                             ? std::max(std::round((gates[end].aim - reached) / per_step), 0.0)
                             : 0;
    reached += steps * per_step;
    for (const size_t cell : {start, end})
      curve.push_back(
          {narrowed(static_cast<double>(cell) / static_cast<double>(cells)), narrowed(steps / kFactorSteps)});
  }
  return curve;
}

Scaled GdxLoop::over_time(Scaled value) const {
  if (!value.has_curve()) return value;
  if (brief_ || duration_ == 0) {
    // Each frame counts by its births, and a little even without.
    const auto weighted = [&](auto measure) {
      return mean([&](const GdxCycle& cycle) {
        double sum = 0;
        for (const GdxFrame& frame : cycle) sum += (frame.births + 1e-6) * measure(frame);
        return sum;
      });
    };
    const double scaling = weighted([&](const GdxFrame& frame) { return value.scaling_at(frame.position); }) /
                           weighted([](const GdxFrame&) { return 1.0; });
    value.scaling = {{0, {scaling}}};
    return value;
  }

  const double start = mean([](const GdxCycle& cycle) { return cycle.front().timer; });
  const double span = ticks_ * kFrameMilliseconds;
  const auto read_at = [&](double time) { return value.scaling_at((start + time * span) / duration_); };
  const double end = restarts_ ? std::max(1 - 1.5 / ticks_, 0.0) : 1;
  std::vector<Sample> moved{{0, {read_at(0)}}};
  for (const Sample& sample : value.scaling) {
    const double time = (sample.time * duration_ - start) / span;
    if (time > 0 && time < end) moved.push_back({time, sample.values});
  }
  moved.push_back({end, {read_at(end)}});
  if (restarts_) {
    const double again = mean([](const GdxCycle& cycle) { return cycle.back().timer; });
    moved.push_back({end, {value.scaling_at(again / duration_)}});
  }
  value.scaling = thinned(moved, 1e-6);
  return value;
}

}  // namespace mote::import
