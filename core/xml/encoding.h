// The byte encodings that pugixml recognises, to and from UTF-8, so that a file is saved as it came.
#pragma once

#include <string>
#include <string_view>

namespace mote::xml {

struct Encoding {
  size_t unit = 0;  ///< Bytes per code unit: 1 for Latin-1, 2 for UTF-16, 4 for UTF-32; 0 for UTF-8.
  bool big_endian = false;

  static Encoding of(std::string_view bytes);

  /// Throws Error if the bytes are not in this encoding.
  std::string decode(std::string_view bytes) const;
  std::string encode(std::string_view text) const;
};

/// The encoding that a file's declaration names, if it is none of those; otherwise empty.
std::string foreign_encoding(std::string_view bytes);

}  // namespace mote::xml
