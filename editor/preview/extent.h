#pragma once

#include "core/world/library.h"
#include "editor/preview/bounds.h"

namespace mote {

/// Roughly what a library's first effect covers as it plays at the origin, faint outliers aside.
/// It takes a few milliseconds at most, however heavy the effect is.
Bounds typical_extent(const std::shared_ptr<const Library>& library);

/// The zoom at which an effect is meant to be seen: 1, unless all its particles are under 1 px, as in a game
/// that counts in metres. It is then the power of two that makes the largest 16 to 32 px.
float natural_zoom(const CompiledEffect& compiled);

}  // namespace mote
