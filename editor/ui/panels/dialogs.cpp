#include "editor/ui/panels/dialogs.h"

#include "editor/ui/commands.h"
#include "editor/ui/widgets/basics.h"

namespace mote::ui {

void draw_question(Context& context) {
  Workspace& workspace = context.workspace;
  const bool asking = workspace.question.has_value();
  const bool detailed = asking && !workspace.question->details.empty();
  if (!begin_dialog("question", asking, asking ? workspace.question->title : "",
                    {pt(detailed ? 720 : 460), 0}))
    return;
  {
    const Scope scope("question");
    const Question& question = *workspace.question;
    wrapped_text(question.text, kSoftText);
    if (detailed) {
      begin_padded_child("details", {0, pt(220)});
      for (const std::string& detail : question.details) wrapped_text(detail, kWarning);
      ImGui::EndChild();
    }
    ImGui::Dummy({0, pt(6)});
    std::optional<size_t> chosen;
    for (size_t i = 0; i < question.answers.size(); ++i) {
      if (i > 0) ImGui::SameLine();
      if (button(question.answers[i].label, i == 0 ? Look::kPrimary : Look::kPlain)) chosen = i;
    }
    if (context.pressed(SDLK_ESCAPE) && !ImGui::IsWindowAppearing()) chosen = question.answers.size() - 1;
    if (chosen) {
      const Action action = question.answers[*chosen].action;
      workspace.question.reset();
      if (action) workspace.attempt(action);
    }
  }
  ImGui::EndPopup();
}

void draw_shortcuts(Context& context) {
  if (!begin_dialog("shortcuts", context.shows_shortcuts, "Shortcuts", {pt(720), 0})) return;
  std::vector<std::pair<const char*, const char*>> rows;
  for (const Command& command : commands()) {
    if (command.shortcut != nullptr) rows.emplace_back(command.label, command.shortcut);
  }
  rows.insert(rows.end(), {{"Pan the preview", "Drag"},
                           {"Zoom the preview", "Wheel"},
                           {"Fire a one-shot", "Click the preview"},
                           {"Reset a property", "Click its dot"},
                           {"Remove a key", "Right-click it"},
                           {"Reorder", "Drag in the list"}});
  const size_t half = (rows.size() + 1) / 2;
  const float width = (width_left() - pt(40)) / 2;
  for (size_t i = 0; i < 2 * half; ++i) {
    const size_t row = i / 2 + i % 2 * half;
    if (row >= rows.size()) continue;
    if (i % 2 == 1) ImGui::SameLine(0, pt(40));
    ImGui::Dummy({width, ImGui::GetFontSize()});
    draw_text(item_rect(), rows[row].first, kSoftText);
    draw_text(item_rect(), rows[row].second, kAccent, 1);
  }
  ImGui::Dummy({0, pt(6)});
  if (button("Close", Look::kPrimary) || context.pressed(SDLK_ESCAPE)) context.shows_shortcuts = false;
  ImGui::EndPopup();
}

}  // namespace mote::ui
