// Reads effect files in both XML dialects.
#pragma once

#include <map>

#include "core/effect/effect.h"
#include "core/xml/tree.h"

namespace mote {

enum class Dialect : uint8_t { kNative, kTutorial };

struct EffectFile {
  Dialect dialect = Dialect::kNative;
  Effects effects{};
  std::map<std::string, int> image_lines{};  ///< Where each image path first stands.
  std::map<std::string, int> effect_lines{};
};

/// Recognises the dialect by content. The effects that it returns are valid.
EffectFile read_effects(std::string_view bytes, Report& report);
EffectFile read_effects(const xml::Document& document, Report& report);

}  // namespace mote
