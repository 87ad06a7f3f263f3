#include "editor/document/relocate.h"

#include "editor/document/edits.h"
#include "editor/document/safe_write.h"

namespace mote {

Path image_location(const std::string& name, ImageStore& images) {
  const Path& found = images.get(name)->path;
  return found.empty() ? (resolved(images.folder()) / to_path(name)).lexically_normal() : found;
}

std::string image_name(const Path& location, const Path& folder) {
  return path_text(location.lexically_proximate(resolved(folder)));
}

void relocate(Effect& effect, ImageStore& images, const Path& folder) {
  for_each_image(effect, [&](std::string& name) { name = image_name(image_location(name, images), folder); });
}

Path copy_image(const Path& image, const Path& folder) {
  const std::string bytes = read_file(image);
  const auto named = [&](const std::string& stem) {
    return resolved(folder) / to_path(stem) += image.extension();
  };
  Path copy = named(first_unused(path_text(image.stem()), [&](const std::string& stem) {
    return std::filesystem::exists(named(stem)) && read_file(named(stem)) != bytes;
  }));
  if (!std::filesystem::exists(copy)) write_atomically(copy, bytes);
  return copy;
}

std::vector<Path> files_used(LoadedFile& file) {
  std::vector<Path> paths{file.path};
  for (const auto& [name, line] : file.contents.image_lines) paths.push_back(file.images.get(name)->path);
  return paths;
}

}  // namespace mote
