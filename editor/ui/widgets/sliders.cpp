#include "editor/ui/widgets/sliders.h"

#include <numbers>
#include <utility>

#include "core/effect/error.h"
#include "core/effect/text.h"
#include "core/sim/transform.h"
#include "editor/ui/widgets/basics.h"

namespace mote::ui {
namespace {

std::optional<double> typed_number(const char* name, const std::string& shown, Limits valid, float width) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {pt(5), ImGui::GetStyle().FramePadding.y});
  const std::optional<std::string> typed = text_field(name, shown, width);
  ImGui::PopStyleVar();
  try {
    return typed ? std::optional(std::clamp(parse_number(*typed), valid.min, valid.max)) : std::nullopt;
  } catch (const Error& error) {
    complain(error.what());
    return std::nullopt;
  }
}

/// A slider's track. Wide ranges are finer near 0, where small differences show most.
class Track {
 public:
  Track(Limits limits, Range shown, float width)
      : rect_(drag_area("track", {width, ImGui::GetFrameHeight()})) {
    // A value beyond the usual range widens it, but not in the middle of a drag.
    static Range dragged;
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated()) shown = dragged;
    span_ = {std::min(static_cast<float>(limits.min), shown.low()),
             std::max(static_cast<float>(limits.max), shown.high())};
    if (ImGui::IsItemActivated()) dragged = span_;
    rect_.Expand(ImVec2(-pt(6), 0));
    bar(span_.from, span_.to, ImGui::IsItemHovered() ? kHovered : kRaised);
  }

  float x_of(float value) const {
    return rect_.Min.x + rect_.GetWidth() * ImSaturate((eased(value) - eased(span_.from)) /
                                                       (eased(span_.to) - eased(span_.from)));
  }

  float value_at(float x) const {
    const float place =
        ImLerp(eased(span_.from), eased(span_.to), ImSaturate((x - rect_.Min.x) / rect_.GetWidth()));
    const float value = is_wide() ? place * std::abs(place) : place;
    return std::clamp(
        rounded_for(value, is_wide() ? std::max(std::abs(value), 10.0f) : span_.to - span_.from), span_.from,
        span_.to);
  }

  void bar(float from, float to, ImU32 color) const {
    const float y = rect_.GetCenter().y;
    canvas().AddRectFilled({x_of(std::min(from, to)) - pt(2), y - pt(2)},
                           {x_of(std::max(from, to)) + pt(2), y + pt(2)}, color, pt(2));
  }

  void handle(const char* name, float value) const {
    const ImVec2 centre{x_of(value), rect_.GetCenter().y};
    canvas().AddCircleFilled(centre, pt(5.5f), ImGui::IsItemActive() ? kAccent : kText);
    probe(name, {centre, centre});
  }

 private:
  bool is_wide() const { return span_.to - span_.from > 380; }
  float eased(float value) const {
    return is_wide() ? std::copysign(std::sqrt(std::abs(value)), value) : value;
  }

  ImRect rect_;
  Range span_;
};

bool single_track(float& value, Limits limits, float width) {
  const float before = value;
  const Track track(limits, value, width);
  // Pressing on the handle itself must not nudge it.
  const bool on_handle = std::abs(ImGui::GetMousePos().x - track.x_of(value)) < pt(6);
  if (ImGui::IsItemActive() && (ImGui::IsMouseDragging(0, 1) || !on_handle))
    value = track.value_at(ImGui::GetMousePos().x);
  track.bar(0, value, faded(kAccent, 170));
  track.handle("handle", value);
  return value != before;
}

/// What a drag of a range has hold of. Only one drag goes on at a time.
struct Grip {
  enum Part : uint8_t { kFrom, kTo, kBoth };
  Part part = kBoth;
  Range range;
  float start = 0;
};
Grip grip;

void drag_range(Range& range, const Track& track) {
  const float x = ImGui::GetMousePos().x;
  if (ImGui::IsItemActivated()) {
    const float to_from = std::abs(x - track.x_of(range.from));
    const float to_to = std::abs(x - track.x_of(range.to));
    const bool on_bar = x > track.x_of(range.low()) + pt(3) && x < track.x_of(range.high()) - pt(3);
    const bool takes_from = to_from == to_to ? x < track.x_of(range.from) : to_from < to_to;
    grip = {!range.varies() || on_bar ? Grip::kBoth
            : takes_from              ? Grip::kFrom
                                      : Grip::kTo,
            range, track.value_at(x)};
    if (on_bar || std::min(to_from, to_to) < pt(6)) return;
  } else if (!ImGui::IsMouseDragging(0, 1)) {
    return;
  }
  const float value = track.value_at(x);
  const bool rises = grip.range.from <= grip.range.to;
  if (grip.part == Grip::kFrom) range.from = rises ? std::min(value, range.to) : std::max(value, range.to);
  if (grip.part == Grip::kTo) range.to = rises ? std::max(value, range.from) : std::min(value, range.from);
  if (grip.part == Grip::kBoth && !grip.range.varies()) range = value;
  if (grip.part == Grip::kBoth && grip.range.varies()) {
    const float shift = std::clamp(value - grip.start, track.value_at(-FLT_MAX) - grip.range.low(),
                                   track.value_at(FLT_MAX) - grip.range.high());
    range = {rounded_for(grip.range.from + shift, 1), rounded_for(grip.range.to + shift, 1)};
  }
}

void drag_dial(Range& range, ImVec2 centre) {
  const ImVec2 arm = ImGui::GetMousePos() - centre;
  const float degrees = std::round(std::atan2(-arm.y, arm.x) * 180 / std::numbers::pi_v<float>);
  const auto turn_from = [&](float angle) { return std::remainder(degrees - angle, 360.0f); };
  if (ImGui::IsItemActivated()) {
    const float to_from = std::abs(turn_from(range.from));
    const float to_to = std::abs(turn_from(range.to));
    const bool on_handle = std::min(to_from, to_to) < 20 && ImLengthSqr(arm) > pt(14) * pt(14);
    grip = {!on_handle ? Grip::kBoth : to_from < to_to ? Grip::kFrom : Grip::kTo, range, degrees};
  }
  const float turn = turn_from(std::exchange(grip.start, degrees));
  if (grip.part == Grip::kBoth) range = {range.from + turn, range.to + turn};
  if (grip.part == Grip::kFrom) range.from = std::clamp(range.from + turn, range.to - 360, range.to + 360);
  if (grip.part == Grip::kTo) range.to = std::clamp(range.to + turn, range.from - 360, range.from + 360);
}

}  // namespace

float number_width() { return pt(46); }

float rounded_for(float value, float span) {
  const double steps = std::pow(10.0, 2 - std::floor(std::log10(std::max(span, 1e-3f))));
  return static_cast<float>(std::round(value * steps) / steps);
}

bool number_field(const char* name, float& value, Limits valid, float width) {
  std::string shown = number_text(value);
  for (int digits = 4; digits > 0 && text_width(shown) > width - pt(7); --digits) {
    shown = fmt::format("{:.{}g}", value, digits);
    if (const size_t exponent = shown.find("e+0"); exponent != std::string::npos)
      shown.erase(exponent + 1, 2);
  }
  const std::optional<double> typed = typed_number(name, shown, valid, width);
  if (typed) value = static_cast<float>(*typed);
  return typed.has_value();
}

bool number_field(const char* name, int& value, Limits valid, float width) {
  const std::optional<double> typed = typed_number(name, std::to_string(value), valid, width);
  if (typed) value = static_cast<int>(std::lround(*typed));
  return typed.has_value();
}

bool slider(float& value, const PropertyInfo& info, float width) {
  const bool dragged = single_track(value, info.slider, width - number_width() - gap());
  ImGui::SameLine();
  return number_field("number", value, info.valid, number_width()) || dragged;
}

bool slider(int& value, const PropertyInfo& info, float width) {
  const float field = std::max(number_width(), text_width(std::to_string(value)) + pt(12));
  auto number = static_cast<float>(value);
  const int before = value;
  if (single_track(number, info.slider, width - field - gap()))
    value = static_cast<int>(std::min<double>(std::round(number), INT32_MAX));
  ImGui::SameLine();
  number_field("number", value, info.valid, field);
  return value != before;
}

bool range_slider(Range& range, const PropertyInfo& info, float width) {
  const Range before = range;
  if (range.varies()) {
    number_field("from", range.from, info.valid, number_width());
  } else {
    const auto reach = static_cast<float>(range.from != 0 ? std::abs(range.from) : info.slider.max) / 4;
    if (button("randomise", icon::kRandom, Look::kQuiet, number_width())) {
      range = {info.clamped(
                   std::max(range.from - reach, std::min(range.from, static_cast<float>(info.slider.min)))),
               info.clamped(range.to + reach)};
    }
    tooltip("Make it a random range");
  }
  ImGui::SameLine();
  const Track track(info.slider, range, width - 2 * (number_width() + gap()));
  if (ImGui::IsItemActive()) drag_range(range, track);
  track.bar(range.varies() ? range.from : 0, range.to, faded(kAccent, 170));
  track.handle("from handle", range.from);
  track.handle("to handle", range.to);
  ImGui::SameLine();
  const bool constant = !range.varies();
  if (number_field("to", range.to, info.valid, number_width()) && constant) range.from = range.to;
  return range != before;
}

bool angle_dial(Range& range, const PropertyInfo& info, float width) {
  const Range before = range;
  const float side = pt(64);
  const ImVec2 start = ImGui::GetCursorScreenPos();
  const ImVec2 centre = drag_area("dial", {side, side}).GetCenter();
  if (ImGui::IsItemActive()) drag_dial(range, centre);
  const float radius = side / 2 - pt(5);
  const auto rim = [&](float degrees) { return centre + to_imgui(unit_vector(-degrees)) * radius; };
  canvas().AddCircleFilled(centre, radius, kWell);
  const float sweep = std::clamp(range.to - range.from, -360.0f, 360.0f);
  // Without smoothed edges the wedges leave no seams.
  const ImDrawListFlags flags = std::exchange(canvas().Flags, 0);
  for (int i = 0; i < 36; ++i) {
    const auto edge = [&](int step) { return rim(range.from + sweep * static_cast<float>(step) / 36); };
    canvas().AddTriangleFilled(centre, edge(i), edge(i + 1), faded(kAccent, 80));
  }
  canvas().Flags = flags;
  canvas().AddCircle(centre, radius, kHovered);
  for (const auto& [name, degrees] :
       {std::pair("from handle", range.from), std::pair("to handle", range.to)}) {
    canvas().AddLine(centre, rim(degrees), kAccent, pt(1));
    canvas().AddCircleFilled(rim(degrees), pt(4), kText);
    probe(name, {rim(degrees), rim(degrees)});
  }

  ImGui::SameLine();
  ImGui::BeginGroup();
  ImGui::SetCursorScreenPos(start + ImVec2(side + gap(), pt(7)));
  for (const auto& [name, number] : {std::pair("from", &range.from), std::pair("to", &range.to)}) {
    const Scope scope(name);
    slider(*number, info, width - side - gap());
  }
  ImGui::EndGroup();
  return range != before;
}

}  // namespace mote::ui
