#include <fmt/format.h>

#include "app/commands.h"
#include "editor/bake/bake_files.h"
#include "editor/files/relocate.h"

namespace mote {

int run_bake(const Arguments& arguments) {
  LoadedFile file = load_and_warn(arguments.files.at(0), arguments);
  const Path output = to_path(arguments.output);
  const BakeFormat format = bake_format(output);
  Effect effect = file.contents.effects[chosen_effect(file, arguments)];
  if (arguments.seed) effect.seed = static_cast<int>(*arguments.seed);
  BakeOptions options = arguments.bake;
  options.size = arguments.size;
  options.for_sheet = format == BakeFormat::kSheet;
  options.background =
      arguments.background.value_or(format == BakeFormat::kGif ? Background(Color{0, 0, 0}) : std::nullopt);
  if (format == BakeFormat::kGif && options.fps > kFastestGif) {
    fmt::print(stderr,
               "{}: browsers play a GIF at {} frames a second at most, so some are left out; WebP keeps all "
               "(warning)\n",
               arguments.output, kFastestGif);
  }

  const Threads threads(arguments.threads.value_or(0));
  Baked baked;
  try {
    baked = bake(effect, file.images, options, world_options(arguments, threads),
                 ProgressLine("Baking").progress());
  } catch (const Error& error) {
    Report(arguments.files[0])
        .fail(file.contents.effect_lines[effect.name], effect.name + ": " + error.what());
  }
  write_bake(baked, output, {files_used(file), arguments.force}, ProgressLine("Encoding").progress());
  fmt::print("{}: {} frames of {} by {} px\n", arguments.output, baked.frames.size(), baked.frames[0].width,
             baked.frames[0].height);
  return 0;
}

}  // namespace mote
