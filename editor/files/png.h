#pragma once

#include <string>

#include "core/sim/image.h"

namespace mote {

std::string encode_png(const Image& image);

}  // namespace mote
