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

/// The bytes of a file that holds `effects`. Check tutorial_losses() first for that format. Given `original`,
/// a file of the same format, and `held`, the effects that it was read as or written from, each item keeps
/// the text of the one with its uid, changed as little as it takes.
std::string write_effects(const Effects& effects, Format format, std::string_view original = {},
                          const Effects& held = {});

}  // namespace mote
