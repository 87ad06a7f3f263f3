#include "editor/ui/panels/menus.h"

#include "editor/document/export_actions.h"
#include "editor/document/file_actions.h"
#include "editor/ui/commands.h"
#include "editor/ui/widgets/basics.h"

namespace mote::ui {
namespace {

bool begin_menu(const char* label, bool enabled = true) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  probe(label, {corner, corner + ImVec2(text_width(label), ImGui::GetFrameHeight())});
  return ImGui::BeginMenu(label, enabled);
}

void draw_recent_files(Workspace& workspace) {
  if (!begin_menu("Recent files", !workspace.settings.recent_files.empty())) return;
  std::optional<Path> chosen;
  for (const std::string& path : workspace.settings.recent_files) {
    if (list_row(path, path, false, pt(460))) chosen = to_path(path);
  }
  if (chosen) ImGui::CloseCurrentPopup();
  ImGui::EndMenu();
  if (chosen) open_file(workspace, *chosen);
}

void draw_history(Workspace& workspace) {
  constexpr size_t kMostShown = 24;
  if (!begin_menu("History")) return;
  const Document& document = workspace.document();
  const size_t first = document.position() - std::min(document.position(), kMostShown * 2 / 3);
  for (size_t i = first; i < std::min(document.steps().size(), first + kMostShown); ++i) {
    if (list_row(fmt::format("step {}", i), document.steps()[i].name, i == document.position(), pt(240),
                 i > document.position() ? kDimText : kText)) {
      workspace.go_to_step(i);
    }
  }
  ImGui::EndMenu();
}

void draw_scales(Settings& settings) {
  if (!begin_menu("Interface size")) return;
  if (menu_item("As the display asks", nullptr, settings.scale == 0)) settings.scale = 0;
  for (const float scale : {1.0f, 1.25f, 1.5f, 2.0f, 3.0f}) {
    if (menu_item(fmt::format("{:.0f}%", scale * 100).c_str(), nullptr, settings.scale == scale))
      settings.scale = scale;
  }
  ImGui::EndMenu();
}

void draw_menu(Context& context, std::string_view menu) {
  Workspace& workspace = context.workspace;
  for (const Command& command : commands()) {
    if (command.menu != menu) continue;
    const std::string_view label = command.label;
    const bool enabled = (label != "Undo" || workspace.document().can_undo()) &&
                         (label != "Redo" || workspace.document().can_redo()) &&
                         (label != "Remove from game…" || workspace.game());
    if (menu_item(command.label, command.shortcut, false, enabled)) command.run(context);
    if (label == "Open…") draw_recent_files(workspace);
    if (label == "Redo") draw_history(workspace);
  }
  if (menu == "View") draw_scales(workspace.settings);
}

}  // namespace

ImVec2 menu_bar_padding() { return {pt(7), pt(8)}; }

void draw_menu_bar(Context& context) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, menu_bar_padding());
  const bool begun = ImGui::BeginMenuBar();
  ImGui::PopStyleVar();
  if (!begun) return;
  {
    const Scope scope("menu");
    Workspace& workspace = context.workspace;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {pt(12), pt(7)});
    for (const char* menu : {"File", "Edit", "Play", "View", "Help"}) {
      if (!begin_menu(menu)) continue;
      draw_menu(context, menu);
      ImGui::EndMenu();
    }
    ImGui::PopStyleVar();

    const std::string label = fmt::format("{} Export to game", icon::kExport);
    const float tools = text_width(label) + pt(20) + 2 * (ImGui::GetFrameHeight() + pt(2) + gap()) + gap();
    ImGui::SetCursorPosY(pt(5));
    const ImRect title = drag_area("title", {width_left() - tools, ImGui::GetFrameHeight()});
    draw_text(title, document_title(workspace), kSoftText, 0.5f);
    if (!workspace.document().path().empty()) tooltip(path_text(workspace.document().path()));
    const size_t position = workspace.document().position();
    ImGui::SetCursorPosY(pt(5));
    if (icon_button(icon::kUndo, "Undo (Ctrl+Z)")) workspace.go_to_step(position - 1);
    ImGui::SetCursorPosY(pt(5));
    if (icon_button(icon::kRedo, "Redo (Ctrl+Shift+Z)")) workspace.go_to_step(position + 1);
    ImGui::SetCursorPosY(pt(5));
    if (button("export", label)) export_to_game(workspace);
  }
  ImGui::EndMenuBar();
}

void draw_status_bar(Context& context) {
  const Scope scope("status");
  Workspace& workspace = context.workspace;
  const std::vector<std::string>& warnings = workspace.document().warnings();
  if (!warnings.empty()) {
    if (button(
            "warnings",
            fmt::format("{} {} warning{}", icon::kWarning, warnings.size(), warnings.size() == 1 ? "" : "s"),
            Look::kOn)) {
      workspace.question = {"Warnings", "These were found when the file was opened.", {{"OK"}}, warnings};
    }
    ImGui::SameLine();
  }
  if (workspace.task) {
    if (button("Cancel")) workspace.task->cancel();
    ImGui::SameLine();
    return draw_text(drag_area("task", {width_left(), ImGui::GetFrameHeight()}),
                     fmt::format("{}… {:.0f}%", workspace.task_name, workspace.task->fraction() * 100),
                     kText);
  }
  const ImRect room = drag_area("notice", {width_left(), ImGui::GetFrameHeight()});
  if (!workspace.notice)
    return draw_text(room, " Drag the preview to pan and scroll to zoom. F1 lists the shortcuts.", kDimText);
  const Notice& notice = *workspace.notice;
  if (notice.is_error) canvas().AddRectFilled(room.Min, room.Max, faded(kDanger, 40), pt(4));
  draw_text({room.Min + ImVec2(pt(4), 0), room.Max},
            notice.is_error ? fmt::format("{} {}", icon::kWarning, notice.text) : notice.text,
            notice.is_error ? kDanger : kText);
  tooltip(notice.text);
  if (ImGui::IsItemClicked()) workspace.notice.reset();
}

}  // namespace mote::ui
