// Everything that a menu or a key can do, in one list.
#pragma once

#include "editor/ui/context.h"

namespace mote::ui {

struct Command {
  const char* menu;  ///< Where it is listed.
  const char* label;
  const char* shortcut;  ///< As shown; null if it has none.
  SDL_Keycode key;
  int modifiers;  ///< KMOD_CTRL, which is Command on a Mac, and KMOD_SHIFT.
  void (*run)(Context&);
};

const std::vector<Command>& commands();

/// Runs the commands whose keys were pressed, unless a dialog or a text field has the keyboard.
void run_shortcuts(Context& context);

}  // namespace mote::ui
