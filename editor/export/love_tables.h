// An effect as a Lua table, which mote.lua plays.
#pragma once

#include "editor/export/game.h"

namespace mote {

/// An item of the list in effects.lua. Adds the pictures that it names to the project, each under a name that
/// is its own, and what LÖVE cannot express to the project's losses. `atlas` is the file of the packed image.
std::string love_table(const Effect& effect, ImageStore& images, const std::string& atlas, Project& project,
                       const mote_world_options& world, const Progress& progress);

}  // namespace mote
