#include "core/xml/encoding.h"

#include <filesystem>
#include <pugixml.hpp>

#include "core/effect/error.h"
#include "core/effect/text.h"

namespace mote::xml {
namespace {

constexpr size_t kDeclarationBytes = 256;

// std::filesystem::path is the standard library's one converter between the Unicode forms.
using Converter = std::filesystem::path;

size_t shift_of(const Encoding& encoding, size_t byte) {
  return 8 * (encoding.big_endian ? encoding.unit - 1 - byte % encoding.unit : byte % encoding.unit);
}

template <class Unit>
std::string decoded(std::string_view bytes, const Encoding& encoding) {
  std::basic_string<Unit> units(bytes.size() / encoding.unit, 0);
  for (size_t i = 0; i < units.size() * encoding.unit; ++i) {
    units[i / encoding.unit] |=
        static_cast<Unit>(uint32_t{static_cast<uint8_t>(bytes[i])} << shift_of(encoding, i));
  }
  const std::u8string text = Converter(units).u8string();
  return {text.begin(), text.end()};
}

template <class Unit>
std::string encoded(const std::basic_string<Unit>& units, const Encoding& encoding) {
  std::string bytes;
  for (const Unit unit : units) {
    if (encoding.unit == 1 && unit > 0xff) {
      bytes += "&#" + std::to_string(unit) + ';';
      continue;
    }
    for (size_t i = 0; i < encoding.unit; ++i) bytes += static_cast<char>(unit >> shift_of(encoding, i));
  }
  return bytes;
}

}  // namespace

Encoding Encoding::of(std::string_view bytes) {
  switch (
      pugi::xml_document().load_buffer(bytes.data(), std::min(bytes.size(), kDeclarationBytes)).encoding) {
    case pugi::encoding_latin1:
      return {1, false};
    case pugi::encoding_utf16_le:
      return {2, false};
    case pugi::encoding_utf16_be:
      return {2, true};
    case pugi::encoding_utf32_le:
      return {4, false};
    case pugi::encoding_utf32_be:
      return {4, true};
    default:
      return {};
  }
}

std::string Encoding::decode(std::string_view bytes) const try {
  if (unit == 0) return std::string(bytes);
  return unit == 2 ? decoded<char16_t>(bytes, *this) : decoded<char32_t>(bytes, *this);
} catch (const std::system_error&) {
  throw Error("the text is not valid UTF-" + std::to_string(unit * 8) + "; save it as UTF-8");
}

std::string Encoding::encode(std::string_view text) const {
  if (unit == 0) return std::string(text);
  const Converter converter(std::u8string(text.begin(), text.end()));
  return unit == 2 ? encoded(converter.u16string(), *this) : encoded(converter.u32string(), *this);
}

std::string foreign_encoding(std::string_view bytes) {
  // A byte-order mark overrules the declaration, and so does not pass here.
  if (!trimmed(bytes).starts_with("<?") || Encoding::of(bytes).unit != 0) return {};
  pugi::xml_document start;
  start.load_buffer(bytes.data(), std::min(bytes.size(), kDeclarationBytes), pugi::parse_declaration);
  const std::string name(trimmed(start.first_child().attribute("encoding").value()));
  // A file that says UTF-16 in single bytes has been saved again as something else.
  return lowercase(name).starts_with("utf") ? "" : name;
}

}  // namespace mote::xml
