// Text to and from UTF-8, so that a file is saved in the encoding that it came in. The runtime decodes only
// Unicode's and Latin-1; XML may declare another, such as windows-1252 or Shift_JIS.
#pragma once

#include <string>

#include "core/effect/error.h"
#include "core/xml/encoding.h"

namespace mote {

/// Any text file as UTF-8, without a byte-order mark.
std::string plain_text(std::string_view bytes, const Report& report);

/// The inverse of xml::to_utf8(). What Latin-1 lacks becomes a character reference.
std::string from_utf8(std::string_view text, const xml::Encoding& encoding);

/// The text in UTF-8, its declaration unchanged, or as it is if the runtime has its encoding. Fails through
/// `report` with the line of a bad byte.
std::string decode_declared(std::string_view bytes, const Report& report);

/// `text`, an edit of what decode_declared() made of `original`, in the encoding of that. What the encoding
/// lacks becomes character references.
std::string encode_like(std::string_view original, std::string text);

/// The same text, with a declaration that says UTF-8.
std::string declare_utf8(std::string text);

}  // namespace mote
