#include "editor/preview/particles.h"

#include <numeric>

namespace mote {

std::vector<Particle> list_particles(const Instance& instance, Place origin) {
  const std::vector<Emitter>& emitters = instance.compiled().effect.emitters;
  std::vector<size_t> order(emitters.size());
  std::iota(order.begin(), order.end(), size_t{0});
  std::ranges::stable_sort(order, {}, [&](size_t index) { return emitters[index].layer; });

  std::vector<Particle> particles;
  particles.reserve(instance.particles());
  Looks looks;
  for (const size_t emitter : order) {
    const Sight sight = instance.sight(emitter, origin);
    const Pool& pool = *sight.pool;
    const ptrdiff_t first = std::ssize(particles);
    for (size_t row = pool.begin; row < pool.end; ++row) {
      const size_t i = (row - pool.begin) % Looks::kBlock;
      if (i == 0) inspect(sight, row, looks);
      if (!pool.alive(row)) continue;
      const float head_start = pool.at(kHeadStart, row);
      particles.push_back({emitter, looks.x[i], looks.y[i], looks.width[i], looks.height[i], looks.angle[i],
                           looks.r[i], looks.g[i], looks.b[i], looks.a[i],
                           (std::max(pool.age(row) - sight.back, 0.0f) + head_start) / kTickRate,
                           (pool.at(kLife, row) + head_start) / kTickRate});
    }
    if (emitters[emitter].sprite.newest_behind) std::reverse(particles.begin() + first, particles.end());
  }
  return particles;
}

}  // namespace mote
