// One emitter's particles: a structure of arrays in birth order.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/sim/spline.h"

namespace mote {

/// Birth times count in this fraction of a tick, and wrap. A whole tick marks a particle that was born
/// on its tick, which moves a full step at age 0; one born within a tick has moved only for its age.
inline constexpr int32_t kSubTicks = 1024;

/// Lengths are in pixels, times in ticks and angles in degrees. Columns marked "bits" hold integers.
enum Column : uint8_t {
  kBirth,    ///< Bits.
  kLaunchX,  ///< A ballistic pool has these four in place of the next four, and they never change.
  kLaunchY,
  kLaunchVelocityX,
  kLaunchVelocityY,
  kX,
  kY,
  kVelocityX,
  kVelocityY,
  kRampX,  ///< The acceleration that takes the start speed to the end speed.
  kRampY,
  kHeadingX,  ///< Of a steered particle: what its speed multiplies.
  kHeadingY,
  kMoveX,  ///< The last tick's motion, where more than the velocity makes it up.
  kMoveY,
  kLife,
  kId,  ///< Bits.
  kWidth,
  kEndWidth,
  kHeight,
  kEndHeight,
  kAngle,
  kSpin,
  kScale,  ///< The effect's scale at birth; negative if it was mirrored.
  kTint,   ///< Bits: RGBA.
  kFrame,  ///< The flipbook's first frame.
  kDragFactor,
  kRadial,
  kTangential,
  kOrbit,
  kOriginX,  ///< Where the emitter stood at birth.
  kOriginY,
  kTrailStartX,  ///< Where the particle was born.
  kTrailStartY,
  kVortexSpeed,
  kHeadStart,  ///< The age that it appeared at. Its birth and its life count from then.
  kTurn,       ///< From the start angle to the end angle.
  kSpeed,      ///< From here on, only for steered and drifting particles; speeds are per second.
  kEndSpeed,
  kSteer,  ///< From the launch direction to the end direction, clockwise.
  kTravelled,
  kDriftX,
  kEndDriftX,
  kDriftY,
  kEndDriftY,
  kStuck,    ///< 1 once it has stuck.
  kContact,  ///< 1 + the index of the surface hit in this tick, or 0. From here on, nothing outlasts a tick.
  kHitX,
  kHitY,
  kColumnCount,
};

/// The life of a particle whose random life was 0 or less: it has expired, trail and all, before it begins.
inline constexpr float kNeverBorn = -1e9f;

using ColumnSet = uint64_t;

template <class... Columns>
constexpr ColumnSet column_set(Columns... columns) {
  return ((ColumnSet{1} << columns) | ...);
}

inline constexpr ColumnSet kLaunchColumns =
    column_set(kLaunchX, kLaunchY, kLaunchVelocityX, kLaunchVelocityY);
inline constexpr ColumnSet kMotionColumns = column_set(kX, kY, kVelocityX, kVelocityY);

/// A column that is the same for every particle is not stored: it reads as its constant.
struct PoolLayout {
  ColumnSet stored = 0;

  size_t trail_slots = 0;  ///< Each adds a column of past x and one of past y.
  float linger = 0;        ///< How long a row outlasts its particle, for the trail's sake.
  bool in_order = true;    ///< Birth times never fall from one row to the next.
  std::array<float, kColumnCount> constants{};
};

/// Floats that start on a cache line.
class AlignedFloats {
 public:
  size_t size() const { return lines_.size() * kMaxLanes; }
  /// Drops the contents.
  void reallocate(size_t floats) { lines_ = std::vector<Line>((floats + kMaxLanes - 1) / kMaxLanes); }
  float* data() { return reinterpret_cast<float*>(lines_.data()); }
  const float* data() const { return reinterpret_cast<const float*>(lines_.data()); }

 private:
  struct alignas(64) Line {
    std::array<float, kMaxLanes> floats;
  };
  std::vector<Line> lines_;
};

/// A distance between arrays of `count` floats that leaves room for a vector past the end, and that
/// keeps them from all falling into the same cache sets.
constexpr size_t padded_stride(size_t count) { return ((count / kMaxLanes + 2) | 1) * kMaxLanes; }

/// Rows `begin` to `end` are in use. Where lives differ, some of them hold dead particles, which are
/// skipped until there are enough to be worth squeezing out. Whole vectors may be read and written at `end`.
class Pool {
 public:
  Pool() = default;
  Pool(const Pool& other) { *this = other; }
  Pool(Pool&&) = default;
  /// Copies only the rows that are in use, into the memory that it has if that will do.
  Pool& operator=(const Pool& other);
  Pool& operator=(Pool&&) = default;
  ~Pool() = default;

  /// Empties the pool and keeps its memory. The layout must outlive this use.
  void reset(const PoolLayout& layout);
  const PoolLayout& layout() const { return *layout_; }
  /// Whether positions are a closed form of age, so that a tick touches no old particle.
  bool is_ballistic() const { return stores(kLaunchX); }
  /// Takes the launch columns, which the caller has brought up to date, as those of the motion.
  void end_ballistic() { arrange((stored_ & ~kLaunchColumns) | kMotionColumns); }
  void clear() { begin = end = live = 0; }

  bool stores(Column column) const { return (stored_ & column_set(column)) != 0; }
  /// Starts to store columns, filled with their constants.
  void store(ColumnSet columns) {
    if ((stored_ & columns) != columns) add_columns(columns);
  }

  /// Null if the column is not stored.
  float* data(Column column) { return stores(column) ? array(slot(column)) : nullptr; }
  const float* data(Column column) const { return stores(column) ? array(slot(column)) : nullptr; }
  float at(Column column, size_t row) const {
    return stores(column) ? data(column)[row] : layout_->constants[column];
  }
  uint32_t bits_at(Column column, size_t row) const { return std::bit_cast<uint32_t>(at(column, row)); }

  /// The trail's past positions; `axis` is 0 for x and 1 for y.
  float* past(size_t trail_slot, size_t axis) { return array(trail_array(trail_slot, axis)); }
  const float* past(size_t trail_slot, size_t axis) const { return array(trail_array(trail_slot, axis)); }

  /// Every stored array, named or not.
  size_t arrays() const { return trail_array(trail_slots_, 0); }
  float* array(size_t index) { return storage_.data() + index * stride_; }
  const float* array(size_t index) const { return storage_.data() + index * stride_; }

  /// Makes room for that many more rows at `end`; existing rows may move.
  void reserve(size_t more) {
    if (end + more > capacity()) make_room(more);
  }

  /// The end of the latest tick, in the unit of kBirth.
  uint32_t now() const { return static_cast<uint32_t>(ticks) * kSubTicks; }
  size_t rows() const { return end - begin; }
  size_t bytes() const { return storage_.size() * sizeof(float); }
  /// Whether particles die strictly oldest first, so that no dead row lies between live ones.
  bool dies_in_order() const { return layout_->in_order && !stores(kLife); }

  int32_t sub_tick_age(size_t row) const { return static_cast<int32_t>(now() - bits_at(kBirth, row)); }
  float age(size_t row) const { return static_cast<float>(sub_tick_age(row)) * (1.0f / kSubTicks); }
  /// How long the particle has been moving.
  float flight(size_t row) const { return age(row) + (sub_tick_age(row) % kSubTicks == 0 ? 1.0f : 0.0f); }
  bool alive(size_t row) const { return age(row) < at(kLife, row); }

  size_t begin = 0;
  size_t end = 0;
  size_t live = 0;
  int64_t ticks = 0;  ///< How many have run, the one in progress included.

 private:
  size_t slot(Column column) const { return slots_[column]; }
  size_t trail_array(size_t trail_slot, size_t axis) const {
    return slots_[kColumnCount] + 2 * trail_slot + axis;
  }
  size_t capacity() const { return stride_ == 0 ? 0 : stride_ - kMaxLanes; }
  void arrange(ColumnSet stored);
  void fit_stride();
  void add_columns(ColumnSet columns);
  void make_room(size_t more);
  void relayout(ColumnSet stored, size_t rows_wanted);

  static const PoolLayout kNoLayout;

  const PoolLayout* layout_ = &kNoLayout;
  size_t trail_slots_ = 0;  ///< The layout's, since a pool that is out of use may outlive it.
  ColumnSet stored_ = 0;
  AlignedFloats storage_;
  size_t stride_ = 0;
  std::array<uint8_t, kColumnCount + 1> slots_{};
};

}  // namespace mote
