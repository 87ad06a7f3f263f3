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

template <size_t Size>
void PieceTable::fill(const std::vector<std::array<float, Size>>& pieces) {
  count_ = static_cast<uint32_t>(pieces.size());
  const size_t stride = std::max(pieces.size(), kMaxLanes);
  numbers_.resize(Size * stride);
  for (size_t piece = 0; piece < pieces.size(); ++piece) {
    for (size_t row = 0; row < Size; ++row) numbers_[row * stride + piece] = pieces[piece][row];
  }
}

size_t PieceTable::piece_at(float time) const {
  return static_cast<size_t>(std::upper_bound(starts() + 1, starts() + count_, time) - starts()) - 1;
}

Spline::Spline(const Curve& curve) {
  if (curve.empty()) return;
  floor = std::ranges::min(curve, {}, &CurveKey::value).value;
  ceiling = std::ranges::max(curve, {}, &CurveKey::value).value;
  std::vector<std::array<float, 5>> pieces;
  const auto hold = [&](float start, const CurveKey& key) { pieces.push_back({start, key.value, 0, 0, 0}); };
  cut_into_pieces(curve, hold, [&](const CurveKey& from, const CurveKey& to, float span) {
    const float chord = (to.value - from.value) / span;
    const float leaving = from.slopes ? from.slopes->out : chord;
    const float arriving = to.slopes ? to.slopes->in : chord;
    const float square = (2 * (chord - leaving) + (chord - arriving)) / span;
    const float cube = ((leaving - chord) + (arriving - chord)) / (span * span);
    pieces.push_back({from.time, from.value, leaving, square, cube});
    is_bent = is_bent || square != 0 || cube != 0;
    // A Bézier curve stays within its control points.
    for (const float control : {from.value + leaving * span / 3, to.value - arriving * span / 3}) {
      floor = std::min(floor, control);
      ceiling = std::max(ceiling, control);
    }
  });
  fill(pieces);
}

float Spline::at(float time, float neutral) const {
  if (empty()) return neutral;
  const size_t piece = piece_at(time);
  const float since = time - starts()[piece];
  return terms(0)[piece] + since * (terms(1)[piece] + since * (terms(2)[piece] + since * terms(3)[piece]));
}

std::vector<float> Spline::samples(size_t count) const {
  std::vector<float> values;
  for (size_t i = 0; i < count && !empty(); ++i)
    values.push_back(at(static_cast<float>(i) / static_cast<float>(count - 1)));
  return values;
}

ColorRamp::ColorRamp(const Gradient& gradient) {
  std::vector<std::array<float, 9>> pieces;
  const auto hold = [&](float start, const ColorKey& key) {
    const Rgba base = channels(key.color);
    pieces.push_back({start, base[0], base[1], base[2], base[3]});
  };
  cut_into_pieces(gradient.empty() ? Gradient(1) : gradient, hold,
                  [&](const ColorKey& from, const ColorKey& to, float span) {
                    hold(from.time, from);
                    for (size_t i = 0; i < 4; ++i)
                      pieces.back()[5 + i] = (channels(to.color)[i] - channels(from.color)[i]) / span;
                  });
  fill(pieces);
}

Rgba ColorRamp::at(float time) const {
  const size_t piece = piece_at(time);
  Rgba color{};
  for (size_t i = 0; i < 4; ++i)
    color[i] = std::clamp(terms(i)[piece] + terms(4 + i)[piece] * (time - starts()[piece]), 0.0f, 255.0f);
  return color;
}

}  // namespace mote
