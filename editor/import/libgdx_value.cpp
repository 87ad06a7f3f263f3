#include "editor/import/libgdx_value.h"

namespace mote::import {

double Scaled::scaling_at(double time) const {
  const auto next = std::ranges::upper_bound(scaling, time, {}, &Sample::time);
  if (next == scaling.begin()) return next->values[0];
  const Sample& from = *(next - 1);
  if (next == scaling.end()) return from.values[0];
  return std::lerp(from.values[0], next->values[0], (time - from.time) / (next->time - from.time));
}

Range Scaled::at(double fraction) const {
  return sum(times(low, relative ? 1 : 1 - fraction), times(high, fraction));
}

Peaked Scaled::mean() const {
  std::vector<Sample> means = scaling;
  for (Sample& sample : means) sample.values[0] = at(sample.values[0]).at(0.5f);
  return peaked(means);
}

Ramp Scaled::ramp(bool has_life_curve) const {
  const Peaked fractions = peaked(scaling);
  const bool both_vary =
      low.varies() && high.varies() && fractions.peak != 0 && (relative || fractions.peak != 1);
  if (fractions.curve.empty() && !both_vary) return {.start = at(fractions.peak)};
  const Peaked means = mean();
  const bool keeps_sign =
      std::ranges::all_of(means.curve, [](const CurveKey& key) { return key.value >= 0; });
  if (has_life_curve && keeps_sign && low == 0 && high.at(0.5f) != 0)
    return {.start = at(fractions.peak), .over_life = fractions.curve};
  if (has_life_curve && keeps_sign && !low.varies() && !high.varies())
    return {.start = narrowed(means.peak), .over_life = means.curve};
  return {.start = low, .end = high, .ease = curve_of(scaling), .relative = relative};
}

std::pair<Range, Curve> Scaled::range_and_curve() const {
  const auto mean_at = [&](const Sample& sample) { return std::abs(at(sample.values[0]).at(0.5f)); };
  Curve curve = mean().curve;
  for (CurveKey& key : curve) key.value = std::max(key.value, 0.0f);
  return {at(std::ranges::max(scaling, {}, mean_at).values[0]), curve};
}

Range ratio(Range range) {
  if (!range.varies() || range.at(0.5f) == 0) return 1;
  const Range factors = times(range, 1 / range.at(0.5f));
  return {std::max(factors.low(), 0.0f), factors.high()};
}

}  // namespace mote::import
