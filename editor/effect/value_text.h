// Writes property values as the native format spells them.
#pragma once

#include "core/effect/property.h"

namespace mote {

/// The shortest text that reads back as the same value.
std::string value_text(const Value& value, const PropertyInfo& info);

}  // namespace mote
