// The one rule for whether a command may replace a file:
//
// - never one of its inputs;
// - freely one that is empty, or that Mote wrote and nobody has changed since;
// - any other only with the user's consent.
//
// A file that would stay the same is not replaced at all.
#pragma once

#include <functional>

#include "core/effect/error.h"
#include "editor/files/mark.h"
#include "editor/files/safe_write.h"

namespace mote {

struct Consent {
  std::vector<Path> inputs{};
  bool force = false;  ///< From `--force`, or the answer to a question.
};

/// Nothing has been written. With the user's consent it would be.
class NeedsConsent : public Error {
 public:
  explicit NeedsConsent(std::vector<std::string> the_losses);

  std::vector<std::string> losses;  ///< A sentence each.
};

class ReplaceRule {
 public:
  /// Whether a file, which holds those bytes, is as Mote wrote it.
  using IsOwn = std::function<bool(const Path&, std::string_view)>;

  enum Standing : uint8_t { kSame, kFree, kSomeones, kInput };

  static bool has_mark(const Path&, std::string_view bytes) { return is_marked(bytes); }

  explicit ReplaceRule(Consent consent, IsOwn is_own = has_mark)
      : consent_(std::move(consent)), is_own_(std::move(is_own)) {}

  Standing standing(const FileChange& change) const;
  /// Whether the change is needed. Throws Error for an input, and notes someone's file for enforce().
  bool admit(const FileChange& change);
  /// Notes something else that would be lost.
  void note_loss(std::string sentence) { losses_.push_back(std::move(sentence)); }
  /// Throws NeedsConsent if anything has been noted and the user has not agreed.
  void enforce() const;

  /// All of that, and then the changes, all or none. A removal is made only where the file is free.
  void write(std::vector<FileChange> changes);

 private:
  Consent consent_;
  IsOwn is_own_;
  std::vector<std::string> losses_;
};

}  // namespace mote
