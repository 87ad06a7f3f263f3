// The collision kernel: sweeps the moves that the forces have worked out.
#include "core/sim/motion.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/collisions.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/mover-inl.h"
#include "core/sim/sweep-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

class Sweeper : Mover {
 public:
  HWY_INLINE Sweeper(const MotionStep& step, const SurfaceIndex& index, Pool& pool)
      : Mover(step, pool), index_(index) {
    if (field_.surfaces.size() > kAtHand) spilled_.resize(field_.surfaces.size());
  }

  HWY_INLINE void step(Rows rows) {
    begin(rows);
    // Most vectors of particles are nowhere near a surface.
    const bool has_few = field_.surfaces.size() <= SurfaceIndex::kFew;
    BlockOf<V> rooms;
    rows_.each([&](size_t i, size_t) HWY_ATTR { rooms.set(i, all(has_few ? 1e30f : 0)); });
    for (size_t j = 0; has_few && j < field_.surfaces.size(); ++j) {
      const Surface surface = field_.surfaces[j];
      rows_.each([&](size_t i, size_t row)
                     HWY_ATTR { rooms.set(i, hn::Min(rooms[i], clearance(surface, position_[row]))); });
    }
    rows_.each([&](size_t i, size_t row) HWY_ATTR {
      const Pair move = move_[row] * span_[i];
      V contact = zero();
      if (any(hn::And(is_moving(i, row), rooms[i] <= reach_of(move, margin(row))))) {
        contact = sweep_moves(i, row, surfaces_near(row));
      } else {
        position_.set(row, position_[row] + move);
      }
      put(pool_, kContact, row, contact);
    });
    record_trails();
  }

 private:
  static constexpr size_t kAtHand = 2048;

  HWY_INLINE Mask is_moving(size_t i, size_t row) const {
    return hn::And(is_free(i), first_lanes(pool_.end - row));
  }
  HWY_INLINE V margin(size_t row) const {
    return all(program_.collisions.radius) * hn::Abs(scale_[row]) + all(kSkin);
  }

  /// In rising order.
  HWY_INLINE std::span<const uint32_t> surfaces_near(size_t row) {
    static constexpr std::array<uint32_t, SurfaceIndex::kFew> kAll{0, 1, 2, 3, 4, 5, 6, 7};
    if (field_.surfaces.size() <= kAll.size()) return {kAll.data(), field_.surfaces.size()};
    HWY_ALIGN uint32_t columns[kLanes], lines[kLanes];
    const auto band = [](V place) HWY_ATTR {
      return hn::Min(to_int(hn::Max(place, zero())), all_bits(SurfaceIndex::kBands - 1));
    };
    const Pair from_corner = position_[row] - all(index_.corner);
    hn::Store(band(from_corner.x * all(index_.bands_per_pixel.x)), BitsTag(), columns);
    hn::Store(band(from_corner.y * all(index_.bands_per_pixel.y)), BitsTag(), lines);
    uint32_t* near = spilled_.empty() ? at_hand_ : spilled_.data();
    size_t count = 0;
    for (size_t word = 0; word < index_.words(); ++word) {
      uint64_t set = 0;
      for (size_t lane = 0; lane < kLanes; ++lane) set |= index_.near(columns[lane], lines[lane], word);
      for (; set != 0; set &= set - 1)
        near[count++] = static_cast<uint32_t>(word * 64 + std::countr_zero(set));
    }
    return {near, count};
  }

  HWY_INLINE Pair rebound(Pair a, Pair normal, V bounce) const {
    const V into = dot(a, normal);
    return (a - normal * into) * all(1 - program_.collisions.friction) - normal * (into * bounce);
  }

  /// Returns 1 + the index of the surface that each particle struck first, or 0.
  HWY_INLINE V sweep_moves(size_t i, size_t row, std::span<const uint32_t> near) const {
    constexpr int kMostHitsInATick = 3;
    const Collisions& collision = program_.collisions;
    const Pair start = position_[row];
    Pair position = start;
    Pair from = start;
    Pair move = move_[row] * span_[i];
    V lag = span_[i];
    V contact = zero();
    Mask going = is_moving(i, row);
    Mask deflected = first_lanes(0);
    for (int pass = 0; pass < kMostHitsInATick; ++pass) {
      const Hit hit = sweep(field_, near, going, from, move, lag, margin(row));
      position = pick(hn::AndNot(hit.happened(), going), from + move, position);
      going = hn::And(going, hit.happened());
      if (!any(going)) break;
      deflected = hn::Or(deflected, going);

      move = move - hit.motion * lag;
      from = from + hit.motion * lag + move * hit.time + hit.normal * clamp(hit.shortfall, 0, kSkin / 2);
      position = pick(going, from, position);
      // Slower than gravity alone makes it, a particle is resting: it neither hops nor raises events.
      const V resting = all(1.5f * length(gravity_) + 0.02f) * hn::Abs(scale_[row]) * span_[i];
      const Mask strikes = collision.response != Response::kBounce
                               ? going
                               : hn::And(going, zero() - dot(move, hit.normal) > resting);
      const Mask first_strike = hn::And(strikes, contact == zero());
      contact = pick(first_strike, hit.surface, contact);
      if (const PairColumn place(pool_, kHitX); place.stored())
        place.set(row, pick(first_strike, from, place[row]));
      if (collision.response == Response::kDie) kill(row, going);
      if (collision.response == Response::kStick)
        put(pool_, kStuck, row, pick(going, all(1), load(pool_.data(kStuck) + row)));
      if (collision.response != Response::kBounce) break;

      const V bounce = pick(strikes, all(collision.bounce), zero());
      const Pair velocity = velocity_[row];
      const Mask turns = program_.motion.is_steered
                             ? going
                             : hn::And(going, dot(velocity - hit.motion, hit.normal) < zero());
      velocity_.set(row, pick(turns, flushed(rebound(velocity - hit.motion, hit.normal, bounce)) + hit.motion,
                              velocity));
      for (const PairColumn& column : {ramp_, heading_}) {
        if (column.stored())
          column.set(row, pick(turns, flushed(rebound(column[row], hit.normal, bounce)), column[row]));
      }
      // The slight lift keeps a sliding particle from meeting the same surface again through rounding.
      move = rebound(move * (all(1) - hit.time), hit.normal, bounce) + hit.normal * all(kSkin / 16);
      lag = zero();
    }
    position_.set(row, position);
    move_.set(row, pick(deflected, (position - start) * per_span(i), move_[row]));
    return contact;
  }

  const SurfaceIndex& index_;
  uint32_t at_hand_[kAtHand];
  std::vector<uint32_t> spilled_;
};

HWY_FLATTEN void sweep_rows(const MotionStep& step, const SurfaceIndex& index, Pool& pool, size_t first,
                            size_t last) {
  Sweeper sweeper(step, index, pool);
  for (size_t row = first; row < last; row += Rows::kMost)
    sweeper.step({row, HWY_MIN(Rows::kMost, last - row)});
}

Spread measure_rows(const Pool& pool, Column rate_column) {
  const PairInput position(pool, kX), rate(pool, rate_column);
  const Input life(pool, kLife), scale(pool, kScale);
  V left = all(INFINITY), top = left, right = all(-INFINITY), bottom = right, fastest = zero(),
    largest = zero();
  for (size_t row = pool.begin; row < pool.end; row += kLanes) {
    const Mask counts = hn::And(first_lanes(pool.end - row),
                                Ages(pool.data(kBirth) + row, pool.now()).age - all(1) < life[row]);
    const auto lower = [&](V so_far, V value)
                           HWY_ATTR { return pick(hn::And(counts, value < so_far), value, so_far); };
    const auto higher = [&](V so_far, V value)
                            HWY_ATTR { return pick(hn::And(counts, value > so_far), value, so_far); };
    left = lower(left, position[row].x);
    top = lower(top, position[row].y);
    right = higher(right, position[row].x);
    bottom = higher(bottom, position[row].y);
    fastest = higher(fastest, reach_of(rate[row], zero()));
    largest = higher(largest, hn::Abs(scale[row]));
  }
  return {{least_lane(left), least_lane(top), most_lane(right), most_lane(bottom)},
          most_lane(fastest),
          most_lane(largest)};
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(sweep_rows);
HWY_EXPORT(measure_rows);

void collide_particles(const MotionStep& step, const SurfaceIndex& index, Pool& pool,
                       const Parallel& parallel) {
  for_each_job(pool, parallel, [&](size_t first, size_t last) {
    HWY_DYNAMIC_DISPATCH(sweep_rows)(step, index, pool, first, last);
  });
}

Spread measure(const Pool& pool, Column rate) { return HWY_DYNAMIC_DISPATCH(measure_rows)(pool, rate); }

}  // namespace mote
#endif
