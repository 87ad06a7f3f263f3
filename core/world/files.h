// Reading from disk. Paths in text are UTF-8 everywhere.
#pragma once

#include <filesystem>
#include <string>

namespace mote {

using Path = std::filesystem::path;

inline Path to_path(std::string_view text) { return std::u8string(text.begin(), text.end()); }

/// With forward slashes.
inline std::string path_text(const Path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

/// Throws Error, naming the file, if that is over the limit.
void check_file_size(const std::string& name, uintmax_t size);

/// Throws Error, naming the file, if it cannot be read or is over the size limit.
std::string read_file(const Path& path);

/// The earliest time there is if the file is missing.
inline std::filesystem::file_time_type write_time(const Path& path) {
  std::error_code missing;
  return std::filesystem::last_write_time(path, missing);
}

/// Finds an image that an effect file in `folder` names; empty if it is nowhere. Games name images
/// relative to their working folder and, on Windows, in any letter case, so it tries the folders above too.
Path find_image(const Path& folder, std::string name);

}  // namespace mote
