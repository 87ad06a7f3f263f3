// The native format, which the property table defines.
#pragma once

#include "core/xml/effect_file.h"
#include "core/xml/tree.h"

namespace mote {

inline constexpr int kNativeVersion = 1;
inline constexpr std::string_view kEmptyNativeFile =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<mote version=\"1\">\n</mote>\n";

EffectFile read_native(const xml::Element& root, Report& report);

/// Changes the tree as little as it takes to hold `effects`. `held` is as for write_effects().
void patch_native(xml::Element& root, const Effects& held, const Effects& effects, const xml::Layout& layout);

}  // namespace mote
