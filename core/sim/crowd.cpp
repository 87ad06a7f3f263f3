#include "core/sim/crowd.h"

#include "core/sim/deaths.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/crowd.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/columns-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

/// Pairs that touch, in the order in which they bounce.
class Touches {
 public:
  /// Bounds the work where particles pile up on one spot.
  static constexpr size_t kMostInACell = 12;

  HWY_INLINE Touches(Pool& pool, float diameter, float bounce)
      : x_(pool.data(kX)),
        y_(pool.data(kY)),
        velocity_x_(pool.data(kVelocityX)),
        velocity_y_(pool.data(kVelocityY)),
        diameter_(diameter),
        bounce_(bounce) {}

  HWY_INLINE void find(uint32_t row, const Crowd& crowd, Crowd::Cell cell) {
    const size_t others = HWY_MIN(cell.end - cell.first, kMostInACell);
    for (size_t i = 0; i == 0 || i < others; i += kLanes) {
      const Pair apart =
          all(Vec2{x_[row], y_[row]}) - PairInput(crowd.x.data(), crowd.y.data())[cell.first + i];
      const Mask touches = hn::And(first_lanes(others - i), dot(apart, apart) < all(diameter_ * diameter_));
      store(from_bits(all_bits(row)), newer_ + count_);
      store(Keeper(touches).to_front(load(crowd.rows.data() + cell.first + i)), older_ + count_);
      count_ += hn::CountTrue(kFloats, touches);
    }
  }

  HWY_INLINE bool is_full() const { return count_ >= kBlock; }

  HWY_INLINE void bounce_apart() {
    // The fraction of an overlap that is undone in one tick.
    constexpr float kStiffness = 0.25f;
    float normal_x[kRoom], normal_y[kRoom], distances[kRoom];
    for (size_t i = 0; i < count_; ++i) {
      normal_x[i] = x_[row_of(newer_[i])] - x_[row_of(older_[i])];
      normal_y[i] = y_[row_of(newer_[i])] - y_[row_of(older_[i])];
    }
    const PairColumn normals(normal_x, normal_y);
    normals.set(count_, all(Vec2{1, 1}));
    for (size_t i = 0; i < count_; i += kLanes) {
      const V distance = length_of(normals[i]);
      normals.set(i, pick(distance < all(1e-6f), all(Vec2{}), normals[i] * (all(1) / distance)));
      store(distance, distances + i);
    }
    float *x = velocity_x_, *y = velocity_y_;
    for (size_t i = 0; i < count_; ++i) {
      const uint32_t a = row_of(newer_[i]), b = row_of(older_[i]);
      const float parting = (x[a] - x[b]) * normal_x[i] + (y[a] - y[b]) * normal_y[i];
      const float wanted = std::max(-parting * bounce_, (diameter_ - distances[i]) * kStiffness);
      const float push = (std::max(wanted, parting) - parting) / 2;
      x[a] += normal_x[i] * push;
      y[a] += normal_y[i] * push;
      x[b] -= normal_x[i] * push;
      y[b] -= normal_y[i] * push;
    }
    count_ = 0;
  }

 private:
  static constexpr size_t kBlock = 256;
  static constexpr size_t kRoom = kBlock + 4 * kMostInACell + kMaxLanes;

  static HWY_INLINE uint32_t row_of(float bits) { return std::bit_cast<uint32_t>(bits); }

  const float *x_, *y_;
  float *velocity_x_, *velocity_y_;
  float diameter_, bounce_;
  size_t count_ = 0;
  float newer_[kRoom], older_[kRoom];
};

HWY_FLATTEN void bounce_members(Crowd& crowd, Pool& pool, float diameter, float bounce) {
  Touches touches(pool, diameter, bounce);
  Crowd::Cell* cells = crowd.cells.data();
  const size_t last_cell = crowd.cells.size() - 1;
  for (const Crowd::Member member : crowd.members) {
    for (const uint32_t step : {0u, 1u, kGolden, kGolden + 1})
      touches.find(member.row, crowd, cells[(member.first_cell + step) & last_cell]);
    --cells[member.own_cell].first;
    if (touches.is_full()) touches.bounce_apart();
  }
  touches.bounce_apart();
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(bounce_members);

void Crowd::collide(const Collisions& collisions, Pool& pool) {
  const float diameter = 2 * collisions.radius * std::abs(pool.at(kScale, pool.end - 1));
  if (diameter < 1e-3f) return;
  // The table's size decides which cells share a place in it, so it may not depend on dead rows.
  const size_t count = count_alive(pool, pool.begin, pool.end);
  cells.assign(std::bit_ceil(4 * count + 64), {});
  // Cells are two diameters wide, so that all that a particle can touch lies in four of them.
  const auto half_cell_of = [per_diameter = 1 / diameter](float position) {
    constexpr float kFarthest = 1e9f;
    return static_cast<uint32_t>(
        static_cast<double>(std::clamp(position * per_diameter, -kFarthest, kFarthest)) + kFarthest + 2);
  };
  const float* xs = pool.data(kX);
  const float* ys = pool.data(kY);
  members.resize(count);
  Member* next = members.data();
  for (size_t row = pool.begin; row < pool.end; ++row) {
    if (count < pool.rows() && !pool.alive(row)) continue;
    const uint32_t column = half_cell_of(xs[row]);
    const uint32_t line = half_cell_of(ys[row]);
    const auto own = static_cast<uint32_t>((column / 2 + line / 2 * kGolden) & (cells.size() - 1));
    *next++ = {static_cast<uint32_t>(row), (column - 1) / 2 + (line - 1) / 2 * kGolden, own};
    ++cells[own].first;
  }

  // Each cell gets its stretch when its newest member comes up. Until then `first` counts its members.
  for (auto* sorted : {&x, &y, &rows}) sorted->resize(count + kMaxLanes);
  uint32_t taken = 0;
  for (size_t i = count; i-- > 0;) {
    Cell& cell = cells[members[i].own_cell];
    const uint32_t place = cell.end == 0 ? taken : cell.first;
    taken += cell.end == 0 ? cell.first : 0;
    cell = {place + 1, cell.end == 0 ? taken : cell.end};
    x[place] = xs[members[i].row];
    y[place] = ys[members[i].row];
    rows[place] = std::bit_cast<float>(members[i].row);
  }
  HWY_DYNAMIC_DISPATCH(bounce_members)(*this, pool, diameter, collisions.bounce);
}

}  // namespace mote
#endif
