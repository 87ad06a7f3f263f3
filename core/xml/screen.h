#pragma once

#include <string_view>

#include "core/effect/error.h"

namespace mote::xml {

/// Refuses text that is past a limit, in one quick pass. Its tree could take gigabytes to build.
void screen(std::string_view text, const Report& report);

}  // namespace mote::xml
