#include "core/effect/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <ios>
#include <locale>
#include <numeric>

#include "core/effect/error.h"

namespace mote {
namespace {

char lower(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + 32) : letter; }

size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), size_t{0});
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t i = 0; i < b.size(); ++i) {
      const size_t replaced = diagonal + (lower(letter) == lower(b[i]) ? 0 : 1);
      diagonal = row[i + 1];
      row[i + 1] = std::min({replaced, row[i] + 1, row[i + 1] + 1});
    }
  }
  return row.back();
}

/// Whether the comma at `comma` could be a thousands separator, as in 1,000 but not 0,125.
bool could_group_thousands(std::string_view number, size_t comma) {
  const size_t first = number.starts_with('-') ? 1 : 0;
  return number.size() - comma == 4 && comma > first && comma - first <= 3 && number[first] != '0';
}

template <class Number>
std::string shortest_text(Number number) {
  if (number == 0) return "0";
  const bool plain = std::abs(number) >= 1e-6 && std::abs(number) < 1e15;
  std::array<char, 64> text{};
  const auto format = plain ? std::chars_format::fixed : std::chars_format::scientific;
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number, format).ptr};
}

/// Reads numbers as the C locale spells them, without making a stream for each. std::from_chars would do,
/// but macOS lacks it for floating point.
class NumberReader : std::num_get<char, const char*> {
 public:
  NumberReader() { format_.imbue(std::locale::classic()); }

  bool read_whole(std::string_view text, double& value) {
    const char* end = text.data() + text.size();
    std::ios::iostate state = std::ios::goodbit;
    return get(text.data(), end, format_, state, value) == end && (state & std::ios::failbit) == 0;
  }

 private:
  std::ios format_{nullptr};  ///< Only read, so threads may share it.
};

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  const size_t first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

bool is_utf8(std::string_view bytes) {
  const auto* first = reinterpret_cast<const char8_t*>(bytes.data());
  std::mbstate_t state{};
  return std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic())
             .length(state, first, first + bytes.size(), bytes.size()) == std::ssize(bytes);
}

std::string lowercase(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), lower);
  return result;
}

bool same_word(std::string_view a, std::string_view b) { return std::ranges::equal(a, b, {}, lower, lower); }

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (size_t start = 0; start < text.size();) {
    const size_t end = std::min(text.find_first_of(separators, start), text.size());
    if (const auto piece = trimmed(text.substr(start, end - start)); !piece.empty()) pieces.push_back(piece);
    start = end + 1;
  }
  return pieces;
}

int line_at(std::string_view text, size_t offset) {
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

std::string in_quotes(std::string_view text) {
  constexpr size_t kLongest = 120;
  return '"' + std::string(text.substr(0, kLongest)) + (text.size() > kLongest ? "...\"" : "\"");
}

std::string_view nearest_word(std::string_view word, const std::vector<std::string_view>& choices) {
  std::string_view nearest;
  size_t least = word.size() < 5 ? 2 : 3;
  for (const std::string_view choice : choices) {
    if (word.size() > choice.size() + least) continue;
    if (const size_t distance = edit_distance(word, choice); distance < least) {
      least = distance;
      nearest = choice;
    }
  }
  return nearest;
}

double parse_number(std::string_view text) {
  std::string number(trimmed(text));
  if (number.starts_with('+')) number.erase(0, 1);
  if (const size_t comma = number.find(','); comma != std::string::npos) {
    const bool ambiguous = could_group_thousands(number, comma);
    number[comma] = '.';
    if (ambiguous) {
      throw Error(in_quotes(text) + " is ambiguous because of its comma; write " + number + " or " +
                  std::string(number).erase(comma, 1));
    }
  }
  static NumberReader reader;
  double value = 0;
  const bool plain =
      !number.starts_with('+') && number.find_first_not_of("0123456789.eE+-") == std::string::npos;
  if (!plain || !reader.read_whole(number, value) || !std::isfinite(value)) {
    throw Error(in_quotes(text) + " is not a number; write one such as 12 or -0.5");
  }
  return value;
}

std::string number_text(float number) { return shortest_text(number); }
std::string number_text(double number) { return shortest_text(number); }

}  // namespace mote
