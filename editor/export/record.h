// What a game's folder remembers of the exports to it, in `.mote-export.json`.
#pragma once

#include <map>
#include <vector>

#include "core/world/files.h"

namespace mote {

struct ExportRecord {
  static constexpr const char* kName = ".mote-export.json";

  /// Empty if the folder has none. Throws Error if it is damaged, or a newer Mote's.
  static ExportRecord read(const Path& folder);
  std::string text() const;

  /// Whether a file holds what Mote wrote there.
  bool vouches(const std::string& name, std::string_view bytes) const;

  bool operator==(const ExportRecord&) const = default;

  /// Fingerprints, by path within the folder. A file that is being replaced has more than one.
  std::map<std::string, std::vector<std::string>> files;
  /// The names of each source's effects, by its path from the folder. A record of version 1 has none.
  std::map<std::string, std::vector<std::string>> sources;
  /// Every macro that the game has ever had, and its effect's name as C spells it.
  std::map<std::string, std::string> macros;
};

}  // namespace mote
