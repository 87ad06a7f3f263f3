// An emitter's timing, emission and bursts as a schedule.
#include "core/effect/effect.h"
#include "core/effect/ticks.h"
#include "core/sim/random.h"
#include "core/sim/schedule.h"
#include "core/sim/spline.h"

namespace mote {
namespace {

/// Up to this many ticks, the rate curve has a cell for each.
constexpr int64_t kMostCurveCells = 1024;

/// Evenly spaced values from 0 to 1, in an order that `salt` shuffles, so that their mean is exact.
float shuffled_fraction(uint32_t index, uint32_t salt) {
  float rank = 0.5f;
  for (uint32_t other = 0; other < Schedule::kVariedLoops; ++other)
    rank += hash(salt, other) < hash(salt, index) ? 1 : 0;
  return rank / Schedule::kVariedLoops;
}

}  // namespace

Schedule::Schedule(const Emitter& emitter, int64_t seamless)
    : delay_(to_ticks(emitter.timing.delay)), seamless_(seamless) {
  const Emission& emission = emitter.emission;
  const Timing& timing = emitter.timing;
  if (timing.duration > 0 && timing.loop) period_ = to_ticks(timing.duration) + to_ticks(timing.pause);
  if (timing.duration > 0 && !emission.over_time.empty()) {
    const Spline curve(emission.over_time);
    const auto cells =
        static_cast<float>(std::min(to_ticks(timing.duration + timing.extra_duration), kMostCurveCells));
    curve_sums_.assign(static_cast<size_t>(cells) + 1, 0);
    for (size_t cell = 0; cell + 1 < curve_sums_.size(); ++cell) {
      const float factor = std::clamp(curve.at((static_cast<float>(cell) + 0.5f) / cells), 0.0f, 100.0f);
      curve_sums_[cell + 1] = curve_sums_[cell] + static_cast<uint32_t>(std::lrint(factor * kFullWeight));
    }
  }
  make_loops(emitter);
  if (timing.duration == 0 && loops_.size() == 1 && seamless == 0) steady_from_ = delay_;

  const int64_t longest = std::ranges::max(loops_, {}, &Loop::duration).duration;
  streams_otherwise_ = emission.per_distance > 0 || emission.per_tick > 0 ||
                       emission.per_tick_extra.high() > 0 || emission.minimum > 0;
  int64_t busy = emission.rate > 0 || streams_otherwise_ ? longest : 0;
  for (const Burst& burst : emitter.bursts) {
    const int64_t first = to_ticks(burst.time);
    const int64_t interval = std::max<int64_t>(to_ticks(burst.interval), 1);
    const int64_t last = burst.times == 0 ? kNever : first + (burst.times - 1) * interval;
    bursts_.push_back({first, last, interval, burst.count});
    if (first < longest) busy = std::max(busy, std::min(last + 1, longest));
  }
  const int64_t latest_start = delay_ + std::ranges::max(loops_, {}, &Loop::wait).wait;
  if (busy > 0) end_ = period_ > 0 || seamless_ > 0 ? kNever : std::min(latest_start + busy, kNever);
}

void Schedule::make_loops(const Emitter& emitter) {
  const Timing& timing = emitter.timing;
  const Range factor = emitter.emission.per_loop;
  loops_.resize(timing.extra_wait > 0 || timing.extra_duration > 0 || factor.varies() ? kVariedLoops : 1);
  for (uint32_t i = 0; i < loops_.size(); ++i) {
    Loop& loop = loops_[i];
    loop.wait = to_ticks(timing.extra_wait * shuffled_fraction(i, 1));
    if (timing.duration > 0)
      loop.duration = to_ticks(timing.duration + timing.extra_duration * shuffled_fraction(i, 2));
    loop.tick_weight = static_cast<uint64_t>(std::lrint(factor.at(shuffled_fraction(i, 3)) * kFullWeight));
    if (period_ == 0) continue;
    loop.start = table_ticks_;
    loop.weight_before = table_weight_;
    table_ticks_ += loop.wait + loop.duration + to_ticks(timing.pause);
    table_weight_ += weight_in(loop, loop.duration);
  }
}

}  // namespace mote
