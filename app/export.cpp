#include <fmt/format.h>

#include "app/commands.h"

namespace mote {

int run_export(const Arguments& arguments) {
  Export project;
  for (const std::string& path : arguments.files) {
    LoadedFile file = load_and_warn(path, arguments);
    project.add(std::move(file.contents.effects), file.images, file.path);
  }
  const Threads threads(arguments.threads.value_or(0));
  const auto [update, losses] =
      project.write(arguments.target, to_path(arguments.output), false, world_options(arguments, threads),
                    ProgressLine("Exporting").progress());
  if (!losses.empty())
    fmt::print(stderr,
               "LÖVE cannot express all of these effects, so they play as baked animations (warning):\n");
  for (const std::string& loss : losses) fmt::print(stderr, "  {}\n", loss);
  for (const Path& kept : update.kept) {
    fmt::print(stderr,
               "{}: this file is not as Mote wrote it, so it was left alone; move it away to get Mote's\n",
               path_text(kept));
  }
  fmt::print("{}: {} file{} written; its README.md says how to run it\n", arguments.output, update.written,
             update.written == 1 ? "" : "s");
  return update.kept.empty() ? 0 : 1;
}

}  // namespace mote
