#include <fmt/format.h>

#include "app/commands.h"

namespace mote {

int run_check(const Arguments& arguments) {
  int status = 0;
  for (const std::string& path : arguments.files) {
    try {
      LoadedFile file = load_and_warn(path, arguments);
      const size_t count = Library(file.contents.effects, file.images).effects().size();
      fmt::print("{}: ok, {} effect{}\n", path, count, count == 1 ? "" : "s");
    } catch (const Error& error) {
      fmt::print(stderr, "{}\n", error.what());
      status = 1;
    }
  }
  return status;
}

}  // namespace mote
