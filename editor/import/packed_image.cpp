#include "editor/import/packed_image.h"

#define ZLIB_CONST
#include <leptonica/allheaders.h>
#include <zlib.h>

#include <array>

#include "core/effect/limits.h"
#include "editor/files/any_image.h"
#include "mote/mote.hpp"

namespace mote::import {
namespace {

std::string from_base64(std::string_view text) {
  std::string digits(text);
  std::erase_if(digits, [](char letter) {
    return std::string_view(" \t\r\n=").find(letter) != std::string_view::npos;
  });
  const auto is_digit = [](char c) {
    return (c >= '/' && c <= '9') || c == '+' || ((c | 32) >= 'a' && (c | 32) <= 'z');
  };
  if (digits.empty() || !std::ranges::all_of(digits, is_digit)) throw Error("it is not base64");
  const size_t size = digits.size() * 3 / 4;
  digits.append((4 - digits.size() % 4) % 4, 'A');
  l_int32 padded_size = 0;
  const Owned<l_uint8, lept_free> bytes(
      decodeBase64(digits.c_str(), static_cast<l_int32>(digits.size()), &padded_size));
  if (!bytes) throw std::bad_alloc();
  return {reinterpret_cast<const char*>(bytes.get()), size};
}

std::string inflated(const std::string& bytes) {
  constexpr int kGzipOrZlib = MAX_WBITS + 32;
  z_stream stream{};
  if (inflateInit2(&stream, kGzipOrZlib) != Z_OK) throw std::bad_alloc();
  const Owned<z_stream, inflateEnd> closer(&stream);
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  std::string result;
  for (int status = Z_OK; status != Z_STREAM_END;) {
    std::array<char, 1 << 16> piece;
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = piece.size();
    status = inflate(&stream, Z_NO_FLUSH);
    if (status == Z_BUF_ERROR) throw Error("its compressed data ends early");
    if (status != Z_OK && status != Z_STREAM_END) throw Error("its compressed data is damaged");
    result.append(piece.data(), piece.size() - stream.avail_out);
    if (result.size() > kMaxFileBytes)
      throw OverLimit("it unpacks to more than the limit of " + std::to_string(kMaxFileBytes >> 20) + " MiB");
  }
  return result;
}

}  // namespace

Image unpack_image(std::string_view base64) { return unpack_image_bytes(from_base64(base64)); }

Image unpack_image_bytes(std::string bytes) {
  // 0x78 begins zlib's usual header, and no kind of image.
  if (bytes.starts_with("\x1f\x8b") || bytes.starts_with('\x78')) bytes = inflated(bytes);
  return decode_any_image(bytes, kMaxFileBytes);
}

}  // namespace mote::import
