#include "editor/files/mark.h"

#include <fmt/format.h>

#include "core/sim/random.h"

namespace mote {
namespace {

constexpr std::string_view kOpening = "Made by Mote: ";
constexpr size_t kDigits = 16;
/// The series' fingerprint and a space come between the opening and the checksum.
constexpr size_t kChecksumOffset = kOpening.size() + kDigits + 1;

std::string with_plain_line_ends(std::string_view bytes) {
  std::string plain(bytes);
  if (plain.find('\0') == std::string::npos) std::erase(plain, '\r');
  return plain;
}

std::string checksum(std::string bytes, size_t mark) {
  return fingerprint(bytes.erase(mark + kChecksumOffset, kDigits + 4));
}

}  // namespace

std::string fingerprint(std::string_view bytes) {
  Hasher hasher;
  hasher.add_bytes(with_plain_line_ends(bytes));
  return fmt::format("{:016x}", hasher.value());
}

std::string blank_mark(std::string_view series) {
  return fmt::format("{}{} {}", kOpening, fingerprint(series), std::string(kDigits, '0'));
}

void seal(std::string& bytes) {
  const size_t mark = bytes.rfind(kOpening);
  bytes.replace(mark + kChecksumOffset, kDigits, checksum(bytes, mark));
}

bool is_marked(std::string_view bytes) {
  const std::string plain = with_plain_line_ends(bytes);
  const size_t mark = plain.rfind(kOpening);
  return mark != std::string::npos && plain.size() - mark >= kChecksumOffset + kDigits &&
         plain.substr(mark + kChecksumOffset, kDigits) == checksum(plain, mark);
}

bool is_of_series(std::string_view bytes, std::string_view series) {
  return bytes.rfind(blank_mark(series).substr(0, kChecksumOffset)) != std::string_view::npos &&
         is_marked(bytes);
}

}  // namespace mote
