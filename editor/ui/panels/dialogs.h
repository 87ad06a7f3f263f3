#pragma once

#include "editor/ui/context.h"

namespace mote::ui {

/// Puts the workspace's question, if it has one.
void draw_question(Context& context);

void draw_shortcuts(Context& context);

}  // namespace mote::ui
