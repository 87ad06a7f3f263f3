#include "editor/import/libgdx_text.h"

#include <fmt/format.h>

#include "core/effect/limits.h"
#include "core/effect/text.h"
#include "editor/import/formats.h"

namespace mote::import {
namespace {

/// Hands out trimmed lines, with a look at the one after.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) { take(); }

  bool done() const { return done_; }
  const Line& next() const { return next_; }

  Line take() {
    const Line taken = next_;
    done_ = rest_.empty();
    const auto end = static_cast<size_t>(
        std::ranges::find_if(rest_, [](char c) { return c == '\r' || c == '\n'; }) - rest_.begin());
    next_ = {trimmed(rest_.substr(0, end)), taken.number + 1};
    rest_.remove_prefix(std::min(end + (rest_.substr(end).starts_with("\r\n") ? 2 : 1), rest_.size()));
    return taken;
  }

 private:
  std::string_view rest_;
  Line next_;
  bool done_ = false;
};

/// Empty unless the line is a heading, such as "- Life -".
std::string_view heading_of(std::string_view line) {
  return line.size() > 2 && line.front() == '-' && line.back() == '-'
             ? trimmed(line.substr(1, line.size() - 2))
             : "";
}

bool begins_emitter(const Line& line) { return same_word(heading_of(line.text), "Delay"); }

}  // namespace

void GdxSection::add(const Line& line) {
  const size_t colon = line.text.find(':');
  entries_[lowercase(trimmed(line.text.substr(0, colon)))] = {trimmed(line.text.substr(colon + 1)),
                                                              line.number};
}

bool GdxSection::has(const std::string& key) const { return entries_.contains(lowercase(key)); }

const Line& GdxSection::entry(const std::string& key) const {
  if (!has(key)) report_->fail(line_, fmt::format("- {} - lacks its line \"{}:\"", heading_, key));
  return entries_.at(lowercase(key));
}

void GdxSection::fail(const std::string& key, const std::string& text) const {
  report_->fail(entry(key).number, key + ": " + text);
}

std::string GdxSection::word(const std::string& key) const { return lowercase(entry(key).text); }

double GdxSection::number(const std::string& key) const {
  const std::string_view text = entry(key).text;
  try {
    return parse_number(text);
  } catch (const Error& error) {
    fail(key, error.what());
  }
}

bool GdxSection::flag(const std::string& key) const {
  if (word(key) != "true" && word(key) != "false")
    fail(key, in_quotes(entry(key).text) + " should be true or false");
  return word(key) == "true";
}

std::vector<double> GdxSection::list(const std::string& key) const {
  const double count = number(key + "Count");
  if (count < 1 || count > kMaxListItems)
    fail(key + "Count", fmt::format("use 1 up to the limit of {}", kMaxListItems));
  std::vector<double> numbers(static_cast<size_t>(count));
  for (size_t i = 0; i < numbers.size(); ++i) numbers[i] = number(key + std::to_string(i));
  return numbers;
}

bool is_libgdx(std::string_view text) {
  Lines lines(trimmed(text));
  return begins_emitter(lines.take()) || begins_emitter(lines.next());
}

std::vector<GdxEmitter> parse_libgdx(std::string_view text, const Report& report) {
  size_t count = 0;
  for (Lines lines(text); !lines.done();) {
    const Line line = lines.take();
    if (static_cast<size_t>(line.number) > kMaxFileParts)
      report.fail(line.number, fmt::format("the file has more lines than the limit of {}", kMaxFileParts));
    if (begins_emitter(line) && ++count > kMaxEmitters)
      report.fail(line.number, fmt::format("the file has more emitters than the limit of {}", kMaxEmitters));
  }

  enum { kBetween, kInSections, kInImages } place = kBetween;
  std::vector<GdxEmitter> emitters;
  GdxSection* section = nullptr;
  Line line;
  for (Lines lines(text); !lines.done();) {
    line = lines.take();
    const std::string heading = lowercase(heading_of(line.text));
    if (begins_emitter(lines.next()) || (begins_emitter(line) && emitters.empty())) {
      if (place == kInSections)
        report.fail(line.number, "a new emitter begins before the last one's - Image Paths -");
      emitters.push_back({heading.empty() ? line : Line{"", line.number}});
      place = kInSections;
      if (!begins_emitter(line)) continue;
    }
    if (place == kInImages && line.text.empty()) place = kBetween;
    if (line.text.empty()) continue;
    if (place == kInImages) {
      emitters.back().images.push_back(line);
    } else if (place == kBetween) {
      report.fail(line.number,
                  "the file ends early, or this line is astray: expected - Delay - after an emitter's name");
    } else if (heading.starts_with("image path")) {
      place = kInImages;
    } else if (!heading.empty()) {
      section = &emitters.back()
                     .sections.try_emplace(heading, heading_of(line.text), line.number, report)
                     .first->second;
    } else if (line.text.find(':') != std::string_view::npos && section != nullptr) {
      section->add(line);
    } else if (!lines.done()) {
      report.fail(line.number,
                  in_quotes(line.text) + " should be a heading such as - Life - or a line such as lowMin: 0");
    }
  }
  if (place == kInSections || emitters.empty())
    report.fail(line.number, "the file ends early, before - Image Paths -; it may be cut short");
  return emitters;
}

}  // namespace mote::import
