// effects/effect_names.h, which gives a C program a macro for each effect's name.
#pragma once

#include <map>

#include "core/effect/effect.h"

namespace mote {

/// Each macro, and its effect's name as C spells it.
using Macros = std::map<std::string, std::string>;

Macros macros_in(std::string_view header);

/// A macro follows from its effect's name, with a hash of the name where letters are lost or another name has
/// that macro. `macros` are all that the game has ever had: they keep their meaning, and the new ones join
/// them.
std::string names_header(const Effects& effects, Macros& macros);

}  // namespace mote
