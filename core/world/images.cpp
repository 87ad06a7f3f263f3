#include "core/world/images.h"

#include <bit>
#include <cmath>
#include <cstring>

#include "core/effect/error.h"
#include "core/effect/text.h"

namespace mote {
namespace {

Image soft_dot() {
  constexpr int kSide = 64;
  Image image(kSide, kSide);
  std::ranges::fill(image.pixels, uint8_t{255});
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      const auto offset = [](int pixel) { return static_cast<float>(2 * pixel + 1 - kSide) / kSide; };
      const float inside = std::max(1 - offset(x) * offset(x) - offset(y) * offset(y), 0.0f);
      image.pixel(x, y)[3] = static_cast<uint8_t>(std::lrint(255 * inside * inside));
    }
  }
  return image;
}

std::shared_ptr<const LoadedImage> keyed(LoadedImage loaded) {
  loaded.key = hash_pixels(loaded.image);
  return std::make_shared<const LoadedImage>(std::move(loaded));
}

}  // namespace

uint64_t hash_pixels(const Image& image) {
  auto hash = static_cast<uint64_t>(image.width);
  for (size_t i = 0; i < image.pixels.size(); i += 4) {
    uint32_t pixel = 0;
    std::memcpy(&pixel, &image.pixels[i], sizeof pixel);
    hash = (std::rotl(hash, 29) + pixel + 1) * 0x9e37'79b9'7f4a'7c15u;
  }
  return hash;
}

ImageStore ImageStore::of_file(const Path& file, Decoder decoder) {
  ImageStore images({}, {}, decoder);
  images.finder_ = ImageFinder(resolved(file).parent_path(), resolved(file.parent_path()));
  return images;
}

bool ImageStore::forget_changed() {
  finder_.forget_listings();
  by_real_path_.clear();
  return std::erase_if(images_, [&](const auto& named) {
           const auto& [name, known] = named;
           if (name.empty() || known.loaded->is_embedded) return false;
           if ((known.found.empty() || known.is_elsewhere) && finder_.find(name).path != known.found)
             return true;
           return !known.found.empty() && write_time(known.found) != known.loaded->written;
         }) > 0;
}

std::shared_ptr<const LoadedImage> ImageStore::load(const std::string& name, const Path& path) const {
  LoadedImage loaded{.path = path, .written = write_time(path)};
  try {
    if (!name.empty() && loader_) {
      loaded.image = loader_(name);
    } else if (!name.empty()) {
      if (path.empty()) throw Error("it was not found");
      const std::string bytes = read_file(path);
      loaded.image = decoder_(bytes, SIZE_MAX);
      loaded.other_type = other_image_type(bytes);
    }
  } catch (const Error& error) {
    loaded.fault = error.what();
    loaded.is_over_limit = dynamic_cast<const OverLimit*>(&error) != nullptr;
  }
  loaded.is_stand_in = loaded.image.pixels.empty();
  if (loaded.is_stand_in) loaded.image = soft_dot();
  return keyed(std::move(loaded));
}

const ImageStore::Entry& ImageStore::entry(const std::string& name) {
  if (const auto known = images_.find(name); known != images_.end()) return known->second;
  const auto [path, is_elsewhere] = loader_ || name.empty() ? ImageFinder::Found{} : finder_.find(name);
  const Path real = path.empty() ? path : resolved(path);
  std::shared_ptr<const LoadedImage> loaded = path.empty() ? nullptr : by_real_path_[real].lock();
  if (!loaded) by_real_path_[real] = loaded = load(name, path);
  return images_[name] = {loaded, path, is_elsewhere};
}

std::string ImageStore::problem(const std::string& name) {
  const Entry& known = entry(name);
  const LoadedImage& loaded = *known.loaded;
  const std::string image = "image " + in_quotes(name);
  if (!loaded.fault.empty())
    return image + (loaded.is_over_limit ? " cannot be used: " : " shows as a soft dot: ") + loaded.fault;
  std::vector<std::string> problems;
  if (known.is_elsewhere)
    problems.push_back(" is not there, so " +
                       in_quotes(path_text(known.found.lexically_proximate(folder()))) + " is used");
  if (!loaded.other_type.empty()) {
    problems.push_back(" is a " + std::string(loaded.other_type) +
                       ", which a game loads only from an export; pick it in the editor to make a PNG");
  }
  return problems.empty() ? "" : image + joined(problems, ", and");
}

void ImageStore::embed(const std::string& name, Image image) {
  images_[name] = {keyed({.image = std::move(image), .is_stand_in = false, .is_embedded = true})};
}

void ImageStore::share_embedded(const ImageStore& other) {
  for (const auto& [name, known] : other.images_) {
    if (known.loaded->is_embedded) images_.emplace(name, known);
  }
}

std::vector<Path> ImageStore::files() const {
  std::vector<Path> paths;
  for (const auto& [name, known] : images_) {
    if (!known.found.empty()) paths.push_back(known.found);
  }
  return paths;
}

}  // namespace mote
