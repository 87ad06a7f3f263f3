#include "editor/ui/commands.h"

#include "editor/document/export_actions.h"
#include "editor/document/file_actions.h"
#include "editor/document/part_actions.h"
#include "editor/import/flip.h"
#include "editor/ui/panels/timeline.h"

namespace mote::ui {
namespace {

constexpr int kCtrl = KMOD_CTRL;
constexpr int kShift = KMOD_SHIFT;

void undo(Context& c) { c.workspace.go_to_step(c.workspace.document().position() - 1); }
void redo(Context& c) { c.workspace.go_to_step(c.workspace.document().position() + 1); }

void paste_clipboard(Context& c) {
  const char* text = ImGui::GetClipboardText();
  paste(c.workspace, text == nullptr ? "" : text);
}

void flip_effect(Context& c) {
  c.workspace.edit("Flip vertically", flip_vertically);
  c.workspace.document().end_gesture();
}

void previous_effect(Context& c) {
  c.workspace.choose_effect(std::max<size_t>(c.workspace.effect_index(), 1) - 1);
}

}  // namespace

const std::vector<Command>& commands() {
  // clang-format off
  static const std::vector<Command> all{
    {"File", "New", "Ctrl+N", SDLK_n, kCtrl, [](Context& c) { new_file(c.workspace); }},
    {"File", "Open…", "Ctrl+O", SDLK_o, kCtrl, [](Context& c) { choose_and_open(c.workspace); }},
    {"File", "Add from file…", "Ctrl+I", SDLK_i, kCtrl, [](Context& c) { choose_and_add(c.workspace); }},
    {"File", "Save", "Ctrl+S", SDLK_s, kCtrl, [](Context& c) { save(c.workspace); }},
    {"File", "Save as…", "Ctrl+Shift+S", SDLK_s, kCtrl | kShift, [](Context& c) { save_as(c.workspace); }},
    {"File", "Export to game…", "Ctrl+E", SDLK_e, kCtrl, [](Context& c) { export_to_game(c.workspace); }},
    {"File", "Remove from game…", nullptr, SDLK_UNKNOWN, -1, [](Context& c) { remove_from_game(c.workspace); }},
    {"File", "Bake…", "Ctrl+B", SDLK_b, kCtrl, [](Context& c) { c.shows_bake = true; }},
    {"File", "Quit", "Ctrl+Q", SDLK_q, kCtrl, [](Context& c) { quit(c.workspace); }},
    {"Edit", "Undo", "Ctrl+Z", SDLK_z, kCtrl, undo},
    {"Edit", "Redo", "Ctrl+Shift+Z", SDLK_z, kCtrl | kShift, redo},
    {"", "Redo", nullptr, SDLK_y, kCtrl, redo},
    {"Edit", "Copy", "Ctrl+C", SDLK_c, kCtrl, [](Context& c) { ImGui::SetClipboardText(copy_selection(c.workspace).c_str()); }},
    {"Edit", "Paste", "Ctrl+V", SDLK_v, kCtrl, paste_clipboard},
    {"Edit", "Duplicate", "Ctrl+D", SDLK_d, kCtrl, [](Context& c) { duplicate_selection(c.workspace); }},
    {"Edit", "Rename", "F2", SDLK_F2, 0, [](Context& c) { c.wants_rename = true; }},
    {"Edit", "Flip vertically", "Ctrl+Shift+F", SDLK_f, kCtrl | kShift, flip_effect},
    {"Edit", "Delete", "Delete", SDLK_DELETE, 0, [](Context& c) { delete_selection(c.workspace); }},
    {"Play", "Play or pause", "Space", SDLK_SPACE, 0, [](Context& c) { toggle_playing(c.player); }},
    {"Play", "Restart", "Home", SDLK_HOME, 0, [](Context& c) { c.player.seek(0); }},
    {"Play", "Step back", "Left", SDLK_LEFT, 0, [](Context& c) { step_frames(c.player, -1); }},
    {"Play", "Step forward", "Right", SDLK_RIGHT, 0, [](Context& c) { step_frames(c.player, 1); }},
    {"Play", "Ten frames back", "Shift+Left", SDLK_LEFT, kShift, [](Context& c) { step_frames(c.player, -10); }},
    {"Play", "Ten frames forward", "Shift+Right", SDLK_RIGHT, kShift, [](Context& c) { step_frames(c.player, 10); }},
    {"Play", "Previous effect", "Up", SDLK_UP, 0, previous_effect},
    {"Play", "Next effect", "Down", SDLK_DOWN, 0, [](Context& c) { c.workspace.choose_effect(c.workspace.effect_index() + 1); }},
    {"View", "Frame all", "F", SDLK_f, 0, [](Context& c) { c.wants_frame_all = true; }},
    {"View", "Variations", "V", SDLK_v, 0, [](Context& c) { c.shows_variations = !c.shows_variations; }},
    {"Help", "Shortcuts", "F1", SDLK_F1, 0, [](Context& c) { c.shows_shortcuts = true; }},
  };
  // clang-format on
  return all;
}

void run_shortcuts(Context& context) {
  if (ImGui::GetTopMostPopupModal() != nullptr || context.workspace.question ||
      context.workspace.file_request)
    return;
  if (context.pressed(SDLK_ESCAPE) && !ImGui::IsAnyItemActive()) ImGui::ClosePopupsOverWindow(nullptr, true);
  for (const SDL_Keysym& key : context.keys) {
    const int modifiers =
        ((key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 ? kCtrl : 0) | ((key.mod & KMOD_SHIFT) != 0 ? kShift : 0);
    for (const Command& command : commands()) {
      if (command.key != key.sym || command.modifiers != modifiers) continue;
      if (!ImGui::IsAnyItemActive()) {
        command.run(context);
      } else if (std::string_view(command.menu) == "File") {
        // What is being typed belongs to what is saved, so the field lets go of it first.
        ImGui::ClearActiveID();
        context.after_frame = [&context, &command] { command.run(context); };
      }
    }
  }
}

}  // namespace mote::ui
