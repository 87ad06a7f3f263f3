#include <fmt/format.h>

#include "app/commands.h"
#include "editor/document/document.h"
#include "editor/document/relocate.h"
#include "editor/document/safe_write.h"

namespace mote {

int run_convert(const Arguments& arguments) {
  const std::string& input = arguments.files.at(0);
  LoadedFile file = load_and_warn(input);
  const Path output = to_path(arguments.output);
  refuse_to_overwrite(output, files_used(file));

  Document document(std::move(file));
  const std::vector<std::string> losses = document.losses(arguments.format);
  for (const std::string& loss : losses)
    fmt::print(stderr, "{}: {}{}\n", input, loss, arguments.allow_loss ? " (warning)" : "");
  if (!losses.empty() && !arguments.allow_loss) {
    Report(input).fail(
        0, fmt::format("the {} format cannot hold what is listed above; --allow-loss converts anyway",
                       format_name(arguments.format)));
  }
  document.save_as(output, arguments.format);
  return 0;
}

}  // namespace mote
