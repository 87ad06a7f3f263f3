#include "editor/export/names_header.h"

#include <fmt/format.h>

#include "core/effect/text.h"
#include "core/sim/random.h"
#include "editor/export/game.h"
#include "editor/files/names.h"

namespace mote {
namespace {

struct Spelling {
  std::string macro = "FX_";
  bool loses_letters = false;
};

Spelling spelling_of(std::string_view name) {
  Spelling spelling;
  std::string& macro = spelling.macro;
  for (const char letter : name) {
    const bool lower = letter >= 'a' && letter <= 'z';
    if (lower || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9')) {
      macro += lower ? static_cast<char>(letter - 'a' + 'A') : letter;
      continue;
    }
    if (macro.back() != '_') macro += '_';
    if (std::string_view(" _-.").find(letter) == std::string_view::npos) spelling.loses_letters = true;
  }
  if (macro.back() == '_') macro.pop_back();
  if (macro == "FX") spelling.loses_letters = true;
  return spelling;
}

std::string hash_suffix(std::string_view name) {
  Hasher hasher;
  hasher.add_bytes(name);
  return fmt::format("_{:08X}", static_cast<uint32_t>(hasher.value() ^ (hasher.value() >> 32)));
}

std::string in_c(std::string_view name) {
  return escaped(name, [](unsigned byte) { return fmt::format("\\{:03o}", byte); });
}

}  // namespace

Macros macros_in(std::string_view header) {
  Macros macros;
  for (const std::string_view line : split(header, "\n")) {
    const size_t quote = line.find('"');
    if (line.starts_with("#define FX_") && line.ends_with('"') && quote + 1 < line.size())
      macros.emplace(split(line, " ")[1], line.substr(quote + 1, line.size() - quote - 2));
  }
  return macros;
}

std::string names_header(const Effects& effects, Macros& macros) {
  std::map<std::string, int> rivals;
  for (const Effect& effect : effects) {
    if (const Spelling spelling = spelling_of(effect.name); !spelling.loses_letters) ++rivals[spelling.macro];
  }
  for (const Effect& effect : effects) {
    const std::string name = in_c(effect.name);
    const auto is_taken = [&](const std::string& macro) {
      return macros.contains(macro) && macros[macro] != name;
    };
    auto [macro, loses_letters] = spelling_of(effect.name);
    // Of names such as "Big fire" and "big_fire", only the one that the macro spells out gets it, in any
    // order.
    const bool yields =
        rivals[macro] > 1 && "fx_" + effect.name != lowercase(macro) && !macros.contains(macro);
    if (loses_letters || yields || is_taken(macro)) macro += hash_suffix(effect.name);
    macros[first_unused(macro, is_taken)] = name;
  }

  std::multimap<std::string, std::string_view> by_name;
  for (const auto& [macro, name] : macros) by_name.emplace(name, macro);
  std::string header =
      "/* The effects' names, for mote_play. Written by Mote. */\n#ifndef MOTE_EFFECT_NAMES_H\n#define "
      "MOTE_EFFECT_NAMES_H\n\n";
  for (const Effect& effect : effects) {
    for (auto [entry, end] = by_name.equal_range(in_c(effect.name)); entry != end; ++entry)
      header += fmt::format("#define {} \"{}\"\n", entry->second, entry->first);
  }
  return header + "\n#endif\n";
}

}  // namespace mote
