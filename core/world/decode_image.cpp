#include "core/world/decode_image.h"

#include <array>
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

using namespace std::string_view_literals;

struct Signature {
  size_t offset;
  std::string_view bytes;
  std::string_view type;
  bool in_editor = false;
};

constexpr std::array<Signature, 17> kOtherTypes{{
    {0, "\xff\xd8", "JPEG", true},
    {0, "MM\0*"sv, "TIFF", true},
    {0, "II*\0"sv, "TIFF", true},
    {0, "GIF8", "GIF", true},
    {8, "WEBP", "WebP", true},
    {0, "8BPS", "Photoshop"},
    {0, "gimp xcf", "GIMP"},
    {4, "\xe0\xa5", "Aseprite"},
    {4, "ftypavi", "AVIF"},
    {4, "ftyphei", "HEIC"},
    {0, "\xff\x0a", "JPEG XL"},
    {0, "DDS ", "DDS"},
    {1, "KTX ", "KTX"},
    {0, "PVR\3", "PVR"},
    {0, "v/1\1", "OpenEXR"},
    {0, "qoif", "QOI"},
    {0, "<svg", "SVG"},
}};

const Signature* signature_of(std::string_view bytes) {
  if (bytes.starts_with("<?xml"))
    bytes.remove_prefix(std::min(bytes.substr(0, 1024).find("<svg"), bytes.size()));
  const auto found = std::ranges::find_if(kOtherTypes, [&](const Signature& known) {
    return bytes.substr(std::min(known.offset, bytes.size())).starts_with(known.bytes);
  });
  return found == kOtherTypes.end() ? nullptr : &*found;
}

}  // namespace

void check_image_size(size_t width, size_t height, size_t most_bytes) {
  if (std::max(width, height) > kMaxImageSide)
    throw OverLimit("it is larger than the limit of " + std::to_string(kMaxImageSide) + " px a side");
  if (width * height * 4 > most_bytes)
    throw OverLimit("it unpacks to more than the limit of " + std::to_string(most_bytes >> 20) + " MiB");
}

Image decode_image(std::string_view bytes, size_t most_bytes) {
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
    if (const Signature* other = signature_of(bytes)) {
      const std::string type(other->type);
      throw Error(other->in_editor ? "the runtime reads no " + type + "; export the effect, or use a PNG"
                                   : "Mote reads no " + type + " images; save it as a PNG");
    }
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

std::string_view other_image_type(std::string_view bytes) {
  const Signature* other = signature_of(bytes);
  return other == nullptr ? "" : other->type;
}

}  // namespace mote
