// Backups of unsaved work. They live in the user's profile, never beside the user's files.
#pragma once

#include <cstdio>

#include "editor/document/document.h"
#include "mote/mote.hpp"

namespace mote {

/// Work that an editor left behind when it did not end properly.
struct Backup {
  Path file;          ///< The backup itself.
  Path original;      ///< Empty if the work was never saved.
  Path image_folder;  ///< What its image paths are relative to.
  Effects effects;
  std::string text{};  ///< The file as it would have been saved, comments and all, if the backup has that.
  Format format = Format::kNative;  ///< Of `text`.

  void restore_embedded(ImageStore& images) const;
  bool is_older_than_original() const { return write_time(file) < write_time(original); }
};

class Recovery {
 public:
  /// With an empty folder it keeps no backups.
  explicit Recovery(const Path& folder);

  /// Backs the document up if it has changed since last time, or drops the backup if nothing is unsaved.
  /// Throws if it cannot, and then the next call tries again.
  void keep(Document& document);
  /// For when the user has chosen to discard their work.
  void drop();

  /// The newest backup that no running editor owns.
  std::optional<Backup> find_abandoned() const;
  static void discard(const Backup& backup);

 private:
  Path file_;
  Owned<std::FILE, std::fclose> lock_;  ///< Held for as long as this editor runs.
  std::optional<Document::State> kept_;
};

}  // namespace mote
