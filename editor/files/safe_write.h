// Writing files without ever losing one.
#pragma once

#include <vector>

#include "core/world/files.h"

namespace mote {

/// Replaces the file only once the new one is wholly on disk. Keeps its permissions and follows a
/// symbolic link. Throws Error, and then the old file is as it was.
void write_atomically(const Path& path, std::string_view bytes);

/// The same for several files: none is replaced until all are on disk, and then they are in order.
void write_atomically(const std::vector<std::pair<Path, std::string>>& files);

/// Throws Error if writing `output` would replace one of `inputs`.
void refuse_to_overwrite(const Path& output, const std::vector<Path>& inputs);

/// Whether both name one existing file or folder.
bool same_file(const Path& a, const Path& b);

/// Absolute, with links resolved. The empty path is the working folder.
Path resolved(const Path& path);

}  // namespace mote
