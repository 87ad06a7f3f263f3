// Reading from disk. Paths in text are UTF-8 everywhere.
#pragma once

#include <filesystem>
#include <string>

#include "core/effect/limits.h"

namespace mote {

using Path = std::filesystem::path;

inline Path to_path(std::string_view text) { return std::u8string(text.begin(), text.end()); }

/// With forward slashes.
inline std::string path_text(const Path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

/// Throws Error, naming the file, if that is over the limit.
void check_file_size(const std::string& name, uintmax_t size, size_t limit = kMaxFileBytes);

/// Throws Error, naming the file, if it cannot be read or is over the size limit.
std::string read_file(const Path& path, size_t limit = kMaxFileBytes);

/// The earliest time there is if the file is missing.
inline std::filesystem::file_time_type write_time(const Path& path) {
  std::error_code missing;
  return std::filesystem::last_write_time(path, missing);
}

/// Absolute, with links resolved, even one to a file that is not there yet. The empty path is the working
/// folder.
Path resolved(const Path& path);

}  // namespace mote
