// Draws a newborn's properties and appends it to its pool.
#include "core/sim/births.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/births.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/columns-inl.h"
#include "core/sim/shapes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

/// One vector of seeds on its way into the pool.
class Newborns {
 public:
  HWY_INLINE Newborns(const Nursery& nursery, size_t index)
      : nursery_(nursery),
        emitter_(nursery.emitter),
        program_(nursery.program),
        pool_(nursery.pool),
        index_(index),
        row_(pool_.end + index),
        id_(bits_of(seeds(nursery.batch.id))) {}

  HWY_INLINE void write() const {
    put(kBirth, from_bits(all_bits(pool_.now()) - bits_of(seeds(nursery_.batch.age))));
    put(kId, from_bits(id_));
    const Birthplace place = find_place();
    const Pair heading = find_heading(place.outward);
    write_place(place.position);
    write_velocity(heading, write_life());
    write_looks(heading);
    write_forces();
  }

 private:
  HWY_INLINE V seeds(const Nursery::Batch::Floats& floats) const { return load(floats.data() + index_); }
  HWY_INLINE V over_time(const Spline& curve) const {
    return all(curve.empty() ? 1 : curve.at(nursery_.progress));
  }
  HWY_INLINE Pair oriented(Pair a) const {
    return on_axes(a, nursery_.orientation.x_axis, nursery_.orientation.y_axis);
  }

  template <class Vector>
  HWY_INLINE void put(Column column, Vector value) const {
    HWY_NAMESPACE::put(pool_, column, row_, value);
  }

  HWY_INLINE void put_drawn(Column column, Range range, Draw draw, V factor) const {
    if (pool_.stores(column)) put(column, drawn(range, id_, draw) * factor);
  }

  HWY_INLINE Birthplace find_place() const {
    const Shape& shape = emitter_.shape;
    if (shape.kind == ShapeKind::kPoint && emitter_.launch.aim == Aim::kAngle)
      return {all(Vec2{}), all(Vec2{})};
    Birthplace place =
        birthplace(shape, program_.shape, id_, shape.places > 0 ? seeds(nursery_.batch.place) : zero());
    place.position = place.position * over_time(program_.shape_over_time);
    if (shape.rotation == 0) return place;
    const Pair turn = unit_vector(all(shape.rotation));
    return {turned(place.position, turn), turned(place.outward, turn)};
  }

  HWY_INLINE Pair find_heading(Pair outward) const {
    const Launch& launch = emitter_.launch;
    const Range range =
        launch.aim == Aim::kAngle ? launch.angle : Range(-launch.spread / 2, launch.spread / 2);
    const V share = launch.directions > 0
                        ? even_share(seeds(nursery_.batch.turn), launch.directions, is_full_turn(range))
                        : chance(id_, Draw::kDirection);
    const float added =
        program_.launch_over_time.empty() ? 0 : program_.launch_over_time.at(nursery_.progress);
    const Pair heading = unit_vector(all(-added) - lerp(all(range.from), all(range.to), share));
    if (launch.aim == Aim::kAngle) return heading;
    return turned(outward, heading) * all(launch.aim == Aim::kInward ? -1.0f : 1.0f);
  }

  HWY_INLINE void write_place(Pair in_shape) const {
    const Pair origin =
        Pair{seeds(nursery_.batch.x), seeds(nursery_.batch.y)} + oriented(all(emitter_.offset));
    const Pair position = origin + oriented(in_shape);
    put(kOriginX, origin);
    put(kX, position);
    if (const size_t slots = pool_.layout.trail_slots; slots > 0) {
      store(position.x, pool_.past(slots - 1, 0) + row_);
      store(position.y, pool_.past(slots - 1, 1) + row_);
    }
  }

  /// Writes the first frame too, since the life may hang on it.
  HWY_INLINE V write_life() const {
    const V frames = all(static_cast<float>(program_.artwork.frame_sizes.size()));
    const V first_frame = pool_.stores(kFrame) ? hn::Floor(chance(id_, Draw::kFrame) * frames) : zero();
    put(kFrame, first_frame);
    if (!pool_.stores(kLife)) return all(pool_.layout.constants[kLife]);
    V life = drawn(life_in_ticks(emitter_, program_), id_, Draw::kLife) * over_time(program_.life_over_time);
    if (program_.fixed_life > 0 && pool_.stores(kFrame)) life = life * (frames - first_frame) / frames;
    life = pick(life > zero(), hn::Min(life, all(program_.longest_life)), all(kNeverBorn));
    put(kLife, life);
    return life;
  }

  HWY_INLINE void write_velocity(Pair heading, V life) const {
    const Pair direction = oriented(heading) * (over_time(program_.speed_over_time) * all(kTickSeconds));
    const V start = drawn(emitter_.speed.start, id_, Draw::kStartSpeed);
    Pair velocity =
        direction * start + Pair{seeds(nursery_.batch.velocity_x), seeds(nursery_.batch.velocity_y)};
    if (pool_.stores(kRampX)) {
      const V end = drawn(*emitter_.speed.end, id_, Draw::kEndSpeed);
      const Pair ramp = direction * ((end - start) / hn::Max(life, all(1)));
      put(kRampX, ramp);
      velocity =
          velocity - ramp;  // A step adds the ramp before it moves, and the first is at the start speed.
    }
    put(kVelocityX, velocity);
  }

  HWY_INLINE void write_looks(Pair heading) const {
    const V inherited = seeds(nursery_.batch.size);
    const V width_factor = inherited * over_time(program_.width_over_time);
    if (pool_.stores(kWidth)) {
      V width = drawn(emitter_.size.start, id_, Draw::kStartWidth);
      if (emitter_.sizing.between_draws) {
        width = lerp(width, drawn(emitter_.size.start, id_, Draw::kOtherWidth),
                     chance(id_, Draw::kBetweenWidths));
      }
      put(kWidth, width * width_factor);
    }
    if (emitter_.size.end) put_drawn(kEndWidth, *emitter_.size.end, Draw::kEndWidth, width_factor);
    if (emitter_.sizing.separate_height) {
      const V height_factor = inherited * over_time(program_.height_over_time);
      put_drawn(kHeight, emitter_.height.start, Draw::kStartHeight, height_factor);
      if (emitter_.height.end) put_drawn(kEndHeight, *emitter_.height.end, Draw::kEndHeight, height_factor);
    }

    if (pool_.stores(kAngle)) {
      V angle = drawn(emitter_.rotation.start, id_, Draw::kAngle);
      if (emitter_.rotation.face == Facing::kLaunch) angle = angle + angle_of(heading);
      // Drawing mirrors the whole angle, and facing travel turns with the velocity anyway.
      const float turn = nursery_.orientation.degrees * nursery_.orientation.handedness();
      put(kAngle, emitter_.rotation.face == Facing::kTravel ? angle : angle + all(turn));
    }
    put_drawn(kSpin, emitter_.rotation.spin, Draw::kSpin, all(kTickSeconds));
    put(kScale, all(nursery_.orientation.scale));
    if (pool_.stores(kTint)) {
      const Colors own = value_of(program_.palette.pieces, chance(id_, Draw::kTint));
      put(kTint, from_bits(packed(tinted(own, bits_of(seeds(nursery_.batch.tint))))));
    }
  }

  HWY_INLINE void write_forces() const {
    if (pool_.layout.ballistic) return;
    const Forces& forces = emitter_.forces;
    if (pool_.stores(kDragFactor))
      put(kDragFactor, decay(drawn(forces.drag, id_, Draw::kDrag) * all(kTickSeconds)));
    put_drawn(kRadial, forces.radial, Draw::kRadial, all(kPerTickSquared));
    put_drawn(kTangential, forces.tangential, Draw::kTangential, all(kPerTickSquared));
    put_drawn(kOrbit, forces.orbit, Draw::kOrbit, all(kTickSeconds));
    put_drawn(kStirSpeed, emitter_.stir.speed, Draw::kStir, all(1));
    put(kContact, zero());
  }

  const Nursery& nursery_;
  const Emitter& emitter_;
  const Program& program_;
  Pool& pool_;
  size_t index_;
  size_t row_;
  Bits id_;
};

void write_newborns(const Nursery& nursery) {
  for (size_t i = 0; i < nursery.batch.count; i += kLanes) Newborns(nursery, i).write();
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(write_newborns);

Nursery::Nursery(const Emitter& the_emitter, const Program& the_program, Pool& the_pool,
                 const Transform& the_orientation, float the_progress)
    : emitter(the_emitter),
      program(the_program),
      pool(the_pool),
      orientation(the_orientation),
      progress(the_progress) {
  if (orientation.scale != 1) pool.store(column_set(kScale));
  if (orientation.degrees != 0) pool.store(column_set(kAngle));
}

void Nursery::flush() {
  if (batch.count == 0) return;
  // The last vector's spare lanes must not hold stray bits: those could be slow denormals.
  for (Batch::Floats* floats : {&batch.id, &batch.age, &batch.place, &batch.turn, &batch.x, &batch.y,
                                &batch.velocity_x, &batch.velocity_y, &batch.size, &batch.tint}) {
    std::fill_n(floats->data() + batch.count, kMaxLanes, 0.0f);
  }
  pool.reserve(batch.count);
  HWY_DYNAMIC_DISPATCH(write_newborns)(*this);
  pool.end += batch.count;
  pool.live += batch.count;
  batch.count = 0;
}

}  // namespace mote
#endif
