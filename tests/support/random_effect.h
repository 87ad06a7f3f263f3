// Random values for RapidCheck properties, drawn from the property table so that no row is missed.
#pragma once

#include "core/effect/property.h"

namespace mote::test {

int pick_below(int count);
Value pick_value(const Value& like, const PropertyInfo& info);

/// Valid, and small enough to run in a few milliseconds. With `extreme`, numbers come from the ends
/// of their valid ranges as well.
Effect pick_effect(bool extreme = false);

}  // namespace mote::test
