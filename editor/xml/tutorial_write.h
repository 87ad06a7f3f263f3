// Writes the tutorial's dialect.
#pragma once

#include "core/xml/tutorial.h"
#include "editor/xml/source_tree.h"

namespace mote {

inline constexpr std::string_view kEmptyTutorialFile =
    "<?xml version=\"1.0\"?>\n<emitters>\n  <particleAtlas name=\"\">\n  </particleAtlas>\n</emitters>\n";

/// Changes the tree as little as it takes to hold `effects`, or as much of them as it can. `old` is what it
/// holds now, with uids.
void patch_tutorial(xml::SourceElement& holder, const TutorialContents& old, const Effects& effects,
                    const xml::Layout& layout);
/// The same for one `<emitter>`. `old` is what it holds now, or null if it is new.
void patch_tutorial_effect(xml::SourceElement& element, const Effect* old, const Effect& effect,
                           TutorialSchema schema, const xml::Layout& layout);
/// The image that the file would name: the first that any effect uses.
std::string tutorial_atlas(const Effects& effects);

}  // namespace mote
