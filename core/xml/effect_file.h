// Effect files in both XML dialects, to and from bytes.
#pragma once

#include <array>
#include <map>

#include "core/effect/effect.h"
#include "core/xml/tree.h"

namespace mote {

/// The runtime reads the first two, and only they are written. The editor imports the others.
enum class Format : uint8_t { kNative, kTutorial, kPex, kPlist, kLibgdx, kPixi };

inline bool is_imported(Format format) { return format > Format::kTutorial; }

/// As the command line spells it.
inline const char* format_name(Format format) {
  return std::array{"mote", "tutorial", "pex", "plist", "libgdx", "pixi"}[static_cast<size_t>(format)];
}

struct EffectFile {
  Format format = Format::kNative;
  Effects effects{};
  std::map<std::string, int> image_lines{};  ///< Where each image path first stands.
  std::map<std::string, int> effect_lines{};
};

/// Recognises the format by content. The effects that it returns are valid.
EffectFile read_effects(std::string_view bytes, Report& report);
EffectFile read_effects(xml::Document document, Report& report);

/// The bytes of a file that holds `effects`. If they came from `original`, a file of the same format,
/// everything in it that has not changed stays as it was. Check tutorial_losses() first for that format.
std::string write_effects(const Effects& effects, Format format, std::string_view original = {});

}  // namespace mote
