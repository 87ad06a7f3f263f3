#include "core/sim/crowd.h"

#include <utility>

#include "core/sim/deaths.h"
#include "core/sim/random.h"
#include "core/sim/transform.h"

namespace mote {
namespace {

/// Bounds the work where particles pile up on one spot.
constexpr int kMostNeighboursInACell = 8;
/// The share of an overlap that is undone in one tick.
constexpr float kStiffness = 0.25f;

void bounce_apart(Pool& pool, size_t a, size_t b, float diameter, float bounce) {
  const Vec2 apart{pool.data(kX)[a] - pool.data(kX)[b], pool.data(kY)[a] - pool.data(kY)[b]};
  if (dot(apart, apart) >= diameter * diameter) return;
  const float distance = length(apart);
  if (distance < 1e-6f) return;
  float* x = pool.data(kVelocityX);
  float* y = pool.data(kVelocityY);
  const Vec2 normal = apart * (1 / distance);
  const float parting = dot({x[a] - x[b], y[a] - y[b]}, normal);
  const float wanted = std::max(-parting * bounce, (diameter - distance) * kStiffness);
  if (parting >= wanted) return;
  const Vec2 push = normal * ((wanted - parting) / 2);
  x[a] += push.x;
  y[a] += push.y;
  x[b] -= push.x;
  y[b] -= push.y;
}

}  // namespace

void Crowd::collide(const Collision& collision, Pool& pool) {
  const float diameter = 2 * collision.radius * std::abs(pool.at(kScale, pool.end - 1));
  if (diameter < 1e-3f) return;
  // The table's size decides which cells share a chain, so it may not depend on dead rows.
  newest_in_cell_.assign(std::bit_ceil(2 * count_alive(pool, pool.begin, pool.end) + 64), kNone);
  older_in_cell_.resize(pool.end);

  const auto cell_of = [&](float position) {
    return static_cast<uint32_t>(
        static_cast<int32_t>(std::floor(std::clamp(position / diameter, -1e9f, 1e9f))));
  };
  const auto slot = [&](uint32_t column, uint32_t line) -> uint32_t& {
    return newest_in_cell_[(column + line * kGolden) & (newest_in_cell_.size() - 1)];
  };
  for (size_t row = pool.begin; row < pool.end; ++row) {
    if (!pool.alive(row)) continue;
    const uint32_t column = cell_of(pool.data(kX)[row]);
    const uint32_t line = cell_of(pool.data(kY)[row]);
    for (uint32_t near = 0; near < 9; ++near) {
      uint32_t other = slot(column + near % 3 - 1, line + near / 3 - 1);
      for (int met = 0; other != kNone && met < kMostNeighboursInACell;
           other = older_in_cell_[other], ++met) {
        bounce_apart(pool, row, other, diameter, collision.bounce);
      }
    }
    older_in_cell_[row] = std::exchange(slot(column, line), static_cast<uint32_t>(row));
  }
}

}  // namespace mote
