// The mark by which Mote knows a picture as its own. It holds a checksum of the file, so a picture that
// someone has retouched is theirs, even if their program kept the mark.
#pragma once

#include <string>

namespace mote {

/// Blind to the line ends of text, which version control may change.
std::string fingerprint(std::string_view bytes);

/// Text for an encoder to put near the end of a file, where its format allows a comment. `series` names the
/// run of numbered pictures that the file belongs to, if any.
std::string blank_mark(std::string_view series = {});
/// Fills in the checksum of the file's blank mark. It leaves out the four bytes after the mark, where PNG has
/// its own.
void seal(std::string& bytes);

bool is_marked(std::string_view bytes);
bool is_of_series(std::string_view bytes, std::string_view series);

}  // namespace mote
