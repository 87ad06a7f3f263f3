// A folder that Mote exports to again and again, and that the user works in too.
#pragma once

#include <map>
#include <vector>

#include "core/world/files.h"

namespace mote {

/// Paths within the folder, and their bytes.
using FolderContents = std::map<std::string, std::string>;

struct FolderUpdate {
  size_t written = 0;
  std::vector<Path> kept;  ///< Files that the user has changed or made, which an update would have replaced.
};

/// Brings the folder up to date. A record in it tells Mote's files from the user's; none of the
/// user's is replaced. Throws Error, before anything is written, if a file would replace one of `inputs`.
/// Only paths that start with `within` are touched.
FolderUpdate update_folder(const Path& folder, std::string_view within, const FolderContents& contents,
                           const std::vector<Path>& inputs);

}  // namespace mote
