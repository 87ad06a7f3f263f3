#include <fmt/format.h>

#include "app/commands.h"
#include "core/effect/text.h"

namespace mote {

int run_export(const Arguments& arguments) {
  Export project;
  for (const std::string& path : arguments.files) {
    if (arguments.remove) {
      project.remove(resolved(to_path(path)), path);
      continue;
    }
    LoadedFile file = load_and_warn(path, arguments);
    project.add(std::move(file.contents.effects), std::move(file.images), resolved(file.path));
  }
  const Threads threads(arguments.threads.value_or(0));
  const auto [update, losses, unclaimed, skipped] = project.write(
      to_path(arguments.output),
      {.target = arguments.target, .force = arguments.force, .world = world_options(arguments, threads)},
      ProgressLine("Exporting").progress());
  if (!losses.empty())
    fmt::print(stderr,
               "LÖVE cannot express all of these effects, so they play as baked animations (warning):\n");
  for (const std::string& loss : losses) fmt::print(stderr, "  {}\n", loss);
  for (const Path& path : update.left_alone)
    fmt::print("{}: is yours, and was left alone\n", path_text(path));
  if (!unclaimed.empty()) {
    fmt::print("{}: kept from an earlier export, whose source is not known: {}\n", arguments.output,
               joined(unclaimed, ", "));
  }
  fmt::print("{}: {} file{} written; its README.md says how to run it\n", arguments.output, update.written,
             update.written == 1 ? "" : "s");
  return 0;
}

}  // namespace mote
