// The byte encodings that pugixml recognises.
#pragma once

#include <string>
#include <string_view>

#include "core/effect/error.h"

namespace mote::xml {

struct Encoding {
  size_t unit = 0;  ///< Bytes per code unit: 1 for Latin-1, 2 for UTF-16, 4 for UTF-32; 0 for UTF-8.
  bool big_endian = false;

  static Encoding of(std::string_view bytes);

  /// The position, in bits, of the text's byte at that offset within its code unit.
  size_t shift_of(size_t offset) const { return 8 * (big_endian ? unit - 1 - offset % unit : offset % unit); }
};

/// Keeps a byte-order mark. Fails through `report` if the bytes are not valid in their encoding.
std::string to_utf8(std::string_view bytes, const Report& report);

/// The encoding that a file's declaration names, if it is none of those; otherwise empty.
std::string foreign_encoding(std::string_view bytes);

}  // namespace mote::xml
