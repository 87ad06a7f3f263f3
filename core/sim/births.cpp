// Draws a newborn's properties and appends it to its pool.
#include "core/sim/births.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/births.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/columns-inl.h"
#include "core/sim/shapes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

inline constexpr float kNoLeast = -1e30f;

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
    const V degrees = launch_angle();
    const Pair heading = find_heading(degrees, place.outward);
    const Launch& launch = emitter_.launch;
    const V distance = drawn(launch.distance, id_, Draw::kDistance);
    write_place(launch.distance == 0 ? place.position : place.position + heading * distance);
    write_velocity(heading, distance, write_life());
    write_looks(heading);
    if (pool_.layout.ballistic) return;
    write_steering(degrees);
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

  HWY_INLINE V drawn_end(const Ramp& ramp, V start, Draw draw) const {
    const V end = drawn(*ramp.end, id_, draw);
    return ramp.relative ? start + end : end;
  }

  /// The end's column follows the start's.
  HWY_INLINE void put_ramp(Column column, const Ramp& ramp, V start, Draw end_draw, V factor,
                           float least) const {
    put(column, hn::Max(start, all(least)) * factor);
    const auto end_column = static_cast<Column>(column + 1);
    if (pool_.stores(end_column))
      put(end_column, hn::Max(drawn_end(ramp, start, end_draw), all(least)) * factor);
  }

  HWY_INLINE Birthplace find_place() const {
    const Shape& shape = emitter_.shape;
    if (shape.kind == ShapeKind::kPoint && emitter_.launch.aim == Aim::kAngle)
      return {all(Vec2{}), all(Vec2{})};
    Birthplace place =
        birthplace(shape, program_.shape, id_, shape.places > 0 ? seeds(nursery_.batch.place) : zero());
    const V scale = drawn(shape.per_loop, all_bits(nursery_.loop_id), Draw::kShapeScale);
    place.position = Pair{place.position.x * over_time(program_.shape_over_time),
                          place.position.y * over_time(program_.shape_height_over_time)} *
                     scale;
    if (shape.rotation != 0) {
      const Pair turn = unit_vector(all(shape.rotation));
      place = {turned(place.position, turn), turned(place.outward, turn)};
    }
    if (shape.scatter != Vec2{} && shape.kind != ShapeKind::kPoint) {
      const Vec2 half = shape.scatter * 0.5f;
      place.position = place.position + Pair{drawn({-half.x, half.x}, id_, Draw::kScatterX),
                                             drawn({-half.y, half.y}, id_, Draw::kScatterY)};
    }
    return place;
  }

  /// Anticlockwise, from the right or else from outward or inward.
  HWY_INLINE V launch_angle() const {
    const Launch& launch = emitter_.launch;
    const Range range = launch.aim == Aim::kAngle
                            ? launch.angle
                            : Range(launch.turn - launch.spread / 2, launch.turn + launch.spread / 2);
    const V share = launch.directions > 0
                        ? even_share(seeds(nursery_.batch.turn), launch.directions, is_full_turn(range))
                        : chance(id_, Draw::kDirection);
    return lerp(all(range.from), all(range.to), share);
  }

  HWY_INLINE Pair find_heading(V degrees, Pair outward) const {
    const Aim aim = emitter_.launch.aim;
    const Pair heading = unit_vector(all(-program_.launch_over_time.at(nursery_.progress, 0)) - degrees);
    if (aim == Aim::kAngle) return heading;
    return turned(outward, heading) * all(aim == Aim::kInward ? -1.0f : 1.0f);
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

  /// Returns how far into its clip the particle starts.
  HWY_INLINE V write_frame() const {
    if (!pool_.stores(kFrame)) return zero();
    const Flipbook& flipbook = emitter_.flipbook;
    const V frames = all(program_.clip_frames);
    V first = flipbook.random_start || flipbook.play == Playback::kStill
                  ? hn::Floor(chance(id_, Draw::kFrame) * frames)
                  : zero();
    if (flipbook.play == Playback::kInTurn) first = seeds(nursery_.batch.frame);
    const float clips =
        std::floor(static_cast<float>(program_.artwork.frame_sizes.size()) / program_.clip_frames);
    put(kFrame, first + hn::Floor(drawn({0, clips}, id_, Draw::kClip)) * frames);
    return first;
  }

  /// Writes the first frame too, since the life may hang on it.
  HWY_INLINE V write_life() const {
    const V first_frame = write_frame();
    if (!pool_.stores(kLife)) return all(pool_.layout.constants[kLife]);
    const Bits id = emitter_.life.shared ? all_bits(nursery_.loop_id) : id_;
    V life = drawn(life_in_ticks(emitter_, program_), id, Draw::kLife) * over_time(program_.life_over_time);
    const V frames = all(program_.clip_frames);
    if (program_.fixed_life > 0 && pool_.stores(kFrame)) life = life * (frames - first_frame) / frames;
    Mask appears = life > zero();
    if (emitter_.emission.chance < 1)
      appears = hn::And(appears, chance(id_, Draw::kChance) < all(emitter_.emission.chance));
    life = hn::Min(life, all(program_.longest_life));
    if (pool_.stores(kHeadStart)) {
      const V wanted = drawn(emitter_.life.start_age, id, Draw::kStartAge) *
                       over_time(program_.start_age_over_time) * all(kTickRate);
      const V head_start = hn::Max(hn::Min(wanted, life - all(0.0625f)), zero());
      put(kHeadStart, head_start);
      life = life - head_start;
    }
    life = pick(appears, life, all(kNeverBorn));
    put(kLife, life);
    return life;
  }

  HWY_INLINE void write_velocity(Pair heading, V distance, V life) const {
    const Pair direction = oriented(heading) * (over_time(program_.speed_over_time) * all(kTickSeconds));
    const V start = drawn(emitter_.speed.start, id_, Draw::kStartSpeed);
    Pair velocity{seeds(nursery_.batch.velocity_x), seeds(nursery_.batch.velocity_y)};
    if (program_.steered) {
      put(kRampX, direction);
      put_ramp(kSpeed, emitter_.speed, start, Draw::kEndSpeed, all(1), kNoLeast);
    } else {
      velocity = direction * start + velocity;
    }
    if (!program_.steered && pool_.stores(kRampX)) {
      const V end = drawn_end(emitter_.speed, start, Draw::kEndSpeed);
      const Pair ramp = direction * ((end - start) / hn::Max(life, all(1)));
      put(kRampX, ramp);
      // A step adds the ramp before it moves, and the first is at the start speed.
      velocity = velocity - ramp;
    }
    if (const auto& end = emitter_.launch.end_distance)
      velocity = velocity + oriented(heading) *
                                ((drawn(*end, id_, Draw::kEndDistance) - distance) / hn::Max(life, all(1)));
    if (emitter_.forces.true_arc)
      velocity = velocity - scaled(all(emitter_.forces.gravity * (kPerTickSquared / 2)),
                                   all(nursery_.orientation.scale));
    put(kVelocityX, velocity);
  }

  HWY_INLINE void write_sizes() const {
    const V inherited = seeds(nursery_.batch.size);
    const float least = emitter_.sizing.clamp_ends ? 0 : kNoLeast;
    V width = drawn(emitter_.size.start, id_, Draw::kStartWidth);
    if (emitter_.sizing.between_draws && emitter_.size.start.varies())
      width =
          lerp(width, drawn(emitter_.size.start, id_, Draw::kOtherWidth), chance(id_, Draw::kBetweenWidths));
    put_ramp(kWidth, emitter_.size, width, Draw::kEndWidth, inherited * over_time(program_.width_over_time),
             least);
    if (!emitter_.sizing.separate_height) return;
    put_ramp(kHeight, emitter_.height, drawn(emitter_.height.start, id_, Draw::kStartHeight),
             Draw::kEndHeight, inherited * over_time(program_.height_over_time), least);
  }

  HWY_INLINE void write_looks(Pair heading) const {
    write_sizes();
    const Rotation& rotation = emitter_.rotation;
    V angle = drawn(rotation.start, id_, Draw::kAngle);
    if (rotation.end)
      put(kTurn, drawn(*rotation.end, id_, Draw::kEndAngle) - (rotation.relative ? zero() : angle));
    if (pool_.stores(kAngle)) {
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

  HWY_INLINE void write_steering(V launch_angle) const {
    if (const Steering& steering = emitter_.steering; steering.end) {
      const bool relative = steering.relative || emitter_.launch.aim != Aim::kAngle;
      put(kSteer, (relative ? zero() : launch_angle) - drawn(*steering.end, id_, Draw::kEndDirection));
    }
    put(kTravelled, zero());
    if (!program_.drifts) return;
    put_ramp(kDriftX, emitter_.drift_x, drawn(emitter_.drift_x.start, id_, Draw::kDriftX), Draw::kEndDriftX,
             all(1), kNoLeast);
    put_ramp(kDriftY, emitter_.drift_y, drawn(emitter_.drift_y.start, id_, Draw::kDriftY), Draw::kEndDriftY,
             all(1), kNoLeast);
  }

  HWY_INLINE void write_forces() const {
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
                 const Transform& the_orientation, float the_progress, uint32_t the_loop_id)
    : emitter(the_emitter),
      program(the_program),
      pool(the_pool),
      orientation(the_orientation),
      progress(the_progress),
      loop_id(the_loop_id) {
  if (orientation.scale != 1) pool.store(column_set(kScale));
  if (orientation.degrees != 0) pool.store(column_set(kAngle));
}

void Nursery::flush() {
  if (batch.count == 0) return;
  // The last vector's spare lanes must not hold stray bits: those could be slow denormals.
  for (Batch::Floats* floats : {&batch.id, &batch.age, &batch.place, &batch.turn, &batch.frame, &batch.x,
                                &batch.y, &batch.velocity_x, &batch.velocity_y, &batch.size, &batch.tint}) {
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
