#include "editor/effect/value_text.h"

#include <array>

#include "core/effect/text.h"

namespace mote {
namespace {

std::string spell(bool flag) { return flag ? "true" : "false"; }
std::string spell(int number) { return std::to_string(number); }
std::string spell(float number) { return number_text(number); }
std::string spell(const std::string& string) { return string; }
std::string spell(Range range) { return spell(range.from) + (range.varies() ? ".." + spell(range.to) : ""); }
std::string spell(const std::optional<Range>& range) { return range ? spell(*range) : ""; }
std::string spell(Vec2 point) { return spell(point.x) + ' ' + spell(point.y); }

std::string spell(const Rect& rect) {
  return joined(std::array{spell(rect.x), spell(rect.y), spell(rect.width), spell(rect.height)}, " ");
}

std::string spell(Groups groups) {
  if (groups.bits == 0 || groups.bits == Groups::kAll) return groups.bits == 0 ? "none" : "all";
  std::vector<std::string> numbers;
  for (int group = 1; group <= Groups::kCount; ++group) {
    if (groups.has(group)) numbers.push_back(spell(group));
  }
  return joined(numbers, " ");
}

std::string spell(const ColorKey& key) {
  std::string text = spell(key.time) + " #";
  for (const uint8_t byte : {key.color.r, key.color.g, key.color.b, key.color.a}) {
    constexpr std::string_view kDigits = "0123456789abcdef";
    text += {kDigits[byte >> 4], kDigits[byte & 15]};
  }
  if (key.color.a == 255) text.resize(text.size() - 2);
  return text;
}

std::string spell(const CurveKey& key) {
  std::string text = spell(key.time) + ' ' + spell(key.value);
  if (key.slopes) text += ' ' + spell(key.slopes->in);
  if (key.slopes && key.slopes->out != key.slopes->in) text += ' ' + spell(key.slopes->out);
  return text;
}

template <class Item>
std::string spell(const std::vector<Item>& items) {
  std::vector<std::string> pieces(items.size());
  std::ranges::transform(items, pieces.begin(), [](const Item& item) { return spell(item); });
  return joined(pieces, "; ");
}

}  // namespace

std::string value_text(const Value& value, const PropertyInfo& info) {
  const auto word = [&](Choice choice) { return std::string(split(info.choices, " ").at(choice.index)); };
  return std::visit(Overloaded{word, [](const auto& typed) { return spell(typed); }}, value);
}

}  // namespace mote
