#pragma once

#include "core/world/library.h"
#include "editor/preview/bounds.h"

namespace mote {

/// Roughly what a library's first effect covers as it plays at the origin, faint outliers aside.
/// It takes a few milliseconds at most, however heavy the effect is.
Bounds typical_extent(const std::shared_ptr<const Library>& library);

}  // namespace mote
