#include "core/sim/schedule.h"

#include "core/effect/ticks.h"

namespace mote {

Schedule::Position Schedule::position_after(int64_t ticks, uint32_t key) const {
  const Loop& first = first_loop(key);
  if (period_ == 0) return {first, 0, ticks - first.wait};
  const int64_t in_table = (first.start + ticks) % table_ticks_;
  const Loop& loop = *(std::ranges::upper_bound(loops_, in_table, {}, &Loop::start) - 1);
  return {loop, (first.start + ticks) / table_ticks_, in_table - loop.start - loop.wait};
}

Schedule::Moment Schedule::work_out(int64_t tick, uint32_t key) const {
  if (tick < delay_) return {};
  const auto [loop, round, since] = position_after(tick - std::max(delay_, seam(tick)), key);
  const auto passed = static_cast<float>(std::clamp<int64_t>(since, 0, loop.duration));
  return {since >= 0 && since < loop.duration ? since : -1,
          loop.duration == kNever ? 0 : passed / static_cast<float>(loop.duration),
          static_cast<uint32_t>(round * kVariedLoops + (&loop - loops_.data()))};
}

uint64_t Schedule::weight_in(const Loop& loop, int64_t ticks) const {
  const auto counted = static_cast<uint64_t>(std::clamp<int64_t>(ticks, 0, loop.duration));
  if (curve_sums_.empty()) return counted * loop.tick_weight;
  const auto duration = static_cast<uint64_t>(loop.duration);
  const uint64_t cells = curve_sums_.size() - 1;
  const auto cell = static_cast<size_t>(std::min(counted * cells / duration, cells - 1));
  const uint64_t part = (curve_sums_[cell + 1] - curve_sums_[cell]) * (counted * cells - cell * duration);
  return (curve_sums_[cell] * duration + part) / cells * loop.tick_weight / kFullWeight;
}

uint64_t Schedule::weight_of_first(int64_t ticks, uint32_t key) const {
  const auto [loop, round, since] = position_after(ticks, key);
  return static_cast<uint64_t>(round) * table_weight_ + loop.weight_before + weight_in(loop, since) -
         first_loop(key).weight_before;
}

uint64_t Schedule::weight_before(int64_t tick, uint32_t key) const {
  const int64_t ticks = std::max<int64_t>(tick - delay_, 0);
  if (seamless_ == 0) return weight_of_first(ticks, key);
  return static_cast<uint64_t>(ticks / seamless_) * weight_of_first(seamless_, key) +
         weight_of_first(ticks % seamless_, key);
}

double Schedule::fitted_rate(double per_second, uint32_t key) const {
  if (seamless_ == 0 || per_second == 0) return per_second;
  const double seconds =
      static_cast<double>(std::max<uint64_t>(weight_of_first(seamless_, key), 1)) / (kFullWeight * kTickRate);
  // Rounded down to a cadence's thousandths, so that no further birth slips in before the seam.
  return std::floor(std::max(std::floor(per_second * seconds + 0.5), 1.0) / seconds * 1000) / 1000;
}

Cadence::Births Cadence::advance(const Schedule& schedule, uint32_t key, double per_second, int64_t from,
                                 int64_t to) {
  if (const int64_t seam = schedule.seam(to - 1); schedule.seamless() > 0 && seam >= from) {
    *this = {};
    from = seam;
  }
  per_second = schedule.fitted_rate(per_second, key);
  const uint64_t weight = schedule.weight_between(from, to, key);
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and llround is a call for every emitter.
  const auto rate = static_cast<uint64_t>(static_cast<int64_t>(std::min(per_second, 1e9) * 1000 + 0.5));
  // rate * weight, split up so that no product overflows.
  const uint64_t part = rate % kOneBirth;
  const uint64_t rest = part * (weight % kOneBirth) + phase_;
  Births births{rate / kOneBirth * weight + part * (weight / kOneBirth) + rest / kOneBirth, born_, 0, 0};
  if (births.count > 0) {
    const double fraction = 1 / (static_cast<double>(rate) * static_cast<double>(weight));
    births.first = static_cast<float>(static_cast<double>(kOneBirth - 1 - phase_) * fraction);
    births.spacing = static_cast<float>(static_cast<double>(kOneBirth) * fraction);
  }
  phase_ = rest % kOneBirth;
  born_ += births.count;
  return births;
}

}  // namespace mote
