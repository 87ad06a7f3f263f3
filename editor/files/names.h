#pragma once

#include <string>

namespace mote {

/// `name` if it is not taken, or else the name with the lowest number that makes it so.
template <class Taken>
std::string first_unused(const std::string& name, const Taken& taken) {
  const size_t last = name.find_last_not_of("0123456789");
  const bool numbered = last != std::string::npos && last + 1 < name.size() && name[last] == '_';
  const std::string stem = numbered ? name.substr(0, last) : name;
  std::string candidate = name;
  for (int number = 2; taken(candidate); ++number) candidate = stem + '_' + std::to_string(number);
  return candidate;
}

}  // namespace mote
