#pragma once

#include "core/world/files.h"

namespace mote {

/// Waits until no other Mote holds the folder, and holds it. The system lets go when a process dies. Where
/// a folder cannot be locked, as on some network drives, work goes on without.
class FolderLock {
 public:
  explicit FolderLock(const Path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_ = -1;
};

}  // namespace mote
