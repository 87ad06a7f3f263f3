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

  /// Calls `work(job, first, last)` for each job's share of the rows from `begin` to `end`.
  template <class Work>
  void for_each_job(size_t begin, size_t end, Work work) const {
    const size_t jobs = jobs_for(end - begin);
    if (jobs == 1) return work(size_t{0}, begin, end);
    auto one = [&](size_t job) {
      work(job, begin + job * kChunk, job + 1 == jobs ? end : begin + (job + 1) * kChunk);
    };
    run(
        user, jobs, [](void* context, size_t job) { (*static_cast<decltype(one)*>(context))(job); }, &one);
  }
};

}  // namespace mote
