#include <fmt/format.h>

#include "app/commands.h"
#include "editor/export/sdl2.h"

namespace mote {

int run_export(const Arguments& arguments) {
  Sdl2Export project;
  for (const std::string& path : arguments.files) {
    LoadedFile file = load_and_warn(path);
    project.add(std::move(file.contents.effects), file.images, file.path);
  }
  const FolderUpdate update = project.write(to_path(arguments.output));
  for (const Path& kept : update.kept) {
    fmt::print(stderr,
               "{}: this file is not as Mote wrote it, so it was left alone; move it away to get Mote's\n",
               path_text(kept));
  }
  fmt::print("{}: {} file{} written; its README.md says how to build it\n", arguments.output, update.written,
             update.written == 1 ? "" : "s");
  return update.kept.empty() ? 0 : 1;
}

}  // namespace mote
