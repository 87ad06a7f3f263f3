// Writing files without ever losing one. Whether a file may be replaced at all is for replace.h to say.
#pragma once

#include <optional>
#include <vector>

#include "core/world/files.h"

namespace mote {

/// Replaces the file only once the new one is wholly on disk. Keeps its permissions and follows a
/// symbolic link. Throws Error, and then the old file is as it was.
void write_atomically(const Path& path, std::string_view bytes);

struct FileChange {
  Path path;
  std::optional<std::string> bytes;  ///< Without any, the file is removed.
};

/// The same for several changes: none is made until all are on disk, and then they are made in order. If one
/// fails, those before it are undone; a kill leaves the first so many made.
void write_atomically(const std::vector<FileChange>& changes);

/// Makes folders, and removes again those that stay empty.
class NewFolders {
 public:
  NewFolders() = default;
  NewFolders(const NewFolders&) = delete;
  NewFolders& operator=(const NewFolders&) = delete;
  ~NewFolders();

  /// With those above it. Throws Error.
  void make(const Path& folder);

 private:
  std::vector<Path> made_;
};

/// Whether both name one existing file or folder.
bool same_file(const Path& a, const Path& b);

}  // namespace mote
