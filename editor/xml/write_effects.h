// Writes effect files in both XML dialects.
#pragma once

#include "core/effect/effect.h"
#include "editor/files/format.h"

namespace mote {

/// The bytes of a file that holds `effects`. Check tutorial_losses() first for that format. Given `original`,
/// a file of the same format, and `held`, the effects that it was read as or written from, each item keeps
/// the text of the one with its uid, changed as little as it takes.
std::string write_effects(const Effects& effects, Format format, std::string_view original = {},
                          const Effects& held = {});

}  // namespace mote
