// Writes the native format.
#pragma once

#include "core/effect/effect.h"
#include "editor/xml/source_tree.h"

namespace mote {

inline constexpr std::string_view kEmptyNativeFile =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<mote version=\"1\">\n</mote>\n";

/// Changes the tree as little as it takes to hold `effects`. `old` is what it holds now, with uids.
void patch_native(xml::SourceElement& root, const Effects& old, const Effects& effects,
                  const xml::Layout& layout);

}  // namespace mote
