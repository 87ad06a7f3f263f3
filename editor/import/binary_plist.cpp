#include "editor/import/binary_plist.h"

#include <fmt/format.h>
#include <plist/plist.h>

#include <cstdlib>

#include "core/effect/limits.h"
#include "core/effect/text.h"

namespace mote::import {
namespace {

constexpr const char* kDamaged = "this binary property list is damaged; the file may be cut short";

/// libplist has no limits of its own: it copies an object for each reference to it, and recurses as deep as
/// they nest. So the references are followed here first, without making anything.
class Screen {
 public:
  Screen(std::string_view bytes, const Report& report) : bytes_(bytes), report_(report) {}

  void check() {
    constexpr size_t kTrailerBytes = 32;
    if (bytes_.size() < kTrailerBytes) report_.fail(0, kDamaged);
    const size_t trailer = bytes_.size() - kTrailerBytes;
    offset_bytes_ = number(trailer + 6, 1);
    reference_bytes_ = number(trailer + 7, 1);
    objects_ = number(trailer + 8, 8);
    offsets_ = number(trailer + 24, 8);
    if (objects_ > bytes_.size() || offsets_ > bytes_.size()) report_.fail(0, kDamaged);
    visit(number(trailer + 16, 8), 1);
  }

 private:
  enum Kind : uint8_t { kData = 4, kAscii = 5, kUtf16 = 6, kArray = 10, kSet = 12, kDictionary = 13 };

  /// Big-endian.
  uint64_t number(uint64_t at, uint64_t size) const {
    if (size == 0 || size > 8 || at > bytes_.size() || size > bytes_.size() - at) report_.fail(0, kDamaged);
    uint64_t value = 0;
    for (const char byte : bytes_.substr(at, size)) value = value << 8 | static_cast<uint8_t>(byte);
    return value;
  }

  void visit(uint64_t object, int depth) {
    if (object >= objects_) report_.fail(0, kDamaged);
    if (depth > kMaxNesting)
      report_.fail(0, fmt::format("values nest deeper than the limit of {}", kMaxNesting));
    if (++values_ > kMaxFileParts)
      report_.fail(0, fmt::format("the file has more values than the limit of {}", kMaxFileParts));

    uint64_t at = number(offsets_ + object * offset_bytes_, offset_bytes_);
    const uint64_t marker = number(at++, 1);
    const uint64_t kind = marker >> 4;
    const bool has_bytes = kind == kData || kind == kAscii || kind == kUtf16;
    if (!has_bytes && kind != kArray && kind != kSet && kind != kDictionary) return;
    uint64_t length = marker & 15;
    if (length == 15) {
      const uint64_t size = uint64_t{1} << (number(at++, 1) & 15);
      length = number(at, size);
      at += size;
    }
    if (length > bytes_.size()) report_.fail(0, kDamaged);
    if (kind == kUtf16 || kind == kDictionary) length *= 2;
    if (has_bytes) {
      if ((copied_ += length) > kMaxFileBytes)
        report_.fail(0, fmt::format("its values come to more than the limit of {} MiB", kMaxFileBytes >> 20));
      return;
    }
    for (uint64_t i = 0; i < length; ++i)
      visit(number(at + i * reference_bytes_, reference_bytes_), depth + 1);
  }

  std::string_view bytes_;
  const Report& report_;
  uint64_t offset_bytes_ = 0, reference_bytes_ = 0, objects_ = 0, offsets_ = 0;
  uint64_t values_ = 0, copied_ = 0;
};

/// As the XML form would spell it, data aside. Nothing for a list, a dictionary or a date.
std::optional<std::string> text_of(plist_t value) {
  uint64_t whole = 0;
  double real = 0;
  switch (plist_get_node_type(value)) {
    case PLIST_BOOLEAN:
      return plist_bool_val_is_true(value) != 0 ? "true" : "false";
    case PLIST_UINT:
      plist_get_uint_val(value, &whole);
      return std::to_string(static_cast<int64_t>(whole));
    case PLIST_REAL:
      plist_get_real_val(value, &real);
      // One that was stored in four bytes keeps the digits that were typed.
      return std::abs(real) < 1e30 && static_cast<float>(real) == real
                 ? fmt::format("{}", static_cast<float>(real))
                 : fmt::format("{}", real);
    case PLIST_STRING:
      return plist_get_string_ptr(value, nullptr);
    case PLIST_DATA: {
      const char* data = plist_get_data_ptr(value, &whole);
      return whole == 0 ? std::string() : std::string(data, whole);
    }
    default:
      return std::nullopt;
  }
}

}  // namespace

DesignerFields binary_plist_fields(std::string_view bytes, const Report& report) {
  Screen(bytes, report).check();
  plist_t root = nullptr;
  plist_from_bin(bytes.data(), static_cast<uint32_t>(bytes.size()), &root);
  if (root == nullptr) report.fail(0, kDamaged);
  const std::shared_ptr<void> tree(root, plist_free);
  DesignerFields fields;
  if (plist_get_node_type(root) != PLIST_DICT) return fields;

  plist_dict_iter place = nullptr;
  plist_dict_new_iter(root, &place);
  const std::shared_ptr<void> iterator(place, std::free);
  while (true) {
    char* name = nullptr;
    plist_t value = nullptr;
    plist_dict_next_item(root, place, &name, &value);
    const std::shared_ptr<void> owned_name(name, std::free);
    if (name == nullptr || value == nullptr) return fields;
    const std::string key = printable(name);
    if (std::optional<std::string> text = text_of(value))
      fields[lowercase(key)] = {key, std::move(*text), 0, plist_get_node_type(value) == PLIST_DATA};
  }
}

}  // namespace mote::import
