#include "editor/ui/panels/outline.h"

#include "core/effect/property.h"
#include "editor/document/part_actions.h"
#include "editor/ui/widgets/basics.h"

namespace mote::ui {
namespace {

constexpr std::array kAddable{std::pair(Part::kEffect, "Effect"), std::pair(Part::kEmitter, "Emitter"),
                              std::pair(Part::kVortex, "Vortex"), std::pair(Part::kAttractor, "Attractor"),
                              std::pair(Part::kCollider, "Collider")};

class Outline {
 public:
  explicit Outline(Context& context) : context_(context), workspace_(context.workspace) {}

  void draw() {
    draw_header();
    ImGui::BeginChild("list");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, pt(1)});
    const size_t current = workspace_.effect_index();
    if (const auto effect = workspace_.effect()) {
      draw_effects(0, current);
      draw_effect(current);
      static uint64_t revealed = 0;
      if (std::exchange(revealed, workspace_.choices()) != workspace_.choices() && !ImGui::IsItemVisible())
        ImGui::SetScrollHereY(0.2f);
      draw_parts(*effect);
      draw_effects(current + 1, workspace_.document().size());
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    if (later_) later_();
  }

 private:
  void draw_header() {
    heading("Effects");
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + width_left() - 3 * (ImGui::GetFrameHeight() + pt(2)));
    if (icon_button(icon::kAdd, "Add")) ImGui::OpenPopup("add");
    ImGui::SameLine(0, 0);
    if (icon_button(icon::kDuplicate, "Duplicate")) duplicate_selection(workspace_);
    ImGui::SameLine(0, 0);
    if (icon_button(icon::kDelete, "Delete")) delete_selection(workspace_);
    if (!ImGui::BeginPopup("add")) return;
    for (const auto& [kind, label] : kAddable) {
      const bool offered = kind == Part::kEffect ||
                           (workspace_.effect() && (kind == Part::kVortex || !workspace_.restriction()));
      if (!offered || !list_row(label, fmt::format("{} {}", part_icon(kind), label), false, pt(140)))
        continue;
      add_part(workspace_, kind);
      ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
  }

  /// Only rows in view cost anything, however many effects the file has.
  void draw_effects(size_t first, size_t end) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(end - first), ImGui::GetFrameHeightWithSpacing());
    while (clipper.Step()) {
      for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) draw_effect(first + i);
    }
  }

  void draw_effect(size_t index) {
    const std::string& name = workspace_.document()[index].name;
    const bool current = index == workspace_.effect_index();
    const bool clicked =
        list_row(name, fmt::format("{} {}", icon::kEffect, name),
                 current && workspace_.part().kind == Part::kEffect, 0, current ? kText : kSoftText);
    if (clicked || ImGui::IsItemClicked(1)) {
      later_ = [this, index, current, clicked] {
        if (!current) workspace_.choose_effect(index);
        if (current || !clicked) workspace_.select({});
      };
    }
    offer_actions({Part::kEffect, index});
  }

  void draw_parts(const Effect& effect) {
    const Scope scope("parts");
    std::set<std::string_view> children;
    for (const Emitter& emitter : effect.emitters) {
      for (const Spawn& spawn : emitter.spawns) children.insert(spawn.emitter);
    }
    std::vector<bool> drawn(effect.emitters.size());
    for (size_t i = 0; i < effect.emitters.size(); ++i) {
      if (!children.contains(effect.emitters[i].name)) draw_emitter(effect, i, 1, drawn);
    }
    for (const Part::Kind kind : {Part::kVortex, Part::kAttractor, Part::kCollider}) {
      with_list(kind, [&](auto list) {
        for (size_t i = 0; i < (effect.*list).size(); ++i)
          draw_part({kind, i}, fmt::format("{} {}", kAddable[kind].second, i + 1), 1, 0, kSoftText);
      });
    }
  }

  /// A sub-emitter stands beneath the first emitter that spawns it.
  void draw_emitter(const Effect& effect, size_t index, int depth, std::vector<bool>& drawn) {
    if (drawn[index]) return;
    drawn[index] = true;
    const Emitter& emitter = effect.emitters[index];
    std::set<int>& hidden = context_.staging.hidden;
    const bool muted = hidden.contains(identity(emitter));
    draw_part({Part::kEmitter, index}, emitter.name, depth, 2 * (ImGui::GetFrameHeight() + pt(2)),
              muted ? kDimText : kSoftText);

    std::set<int> others;
    for (const Emitter& other : effect.emitters) {
      if (&other != &emitter && ImGui::IsItemVisible()) others.insert(identity(other));
    }
    const bool alone = !others.empty() && hidden == others;
    {
      const Scope scope(emitter.name);
      ImGui::SameLine();
      if (icon_button(icon::kSolo, "Solo", alone ? Look::kOn : Look::kQuiet))
        hidden = alone ? std::set<int>{} : others;
      ImGui::SameLine();
      if (icon_button(muted ? icon::kHidden : icon::kShown, "Mute") && hidden.erase(identity(emitter)) == 0)
        hidden.insert(identity(emitter));
    }
    for (const Spawn& spawn : emitter.spawns)
      draw_emitter(effect, static_cast<size_t>(index_of(effect.emitters, spawn.emitter)), depth + 1, drawn);
  }

  void draw_part(Part part, const std::string& name, int depth, float reserved, ImU32 color) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + pt(14) * static_cast<float>(depth));
    if (list_row(name, fmt::format("{} {}", part_icon(part.kind), name), workspace_.part() == part,
                 width_left() - reserved, color) ||
        ImGui::IsItemClicked(1)) {
      later_ = [this, part] { workspace_.select(part); };
    }
    offer_actions(part);
  }

  /// Dragging to reorder, and the menu of a right click, for the last row.
  void offer_actions(Part row) {
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0) && row.kind <= Part::kEmitter) {
      later_ = [this, row] {
        workspace_.select(row);
        context_.wants_rename = true;
      };
    }
    if (ImGui::BeginDragDropSource(ImGuiDragDropFlags_SourceNoPreviewTooltip)) {
      ImGui::SetDragDropPayload(kAddable[row.kind].second, nullptr, 0);
      ImGui::EndDragDropSource();
    }
    if (ImGui::BeginDragDropTarget()) {
      if (ImGui::AcceptDragDropPayload(kAddable[row.kind].second) != nullptr) {
        later_ = [this, row] {
          if (row.kind == Part::kEffect) workspace_.select({});
          move_selection(workspace_, row.index);
        };
      }
      ImGui::EndDragDropTarget();
    }
    if (!ImGui::BeginPopupContextItem()) return;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {pt(6), pt(6)});
    if (row.kind <= Part::kEmitter && menu_item("Rename", "F2")) context_.wants_rename = true;
    if (menu_item("Duplicate", "Ctrl+D")) later_ = [this] { duplicate_selection(workspace_); };
    if (menu_item("Copy", "Ctrl+C")) ImGui::SetClipboardText(copy_selection(workspace_).c_str());
    if (menu_item("Move up", nullptr, false, row.index > 0))
      later_ = [this, row] { move_selection(workspace_, row.index - 1); };
    if (menu_item("Move down")) later_ = [this, row] { move_selection(workspace_, row.index + 1); };
    if (menu_item("Delete", "Delete")) later_ = [this] { delete_selection(workspace_); };
    ImGui::PopStyleVar();
    ImGui::EndPopup();
  }

  Context& context_;
  Workspace& workspace_;
  Action later_;  ///< Changes to the list wait until it has been drawn.
};

}  // namespace

const char* part_icon(Part::Kind kind) {
  constexpr std::array kIcons{icon::kEffect, icon::kEmitter, icon::kVortex, icon::kAttractor,
                              icon::kCollider};
  return kIcons[kind];
}

void draw_outline(Context& context) {
  const Scope scope("outline");
  Outline(context).draw();
}

}  // namespace mote::ui
