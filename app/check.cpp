#include <fmt/format.h>

#include "app/commands.h"

namespace mote {
namespace {

void warn_of_long_prewarms(const LoadedFile& file, const std::shared_ptr<const Library>& library) {
  Report report(path_text(file.path));
  World world(library);
  for (const Effect& effect : file.contents.effects) {
    if (effect.prewarm == 0) continue;
    const mote_handle handle = world.play(effect.name, {}, {MOTE_SEED_OWN, 0, 0, 0});
    world.update(1.0 / kTickRate);
    if (const Instance* instance = world.find(handle); instance != nullptr && instance->is_catching_up()) {
      const auto line = file.contents.effect_lines.find(effect.name);
      report.warn(
          line == file.contents.effect_lines.end() ? 0 : line->second,
          fmt::format(
              "{}: its prewarm is more work than the limit of {} particle steps for one update, so in a "
              "game it appears late; shorten the prewarm or lower the rate",
              effect.name, kMaxReplayWork));
    }
    world.remove_all();
  }
  print_warnings(report.warnings());
}

}  // namespace

int run_check(const Arguments& arguments) {
  int status = 0;
  for (const std::string& path : arguments.files) {
    try {
      LoadedFile file = load_and_warn(path, arguments);
      warn_of_long_prewarms(file, std::make_shared<const Library>(file.contents.effects, file.images));
      const size_t count = file.contents.effects.size();
      fmt::print("{}: ok, {} effect{}\n", path, count, count == 1 ? "" : "s");
    } catch (const Error& error) {
      fmt::print(stderr, "{}\n", error.what());
      status = 1;
    }
  }
  return status;
}

}  // namespace mote
