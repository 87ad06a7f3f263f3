#include "editor/files/png.h"

#include "core/effect/error.h"
#include "editor/files/mark.h"

#define STB_IMAGE_WRITE_STATIC
#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb_image_write.h>
#include <zlib.h>

namespace mote {

std::string encode_png(const Image& image) {
  std::string bytes;
  const auto append = [](void* target, void* data, int size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(data), static_cast<size_t>(size));
  };
  if (stbi_write_png_to_func(append, &bytes, image.width, image.height, 4, image.pixels.data(), 0) == 0) {
    throw Error("there is not enough memory to encode the picture");
  }
  return bytes;
}

std::string encode_marked_png(const Image& image, std::string_view series) {
  const auto word = [](size_t value) {
    return std::string{static_cast<char>(value >> 24), static_cast<char>(value >> 16),
                       static_cast<char>(value >> 8), static_cast<char>(value)};
  };
  // A text chunk before the closing one: its length, type, keyword, text and CRC.
  constexpr size_t kClosingChunk = 12;
  const std::string chunk = std::string("tEXtSoftware") + '\0' + blank_mark(series);
  std::string bytes = encode_png(image);
  const size_t start = bytes.size() - kClosingChunk + 4;
  bytes.insert(start - 4, word(chunk.size() - 4) + chunk + word(0));
  seal(bytes);
  return bytes.replace(
      start + chunk.size(), 4,
      word(crc32(0, reinterpret_cast<const Bytef*>(&bytes[start]), static_cast<uInt>(chunk.size()))));
}

}  // namespace mote
