// Words and numbers as people type them, whatever the locale.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mote {

std::string_view trimmed(std::string_view text);
bool is_utf8(std::string_view bytes);
std::string lowercase(std::string_view text);
/// Equal but for the case of ASCII letters.
bool same_word(std::string_view a, std::string_view b);
/// The trimmed, non-empty pieces between any of the `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
/// The number of the line that an offset lies on.
int line_at(std::string_view text, size_t offset);
/// The text in double quotes for a message, cut short if it is long.
std::string in_quotes(std::string_view text);
/// The choice that `word` is most likely a misspelling of; empty if none is close.
std::string_view nearest_word(std::string_view word, const std::vector<std::string_view>& choices);

template <class Texts>
std::string joined(const Texts& texts, std::string_view separator) {
  std::string all;
  std::string_view between;
  for (const auto& text : texts) {
    all.append(between).append(text);
    between = separator;
  }
  return all;
}

/// Reads a finite number, with a decimal point or comma. Throws Error for anything else, and for
/// a comma that could as well group thousands.
double parse_number(std::string_view text);

/// The shortest text that reads back as the same number.
std::string number_text(float number);
std::string number_text(double number);

}  // namespace mote
