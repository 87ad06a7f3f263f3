#pragma once

#include <cstddef>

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

  /// Calls `work(index)` for each index below `count`.
  template <class Work>
  void for_each(size_t count, Work work) const {
    if (run != nullptr && count > 1) {
      return run(
          user, count, [](void* context, size_t index) { (*static_cast<Work*>(context))(index); }, &work);
    }
    for (size_t index = 0; index < count; ++index) work(index);
  }

  /// Calls `work(job, first, last)` for each job's share of the rows from `begin` to `end`.
  template <class Work>
  void for_each_job(size_t begin, size_t end, Work work) const {
    const size_t jobs = jobs_for(end - begin);
    for_each(jobs, [&](size_t job) {
      work(job, begin + job * kChunk, job + 1 == jobs ? end : begin + (job + 1) * kChunk);
    });
  }
};

}  // namespace mote
