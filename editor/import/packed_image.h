// Images that are stored as text inside an effect file.
#pragma once

#include <string_view>

#include "core/effect/error.h"
#include "core/sim/image.h"

namespace mote::import {

/// Base64 of an image, as it is or in gzip or zlib. Throws Error with the
/// cause.
Image unpack_image(std::string_view base64);
/// The same without the base64.
Image unpack_image_bytes(std::string bytes);

}  // namespace mote::import
