#include "core/sim/spline.h"

namespace mote {
namespace {

/// Keys closer than this make a step.
constexpr float kShortestSpan = 1e-5f;

Rgba channels(Color color) {
  return {static_cast<float>(color.r), static_cast<float>(color.g), static_cast<float>(color.b),
          static_cast<float>(color.a)};
}

/// `hold(start, key)` and `join(key, next key, span)` make the pieces.
template <class Key, class Hold, class Join>
void cut_into_pieces(const std::vector<Key>& keys, Hold hold, Join join) {
  if (keys.front().time > 0) hold(0.0f, keys.front());
  bool ends_in_join = false;
  for (size_t i = 0; i + 1 < keys.size(); ++i) {
    const float span = keys[i + 1].time - keys[i].time;
    ends_in_join = span >= kShortestSpan;
    if (ends_in_join) join(keys[i], keys[i + 1], span);
  }
  if (keys.back().time < 1 || !ends_in_join) hold(keys.back().time, keys.back());
}

}  // namespace

Spline::Spline(const Curve& curve) {
  if (curve.empty()) return;
  ceiling = std::ranges::max(curve, {}, &CurveKey::value).value;
  const auto hold = [&](float start, const CurveKey& key) {
    pieces.push_back({start, {key.value, 0, 0, 0}});
  };
  cut_into_pieces(curve, hold, [&](const CurveKey& from, const CurveKey& to, float span) {
    const float chord = (to.value - from.value) / span;
    const float leaving = from.slopes ? from.slopes->out : chord;
    const float arriving = to.slopes ? to.slopes->in : chord;
    const float square = (2 * (chord - leaving) + (chord - arriving)) / span;
    const float cube = ((leaving - chord) + (arriving - chord)) / (span * span);
    pieces.push_back({from.time, {from.value, leaving, square, cube}, square != 0 || cube != 0});
    // A Bézier curve stays within its control points.
    ceiling = std::max({ceiling, from.value + leaving * span / 3, to.value - arriving * span / 3});
  });
}

float Spline::at(float time, float neutral) const {
  if (empty()) return neutral;
  const auto& [start, terms, is_bent] =
      *(std::ranges::upper_bound(pieces.begin() + 1, pieces.end(), time, {}, &Piece::start) - 1);
  const float since = time - start;
  return terms[0] + since * (terms[1] + since * (terms[2] + since * terms[3]));
}

std::vector<float> Spline::samples(size_t count) const {
  std::vector<float> values;
  for (size_t i = 0; i < count && !empty(); ++i)
    values.push_back(at(static_cast<float>(i) / static_cast<float>(count - 1)));
  return values;
}

ColorRamp::ColorRamp(const Gradient& gradient) {
  const auto hold = [&](float start, const ColorKey& key) {
    pieces.push_back({start, channels(key.color), {}});
  };
  if (gradient.empty()) {
    hold(0, {});
    return;
  }
  cut_into_pieces(gradient, hold, [&](const ColorKey& from, const ColorKey& to, float span) {
    hold(from.time, from);
    Piece& piece = pieces.back();
    for (size_t i = 0; i < 4; ++i) piece.slope[i] = (channels(to.color)[i] - piece.base[i]) / span;
  });
}

Rgba ColorRamp::at(float time) const {
  const Piece& piece = pieces_between(pieces, time, time).front();
  Rgba color = piece.base;
  for (size_t i = 0; i < 4; ++i)
    color[i] = std::clamp(color[i] + piece.slope[i] * (time - piece.start), 0.0f, 255.0f);
  return color;
}

}  // namespace mote
