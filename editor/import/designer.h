// Particle Designer's emitter, which pex and plist files both hold.
#pragma once

#include "editor/import/formats.h"

namespace mote::import {

struct DesignerField {
  std::string name;  ///< As the file spells it.
  std::string text;
  int line = 0;
  bool is_bytes = false;  ///< Whether `text` is data as it is, which XML would hold as base64.
};

/// By the plist's name for each, in lower case.
using DesignerFields = std::map<std::string, DesignerField>;

/// The runtime whose look is followed where the two differ.
enum class Runtime : uint8_t { kStarling, kCocos };

Emitter read_designer(const DesignerFields& fields, Runtime runtime, const Source& source);

}  // namespace mote::import
