#include "editor/preview/threads.h"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace mote {

struct Threads::Arena : tbb::task_arena {
  using task_arena::task_arena;
};

Threads::Threads(int count) {
  const int cores = tbb::info::default_concurrency();
  if (count != 1) arena_ = std::make_unique<Arena>(count == 0 ? cores : std::min(count, cores));
}

Threads::~Threads() = default;

void Threads::lend_to(mote_world_options& options) const {
  if (!arena_) return;
  options.parallel_user = arena_.get();
  options.parallel_for = [](void* arena, size_t count, void (*job)(void*, size_t), void* context) {
    // The same thread gets the same rows every time, and so finds them in its cache.
    static_cast<Arena*>(arena)->execute([&] {
      tbb::parallel_for(
          size_t{0}, count, [&](size_t index) { job(context, index); }, tbb::static_partitioner());
    });
  };
}

}  // namespace mote
