#include "core/effect/parse_value.h"

#include <charconv>
#include <cmath>

#include "core/effect/error.h"
#include "core/effect/limits.h"
#include "core/effect/text.h"
#include "core/effect/validate.h"

namespace mote {
namespace {

using Text = std::string_view;

[[noreturn]] void expected(Text text, const std::string& what) {
  throw Error(in_quotes(text) + " should be " + what);
}

/// The words of a value, of which there must be `least` to `most`. "3, 4" is as good as "3 4".
std::vector<Text> words(Text text, size_t least, size_t most, const char* what) {
  std::vector<Text> found = split(text, " \t\r\n");
  for (Text& word : found) {
    if (word.ends_with(',')) word.remove_suffix(1);
  }
  if (found.size() < least || found.size() > most) expected(text, what);
  return found;
}

void parse(Text text, float& number) {
  number = static_cast<float>(std::clamp(parse_number(text), -1e30, 1e30));
}

void parse(Text text, int& number) {
  const double value = parse_number(text);
  if (value != std::floor(value) || std::abs(value) > INT32_MAX) {
    expected(text, "a whole number below 2147483648");
  }
  number = static_cast<int>(value);
}

void parse(Text text, bool& flag) {
  const std::string word = lowercase(trimmed(text));
  flag = word == "true" || word == "yes" || word == "on" || word == "1";
  if (!flag && word != "false" && word != "no" && word != "off" && word != "0")
    expected(text, "true or false");
}

void parse(Text text, Range& range) {
  const size_t dots = text.find("..");
  if (dots == Text::npos) words(text, 1, 1, "a number, or a range such as 10..20");
  if (text.find("...") != Text::npos) expected(text, "a range with two dots, such as 0..0.5");
  parse(text.substr(0, dots), range.from);
  parse(dots == Text::npos ? text : text.substr(dots + 2), range.to);
}

void parse(Text text, std::optional<Range>& range) {
  range.reset();
  if (!trimmed(text).empty()) parse(text, range.emplace());
}

void parse(Text text, Vec2& point) {
  const auto pair = words(text, 2, 2, "two numbers with a space between them, such as \"0 -20\"");
  parse(pair[0], point.x);
  parse(pair[1], point.y);
}

void parse(Text text, Rect& rect) {
  const auto four = words(text, 4, 4, "x, y, width and height, such as \"0 0 64 64\"");
  parse(four[0], rect.x);
  parse(four[1], rect.y);
  parse(four[2], rect.width);
  parse(four[3], rect.height);
}

void parse(Text text, Groups& groups) {
  groups.bits = same_word(trimmed(text), "all") ? Groups::kAll : 0;
  if (groups.bits != 0 || same_word(trimmed(text), "none")) return;
  for (const Text word : split(text, " ,")) {
    if (word.size() != 1 || word[0] < '1' || word[0] >= '1' + Groups::kCount) {
      expected(text, "all, none, or group numbers from 1 to 8, such as \"1 3\"");
    }
    groups.bits |= static_cast<uint8_t>(1 << (word[0] - '1'));
  }
}

void parse(Text text, std::string& string) { string = trimmed(text); }

void parse(Text text, Color& color) {
  const Text digits = text.substr(text.starts_with('#') ? 1 : 0);
  uint32_t bits = 0;
  const char* end = digits.data() + digits.size();
  if ((digits.size() != 6 && digits.size() != 8) ||
      std::from_chars(digits.data(), end, bits, 16).ptr != end) {
    expected(text, "a colour such as #ff8000, or #ff8000c0 with alpha");
  }
  if (digits.size() == 6) bits = bits << 8 | 0xff;
  const auto byte = [&](int shift) { return static_cast<uint8_t>(bits >> shift); };
  color = {byte(24), byte(16), byte(8), byte(0)};
}

void parse(Text text, ColorKey& key) {
  const auto fields = words(text, 1, 2, "a time and a colour, such as \"0 #ffffff; 1 #ff000000\"");
  if (fields.size() == 2) parse(fields[0], key.time);
  parse(fields.back(), key.color);
}

void parse(Text text, CurveKey& key) {
  const auto fields = words(text, 2, 4, "a time, a value and up to two slopes, such as \"0 1; 1 0\"");
  parse(fields[0], key.time);
  parse(fields[1], key.value);
  if (fields.size() == 2) return;
  Slopes& slopes = key.slopes.emplace();
  parse(fields[2], slopes.in);
  parse(fields.back(), slopes.out);
}

template <class Item>
void parse(Text text, std::vector<Item>& items) {
  const std::vector<Text> pieces = split(text, ";");
  if (pieces.size() > kMaxListItems) {
    throw Error("the list is longer than the limit of " + std::to_string(kMaxListItems) + " items");
  }
  items.clear();
  for (const Text piece : pieces) parse(piece, items.emplace_back());
}

Choice parse_choice(Text text, const PropertyInfo& info) {
  const std::vector<Text> choices = split(info.choices, " ");
  const auto found = std::ranges::find_if(choices, [&](Text word) { return same_word(word, trimmed(text)); });
  if (found == choices.end()) expected(text, "one of: " + joined(choices, ", "));
  return {static_cast<int>(found - choices.begin())};
}

}  // namespace

Value parse_value(std::string_view text, const Value& like, const PropertyInfo& info) {
  if (text.size() > kMaxValueBytes) throw Error("the value is longer than the limit of 1 MiB");
  Value value = like;
  std::visit(Overloaded{[&](Choice& choice) { choice = parse_choice(text, info); },
                        [&](auto& typed) { parse(text, typed); }},
             value);
  check_value(value, info);
  return value;
}

}  // namespace mote
