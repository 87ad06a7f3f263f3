// The pieces that the inspector is built from.
#pragma once

#include "editor/ui/widgets/value_editor.h"

namespace mote::ui {

/// A label with its unit and help, a mark that resets a changed value, and the value's editor.
/// Returns whether the value changed. `standard` is null where there is nothing to reset to.
bool property_row(Value& value, const Value* standard, const PropertyInfo& info, const ValueHints& hints);

/// Where a row's editor begins, from the left of the window's contents.
float label_width();

/// A header that folds what follows it, and returns whether that shows. Until the user clicks it,
/// it is open if `in_use`.
bool fold(std::string_view label, bool in_use, bool forced_open, float reserved_width = 0);

}  // namespace mote::ui
