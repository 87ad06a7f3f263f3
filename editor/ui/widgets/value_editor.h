// The right widget for each kind of value.
#pragma once

#include "core/effect/property.h"

namespace mote::ui {

/// What an editor needs to know beyond the property's row.
struct ValueHints {
  std::vector<std::string_view> options;  ///< The choices or names on offer; empty for all, or for free text.
  Range start;                            ///< What an end value is while it is left out.
  bool simple = false;  ///< No random range, keys between a gradient's ends, or choice among groups.
};

/// Fills the rest of the line, and more lines where the value needs them. Returns whether it changed.
bool value_editor(Value& value, const PropertyInfo& info, const ValueHints& hints);

}  // namespace mote::ui
