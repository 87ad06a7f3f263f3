#include "editor/files/relocate.h"

#include <set>

#include "editor/files/names.h"
#include "editor/files/png.h"
#include "editor/files/safe_write.h"

namespace mote {

Path image_location(const std::string& name, ImageStore& images) {
  const Path& found = images.get(name)->path;
  return found.empty() ? (resolved(images.folder()) / to_path(name)).lexically_normal() : found;
}

std::string image_name(const Path& location, const Path& folder) {
  return path_text(location.lexically_proximate(resolved(folder)));
}

void relocate(Effect& effect, ImageStore& images, const Path& folder) {
  for_each_image(effect, [&](std::string& name) {
    if (!images.get(name)->is_embedded) name = image_name(image_location(name, images), folder);
  });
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

void extract_images(const Effects& effects, ImageStore& images, const Path& folder) {
  ImageStore there(folder);
  std::set<std::string> missing;
  for (const Effect& effect : effects) {
    for_each_image(effect, [&](const std::string& name) {
      if (!images.get(name)->is_embedded) return;
      if (!std::filesystem::exists(folder / to_path(name))) {
        missing.insert(name);
      } else if (there.get(name)->image != images.get(name)->image) {
        Report(path_text(folder / to_path(name)))
            .fail(0, "is not the texture that Mote would write there; move it away or choose another folder");
      }
    });
  }
  for (const std::string& name : missing)
    write_atomically(folder / to_path(name), encode_png(images.get(name)->image));
}

std::vector<Path> files_used(const Path& file, const Effects& effects, ImageStore& images) {
  for (const Effect& effect : effects)
    for_each_image(effect, [&](const std::string& name) { images.get(name); });
  std::vector<Path> paths = images.files();
  paths.push_back(file);
  return paths;
}

}  // namespace mote
