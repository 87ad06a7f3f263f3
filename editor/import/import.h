// Opens a file of any format: Mote's own two, or one that is imported.
#pragma once

#include "core/world/library.h"
#include "editor/files/format.h"

namespace mote {

/// What a file of another tool leaves open. Mote's own files ignore it.
struct ImportOptions {
  bool flip = false;           ///< Turns the effect upside down, for a file whose y ran the other way.
  std::vector<Path> images{};  ///< For an emitter that names none; each particle takes one of them.
};

/// A loaded file, and the format that it was in.
struct OpenedFile : LoadedFile {
  Format format = Format::kNative;
};

/// Recognises the format by content. Throws Error as `FILE:LINE: cause`, and NotAnEffect if the file is
/// sound but of another kind.
OpenedFile open_effects(const Path& path, const ImportOptions& options = {});
/// The same for bytes that are at hand. Images are looked for beside `path`.
OpenedFile open_bytes(const Path& path, std::string bytes, const ImportOptions& options = {});

}  // namespace mote
