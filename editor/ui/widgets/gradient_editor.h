#pragma once

#include "core/effect/values.h"

namespace mote::ui {

/// A swatch that opens a colour picker with alpha.
bool color_button(const char* name, Color& color, float width);

/// The first and last colours as swatches, and a bar between them. Unless `ends_only`, a click on the
/// bar adds a key, a drag moves one, a click on one picks its colour and a right click removes it.
bool gradient_editor(Gradient& gradient, bool ends_only, float width);

}  // namespace mote::ui
