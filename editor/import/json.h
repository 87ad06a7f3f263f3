// JSON as people write it: keys in any letter case, numbers in quotes, comments.
#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>

#include "core/effect/error.h"

namespace mote::import {

/// A value, or the absence of one. Reading it as what it is not fails through the report, with its path.
class Json {
 public:
  static Json parse(std::string_view text, const Report& report);

  explicit operator bool() const { return value_ != nullptr; }
  bool is_object() const;
  bool is_array() const;
  /// Absent if this is not an object or has no such member. Null counts as absent.
  Json operator[](std::string_view key) const;
  /// None if it is absent.
  std::vector<Json> items() const;
  std::vector<std::pair<std::string, Json>> members() const;

  /// It must be there.
  double number() const;
  double number(double if_absent) const { return *this ? number() : if_absent; }
  bool flag() const;
  /// Of a string, a number or a truth value; empty if it is absent.
  std::string text() const;

  const std::string& path() const { return path_; }
  [[noreturn]] void fail(const std::string& text) const { report_->fail(0, path_ + ": " + text); }

 private:
  Json(std::shared_ptr<const nlohmann::json> value, std::string path, const Report& report)
      : value_(std::move(value)), path_(std::move(path)), report_(&report) {}
  Json child(const nlohmann::json* value, const std::string& step) const;

  std::shared_ptr<const nlohmann::json> value_;  ///< Keeps its whole document.
  std::string path_;
  const Report* report_;
};

/// Trimmed, without control characters, and with a mark in place of bytes that are not UTF-8.
std::string printable(std::string_view text);

/// The whole part of a count, however large it is.
int whole(double number);

}  // namespace mote::import
