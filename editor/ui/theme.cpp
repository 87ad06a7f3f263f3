#include "editor/ui/theme.h"

#include <array>
#include <cmath>

#include "editor/embedded.h"

namespace mote::ui {
namespace {

/// Global, as ImGui's own context is.
float current_scale = 1;

void add_font(std::string_view bytes, float size, const ImWchar* ranges, bool merge) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.MergeMode = merge;
  config.PixelSnapH = true;
  if (merge) config.GlyphMinAdvanceX = size * 1.15f;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                                             std::round(size), &config, ranges);
}

void load_fonts(float scale, float density) {
  // Latin, Greek, Cyrillic, punctuation and arrows.
  static constexpr std::array<ImWchar, 9> kLetters{0x20,   0x24f,  0x370,  0x52f, 0x2010,
                                                   0x203a, 0x2190, 0x2193, 0};
  static constexpr std::array<ImWchar, 3> kIcons{0xf000, 0xf2e0, 0};
  const float factor = scale * (kFontsFollowDensity ? 1 : density);
  const std::vector<EmbeddedFile> fonts = font_files();
  for (const size_t weight : {0, 1}) {
    add_font(fonts[weight].bytes, 16 * factor, kLetters.data(), false);
    add_font(fonts[2].bytes, 13 * factor, kIcons.data(), true);
  }
  finish_fonts(density);
}

void set_colors(ImGuiStyle& style) {
  const auto paint = [&](ImU32 color, std::initializer_list<ImGuiCol> uses) {
    for (const ImGuiCol use : uses) style.Colors[use] = ImGui::ColorConvertU32ToFloat4(color);
  };
  paint(kText, {ImGuiCol_Text});
  paint(kDimText, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  paint(kGutter, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg});
  paint(kPanel, {ImGuiCol_ChildBg});
  paint(IM_COL32(34, 36, 43, 255), {ImGuiCol_PopupBg});
  paint(kWell, {ImGuiCol_FrameBg});
  paint(IM_COL32(12, 13, 16, 255), {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
  paint(kRaised, {ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
  paint(kHovered,
        {ImGuiCol_ButtonHovered, ImGuiCol_Border, ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered});
  paint(IM_COL32(255, 255, 255, 20), {ImGuiCol_HeaderHovered});
  paint(kAccentWash, {ImGuiCol_Header, ImGuiCol_HeaderActive});
  paint(faded(kAccent, 90), {ImGuiCol_ButtonActive, ImGuiCol_TextSelectedBg});
  paint(kAccent,
        {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_DragDropTarget});
  paint(0, {ImGuiCol_ScrollbarBg});
  paint(IM_COL32(0, 0, 0, 150), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace

void apply_theme(float scale, float density) {
  load_fonts(scale, density);
  ImGuiStyle& style = ImGui::GetStyle();
  set_colors(style);
  style.WindowPadding = {10, 8};
  style.FramePadding = {7, 3};
  style.ItemSpacing = {6, 5};
  style.ScrollbarSize = 10;
  style.FrameRounding = style.GrabRounding = 4;
  style.PopupRounding = style.WindowRounding = style.ChildRounding = style.ScrollbarRounding = 6;
  current_scale = scale;
  style.ScaleAllSizes(scale);
}

float pt(float points) { return std::round(points * current_scale); }

ImFont* bold_font() { return ImGui::GetIO().Fonts->Fonts[1]; }

}  // namespace mote::ui
