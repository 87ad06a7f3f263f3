#include "editor/export/export.h"

#include "core/effect/text.h"
#include "editor/files/png.h"
#include "editor/files/relocate.h"

namespace mote {

std::string escaped(std::string_view text, std::string (*escape)(unsigned byte)) {
  std::string result;
  for (const char letter : text) {
    // A question mark could begin a trigraph.
    const bool plain =
        letter >= ' ' && letter <= '~' && std::string_view("\"\\?").find(letter) == std::string_view::npos;
    result += plain ? std::string(1, letter) : escape(static_cast<uint8_t>(letter));
  }
  return result;
}

void Export::add(Effects effects, ImageStore& images, const Path& source) {
  std::ranges::copy(files_used(source, effects, images), std::back_inserter(inputs_));
  for (Effect& effect : effects) {
    if (const auto [earlier, is_new] = effect_sources_.emplace(effect.name, source); !is_new) {
      Report(path_text(source))
          .fail(0, "effect " + in_quotes(effect.name) + " is in " + path_text(earlier->second) +
                       " too; rename one");
    }
    packer_.add(std::move(effect), images);
  }
}

Export::Result Export::write(Target target, const Path& folder, bool effects_only,
                             const mote_world_options& world, const Progress& progress) const {
  const AtlasPacker::Packed packed = packer_.pack();
  Project project = target == Target::kSdl2 ? sdl2_project(packed) : love_project(packed, world, progress);
  if (packed.atlas.width > 0)
    project.files[std::string("effects/") + AtlasPacker::kName] = encode_png(packed.atlas);
  return {update_folder(folder, effects_only ? "effects/" : "", project.files, inputs_),
          std::move(project.losses)};
}

}  // namespace mote
