#include "core/sim/crowd.h"

#include <utility>

#include "core/sim/deaths.h"
#include "core/sim/random.h"
#include "core/sim/transform.h"

namespace mote {
namespace {

/// Bounds the work where particles pile up on one spot.
constexpr int kMostNeighboursInACell = 12;
/// The share of an overlap that is undone in one tick.
constexpr float kStiffness = 0.25f;

struct Discs {
  const float *x, *y;
  float *velocity_x, *velocity_y;
  float diameter, bounce;
};

void bounce_apart(const Discs& discs, size_t a, size_t b) {
  const float diameter = discs.diameter;
  const Vec2 apart{discs.x[a] - discs.x[b], discs.y[a] - discs.y[b]};
  if (dot(apart, apart) >= diameter * diameter) return;
  const float distance = length(apart);
  if (distance < 1e-6f) return;
  float* x = discs.velocity_x;
  float* y = discs.velocity_y;
  const Vec2 normal = apart * (1 / distance);
  const float parting = dot({x[a] - x[b], y[a] - y[b]}, normal);
  const float wanted = std::max(-parting * discs.bounce, (diameter - distance) * kStiffness);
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
  newest_in_cell_.assign(std::bit_ceil(4 * count_alive(pool, pool.begin, pool.end) + 64), kNone);
  older_in_cell_.resize(pool.end);

  const Discs discs{pool.data(kX),         pool.data(kY), pool.data(kVelocityX),
                    pool.data(kVelocityY), diameter,      collision.bounce};
  // Cells are two diameters wide, so that all that a particle can touch lies in four of them.
  const auto half_cell_of = [per_diameter = 1 / diameter](float position) {
    constexpr float kFarthest = 1e9f;
    return static_cast<uint32_t>(
        static_cast<double>(std::clamp(position * per_diameter, -kFarthest, kFarthest)) + kFarthest + 2);
  };
  const auto slot = [&](uint32_t column, uint32_t line) -> uint32_t& {
    return newest_in_cell_[(column + line * kGolden) & (newest_in_cell_.size() - 1)];
  };
  for (size_t row = pool.begin; row < pool.end; ++row) {
    if (!pool.alive(row)) continue;
    const uint32_t column = half_cell_of(discs.x[row]);
    const uint32_t line = half_cell_of(discs.y[row]);
    for (uint32_t corner = 0; corner < 4; ++corner) {
      uint32_t other = slot((column - 1) / 2 + corner % 2, (line - 1) / 2 + corner / 2);
      for (int met = 0; other != kNone && met < kMostNeighboursInACell;
           other = older_in_cell_[other], ++met) {
        bounce_apart(discs, row, other);
      }
    }
    older_in_cell_[row] = std::exchange(slot(column / 2, line / 2), static_cast<uint32_t>(row));
  }
}

}  // namespace mote
