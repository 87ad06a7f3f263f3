#include "editor/ui/widgets/curve_editor.h"

#include "core/effect/text.h"
#include "core/sim/spline.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/sliders.h"

namespace mote::ui {
namespace {

constexpr Slopes kLevel{0, 0};

const std::vector<std::pair<std::string_view, Curve>>& ready_shapes() {
  static const std::vector<std::pair<std::string_view, Curve>> shapes{
      {"Fade out", {{0, 1}, {1, 0}}},
      {"Fade in", {{0, 0}, {1, 1}}},
      {"In and out", {{0, 0, kLevel}, {0.25f, 1, kLevel}, {1, 0, kLevel}}},
      {"Pop", {{0, 0, Slopes{3, 3}}, {1, 1, kLevel}}},
      {"Die away", {{0, 1, Slopes{-3, -3}}, {1, 0, kLevel}}},
      {"Hold, then fade", {{0, 1}, {0.7f, 1, kLevel}, {1, 0, kLevel}}},
      {"Flicker",
       {{0, 1, kLevel},
        {0.2f, 0.3f, kLevel},
        {0.4f, 1, kLevel},
        {0.6f, 0.2f, kLevel},
        {0.8f, 0.8f, kLevel},
        {1, 0, kLevel}}},
      {"Level", {{0, 1}, {1, 1}}},
  };
  return shapes;
}

class Plot {
 public:
  Plot(Curve& curve, const PropertyInfo& info, float width)
      : curve_(curve),
        frame_(drag_area("plot", {width, pt(92)})),
        inner_(frame_),
        selected_(ImGui::GetStateStorage()->GetInt(ImGui::GetID("key"), -1)) {
    inner_.Expand(-pt(9));
    values_ = {static_cast<float>(info.slider.min), static_cast<float>(info.slider.max)};
    for (const CurveKey& key : curve)
      values_ = {std::min(values_.from, key.value), std::max(values_.to, key.value)};
    if (selected_ >= std::ssize(curve)) selected_ = -1;
  }

  /// Returns the selected key's index, or -1.
  int run() {
    if (ImGui::IsItemActivated()) press();
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0, 2) && selected_ >= 0) drag();
    if (const int key = key_under_mouse(); key >= 0 && ImGui::IsItemClicked(1) && curve_.size() > 1) {
      curve_.erase(curve_.begin() + key);
      selected_ = -1;
    }
    tooltip("Click to add a key, drag to move it, right-click to remove it.");
    draw();
    ImGui::GetStateStorage()->SetInt(ImGui::GetID("key"), selected_);
    return selected_;
  }

 private:
  /// The side of the selected key whose handle is held: -1, 1, or 0 for the key itself.
  static inline float held_side = 0;

  ImVec2 point(float time, float value) const {
    return {ImLerp(inner_.Min.x, inner_.Max.x, time),
            ImLerp(inner_.Max.y, inner_.Min.y, (value - values_.from) / (values_.to - values_.from))};
  }

  Vec2 under_mouse() const {
    const ImVec2 fraction = (ImGui::GetMousePos() - inner_.Min) / inner_.GetSize();
    return {fraction.x, values_.at(1 - fraction.y)};
  }

  CurveKey snapped(Vec2 place) const {
    return {rounded_for(ImSaturate(place.x), 1),
            std::clamp(rounded_for(place.y, values_.to - values_.from), values_.from, values_.to)};
  }

  ImVec2 handle(const CurveKey& key, float side) const {
    const ImVec2 centre = point(key.time, key.value);
    const ImVec2 arm =
        point(key.time + side, key.value + side * (side < 0 ? key.slopes->in : key.slopes->out)) - centre;
    return ImClamp(centre + arm * (pt(26) * ImInvLength(arm, 0)), frame_.Min, frame_.Max);
  }

  static bool is_near_mouse(ImVec2 place) {
    return ImLengthSqr(place - ImGui::GetMousePos()) < pt(8) * pt(8);
  }

  int key_under_mouse() const {
    const auto found = std::ranges::find_if(
        curve_, [&](const CurveKey& key) { return is_near_mouse(point(key.time, key.value)); });
    return found == curve_.end() ? -1 : static_cast<int>(found - curve_.begin());
  }

  void press() {
    const int key = key_under_mouse();
    for (const float side : {-1.0f, 1.0f}) {
      held_side = side;
      if (key < 0 && selected_ >= 0 && curve_[selected_].slopes &&
          is_near_mouse(handle(curve_[selected_], side)))
        return;
    }
    held_side = 0;
    selected_ = key;
    if (key >= 0) return;
    CurveKey added = snapped(under_mouse());
    added.slopes = kLevel;
    const auto place =
        curve_.insert(std::ranges::upper_bound(curve_, added.time, {}, &CurveKey::time), added);
    selected_ = static_cast<int>(place - curve_.begin());
  }

  void drag() {
    CurveKey& key = curve_[selected_];
    const Vec2 mouse = under_mouse();
    if (held_side == 0) {
      const Limits times = times_between_neighbours(curve_, selected_);
      key.time =
          std::clamp(snapped(mouse).time, static_cast<float>(times.min), static_cast<float>(times.max));
      key.value = snapped(mouse).value;
      return;
    }
    const float run = held_side * std::max(held_side * (mouse.x - key.time), 0.005f);
    const float slope = rounded_for((mouse.y - key.value) / run, values_.to - values_.from);
    if (held_side < 0 || !ImGui::GetIO().KeyShift) key.slopes->in = slope;
    if (held_side > 0 || !ImGui::GetIO().KeyShift) key.slopes->out = slope;
  }

  void draw() const {
    canvas().AddRectFilled(frame_.Min, frame_.Max, kWell, pt(4));
    canvas().PushClipRect(frame_.Min, frame_.Max, true);
    for (const float fraction : {0.0f, 0.5f, 1.0f}) {
      canvas().AddLine(point(fraction, values_.from), point(fraction, values_.to), kPanel);
      canvas().AddLine(point(0, values_.at(fraction)), point(1, values_.at(fraction)), kRaised);
    }
    canvas().AddText(inner_.Min + ImVec2(pt(4), 0), faded(kDimText, 170), number_text(values_.to).c_str());
    const Spline spline(curve_);
    constexpr int kSteps = 96;
    for (int i = 0; i <= kSteps; ++i)
      canvas().PathLineTo(point(static_cast<float>(i) / kSteps, spline.at(static_cast<float>(i) / kSteps)));
    canvas().PathStroke(kAccent, 0, pt(2));
    for (int i = 0; i < std::ssize(curve_); ++i) {
      const ImVec2 centre = point(curve_[i].time, curve_[i].value);
      for (const float side : {-1.0f, 1.0f}) {
        if (i != selected_ || !curve_[i].slopes) break;
        const ImVec2 end = handle(curve_[i], side);
        canvas().AddLine(centre, end, kGuide, pt(1));
        canvas().AddCircleFilled(end, pt(3), kGuide);
        probe(side < 0 ? "in handle" : "out handle", {end, end});
      }
      canvas().AddCircleFilled(centre, pt(4.5f), i == selected_ ? kGuide : kText);
      probe(fmt::format("key {}", i), {centre, centre});
    }
    canvas().PopClipRect();
  }

  Curve& curve_;
  ImRect frame_;
  ImRect inner_;
  int selected_;
  Range values_;
};

}  // namespace

bool curve_shapes(Curve& curve, const PropertyInfo& info, float width) {
  std::vector<std::string_view> names;
  for (const auto& shape : ready_shapes()) names.push_back(shape.first);
  const auto picked =
      combo(fmt::format("{} {}", icon::kCurve, curve.empty() ? "Add a curve" : "Shapes"), names, width);
  if (!picked) return false;
  curve = ready_shapes()[*picked].second;
  const float top = info.neutral == 0 ? static_cast<float>(info.slider.max) : 1;
  for (CurveKey& key : curve) {
    key.value *= top;
    if (key.slopes) key.slopes = {key.slopes->in * top, key.slopes->out * top};
  }
  return true;
}

bool curve_editor(Curve& curve, const PropertyInfo& info, float width) {
  const Curve before = curve;
  if (const int selected = Plot(curve, info, width).run(); selected >= 0) {
    CurveKey& key = curve[selected];
    ImGui::AlignTextToFramePadding();
    text("Key at", kDimText);
    ImGui::SameLine();
    number_field("time", key.time, times_between_neighbours(curve, selected), number_width());
    ImGui::SameLine();
    text("is", kDimText);
    ImGui::SameLine();
    number_field("value", key.value, info.valid, number_width());
    ImGui::SameLine(0, pt(14));
    if (bool smooth = key.slopes.has_value(); checkbox("Handles", smooth))
      key.slopes = smooth ? std::optional(kLevel) : std::nullopt;
    tooltip("Bézier handles. Hold Shift to drag one side alone.");
  }
  return curve != before;
}

}  // namespace mote::ui
