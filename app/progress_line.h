#pragma once

#include <atomic>
#include <future>
#include <string>

#include "editor/preview/progress.h"

namespace mote {

/// For as long as it lives, prints how far slow work has come. Quick work says nothing.
class ProgressLine {
 public:
  explicit ProgressLine(std::string what);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { finished_.set_value(); }

  /// Valid while the line lives.
  Progress progress();

 private:
  std::atomic<float> done_ = -1;  ///< Below 0 while the work has not said.
  std::promise<void> finished_;
  std::future<void> printer_;
};

}  // namespace mote
