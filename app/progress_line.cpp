#include "app/progress_line.h"

#include <fmt/format.h>

namespace mote {

ProgressLine::ProgressLine(std::string what) {
  // A thread of its own, since some work, such as a driver's, is one long call.
  printer_ = std::async(std::launch::async, [this, what = std::move(what), end = finished_.get_future()] {
    constexpr int kInterval = 2;
    for (int seconds = kInterval; end.wait_for(std::chrono::seconds(kInterval)) != std::future_status::ready;
         seconds += kInterval) {
      const float done = done_;
      fmt::print(stderr, "{}: {}{} s\n", what, done < 0 ? "" : fmt::format("{:.1f}% after ", done * 100),
                 seconds);
    }
  });
}

Progress ProgressLine::progress() {
  return [this](float done) {
    done_.store(done, std::memory_order_relaxed);
    return true;
  };
}

}  // namespace mote
