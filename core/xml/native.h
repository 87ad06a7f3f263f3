// The native format, which the property table defines.
#pragma once

#include "core/xml/effect_file.h"
#include "core/xml/tree.h"

namespace mote {

inline constexpr int kNativeVersion = 1;

EffectFile read_native(const xml::Element& root, Report& report);

}  // namespace mote
