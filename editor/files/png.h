#pragma once

#include <string>

#include "core/sim/image.h"

namespace mote {

std::string encode_png(const Image& image);

/// With Mote's mark, for a picture that a later command may replace.
std::string encode_marked_png(const Image& image, std::string_view series = {});

}  // namespace mote
