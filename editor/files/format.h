// The formats of the effect files that the editor opens.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace mote {

/// The first two are the runtime's dialects, and only they are written. The editor imports the others.
enum class Format : uint8_t { kNative, kTutorial, kPex, kPlist, kLibgdx, kPixi };

inline bool is_imported(Format format) { return format > Format::kTutorial; }

/// As the command line spells it.
inline const char* format_name(Format format) {
  return std::array{"mote", "tutorial", "pex", "plist", "libgdx", "pixi"}[static_cast<size_t>(format)];
}

}  // namespace mote
