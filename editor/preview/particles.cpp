#include "editor/preview/particles.h"

#include <numeric>

namespace mote {

std::vector<Particle> list_particles(const Instance& instance, Place origin) {
  const std::vector<Program>& emitters = instance.compiled().programs;
  std::vector<size_t> order(emitters.size());
  std::iota(order.begin(), order.end(), size_t{0});
  std::ranges::stable_sort(order, {}, [&](size_t index) { return emitters[index].style.layer; });

  std::vector<Particle> particles;
  particles.reserve(instance.particles());
  Appearances block;
  for (const size_t emitter : order) {
    const EmitterView view = instance.view(emitter, origin);
    const Pool& pool = *view.pool;
    const ptrdiff_t first = std::ssize(particles);
    for (size_t row = pool.begin; row < pool.end; ++row) {
      const size_t i = (row - pool.begin) % Appearances::kBlock;
      if (i == 0) inspect(view, row, block);
      if (!pool.alive(row)) continue;
      const float head_start = pool.at(kHeadStart, row);
      particles.push_back({emitter, block.x[i], block.y[i], block.width[i], block.height[i], block.angle[i],
                           block.r[i], block.g[i], block.b[i], block.a[i],
                           (std::max(pool.age(row) - view.back, 0.0f) + head_start) / kTickRate,
                           (pool.at(kLife, row) + head_start) / kTickRate});
    }
    if (emitters[emitter].style.newest_behind) std::reverse(particles.begin() + first, particles.end());
  }
  return particles;
}

}  // namespace mote
