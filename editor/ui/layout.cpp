#include "editor/ui/layout.h"

#include "editor/ui/panels/dialogs.h"
#include "editor/ui/panels/menus.h"
#include "editor/ui/panels/outline.h"
#include "editor/ui/panels/timeline.h"
#include "editor/ui/widgets/basics.h"

namespace mote::ui {
namespace {

float gutter() { return pt(5); }
float to_points(float units) { return units * 100 / pt(100); }

template <class Draw>
void panel(const char* name, const ImRect& area, Draw draw) {
  ImGui::SetCursorScreenPos(area.Min);
  begin_padded_child(name, ImMax(area.GetSize(), {1, 1}),
                     ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  draw();
  ImGui::EndChild();
}

float splitter_at(const char* name, ImVec2 corner, ImVec2 size) {
  ImGui::SetCursorScreenPos(corner);
  return splitter(name, size);
}

/// A remembered size in points, as window units that fit the window at hand.
float fitted(float points, float least, float most) {
  return std::floor(std::min(std::max(pt(points), pt(least)), most));
}

}  // namespace

void Layout::draw(Context& context, const Action& refresh) {
  Settings& settings = context.workspace.settings;
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {gutter(), 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, menu_bar_padding());
  ImGui::Begin("Mote", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_MenuBar |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar(4);
  const ImVec2 top_left = ImGui::GetCursorScreenPos();
  const ImRect all{top_left,
                   top_left + ImGui::GetContentRegionAvail() - ImVec2(0, ImGui::GetFrameHeight() + pt(6))};
  draw_menu_bar(context);

  const float left = all.Min.x + fitted(settings.outline_width, 150, all.GetWidth() * 0.25f);
  const float right = all.Max.x - fitted(settings.inspector_width, 320, all.GetWidth() * 0.4f);
  if (const float by = splitter_at("left splitter", {left, all.Min.y}, {gutter(), all.GetHeight()});
      by != 0) {
    settings.outline_width = to_points(left - all.Min.x + by);
  }
  if (const float by =
          splitter_at("right splitter", {right - gutter(), all.Min.y}, {gutter(), all.GetHeight()});
      by != 0) {
    settings.inspector_width = to_points(all.Max.x - right - by);
  }
  // The inspector goes first: a number typed there is taken before a click elsewhere changes the selection.
  panel("inspector", {{right, all.Min.y}, all.Max}, [&] { inspector_.draw(context); });
  draw_left(context, {all.Min, {left, all.Max.y}});
  refresh();
  draw_middle(context, {{left + gutter(), all.Min.y}, {right - gutter(), all.Max.y}});

  ImGui::SetCursorScreenPos({all.Min.x, all.Max.y + pt(3)});
  draw_status_bar(context);
  draw_shortcuts(context);
  bake_dialog_.draw(context);
  file_dialog_.draw(context);
  if (!context.workspace.file_request) draw_question(context);
  ImGui::End();
}

void Layout::draw_left(Context& context, const ImRect& area) {
  float& fraction = context.workspace.settings.presets_share;
  const float middle =
      std::floor(area.Max.y - std::max(area.GetHeight() * std::min(fraction, 0.85f), pt(40)));
  if (const float by =
          splitter_at("presets splitter", {area.Min.x, middle - gutter()}, {area.GetWidth(), gutter()});
      by != 0) {
    fraction = ImSaturate((area.Max.y - middle - by) / area.GetHeight());
  }
  panel("outline", {area.Min, {area.Max.x, middle - gutter()}}, [&] { draw_outline(context); });
  panel("presets", {{area.Min.x, middle}, area.Max}, [&] { presets_.draw(context); });
}

void Layout::draw_middle(Context& context, const ImRect& area) {
  float& height = context.workspace.settings.timeline_height;
  const float middle = area.Max.y - fitted(height, 100, area.GetHeight() * 0.6f);
  if (const float by =
          splitter_at("timeline splitter", {area.Min.x, middle - gutter()}, {area.GetWidth(), gutter()});
      by != 0) {
    height = to_points(area.Max.y - middle - by);
  }
  const bool has_effect = context.workspace.effect() && context.player.solo() != nullptr;
  panel("timeline", {{area.Min.x, middle}, area.Max}, [&] {
    if (has_effect) draw_timeline(context);
  });
  panel("preview", {area.Min, {area.Max.x, middle - gutter()}}, [&] {
    if (has_effect) context.shows_variations ? variations_.draw(context) : preview_.draw(context);
  });
}

}  // namespace mote::ui
