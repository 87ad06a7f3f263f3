// The layout of a libGDX file: for each emitter a name, then sections of "key: value" lines.
#pragma once

#include <map>
#include <optional>

#include "core/effect/error.h"

namespace mote::import {

struct Line {
  std::string_view text;
  int number = 0;
};

/// Keys and headings are matched in any letter case. Reading what is missing fails through the report.
class GdxSection {
 public:
  GdxSection(std::string_view heading, int line, const Report& report)
      : heading_(heading), line_(line), report_(&report) {}

  void add(const Line& line);

  bool has(const std::string& key) const;
  /// In lower case.
  std::string word(const std::string& key) const;
  double number(const std::string& key) const;
  bool flag(const std::string& key) const;
  /// The numbers `key`0, `key`1 and so on, as many as `key`Count says.
  std::vector<double> list(const std::string& key) const;
  bool is_active() const { return !has("active") || flag("active"); }
  [[noreturn]] void fail(const std::string& key, const std::string& text) const;

 private:
  const Line& entry(const std::string& key) const;

  std::string heading_;
  int line_;
  const Report* report_;
  std::map<std::string, Line> entries_;
};

struct GdxEmitter {
  Line name;
  std::map<std::string, GdxSection> sections{};  ///< By heading, in lower case.
  std::vector<Line> images{};
};

/// The text must outlive the result. Refuses a file that ends before an emitter's images.
std::vector<GdxEmitter> parse_libgdx(std::string_view text, const Report& report);

}  // namespace mote::import
