#pragma once

#include "editor/ui/context.h"

namespace mote::ui {

/// The file's effects, with the current one's emitters, forces and colliders beneath it.
void draw_outline(Context& context);

const char* part_icon(Part::Kind kind);

}  // namespace mote::ui
