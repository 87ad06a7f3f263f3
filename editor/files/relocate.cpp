#include "editor/files/relocate.h"

#include <fmt/format.h>

#include <set>

#include "core/sim/random.h"
#include "editor/files/any_image.h"
#include "editor/files/names.h"
#include "editor/files/png.h"

namespace mote {

std::string image_name(const Path& location, const Path& folder) {
  return path_text(location.lexically_proximate(resolved(folder)));
}

void relocate(Effect& effect, ImageStore& images, ImageFinder& there) {
  for_each_image(effect, [&](std::string& name) {
    const auto loaded = images.get(name);
    if (loaded->is_embedded || (images.is_elsewhere(name) && same_file(there.find(name).path, loaded->path)))
      return;
    name = image_name(images.stated_path(name), there.folder());
  });
}

void relink_found_images(Effect& effect, ImageStore& images) {
  for_each_image(effect, [&](std::string& name) {
    if (images.is_elsewhere(name)) name = image_name(images.get(name)->path, images.folder());
  });
}

std::string embed_image(Image image, std::string_view name, ImageStore& images) {
  constexpr size_t kLongestStem = 40;
  std::string stem(name.substr(0, std::min(name.find('.'), kLongestStem)));
  std::erase_if(stem, [](char c) {
    return !(c == '_' || c == '-' || (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z'));
  });
  Hasher hasher;
  hasher.add(image.width);
  hasher.add_bytes({reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size()});
  std::string own_name = fmt::format("{}-{:08x}.png", stem.empty() ? "texture" : stem, hasher.value() >> 32);
  images.embed(own_name, std::move(image));
  return own_name;
}

Path copy_image(const Path& image, const Path& folder) {
  std::string bytes = read_file(image);
  const bool converts = !other_image_type(bytes).empty();
  if (converts) bytes = encode_png(decode_any_image(bytes, SIZE_MAX));
  const auto named = [&](const std::string& stem) {
    return resolved(folder) / to_path(stem) += converts ? ".png" : image.extension();
  };
  Path copy = named(first_unused(path_text(image.stem()), [&](const std::string& stem) {
    return std::filesystem::exists(named(stem)) && read_file(named(stem)) != bytes;
  }));
  if (!std::filesystem::exists(copy)) write_atomically(copy, bytes);
  return copy;
}

std::vector<FileChange> embedded_image_files(const Effects& effects, ImageStore& images, const Path& folder) {
  ImageStore there(folder);
  std::set<std::string> seen;
  std::vector<FileChange> files;
  for (const Effect& effect : effects) {
    for_each_image(effect, [&](const std::string& name) {
      const auto loaded = images.get(name);
      if (loaded->is_embedded && seen.insert(name).second &&
          (there.get(name)->image != loaded->image || there.is_elsewhere(name)))
        files.push_back({folder / to_path(name), encode_png(loaded->image)});
    });
  }
  return files;
}

std::vector<Path> files_used(const Path& file, const Effects& effects, ImageStore& images) {
  for (const Effect& effect : effects)
    for_each_image(effect, [&](const std::string& name) { images.get(name); });
  std::vector<Path> paths = images.files();
  paths.push_back(file);
  return paths;
}

}  // namespace mote
