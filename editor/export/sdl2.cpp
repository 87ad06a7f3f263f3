#include "editor/export/sdl2.h"

#include "core/effect/text.h"
#include "editor/document/edits.h"
#include "editor/document/relocate.h"
#include "editor/embedded.h"

namespace mote {
namespace {

/// A name that every file system takes, and keeps apart from the others.
std::string portable(const Path& part) {
  std::string name = lowercase(path_text(part));
  std::ranges::replace_if(
      name,
      [](char letter) {
        return std::string_view("abcdefghijklmnopqrstuvwxyz0123456789-.").find(letter) ==
               std::string_view::npos;
      },
      '_');
  return name;
}

}  // namespace

void Sdl2Export::add(Effects effects, ImageStore& images, const Path& source) {
  inputs_.push_back(source);
  for (Effect& effect : effects) {
    if (const auto [earlier, is_new] = effect_sources_.emplace(effect.name, source); !is_new) {
      Report(path_text(source))
          .fail(0, "effect " + in_quotes(effect.name) + " is in " + path_text(earlier->second) +
                       " too; rename one");
    }
    for_each_image(effect, [&](std::string& name) { name = adopt_image(name, images); });
    effects_.push_back(std::move(effect));
  }
}

std::string Sdl2Export::adopt_image(const std::string& name, ImageStore& images) {
  const Path location = image_location(name, images);
  if (const auto known = image_names_.find(location); known != image_names_.end()) return known->second;
  const std::string extension = portable(location.extension());
  const auto is_taken = [&](const std::string& stem) {
    return std::ranges::any_of(
        image_names_, [&](const auto& entry) { return entry.second == "images/" + stem + extension; });
  };
  const std::string exported = "images/" + first_unused(portable(location.stem()), is_taken) + extension;
  if (!images.get(name)->is_stand_in) {
    images_["effects/" + exported] = read_file(location);
    inputs_.push_back(location);
  }
  return image_names_[location] = exported;
}

FolderUpdate Sdl2Export::write(const Path& folder) const {
  FolderContents contents = images_;
  for (const EmbeddedFile& file : sdl2_project_files()) contents.emplace(file.name, file.bytes);
  const std::string& effects = contents["effects/game.mote.xml"] = write_effects(effects_, Format::kNative);
  Report report("the exported effects");
  read_effects(effects, report);  // Several files together may pass a limit that each one keeps.
  return update_folder(folder, contents, inputs_);
}

}  // namespace mote
