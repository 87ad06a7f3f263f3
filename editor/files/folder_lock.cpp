#include "editor/files/folder_lock.h"

#include <fcntl.h>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#include <sys/stat.h>

#include <thread>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace mote {

#ifdef _WIN32

FolderLock::FolderLock(const Path& folder) {
  // Windows locks no folder, but it deletes this file when its holder goes.
  const Path file = folder / ".mote-lock";
  std::error_code missing;
  while (_wsopen_s(&descriptor_, file.c_str(), _O_CREAT | _O_WRONLY | _O_TEMPORARY, _SH_DENYRW, _S_IWRITE) !=
             0 &&
         std::filesystem::exists(file, missing))
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) _close(descriptor_);
}

#else

FolderLock::FolderLock(const Path& folder) : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ >= 0) flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

#endif

}  // namespace mote
