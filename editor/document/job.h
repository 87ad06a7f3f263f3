// Long work on another thread, so that the window goes on.
#pragma once

#include <atomic>
#include <future>

#include "editor/preview/progress.h"

namespace mote {

/// The work must own all that it touches. Destroying a job cancels it and waits.
template <class Result>
class Job {
 public:
  explicit Job(std::function<Result(const Progress&)> work)
      : result_(std::async(std::launch::async, std::move(work), Progress([this](float fraction) {
                             fraction_ = fraction;
                             return !cancelled_;
                           }))) {}
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() { cancel(); }

  void cancel() { cancelled_ = true; }
  float fraction() const { return fraction_; }
  bool is_done() const { return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }
  /// Throws what the work threw. Call it once.
  Result take() { return result_.get(); }

 private:
  std::atomic<float> fraction_ = 0;
  std::atomic<bool> cancelled_ = false;
  std::future<Result> result_;
};

}  // namespace mote
