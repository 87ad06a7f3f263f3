#include "core/world/images.h"

#include <cmath>
#include <cstdlib>
#include <cstring>

#include "core/effect/error.h"
#include "core/effect/limits.h"
#include "core/effect/text.h"
#include "mote/mote.hpp"

namespace {

/// The most that decoding the current image may ask for at once. A PNG's data could otherwise unpack to
/// gigabytes, whatever size it claims.
thread_local size_t most_to_allocate = SIZE_MAX;

}  // namespace

// Private to this file, so that a game's own copy of stb_image does not clash with it.
#define STB_IMAGE_STATIC
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ONLY_PNG
#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
// Zeroed, since it leaves the rest of some truncated images as it found it.
#define STBI_MALLOC(size) ((size) > most_to_allocate ? nullptr : std::calloc(1, size))
#define STBI_REALLOC(memory, size) ((size) > most_to_allocate ? nullptr : std::realloc(memory, size))
#define STBI_FREE(memory) std::free(memory)
#define STBI_FAILURE_USERMSG
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
// For an empty chunk of a PNG it copies nothing to null, which memcpy leaves undefined.
#define memcpy(to, from, size) ((size) == 0 ? nullptr : std::memcpy(to, from, size))
#include <stb_image.h>
#undef memcpy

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

void check_image_size(size_t width, size_t height, size_t most_bytes) {
  if (std::max(width, height) > kMaxImageSide)
    throw OverLimit("it is larger than the limit of " + std::to_string(kMaxImageSide) + " px a side");
  if (width * height * 4 > most_bytes)
    throw OverLimit("it unpacks to more than the limit of " + std::to_string(most_bytes >> 20) + " MiB");
}

Image decode_image(std::string_view bytes, size_t most_bytes) {
  if (bytes.starts_with("\xff\xd8"))
    throw Error("the runtime reads no JPEG; export the effect, or use a PNG");
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto size = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  most_to_allocate = 2 * bytes.size() + (size_t{1} << 20);
  if (stbi_info_from_memory(data, size, &width, &height, nullptr) != 0) {
    // A BMP whose rows run downwards has a negative height.
    const auto across = static_cast<size_t>(std::llabs(width));
    const auto down = static_cast<size_t>(std::llabs(height));
    check_image_size(across, down, most_bytes);
    most_to_allocate += 16 * (across + 32) * (down + 32);
  }
  const Owned<stbi_uc, stbi_image_free> pixels(
      stbi_load_from_memory(data, size, &width, &height, nullptr, 4));
  if (!pixels) {
    const std::string cause = lowercase(stbi_failure_reason() == nullptr ? "" : stbi_failure_reason());
    if (cause.find("large") != std::string::npos) check_image_size(SIZE_MAX, 1);
    throw Error(cause.empty() || cause == "out of memory" ? "it is damaged, or too large for the memory"
                                                          : cause);
  }
  if (width <= 0 || height <= 0) throw Error("it has no pixels");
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
      loaded.image = loader_ ? loader_(name) : decoder_(read_file(loaded.path), SIZE_MAX);
      loaded.is_stand_in = false;
    } catch (const OverLimit& error) {
      loaded.fault = "image " + in_quotes(name) + " cannot be used: " + error.what();
      loaded.is_over_limit = true;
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
