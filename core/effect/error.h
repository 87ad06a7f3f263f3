#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace mote {

/// A fault in what the user gave. The text is complete and fit to show.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Input past a stated limit. Where a damaged image is only a warning, this refuses the file that uses it.
class OverLimit : public Error {
 public:
  using Error::Error;
};

/// A sound file that is of another kind than an effect.
class NotAnEffect : public Error {
 public:
  using Error::Error;
};

/// Words the errors and warnings about one file as `FILE:LINE: text`.
class Report {
 public:
  explicit Report(std::string file) : file_(std::move(file)) {}

  /// Line 0 means the file as a whole.
  [[noreturn]] void fail(int line, const std::string& text) const { throw Error(located(line, text)); }
  [[noreturn]] void refuse(int line, const std::string& text) const {
    throw NotAnEffect(located(line, text));
  }
  void warn(int line, const std::string& text) { warnings_.push_back(located(line, text)); }

  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  std::string located(int line, const std::string& text) const {
    return file_ + (line > 0 ? ":" + std::to_string(line) : "") + ": " + text;
  }

  std::string file_;
  std::vector<std::string> warnings_;
};

}  // namespace mote
