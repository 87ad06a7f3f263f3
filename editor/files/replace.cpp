#include "editor/files/replace.h"

#include <algorithm>
#include <span>

#include "core/effect/text.h"

namespace mote {
namespace {

std::string refusal(std::span<const std::string> losses) {
  constexpr size_t kMostListed = 12;
  return joined(losses.first(std::min(losses.size(), kMostListed)), "\n") +
         (losses.size() > kMostListed ? "\nand " + std::to_string(losses.size() - kMostListed) + " more"
                                      : "") +
         "\nNothing was written; --force replaces " + (losses.size() == 1 ? "it" : "them");
}

}  // namespace

NeedsConsent::NeedsConsent(std::vector<std::string> the_losses)
    : Error(refusal(the_losses)), losses(std::move(the_losses)) {}

ReplaceRule::Standing ReplaceRule::standing(const FileChange& change) const {
  constexpr size_t kLargestOwnFile = size_t{1} << 31;
  std::error_code missing;
  // What is there but is no ordinary file, the writing refuses.
  if (!std::filesystem::is_regular_file(change.path, missing)) return change.bytes ? kFree : kSame;
  if (std::ranges::any_of(consent_.inputs, [&](const Path& input) { return same_file(change.path, input); }))
    return kInput;
  std::string present;
  try {
    present = read_file(change.path, kLargestOwnFile);
  } catch (const Error&) {
    return kSomeones;
  }
  if (present == change.bytes) return kSame;
  return (present.empty() && change.bytes) || is_own_(change.path, present) ? kFree : kSomeones;
}

bool ReplaceRule::admit(const FileChange& change) {
  const Standing found = standing(change);
  if (!change.bytes) return found == kFree;
  if (found == kInput)
    Report(path_text(change.path)).fail(0, "is one of the inputs and would be lost; choose another name");
  if (found == kSomeones) note_loss(path_text(change.path) + ": exists, and holds work that would be lost");
  return found != kSame;
}

void ReplaceRule::enforce() const {
  if (!losses_.empty() && !consent_.force) throw NeedsConsent(losses_);
}

void ReplaceRule::write(std::vector<FileChange> changes) {
  std::erase_if(changes, [&](const FileChange& change) { return !admit(change); });
  enforce();
  write_atomically(changes);
}

}  // namespace mote
