// Apple's binary form of a property list.
#pragma once

#include "editor/import/designer.h"

namespace mote::import {

/// The plain values of the top dictionary; none if the top is something else. Fails through the report if the
/// file is damaged or, with each reference to an object counted as a copy of it, passes a limit.
DesignerFields binary_plist_fields(std::string_view bytes, const Report& report);

}  // namespace mote::import
