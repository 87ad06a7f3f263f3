#include "editor/ui/widgets/gradient_editor.h"

#include "core/sim/spline.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/sliders.h"

namespace mote::ui {
namespace {

Color color_at(const ColorRamp& ramp, float time) { return std::bit_cast<Color>(pack_color(ramp.at(time))); }

void pick_color(Color& color) {
  // In floats between frames, so that the hue holds still while a grey is dragged through.
  static ImVec4 precise;
  if (ImGui::ColorConvertFloat4ToU32(precise) != to_imgui(color))
    precise = ImGui::ColorConvertU32ToFloat4(to_imgui(color));
  ImGui::SetNextItemWidth(pt(250));
  constexpr ImGuiColorEditFlags kFlags = ImGuiColorEditFlags_AlphaBar | ImGuiColorEditFlags_NoSidePreview |
                                         ImGuiColorEditFlags_NoSmallPreview | ImGuiColorEditFlags_DisplayRGB |
                                         ImGuiColorEditFlags_DisplayHex;
  if (ImGui::ColorPicker4("##picker", &precise.x, kFlags))
    color = std::bit_cast<Color>(ImGui::ColorConvertFloat4ToU32(precise));
  probe("picker");
}

void draw_bar(const ImRect& bar, const Gradient& gradient) {
  draw_checkerboard(bar, bar.GetHeight() / 3);
  ColorKey last{0, gradient.front().color};
  const auto draw_to = [&](const ColorKey& key) {
    const ImU32 left = to_imgui(last.color);
    const ImU32 right = to_imgui(key.color);
    canvas().AddRectFilledMultiColor({ImLerp(bar.Min.x, bar.Max.x, last.time), bar.Min.y},
                                     {ImLerp(bar.Min.x, bar.Max.x, key.time), bar.Max.y}, left, right, right,
                                     left);
    last = key;
  };
  std::ranges::for_each(gradient, draw_to);
  draw_to({1, gradient.back().color});
}

void edit_keys(Gradient& gradient, const ImRect& bar) {
  static int held = -1;
  const float time = rounded_for(ImSaturate((ImGui::GetMousePos().x - bar.Min.x) / bar.GetWidth()), 1);
  const auto nearest =
      std::ranges::min_element(gradient, {}, [&](const ColorKey& key) { return std::abs(key.time - time); });
  const bool on_key = std::abs(nearest->time - time) * bar.GetWidth() < pt(7);
  if (ImGui::IsItemClicked(1) && on_key && gradient.size() > 1) {
    gradient.erase(nearest);
  } else if (ImGui::IsItemActivated()) {
    const auto key = on_key ? nearest
                            : gradient.insert(std::ranges::upper_bound(gradient, time, {}, &ColorKey::time),
                                              {time, color_at(ColorRamp(gradient), time)});
    held = static_cast<int>(key - gradient.begin());
  }
  const bool holds_key = held >= 0 && held < std::ssize(gradient);
  if (holds_key && ImGui::IsItemActive() && ImGui::IsMouseDragging(0, 2)) {
    const Limits times = times_between_neighbours(gradient, held);
    gradient[held].time = std::clamp(time, static_cast<float>(times.min), static_cast<float>(times.max));
  }
  if (ImGui::IsItemDeactivated() && ImGui::GetIO().MouseDragMaxDistanceSqr[0] < 4) ImGui::OpenPopup("key");
  tooltip("Click to add a key or pick its colour, drag to move it, right-click to remove it.");

  for (size_t i = 0; i < gradient.size(); ++i) {
    const ImVec2 centre{ImLerp(bar.Min.x, bar.Max.x, gradient[i].time), bar.Max.y - pt(1)};
    canvas().AddCircleFilled(centre, pt(5), kText);
    canvas().AddCircleFilled(centre, pt(3.5f), faded(to_imgui(gradient[i].color), 255));
    probe(fmt::format("key {}", i), {centre, centre});
  }
  if (holds_key && ImGui::BeginPopup("key")) {
    pick_color(gradient[held].color);
    ImGui::AlignTextToFramePadding();
    text("Key at", kDimText);
    ImGui::SameLine();
    number_field("time", gradient[held].time, times_between_neighbours(gradient, held), number_width());
    ImGui::EndPopup();
  }
}

}  // namespace

bool color_button(const char* name, Color& color, float width) {
  const Color before = color;
  const ImRect rect = drag_area(name, {width, ImGui::GetFrameHeight()});
  if (ImGui::IsItemDeactivated() && ImGui::IsItemHovered()) ImGui::OpenPopup(name);
  const ImVec2 middle{rect.GetCenter().x, rect.Min.y};
  draw_checkerboard({middle, rect.Max}, rect.GetHeight() / 4);
  canvas().AddRectFilled(middle, rect.Max, to_imgui(color));
  canvas().AddRectFilled(rect.Min, {middle.x, rect.Max.y}, faded(to_imgui(color), 255));
  canvas().AddRect(rect.Min, rect.Max, ImGui::IsItemHovered() ? kText : kHovered);
  if (ImGui::BeginPopup(name)) {
    pick_color(color);
    ImGui::EndPopup();
  }
  return color != before;
}

bool gradient_editor(Gradient& gradient, bool ends_only, float width) {
  const Gradient shown = gradient.empty() ? Gradient{{0, {}}, {1, {}}} : gradient;
  Gradient edited = shown;
  const float swatch = pt(30);
  color_button("start", edited.front().color, swatch);
  ImGui::SameLine();
  ImRect bar = drag_area("bar", {width - 2 * (swatch + gap()), ImGui::GetFrameHeight()});
  bar = {bar.Min + ImVec2(pt(4), 0), bar.Max - ImVec2(pt(4), ends_only ? 0 : pt(4))};
  draw_bar(bar, edited);
  if (gradient.empty()) {
    canvas().AddRectFilled(bar.Min, bar.Max, kWell);
    draw_text(bar, "White", kDimText, 0.5f);
  }
  if (!ends_only) edit_keys(edited, bar);
  ImGui::SameLine();
  color_button("end", edited.back().color, swatch);
  if (edited != shown) gradient = edited;
  return edited != shown;
}

}  // namespace mote::ui
