#include "editor/ui/widgets/basics.h"

#include <utility>

namespace mote::ui {
namespace {

std::optional<std::string> complaint;
bool focuses_next_field = false;

}  // namespace

void complain(std::string words) { complaint = std::move(words); }
std::optional<std::string> take_complaint() { return std::exchange(complaint, std::nullopt); }

void text(std::string_view words, ImU32 color) {
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  ImGui::TextUnformatted(words.data(), words.data() + words.size());
  ImGui::PopStyleColor();
}

void wrapped_text(std::string_view words, ImU32 color) {
  ImGui::PushTextWrapPos(0);
  text(words, color);
  ImGui::PopTextWrapPos();
}

void heading(std::string_view words) {
  push_font(bold_font());
  ImGui::AlignTextToFramePadding();
  text(words);
  ImGui::PopFont();
}

float text_width(std::string_view words) {
  return words.empty() ? 0 : ImGui::CalcTextSize(words.data(), words.data() + words.size()).x;
}

void draw_text(const ImRect& rect, std::string_view words, ImU32 color, float align) {
  std::string shown(words.substr(0, 400));
  if (text_width(shown) > rect.GetWidth() + 1) {
    const auto splits_a_letter = [&] { return (words[shown.size()] & 0xc0) == 0x80; };
    do shown.pop_back();
    while (!shown.empty() && (splits_a_letter() || text_width(shown + "…") > rect.GetWidth()));
    shown += "…";
  }
  const ImVec2 room{rect.GetWidth() - text_width(shown), rect.GetHeight() - ImGui::GetFontSize()};
  canvas().AddText(ImFloor(rect.Min + room * ImVec2(align, 0.5f)), ImGui::GetColorU32(color), shown.c_str());
}

void tooltip(std::string_view words) {
  constexpr float kRestSeconds = 0.35f;
  if (!ImGui::IsItemHovered() || ImGui::IsMouseDown(0) ||
      ImGui::GetCurrentContext()->HoveredIdTimer < kRestSeconds)
    return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(pt(340));
  text(words);
  probe("tooltip");
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

ImRect drag_area(const char* name, ImVec2 size) {
  ImGui::InvisibleButton(name, ImMax(size, {1, 1}));
  probe(name);
  return item_rect();
}

bool button(std::string_view name, std::string_view label, Look look, float width) {
  if (width == 0) width = text_width(label) + pt(20);
  const std::string id(name);
  const bool pressed = ImGui::InvisibleButton(id.c_str(), {std::max(width, 1.0f), ImGui::GetFrameHeight()});
  probe(name);
  const bool hovered = ImGui::IsItemHovered();
  ImU32 fill = hovered ? kHovered : kRaised;
  ImU32 ink = kText;
  if (look == Look::kPrimary)
    std::tie(fill, ink) = std::pair(hovered ? IM_COL32(255, 190, 118, 255) : kAccent, kGutter);
  if (look == Look::kOn) std::tie(fill, ink) = std::pair(hovered ? faded(kAccent, 80) : kAccentWash, kAccent);
  if (look == Look::kQuiet && !hovered) std::tie(fill, ink) = std::pair(0, kSoftText);
  canvas().AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ImGui::GetColorU32(fill), pt(4));
  draw_text(item_rect(), label, ink, 0.5f);
  return pressed;
}

bool icon_button(const char* glyph, std::string_view name, Look look) {
  const bool pressed = button(name, glyph, look, ImGui::GetFrameHeight() + pt(2));
  tooltip(name);
  return pressed;
}

bool checkbox(const char* label, bool& value) {
  ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 1);
  const bool changed = ImGui::Checkbox(label, &value);
  ImGui::PopStyleVar();
  probe(*label == '#' ? "check" : label);
  return changed;
}

bool menu_item(const char* label, const char* shortcut, bool checked, bool enabled) {
  const bool chosen = ImGui::MenuItem(label, shortcut, checked, enabled);
  probe(label);
  return chosen;
}

bool list_row(std::string_view name, std::string_view label, bool selected, float width, ImU32 color) {
  const std::string id(name);
  const ImRect rect = drag_area(id.c_str(), {width > 0 ? width : width_left(), ImGui::GetFrameHeight()});
  if (selected || ImGui::IsItemHovered())
    canvas().AddRectFilled(rect.Min, rect.Max, selected ? kAccentWash : kRaised, pt(4));
  draw_text({rect.Min + ImVec2(pt(6), 0), rect.Max - ImVec2(pt(4), 0)}, label, selected ? kAccent : color);
  return ImGui::IsItemClicked();
}

std::optional<size_t> combo(std::string_view shown, std::span<const std::string_view> options, float width) {
  const ImRect rect = drag_area("combo", {width, ImGui::GetFrameHeight()});
  canvas().AddRectFilled(rect.Min, rect.Max, ImGui::IsItemHovered() ? kHovered : kRaised, pt(4));
  draw_text({rect.Min + ImVec2(pt(7), 0), rect.Max - ImVec2(pt(20), 0)}, shown, kText);
  draw_text({rect.Min, rect.Max - ImVec2(pt(4), 0)}, icon::kUnfolded, kDimText, 1);
  if (ImGui::IsItemDeactivated() && ImGui::IsItemHovered()) ImGui::OpenPopup("options");

  std::optional<size_t> picked;
  if (!ImGui::IsPopupOpen("options")) return picked;
  const float height = ImGui::GetFrameHeightWithSpacing() * static_cast<float>(options.size()) + pt(12);
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const bool above = rect.Max.y + height > screen.y && rect.Min.y > screen.y / 2;
  ImGui::SetNextWindowPos({rect.Max.x, above ? rect.Min.y : rect.Max.y}, ImGuiCond_Always,
                          {1, above ? 1.0f : 0.0f});
  ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, above ? rect.Min.y : screen.y - rect.Max.y});
  if (!ImGui::BeginPopup("options")) return picked;
  for (size_t i = 0; i < options.size(); ++i) {
    if (!list_row(options[i], options[i], options[i] == shown, std::max(width - pt(20), pt(150)))) continue;
    picked = i;
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
  return picked;
}

std::optional<std::string> text_field(const char* name, const std::string& shown, float width) {
  // ImGui keeps the text being typed to itself, and forgets it when the field is left.
  static std::string typed;
  static ImGuiID typing_in = 0;
  std::string buffer = shown;
  if (std::exchange(focuses_next_field, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(std::max(width, 1.0f));
  const std::string id = std::string("##") + name;
  if (ImGui::InputText(id.c_str(), &buffer, ImGuiInputTextFlags_AutoSelectAll) || ImGui::IsItemActive()) {
    typed = buffer;
    typing_in = ImGui::GetItemID();
  }
  probe(name);
  const bool entered =
      ImGui::IsItemDeactivatedAfterEdit() && typing_in == ImGui::GetItemID() && typed != shown;
  return entered ? std::optional(typed) : std::nullopt;
}

void focus_next_field() { focuses_next_field = true; }

float splitter(const char* name, ImVec2 size) {
  const bool upright = size.y > size.x;
  const ImRect rect = drag_area(name, size);
  if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return 0;
  ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  canvas().AddRectFilled(rect.Min, rect.Max, faded(kAccent, 110), pt(2));
  const ImVec2 away = ImGui::GetMousePos() - rect.GetCenter();
  return ImGui::IsItemActive() && ImGui::IsMouseDragging(0, 1) ? std::round(upright ? away.x : away.y) : 0;
}

void draw_checkerboard(const ImRect& rect, float cell) {
  canvas().AddRectFilled(rect.Min, rect.Max, IM_COL32(58, 58, 62, 255));
  for (int row = 0; rect.Min.y + static_cast<float>(row) * cell < rect.Max.y; ++row) {
    for (int column = row % 2; rect.Min.x + static_cast<float>(column) * cell < rect.Max.x; column += 2) {
      const ImVec2 corner = rect.Min + ImVec2(static_cast<float>(column), static_cast<float>(row)) * cell;
      canvas().AddRectFilled(corner, ImMin(corner + ImVec2(cell, cell), rect.Max), IM_COL32(82, 82, 88, 255));
    }
  }
}

bool begin_dialog(const char* id, bool open, std::string_view title, ImVec2 size) {
  if (open && !ImGui::IsPopupOpen(id)) ImGui::OpenPopup(id);
  if (!ImGui::IsPopupOpen(id)) return false;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos(screen * 0.5f, ImGuiCond_Always, {0.5f, 0.5f});
  ImGui::SetNextWindowSize(ImMin(size, screen - ImVec2(pt(24), pt(24))));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {pt(18), pt(14)});
  const bool begun =
      ImGui::BeginPopupModal(id, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar();
  if (begun && !open) {
    ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
  }
  if (begun && open) heading(title);
  return begun && open;
}

}  // namespace mote::ui
