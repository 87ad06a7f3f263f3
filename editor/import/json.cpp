#include "editor/import/json.h"

#include <nlohmann/json.hpp>

#include "core/effect/limits.h"
#include "core/effect/text.h"

namespace mote::import {
namespace {

/// The parser has no limits of its own, and would take gigabytes for a file of brackets.
void screen(std::string_view text, const Report& report) {
  int depth = 0;
  bool quoted = false;
  size_t values = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    if (letter == '\\') ++i;
    if (letter == '"' || letter == '\n') quoted = letter == '"' && !quoted;
    if (quoted) continue;
    depth += letter == '[' || letter == '{' ? 1 : letter == ']' || letter == '}' ? -1 : 0;
    depth = std::max(depth, 0);
    if (letter == ',' && ++values > kMaxFileParts)
      report.fail(line_at(text, i),
                  "the file has more values than the limit of " + std::to_string(kMaxFileParts));
    if (depth > kMaxNesting)
      report.fail(line_at(text, i), "values nest deeper than the limit of " + std::to_string(kMaxNesting));
  }
}

}  // namespace

Json Json::parse(std::string_view text, const Report& report) {
  screen(text, report);
  try {
    return {std::make_shared<const nlohmann::json>(nlohmann::json::parse(text, nullptr, true, true)), "",
            report};
  } catch (const nlohmann::json::parse_error& error) {
    report.fail(line_at(text, error.byte - 1), error.byte > text.size()
                                                   ? "this JSON ends early; the file may be cut short"
                                                   : "this is not well-formed JSON; check the commas, quotes "
                                                     "and brackets up to here, and that it is UTF-8");
  } catch (const nlohmann::json::out_of_range&) {
    report.fail(0, "a number in this JSON is too large");
  }
}

Json Json::child(const nlohmann::json* value, const std::string& step) const {
  const bool absent = value == nullptr || value->is_null();
  return {{value_, absent ? nullptr : value},
          path_.empty() || step.starts_with('[') ? path_ + step : path_ + '.' + step,
          *report_};
}

bool Json::is_object() const { return *this && value_->is_object(); }
bool Json::is_array() const { return *this && value_->is_array(); }

Json Json::operator[](std::string_view key) const {
  const std::string name(key);
  if (!is_object()) return child(nullptr, name);
  auto found = value_->find(name);
  for (auto other = value_->begin(); found == value_->end() && other != value_->end(); ++other) {
    if (same_word(other.key(), key)) found = other;
  }
  return child(found == value_->end() ? nullptr : &*found, name);
}

std::vector<Json> Json::items() const {
  std::vector<Json> items;
  if (!*this) return items;
  if (!is_array()) fail("this should be a list, in [ ]");
  if (value_->size() > kMaxListItems)
    fail("the list is longer than the limit of " + std::to_string(kMaxListItems));
  for (const nlohmann::json& item : *value_)
    items.push_back(child(&item, '[' + std::to_string(items.size()) + ']'));
  return items;
}

std::vector<std::pair<std::string, Json>> Json::members() const {
  std::vector<std::pair<std::string, Json>> members;
  if (!is_object()) return members;
  for (const auto& member : value_->items())
    members.emplace_back(member.key(), child(&member.value(), member.key()));
  return members;
}

double Json::number() const {
  if (!*this) fail("this number is missing");
  if (value_->is_number()) return value_->get<double>();
  const std::string written = text();
  try {
    return parse_number(written);
  } catch (const Error& error) {
    fail(error.what());
  }
}

bool Json::flag() const {
  const std::string written = lowercase(trimmed(text()));
  return !written.empty() && written != "false" && (written == "true" || number() != 0);
}

std::string Json::text() const {
  if (!*this) return {};
  if (value_->is_structured()) fail("this should be one value, not a list or an object");
  if (value_->is_number_float()) return number_text(value_->get<double>());
  return value_->is_string() ? value_->get<std::string>() : value_->dump();
}

std::string printable(std::string_view text) {
  std::string plain(text);
  std::erase_if(plain, [](unsigned char letter) { return letter < ' '; });
  const std::string quoted =
      nlohmann::json(trimmed(plain)).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  return nlohmann::json::parse(quoted).get<std::string>();
}

int whole(double number) { return static_cast<int>(std::clamp(number, -2e9, 2e9)); }

}  // namespace mote::import
