#include "editor/ui/panels/property_row.h"

#include "editor/effect/value_text.h"
#include "editor/ui/widgets/basics.h"

namespace mote::ui {

float label_width() { return std::clamp(std::floor(ImGui::GetWindowWidth() * 0.39f), pt(116), pt(170)); }

bool property_row(Value& value, const Value* standard, const PropertyInfo& info, const ValueHints& hints) {
  const float height = ImGui::GetFrameHeight();
  const bool changed = standard != nullptr && value != *standard;
  const ImRect mark = drag_area(changed ? "reset" : "margin", {pt(14), height});
  const bool reset = changed && ImGui::IsItemClicked();
  if (changed && ImGui::IsItemHovered()) {
    draw_text({mark.Min - ImVec2(pt(2), 0), mark.Max + ImVec2(pt(2), 0)}, icon::kUndo, kAccent);
    const std::string standard_text = value_text(*standard, info);
    tooltip(standard_text.empty() ? "Reset" : "Reset to " + standard_text);
  } else if (changed) {
    canvas().AddCircleFilled(mark.GetCenter() - ImVec2(pt(1), 0), pt(2.5f), kAccent);
  }

  ImGui::SameLine(0, 0);
  ImRect label = drag_area("label", {label_width() - pt(14) - gap(), height});
  tooltip(info.help);
  draw_text(label, info.unit, kDimText, 1);
  label.Max.x -= info.unit.empty() ? 0 : text_width(info.unit) + pt(3);
  draw_text(label, info.label, changed ? kText : kSoftText);

  ImGui::SameLine();
  const bool edited = value_editor(value, info, hints);
  if (reset) value = *standard;
  return edited || reset;
}

bool fold(std::string_view label, bool in_use, bool forced_open, float reserved_width) {
  enum State : int { kUntouched, kOpen, kClosed };
  const std::string name(label);
  const ImGuiID id = ImGui::GetID(name.c_str());
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  bool open = storage.GetInt(id) == kUntouched ? in_use : storage.GetInt(id) == kOpen;
  const ImRect rect = drag_area(name.c_str(), {width_left() - reserved_width, ImGui::GetFrameHeight()});
  if (ImGui::IsItemClicked()) storage.SetInt(id, (open = !open) ? kOpen : kClosed);
  // It must not fold under the mouse when its last changed value is dragged through its default.
  if (open && ImGui::IsMouseClicked(0)) storage.SetInt(id, kOpen);
  open = open || forced_open;

  canvas().AddRectFilled(rect.Min, rect.Max,
                         ImGui::IsItemHovered() ? kHovered : faded(kRaised, open ? 255 : 110), pt(4));
  draw_text({rect.Min + ImVec2(pt(3), 0), rect.Max}, open ? icon::kUnfolded : icon::kFolded, kDimText);
  push_font(bold_font());
  draw_text({rect.Min + ImVec2(pt(20), 0), rect.Max}, label, in_use ? kText : kDimText);
  ImGui::PopFont();
  return open;
}

}  // namespace mote::ui
