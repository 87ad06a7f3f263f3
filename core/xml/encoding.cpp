#include "core/xml/encoding.h"

#include <filesystem>
#include <pugixml.hpp>

#include "core/effect/text.h"

namespace mote::xml {
namespace {

constexpr size_t kDeclarationBytes = 256;

template <class Unit>
std::string decoded(std::string_view bytes, const Encoding& encoding) {
  std::basic_string<Unit> units(bytes.size() / encoding.unit, 0);
  for (size_t i = 0; i < units.size() * encoding.unit; ++i) {
    units[i / encoding.unit] |=
        static_cast<Unit>(uint32_t{static_cast<uint8_t>(bytes[i])} << encoding.shift_of(i));
  }
  // std::filesystem::path is the standard library's one converter between the Unicode forms.
  const std::u8string text = std::filesystem::path(units).u8string();
  return {text.begin(), text.end()};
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

std::string to_utf8(std::string_view bytes, const Report& report) {
  const Encoding encoding = Encoding::of(bytes);
  if (encoding.unit == 0) return std::string(bytes);
  try {
    return encoding.unit == 2 ? decoded<char16_t>(bytes, encoding) : decoded<char32_t>(bytes, encoding);
  } catch (const std::system_error&) {
    report.fail(1, "the text is not valid UTF-" + std::to_string(encoding.unit * 8) + "; save it as UTF-8");
  }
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
