// Gives a newborn its random values and appends it to its pool.
#include "core/sim/births.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/births.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/columns-inl.h"
#include "core/sim/shapes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

/// One vector of newborns on its way into the pool.
class NewbornWriter {
 public:
  HWY_INLINE NewbornWriter(const SpawnBatch& batch, size_t index)
      : batch_(batch),
        program_(batch.program),
        numbers_(batch.numbers),
        pool_(batch.pool),
        index_(index),
        row_(pool_.end + index),
        given_(first_lanes(batch.count - index)),
        id_(bits_of(given(batch.id))) {}

  HWY_INLINE void write() const {
    put(kBirth, from_bits(all_bits(pool_.now()) - bits_of(given(batch_.age))));
    put(kId, from_bits(id_));
    const Birthplace place = find_place();
    const V degrees = launch_angle();
    const Pair heading = find_heading(degrees, place.outward);
    const V distance = start_of(Q::kDistance);
    write_place(numbers_.ends[Q::kDistance].start == 0 ? place.position
                                                       : place.position + heading * distance);
    write_velocity(heading, distance, write_life());
    write_appearance(heading);
    if (pool_.is_ballistic()) return;
    write_steering(degrees);
    write_forces();
  }

 private:
  using Q = Quantity;

  /// The last vector's spare lanes are cleared: stray bits could be slow denormals.
  HWY_INLINE V given(const SpawnBatch::Floats& floats) const {
    return hn::IfThenElseZero(given_, load(floats.data() + index_));
  }
  HWY_INLINE Pair oriented(Pair a) const {
    return on_axes(a, batch_.orientation.x_axis, batch_.orientation.y_axis);
  }

  template <class Vector>
  HWY_INLINE void put(Column column, Vector value) const {
    HWY_NAMESPACE::put(pool_, column, row_, value);
  }

  HWY_INLINE V over_time(Q quantity, float neutral = 1) const {
    const Spline& curve = program_.channels[quantity].over_time;
    return all(curve.empty() ? neutral : curve.at(batch_.progress));
  }

  HWY_INLINE V start_in(Range range, const Channel& channel) const {
    if (!range.varies()) return all(range.from);
    const V start =
        random_in(range, channel.is_per_loop ? all_bits(batch_.loop_id) : id_, channel.start_salt);
    if (!channel.is_centred) return start;
    return lerp(start, random_in(range, id_, Salt::kOtherWidth), chance(id_, Salt::kBetweenWidths));
  }

  HWY_INLINE V start_of(Q quantity) const {
    return start_in(numbers_.ends[quantity].start, program_.channels[quantity]);
  }
  HWY_INLINE V end_value(Q quantity) const {
    return random_in(numbers_.ends[quantity].end, id_, program_.channels[quantity].end_salt);
  }
  HWY_INLINE V end_of(Q quantity, V start) const {
    return program_.channels[quantity].is_relative ? start + end_value(quantity) : end_value(quantity);
  }

  /// From the start to the end.
  HWY_INLINE V change_of(Q quantity, V start) const {
    return end_value(quantity) - (program_.channels[quantity].is_relative ? zero() : start);
  }

  /// The end's column follows the start's.
  HWY_INLINE void put_channel(Column column, Q quantity, V factor) const {
    const auto end_column = static_cast<Column>(column + 1);
    const Channel& channel = program_.channels[quantity];
    const bool has_end = channel.has_end && pool_.stores(end_column);
    if (!pool_.stores(column) && !has_end) return;
    const V start = start_of(quantity);
    put(column, hn::Max(start, all(channel.least)) * factor);
    if (has_end) put(end_column, hn::Max(end_of(quantity, start), all(channel.least)) * factor);
  }

  HWY_INLINE Birthplace find_place() const {
    const Region& region = program_.region;
    if (region.kind == Region::kNone) return {all(Vec2{}), all(Vec2{})};
    Birthplace place =
        birthplace(region, numbers_, id_, region.places.count > 0 ? given(batch_.place) : zero());
    place.position =
        Pair{place.position.x * over_time(Q::kShapeWidth), place.position.y * over_time(Q::kShapeHeight)} *
        start_of(Q::kShapeWidth);
    if (region.turn)
      place = {turned(place.position, all(*region.turn)), turned(place.outward, all(*region.turn))};
    if (region.scatter != Vec2{}) {
      const Vec2 half = region.scatter * 0.5f;
      place.position = place.position + Pair{random_in({-half.x, half.x}, id_, Salt::kScatterX),
                                             random_in({-half.y, half.y}, id_, Salt::kScatterY)};
    }
    return place;
  }

  /// Anticlockwise, from the right or else from outward or inward.
  HWY_INLINE V launch_angle() const {
    const Range own = numbers_.ends[Q::kDirection].start;
    const Range range(own.from - numbers_.spread / 2, own.to + numbers_.spread / 2);
    const Region::Turns turns{program_.region.directions, range.high() - range.low() >= 360
                                                              ? Region::Turns::kClosed
                                                              : Region::Turns::kOpen};
    if (turns.count == 0) return start_in(range, program_.channels[Q::kDirection]);
    return lerp(all(range.from), all(range.to), even_fraction(given(batch_.turn), turns));
  }

  HWY_INLINE Pair find_heading(V degrees, Pair outward) const {
    const Pair heading = unit_vector(hn::Neg(over_time(Q::kDirection, 0)) - degrees);
    return program_.region.outwards == 0 ? heading : turned(outward, heading) * all(program_.region.outwards);
  }

  HWY_INLINE void write_place(Pair in_shape) const {
    const Pair origin = Pair{given(batch_.x), given(batch_.y)} + oriented(all(numbers_.offset));
    const Pair position = origin + oriented(in_shape);
    put(kOriginX, origin);
    put(motion_column(pool_, kX), position);
    put(kTrailStartX, position);
  }

  /// Returns how far into its clip the particle starts.
  HWY_INLINE V write_frame() const {
    if (!pool_.stores(kFrame)) return zero();
    const Frames& frames = program_.style.frames;
    const V first = frames.first == Frames::kRandom ? hn::Floor(chance(id_, Salt::kFrame) * all(frames.clip))
                    : frames.first == Frames::kInTurn ? given(batch_.frame)
                                                      : zero();
    const float clips = std::floor(static_cast<float>(frames.count) / frames.clip);
    put(kFrame,
        clips > 1 ? first + hn::Floor(random_in({0, clips}, id_, Salt::kClip)) * all(frames.clip) : first);
    return first;
  }

  /// Writes the first frame too, since the life may hang on it.
  HWY_INLINE V write_life() const {
    const V first_frame = write_frame();
    if (!pool_.stores(kLife)) return all(pool_.layout().constants[kLife]);
    V life = start_in(program_.life_in_ticks(numbers_), program_.channels[Q::kLife]) * over_time(Q::kLife);
    const V frames = all(program_.style.frames.clip);
    if (program_.fixed_life > 0 && pool_.stores(kFrame)) life = life * (frames - first_frame) / frames;
    Mask appears = life > zero();
    if (program_.births.chance < 1)
      appears = hn::And(appears, chance(id_, Salt::kChance) < all(program_.births.chance));
    life = hn::Min(life, all(program_.longest_life));
    if (pool_.stores(kHeadStart)) {
      const V wanted = start_of(Q::kStartAge) * over_time(Q::kStartAge) * all(kTickRate);
      const V head_start = hn::Max(hn::Min(wanted, life - all(0.0625f)), zero());
      put(kHeadStart, head_start);
      life = life - head_start;
    }
    life = pick(appears, life, all(kNeverBorn));
    put(kLife, life);
    return life;
  }

  HWY_INLINE void write_velocity(Pair heading, V distance, V life) const {
    const Pair direction = oriented(heading) * (over_time(Q::kSpeed) * all(kTickSeconds));
    Pair velocity{given(batch_.velocity_x), given(batch_.velocity_y)};
    if (program_.motion.is_steered) {
      put(kHeadingX, direction);
      put_channel(kSpeed, Q::kSpeed, all(1));
    } else {
      const V start = start_of(Q::kSpeed);
      velocity = direction * start + velocity;
      if (pool_.stores(kRampX)) {
        const Pair ramp = direction * ((end_of(Q::kSpeed, start) - start) / hn::Max(life, all(1)));
        put(kRampX, ramp);
        // A step adds the ramp before it moves, and the first is at the start speed.
        velocity = velocity - ramp;
      }
    }
    if (program_.channels[Q::kDistance].has_end)
      velocity = velocity + oriented(heading) * (change_of(Q::kDistance, distance) / hn::Max(life, all(1)));
    if (program_.motion.leads_gravity)
      velocity =
          velocity - scaled(all(numbers_.gravity * (kPerTickSquared / 2)), all(batch_.orientation.scale));
    put(motion_column(pool_, kVelocityX), velocity);
  }

  HWY_INLINE void write_appearance(Pair heading) const {
    const Style& style = program_.style;
    put_channel(kWidth, Q::kWidth, given(batch_.size) * over_time(Q::kWidth));
    if (style.has_height) put_channel(kHeight, Q::kHeight, given(batch_.size) * over_time(Q::kHeight));
    V angle = start_of(Q::kAngle);
    if (pool_.stores(kTurn)) put(kTurn, change_of(Q::kAngle, angle));
    if (pool_.stores(kAngle)) {
      if (style.face == Facing::kLaunch) angle = angle + angle_of(heading);
      // Drawing mirrors the whole angle, and facing travel turns with the velocity anyway.
      const float turn = batch_.orientation.degrees * batch_.orientation.handedness();
      put(kAngle, style.face == Facing::kTravel ? angle : angle + all(turn));
    }
    put_channel(kSpin, Q::kSpin, all(kTickSeconds));
    put(kScale, all(batch_.orientation.scale));
    if (pool_.stores(kTint))
      put(kTint, from_bits(packed(tinted(value_of(style.palette, chance(id_, Salt::kTint)),
                                         bits_of(given(batch_.tint))))));
  }

  HWY_INLINE void write_steering(V launch_angle) const {
    if (pool_.stores(kSteer)) put(kSteer, zero() - change_of(Q::kDirection, launch_angle));
    put(kTravelled, zero());
    if (!program_.motion.drifts) return;
    put_channel(kDriftX, Q::kDriftX, all(1));
    put_channel(kDriftY, Q::kDriftY, all(1));
  }

  HWY_INLINE void write_forces() const {
    if (pool_.stores(kDragFactor)) put(kDragFactor, decay(start_of(Q::kDrag) * all(kTickSeconds)));
    put_channel(kRadial, Q::kRadial, all(kPerTickSquared));
    put_channel(kTangential, Q::kTangential, all(kPerTickSquared));
    put_channel(kOrbit, Q::kOrbit, all(kTickSeconds));
    put_channel(kVortexSpeed, Q::kVortexSpeed, all(1));
    put(kStuck, zero());
    put(kContact, zero());
  }

  const SpawnBatch& batch_;
  const Program& program_;
  const Numbers& numbers_;
  Pool& pool_;
  size_t index_;
  size_t row_;
  Mask given_;
  Bits id_;
};

HWY_FLATTEN void write_newborns(const SpawnBatch& batch) {
  for (size_t i = 0; i < batch.count; i += kLanes) NewbornWriter(batch, i).write();
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(write_newborns);

void SpawnBatch::flush() {
  if (count == 0) return;
  pool.reserve(count);
  HWY_DYNAMIC_DISPATCH(write_newborns)(*this);
  pool.end += count;
  pool.live += count;
  count = 0;
}

}  // namespace mote
#endif
