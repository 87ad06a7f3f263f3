#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <exception>
#include <vector>

#include "mote/mote.h"

namespace mote {

/// The parallel-for that a game or a tool has lent, if any. The runtime starts no threads.
struct Parallel {
  /// Particles in one job: enough to dwarf the cost of handing it out.
  static constexpr size_t kChunk = 16'384;

  mote_parallel_for run = nullptr;
  void* user = nullptr;

  /// How many jobs to cut that many particles into.
  size_t jobs_for(size_t particles) const {
    return run == nullptr || particles < 2 * kChunk ? 1 : (particles + kChunk - 1) / kChunk;
  }

  /// Calls `work(index)` for each index below `count`. The first exception comes out on the calling thread.
  template <class Work>
  void for_each(size_t count, Work work) const {
    if (run == nullptr || count < 2) {
      for (size_t index = 0; index < count; ++index) work(index);
      return;
    }
    std::atomic_flag has_failed;
    std::exception_ptr failure;
    auto guarded = [&](size_t index) {
      try {
        work(index);
      } catch (...) {
        if (!has_failed.test_and_set()) failure = std::current_exception();
      }
    };
    run(
        user, count, [](void* context, size_t index) { (*static_cast<decltype(guarded)*>(context))(index); },
        &guarded);
    if (failure) std::rethrow_exception(failure);
  }

  /// Cuts `count` items into runs of about equal work, given each one's particles, and lists where they begin
  /// and end. Returns false if that is not worth it, or if one item is most of the work and better cut up
  /// itself.
  template <class Particles>
  bool cut_into_jobs(size_t count, Particles particles, std::vector<size_t>& cuts) const {
    constexpr size_t kEach = 32;
    constexpr size_t kMostJobs = 64;
    size_t total = 0;
    size_t largest = 0;
    for (size_t i = 0; i < count && run != nullptr; ++i) {
      total += particles(i) + kEach;
      largest = std::max(largest, particles(i));
    }
    if (total < kChunk || (jobs_for(largest) > 1 && largest > total / 8)) return false;
    cuts.assign(1, 0);
    for (size_t i = 0, work = 0; i < count; ++i) {
      work += particles(i) + kEach;
      if (work < std::max(kChunk / 4, total / kMostJobs) && i + 1 < count) continue;
      cuts.push_back(i + 1);
      work = 0;
    }
    return true;
  }

  /// Calls `work(job, first, last)` for each job's part of the rows from `begin` to `end`.
  template <class Work>
  void for_each_job(size_t begin, size_t end, Work work) const {
    const size_t jobs = jobs_for(end - begin);
    for_each(jobs, [&](size_t job) {
      work(job, begin + job * kChunk, job + 1 == jobs ? end : begin + (job + 1) * kChunk);
    });
  }
};

}  // namespace mote
