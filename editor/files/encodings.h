// XML in the encoding that it declares, such as windows-1252 or Shift_JIS. The runtime has only Unicode's and
// Latin-1, and these functions leave text in those as it is.
#pragma once

#include <string>

#include "core/effect/error.h"

namespace mote {

/// The text in UTF-8, its declaration unchanged. Fails through `report` with the line of a bad byte.
std::string decode_declared(std::string_view bytes, const Report& report);

/// `text`, an edit of what decode_declared() made of `original`, in the encoding of that. What the encoding
/// lacks becomes character references.
std::string encode_like(std::string_view original, std::string text);

/// The same text, with a declaration that says UTF-8.
std::string declare_utf8(std::string text);

}  // namespace mote
