#include "core/sim/schedule.h"

#include "core/effect/ticks.h"

namespace mote {

Schedule::Schedule(const Emitter& emitter, int64_t seamless)
    : delay_(to_ticks(emitter.timing.delay)), seamless_(seamless) {
  const Emission& emission = emitter.emission;
  if (emitter.timing.duration > 0) {
    duration_ = to_ticks(emitter.timing.duration);
    if (emitter.timing.loop) period_ = duration_ + to_ticks(emitter.timing.pause);
  }

  const bool streams = emission.rate > 0 || emission.per_distance > 0 || emission.per_tick > 0 ||
                       emission.per_tick_extra.high() > 0;
  int64_t busy = streams ? duration_ : 0;
  for (const Burst& burst : emitter.bursts) {
    const int64_t first = to_ticks(burst.time);
    const int64_t interval = std::max<int64_t>(to_ticks(burst.interval), 1);
    const int64_t last = burst.times == 0 ? kNever : first + (burst.times - 1) * interval;
    bursts_.push_back({first, last, interval, burst.count});
    if (first < duration_) busy = std::max(busy, std::min(last + 1, duration_));
  }
  if (busy > 0) end_ = period_ > 0 || seamless_ > 0 ? kNever : std::min(delay_ + busy, kNever);

  if (duration_ == kNever || emission.over_time.empty()) return;
  const Spline curve(emission.over_time);
  weight_sums_.assign(static_cast<size_t>(duration_) + 1, 0);
  for (size_t tick = 0; tick + 1 < weight_sums_.size(); ++tick) {
    const float middle = (static_cast<float>(tick) + 0.5f) / static_cast<float>(duration_);
    const float weight = std::clamp(curve.at(middle), 0.0f, 100.0f) * kFullWeight;
    weight_sums_[tick + 1] = weight_sums_[tick] + static_cast<uint64_t>(std::lrint(weight));
  }
}

int64_t Schedule::since_loop(int64_t tick) const {
  const int64_t since_start = tick - std::max(delay_, seam(tick));
  return period_ > 0 ? since_start % period_ : since_start;
}

int64_t Schedule::tick_in_loop(int64_t tick) const {
  return tick >= delay_ && since_loop(tick) < duration_ ? since_loop(tick) : -1;
}

float Schedule::progress(int64_t tick) const {
  if (duration_ == kNever || tick < delay_) return 0;
  return static_cast<float>(std::min(since_loop(tick), duration_)) / static_cast<float>(duration_);
}

uint64_t Schedule::weight_in_loop(int64_t ticks) const {
  const auto counted = static_cast<size_t>(std::min(ticks, duration_));
  return weight_sums_.empty() ? counted * kFullWeight : weight_sums_[counted];
}

uint64_t Schedule::weight_of_first(int64_t ticks) const {
  if (period_ == 0) return weight_in_loop(ticks);
  return static_cast<uint64_t>(ticks / period_) * weight_in_loop(duration_) + weight_in_loop(ticks % period_);
}

uint64_t Schedule::weight_before(int64_t tick) const {
  const int64_t ticks = std::max<int64_t>(tick - delay_, 0);
  if (seamless_ == 0) return weight_of_first(ticks);
  return static_cast<uint64_t>(ticks / seamless_) * weight_of_first(seamless_) +
         weight_of_first(ticks % seamless_);
}

double Schedule::fitted_rate(double per_second) const {
  if (seamless_ == 0 || per_second == 0) return per_second;
  const double seconds =
      static_cast<double>(std::max<uint64_t>(weight_of_first(seamless_), 1)) / (kFullWeight * kTickRate);
  // Rounded down to a cadence's thousandths, so that no further birth slips in before the seam.
  return std::floor(std::max(std::floor(per_second * seconds + 0.5), 1.0) / seconds * 1000) / 1000;
}

Cadence::Births Cadence::advance(const Schedule& schedule, double per_second, int64_t from, int64_t to) {
  if (const int64_t seam = schedule.seam(to - 1); schedule.seamless() > 0 && seam >= from) {
    *this = {};
    from = seam;
  }
  per_second = schedule.fitted_rate(per_second);
  const uint64_t weight = schedule.weight_before(to) - schedule.weight_before(from);
  const auto rate = static_cast<uint64_t>(std::llrint(std::min(per_second, 1e9) * 1000));
  // rate * weight, split up so that no product overflows.
  const uint64_t part = rate % kOneBirth;
  const uint64_t rest = part * (weight % kOneBirth) + phase_;
  Births births{rate / kOneBirth * weight + part * (weight / kOneBirth) + rest / kOneBirth, born_, 0, 0};
  if (births.count > 0) {
    const double share = 1 / (static_cast<double>(rate) * static_cast<double>(weight));
    births.first = static_cast<float>(static_cast<double>(kOneBirth - 1 - phase_) * share);
    births.spacing = static_cast<float>(static_cast<double>(kOneBirth) * share);
  }
  phase_ = rest % kOneBirth;
  born_ += births.count;
  return births;
}

}  // namespace mote
