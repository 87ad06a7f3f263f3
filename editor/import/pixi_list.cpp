// pixi's values over life, with their eases, as straight pieces.
#include <charconv>

#include "core/effect/text.h"
#include "editor/import/pixi_parts.h"

namespace mote::import {
namespace {

using Values = decltype(Sample::values);

/// Equal spans of time, each a quadratic Bézier curve.
class Ease {
 public:
  explicit Ease(const Json& spans) {
    for (const Json& span : spans.items())
      spans_.push_back({span["s"].number(), span["cp"].number(), span["e"].number()});
  }

  bool empty() const { return spans_.empty(); }

  double operator()(double time) const {
    if (empty()) return time;
    const auto count = static_cast<double>(spans_.size());
    const double index = std::clamp(std::floor(time * count), 0.0, count - 1);
    const auto [start, control, end] = spans_[static_cast<size_t>(index)];
    const double u = time * count - index;
    return narrowed(start + u * (2 * (1 - u) * (control - start) + u * (end - start)));
  }

 private:
  std::vector<std::array<double, 3>> spans_;
};

Values number_of(const Json& value) { return {narrowed(value.number())}; }

Values color_of(const Json& value) {
  const std::string written = lowercase(trimmed(value.text()));
  std::string_view digits = written;
  digits.remove_prefix(digits.starts_with("0x") ? 2 : digits.starts_with('#') ? 1 : 0);
  uint32_t bits = 0;
  if ((digits.size() != 6 && digits.size() != 8) ||
      std::from_chars(digits.data(), digits.data() + digits.size(), bits, 16).ptr !=
          digits.data() + digits.size())
    value.fail(in_quotes(written) + " is not a colour; write one such as \"ff8800\"");
  return {(bits >> 16 & 255) / 255.0, (bits >> 8 & 255) / 255.0, (bits & 255) / 255.0};
}

std::vector<Sample> points_of(const Json& list, Values (*value_of)(const Json&)) {
  if (!list.is_object()) return {{0, value_of(list)}};
  if (!list["list"])
    return {{0, value_of(list["start"])}, {1, value_of(list["end"] ? list["end"] : list["start"])}};
  std::vector<Sample> points;
  for (const Json& point : list["list"].items())
    points.push_back(
        {std::max<double>(narrowed(point["time"].number()), points.empty() ? 0 : points.back().time),
         value_of(point["value"])});
  if (points.empty()) list["list"].fail("this list is empty");
  return points;
}

std::vector<Sample> sampled(const Json& list, const Json& emitter_ease, Values (*value_of)(const Json&)) {
  std::vector<Sample> points = points_of(list, value_of);
  if (points.size() == 1) return {{0, points[0].values}};
  const bool one_blend = points[1].time >= 1;
  if (one_blend) points = {{0, points[0].values}, {1, points[1].values}};
  const bool stepped = !one_blend && list["isStepped"].flag();
  const Ease outer(emitter_ease);
  const Ease inner(list["ease"]);

  // With `before`, the value just before a step at that time.
  const auto value_at = [&](double time, bool before) {
    time = inner(outer(time));
    const auto next = before ? std::ranges::lower_bound(points, time, {}, &Sample::time)
                             : std::ranges::upper_bound(points, time, {}, &Sample::time);
    const auto to = std::clamp(next, points.begin() + 1, points.end() - 1);
    const Sample& from = *(to - 1);
    if (!one_blend && next == points.end()) return to->values;
    if (stepped || to->time == from.time) return from.values;
    Values values{};
    for (size_t c = 0; c < values.size(); ++c)
      values[c] = std::lerp(from.values[c], to->values[c], (time - from.time) / (to->time - from.time));
    return values;
  };

  std::vector<double> times{0, 1};
  constexpr int kEasedSamples = 200;
  for (int i = 1; i < kEasedSamples && !(outer.empty() && inner.empty()); ++i)
    times.push_back(static_cast<double>(i) / kEasedSamples);
  for (const Sample& point : points) times.push_back(std::min(point.time, 1.0));
  std::ranges::sort(times);
  times.erase(std::unique(times.begin(), times.end()), times.end());
  std::vector<Sample> samples;
  double largest = 0;
  for (const double time : times) {
    if (time > 0 && time < 1 && value_at(time, true) != value_at(time, false))
      samples.push_back({time, value_at(time, true)});
    samples.push_back({time, value_at(time, time == 1)});
    for (const double value : samples.back().values) largest = std::max(largest, std::abs(value));
  }
  return thinned(samples, largest / 500);
}

}  // namespace

std::vector<Sample> pixi_numbers(const Json& list, const Json& ease) {
  return sampled(list, ease, number_of);
}
std::vector<Sample> pixi_colors(const Json& list, const Json& ease) { return sampled(list, ease, color_of); }

bool pixi_is_constant(const Json& list) {
  const std::vector<Sample> points = points_of(list, number_of);
  return points.size() <= 2 && points.front().values == points.back().values;
}

}  // namespace mote::import
