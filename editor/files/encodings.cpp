#include "editor/files/encodings.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>

#include "core/effect/text.h"
#include "core/world/files.h"

namespace mote {
namespace {

/// The name for iconv, or nothing if the text needs no converting.
std::string encoding_of(std::string_view bytes) {
  std::string name = xml::foreign_encoding(bytes);
  // Text editors that save as UTF-8 leave the declaration be, and no other encoding passes for it by chance.
  if (is_utf8(bytes) && std::ranges::any_of(bytes, [](unsigned char byte) { return byte > 127; })) return {};
  // As in browsers, these names mean Windows' code pages. The strict Shift_JIS has no backslash.
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kMeant{
      {{"shift_jis", "CP932"}, {"shift-jis", "CP932"}, {"gb2312", "GBK"}, {"euc-kr", "CP949"}}};
  for (const auto& [said, meant] : kMeant) {
    if (same_word(name, said)) return std::string(meant);
  }
  return name;
}

class Converter {
 public:
  Converter(const std::string& from, const std::string& to) : handle_(iconv_open(to.c_str(), from.c_str())) {}
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() {
    if (exists()) iconv_close(handle_);
  }

  bool exists() const { return reinterpret_cast<intptr_t>(handle_) != -1; }

  /// Appends to `output` up to the first letter that it cannot convert, and returns the rest.
  std::string_view convert(std::string_view input, std::string& output) {
    auto* next = const_cast<char*>(input.data());
    size_t left = input.size();
    for (bool full = true; full;) {
      std::array<char, 4096> buffer{};
      char* end = buffer.data();
      size_t room = buffer.size();
      full = iconv(handle_, &next, &left, &end, &room) == SIZE_MAX && errno == E2BIG;
      output.append(buffer.data(), end);
    }
    return {next, left};
  }

 private:
  iconv_t handle_;
};

template <class Unit>
std::string bytes_of_units(const std::basic_string<Unit>& units, const xml::Encoding& encoding) {
  std::string bytes;
  for (const Unit unit : units) {
    if (encoding.unit == 1 && unit > 0xff) {
      bytes += "&#" + std::to_string(unit) + ';';
      continue;
    }
    for (size_t i = 0; i < encoding.unit; ++i) bytes += static_cast<char>(unit >> encoding.shift_of(i));
  }
  return bytes;
}

}  // namespace

std::string plain_text(std::string_view bytes, const Report& report) {
  constexpr std::string_view kMark = "\xef\xbb\xbf";
  std::string text = xml::to_utf8(bytes, report);
  return text.starts_with(kMark) ? text.substr(kMark.size()) : text;
}

std::string from_utf8(std::string_view text, const xml::Encoding& encoding) {
  if (encoding.unit == 0) return std::string(text);
  const Path converter(std::u8string(text.begin(), text.end()));
  return encoding.unit == 2 ? bytes_of_units(converter.u16string(), encoding)
                            : bytes_of_units(converter.u32string(), encoding);
}

std::string decode_declared(std::string_view bytes, const Report& report) {
  const std::string encoding = encoding_of(bytes);
  if (encoding.empty()) return std::string(bytes);
  Converter converter(encoding, "UTF-8");
  std::string text;
  // What cannot be converted may be only a comment; a name that is not UTF-8 is refused when it is read.
  if (!converter.exists()) return std::string(bytes);
  if (const std::string_view rest = converter.convert(bytes, text); !rest.empty()) {
    report.fail(line_at(text, text.size()), "this is not " + xml::foreign_encoding(bytes) +
                                                " text, as the file declares; save it as UTF-8");
  }
  return text;
}

std::string encode_like(std::string_view original, std::string text) {
  const std::string encoding = encoding_of(original);
  if (encoding.empty()) return text;
  Converter converter("UTF-8", encoding);
  if (!converter.exists()) return text;
  std::string bytes;
  for (std::string_view rest = converter.convert(text, bytes); !rest.empty();) {
    const auto size = static_cast<size_t>(std::max(std::countl_one(static_cast<uint8_t>(rest[0])), 1));
    converter.convert("&#" + std::to_string(to_path(rest.substr(0, size)).u32string().at(0)) + ';', bytes);
    rest = converter.convert(rest.substr(size), bytes);
  }
  return bytes;
}

std::string declare_utf8(std::string text) {
  const std::string name = xml::foreign_encoding(text);
  return name.empty() ? text : text.replace(text.find(name, text.find("encoding")), name.size(), "UTF-8");
}

}  // namespace mote
