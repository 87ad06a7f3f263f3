#include <fmt/format.h>

#include "app/commands.h"

namespace mote {

int run_info(const Arguments& arguments) {
  const OpenedFile file = load_and_warn(arguments.files.at(0), arguments);
  const auto spelt = [&](const std::string& text) { return arguments.json ? json_text(text) : text; };
  std::vector<std::string> effects;
  for (const Effect& effect : file.contents.effects) {
    std::vector<std::string> emitters;
    emitters.reserve(effect.emitters.size());
    for (const Emitter& emitter : effect.emitters) emitters.push_back(spelt(emitter.name));
    effects.push_back(
        fmt::format(fmt::runtime(arguments.json ? "\n  {{\"name\": {}, \"emitters\": [{}]}}" : "  {}: {}\n"),
                    spelt(effect.name), fmt::join(emitters, ", ")));
  }
  const char* format = format_name(file.format);
  if (!arguments.json) {
    fmt::print("Format: {}\nEffects and their emitters:\n{}", format, fmt::join(effects, ""));
    return 0;
  }
  std::vector<std::string> warnings;
  warnings.reserve(file.warnings.size());
  for (const std::string& warning : file.warnings) warnings.push_back("\n  " + json_text(warning));
  fmt::print("{{\"format\": \"{}\", \"effects\": [{}\n], \"warnings\": [{}]}}\n", format,
             fmt::join(effects, ","), fmt::join(warnings, ","));
  return 0;
}

}  // namespace mote
