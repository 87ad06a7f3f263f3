#include "core/world/images.h"

#include <cmath>

#include "core/effect/error.h"
#include "core/effect/limits.h"
#include "core/effect/text.h"
#include "mote/mote.hpp"

// Private to this file, so that a game's own copy of stb_image does not clash with it.
#define STB_IMAGE_STATIC
#define STBI_NO_STDIO
#define STBI_NO_HDR
#define STBI_NO_LINEAR
#define STBI_NO_PIC
#define STBI_FAILURE_USERMSG
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb_image.h>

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
  const std::vector<uint8_t>& pixels = loaded.image.pixels;
  loaded.key = std::hash<std::string_view>{}({reinterpret_cast<const char*>(pixels.data()), pixels.size()}) +
               static_cast<uint64_t>(loaded.image.width);
  return std::make_shared<const LoadedImage>(std::move(loaded));
}

}  // namespace

Image decode_image(std::string_view bytes) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto size = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(data, size, &width, &height, nullptr) != 0 &&
      std::max(width, height) > kMaxImageSide) {
    throw Error("it is larger than the limit of " + std::to_string(kMaxImageSide) + " px a side");
  }
  const Owned<stbi_uc, stbi_image_free> pixels(
      stbi_load_from_memory(data, size, &width, &height, nullptr, 4));
  if (!pixels) throw Error(lowercase(stbi_failure_reason()));
  Image image(width, height);
  std::copy_n(pixels.get(), image.pixels.size(), image.pixels.begin());
  return image;
}

bool ImageStore::forget_changed() {
  return std::erase_if(images_, [&](const auto& entry) {
           const auto& [name, loaded] = entry;
           if (loaded->path.empty())
             return !name.empty() && !loaded->is_embedded && !find_image(folder_, name).empty();
           return write_time(loaded->path) != loaded->written;
         }) > 0;
}

std::shared_ptr<const LoadedImage> ImageStore::get(const std::string& name) {
  std::shared_ptr<const LoadedImage>& known = images_[name];
  if (known) return known;
  LoadedImage loaded;
  if (!name.empty()) {
    if (!loader_) loaded.path = find_image(folder_, name);
    loaded.written = write_time(loaded.path);
    try {
      if (!loader_ && loaded.path.empty()) throw Error("it was not found");
      loaded.image = loader_ ? loader_(name) : decode_image(read_file(loaded.path));
      loaded.is_stand_in = false;
    } catch (const Error& error) {
      loaded.fault = "image " + in_quotes(name) + " shows as a soft dot: " + error.what();
    }
  }
  if (loaded.is_stand_in) loaded.image = soft_dot();
  return known = keyed(std::move(loaded));
}

void ImageStore::embed(const std::string& name, Image image) {
  images_[name] = keyed({.image = std::move(image), .is_stand_in = false, .is_embedded = true});
}

void ImageStore::share_embedded(const ImageStore& other) {
  for (const auto& [name, loaded] : other.images_) {
    if (loaded->is_embedded) images_.emplace(name, loaded);
  }
}

std::vector<Path> ImageStore::files() const {
  std::vector<Path> paths;
  for (const auto& [name, loaded] : images_) {
    if (!loaded->path.empty()) paths.push_back(loaded->path);
  }
  return paths;
}

}  // namespace mote
