// The importers. Each maps a file onto the one model; import.cpp then holds its values to their limits.
#pragma once

#include "core/xml/tree.h"
#include "editor/import/json.h"
#include "editor/import/textures.h"

namespace mote::import {

/// What an importer works with.
struct Source {
  Report& report;
  Textures& textures;
};

/// The name of the emitter in formats that have one and do not name it. It seeds the random values, so it
/// must not be the file's.
inline constexpr const char* kOnlyEmitter = "particles";

Emitter read_pex(const xml::Element& root, const Source& source);
bool is_plist(const xml::Element& root);
Emitter read_plist(const xml::Element& root, const Source& source);
bool is_binary_plist(std::string_view bytes);
Emitter read_binary_plist(std::string_view bytes, const Source& source);
bool is_plist(const Json& root);
Emitter read_plist(const Json& root, const Source& source);

bool is_libgdx(std::string_view text);
std::vector<Emitter> read_libgdx(std::string_view text, const Source& source);

bool is_pixi(const Json& root);
Emitter read_pixi(const Json& root, const Source& source);

}  // namespace mote::import
