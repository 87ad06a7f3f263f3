#include "editor/import/keys.h"

#include <fmt/format.h>

#include "core/effect/text.h"

namespace mote::import {

float narrowed(double number) {
  if (std::isnan(number) || std::abs(number) < 1e-20) return 0;
  return static_cast<float>(parse_number(fmt::format("{:.6g}", std::clamp(number, -1e15, 1e15))));
}

Range sum(Range a, Range b) {
  return around(static_cast<double>(a.at(0.5f)) + b.at(0.5f),
                std::hypot<double>(a.to - a.from, b.to - b.from) / 2);
}

uint8_t to_byte(double fraction) {
  return fraction > 0 ? static_cast<uint8_t>(std::lround(std::min(fraction, 1.0) * 255)) : 0;
}

// Ramer, Douglas and Peucker's method, with distances measured at a sample's own time.
std::vector<Sample> thinned(const std::vector<Sample>& samples, double tolerance) {
  if (samples.size() < 3) return samples;
  std::vector<Sample> kept{samples.front()};
  size_t first = 0;
  for (std::vector<size_t> ends{samples.size() - 1}; !ends.empty();) {
    const Sample& from = samples[first];
    const Sample& to = samples[ends.back()];
    size_t worst = first;
    double worst_miss = tolerance;
    for (size_t i = first + 1; i < ends.back(); ++i) {
      const double fraction = to.time > from.time ? (samples[i].time - from.time) / (to.time - from.time) : 0;
      for (size_t c = 0; c < from.values.size(); ++c) {
        const double miss =
            std::abs(std::lerp(from.values[c], to.values[c], fraction) - samples[i].values[c]);
        if (miss > worst_miss) std::tie(worst, worst_miss) = std::pair(i, miss);
      }
    }
    if (worst != first) {
      ends.push_back(worst);
      continue;
    }
    kept.push_back(to);
    first = ends.back();
    ends.pop_back();
  }
  return kept;
}

Curve curve_of(const std::vector<Sample>& samples, double factor) {
  Curve curve;
  for (const Sample& sample : samples)
    curve.push_back({narrowed(sample.time), narrowed(sample.values[0] * factor)});
  return curve;
}

Gradient gradient_of(const std::vector<Sample>& samples) {
  Gradient gradient;
  for (const auto& [time, values] : samples)
    gradient.push_back({narrowed(time), {to_byte(values[0]), to_byte(values[1]), to_byte(values[2])}});
  return std::ranges::count(gradient, Color{}, &ColorKey::color) == std::ssize(gradient) ? Gradient{}
                                                                                         : gradient;
}

Peaked peaked(const std::vector<Sample>& samples) {
  if (samples.empty()) return {};
  const double peak = std::ranges::max(samples, {}, [](const Sample& sample) {
                        return std::abs(sample.values[0]);
                      }).values[0];
  const bool constant =
      std::ranges::all_of(samples, [&](const Sample& sample) { return sample.values[0] == peak; });
  return {peak, constant ? Curve{} : curve_of(samples, 1 / peak)};
}

}  // namespace mote::import
