// Images that are stored as text inside an effect file.
#pragma once

#include <string_view>

#include "core/effect/error.h"
#include "core/sim/image.h"

namespace mote::import {

/// Unlike a damaged image, this makes its whole file be refused.
class OverLimit : public Error {
 public:
  using Error::Error;
};

/// Base64 of a TIFF or any image that the runtime reads, as it is or in gzip or zlib. Throws Error with the
/// cause.
Image unpack_image(std::string_view base64);

bool is_tiff(std::string_view bytes);
Image decode_tiff(std::string_view bytes);

}  // namespace mote::import
