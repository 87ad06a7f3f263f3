#pragma once

#include "editor/ui/context.h"

namespace mote::ui {

/// The frame padding that gives the menu bar its height. Its window must begin with it.
ImVec2 menu_bar_padding();
void draw_menu_bar(Context& context);

/// The latest notice and the file's warnings, along the bottom of the window.
void draw_status_bar(Context& context);

}  // namespace mote::ui
