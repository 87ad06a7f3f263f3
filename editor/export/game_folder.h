// Writing a project into a folder that Mote exports to again and again, and that the user works in too.
#pragma once

#include "editor/export/game.h"
#include "editor/files/replace.h"

namespace mote {

struct FolderUpdate {
  size_t written = 0;
  std::vector<Path> left_alone;  ///< Starter files that the user has changed or made.
};

/// Makes all of the changes or, if it throws, none. A kill leaves the game's effects all old or all new.
/// `old` is the folder's record, `record` the one that it is to have but for its files, and `rule` vouches by
/// `old`. Only paths that start with `within` are touched.
FolderUpdate update_folder(const Path& folder, std::string_view within, const Project& project,
                           const ExportRecord& old, ExportRecord record, ReplaceRule& rule);

}  // namespace mote
