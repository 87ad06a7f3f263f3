// Reads property values as the native format spells them.
#pragma once

#include "core/effect/property.h"

namespace mote {

/// Reads `text` as a value of the same type as `like`. Throws Error if it is not one, or not valid.
Value parse_value(std::string_view text, const Value& like, const PropertyInfo& info);

}  // namespace mote
