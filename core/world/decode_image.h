#pragma once

#include <string_view>

#include "core/sim/image.h"

namespace mote {

/// Throws OverLimit for a side over the limit, or for more than `most_bytes` of pixels.
void check_image_size(size_t width, size_t height, size_t most_bytes = SIZE_MAX);

/// PNG, BMP or TGA; stb_image's other decoders are not safe on a stranger's files. Throws Error with the
/// cause.
Image decode_image(std::string_view bytes, size_t most_bytes = SIZE_MAX);

/// The name of an image file's type, if it is a known one that decode_image() does not read; otherwise empty.
std::string_view other_image_type(std::string_view bytes);

}  // namespace mote
