// The step kernel: forces, then the move, then collisions.
#include "core/sim/motion.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/motion.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/columns-inl.h"
#include "core/sim/noise-inl.h"
#include "core/sim/sweep-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

/// One vector of particles in the middle of a step. Velocities are in pixels per tick.
struct Moving {
  Pair position;
  Pair velocity;
  Pair ramp;
  V span;  ///< How much of the tick it has existed for.
  V scale;
  V contact;
  Mask dies;
};

HWY_INLINE Pair flushed(Pair a) {
  return {pick(hn::Abs(a.x) < all(1e-9f), zero(), a.x), pick(hn::Abs(a.y) < all(1e-9f), zero(), a.y)};
}

class Stepper {
 public:
  HWY_INLINE Stepper(const MotionStep& step, const NoiseState& noise, Pool& pool)
      : emitter_(step.emitter),
        program_(step.program),
        field_(step.field),
        noise_(noise),
        pool_(pool),
        births_(pool.data(kBirth)),
        position_(pool, kX),
        velocity_(pool, kVelocityX),
        ramp_(pool, kRampX),
        origin_(pool, kOriginX),
        life_(pool, kLife),
        scale_(pool, kScale),
        drag_(pool, kDragFactor),
        radial_(pool, kRadial),
        tangential_(pool, kTangential),
        orbit_(pool, kOrbit),
        contact_(pool, kContact),
        gravity_(emitter_.forces.gravity * kPerTickSquared),
        displaced_(pool.stores(kMoveX)) {
    const int64_t frame = pool.ticks;
    if (pool.layout.trail_slots > 0 && frame % program_.trail_interval == 0) {
      trail_slot_ = static_cast<size_t>(frame / program_.trail_interval) % (pool.layout.trail_slots - 1);
    }
  }

  HWY_INLINE void step(size_t row) const {
    const Ages ages(births_ + row, pool_.now());
    const V life = life_[row];
    Pair start = position_[row];
    Moving p{start,       velocity_[row], ramp_.or_zero(row), hn::Min(ages.flight, all(1)),
             scale_[row], zero(),         first_lanes(0)};
    const Mask lived = ages.age - all(1) < life;  // It has not died in an earlier tick.
    accelerate(p, row);
    if (!displaced_) {
      p.position = start + p.velocity * p.span;
    } else {
      Mask free = lived;
      if (emitter_.collision.response == Response::kStick) free = hn::And(free, contact_[row] == zero());
      const V head_start = Input(pool_, kHeadStart)[row];
      const V share = life_share(ages.age + head_start, life + head_start);
      Pair rate = pick(free, motion(p, row, share, ages.flight <= all(1)), all(Vec2{}));
      if (pool_.stores(kHeadStart)) start = start + rate * pick(ages.flight <= all(1), head_start, zero());
      p.position = start + rate * p.span;
      if (!field_.surfaces.empty()) collide(p, start, rate, free, row);
      p.velocity = pick(free, p.velocity, velocity_[row]);
      put(pool_, kMoveX, row, rate);
      put(pool_, kContact, row, pick(hn::AndNot(free, lived), all(kStuck), p.contact));
      if (trail_slot_ != SIZE_MAX) record_trail(p.position, lived, row);
    }
    put(pool_, kX, row, p.position);
    put(pool_, kVelocityX, row, p.velocity);
    if (ramp_.stored()) put(pool_, kRampX, row, p.ramp);
    if (any(p.dies)) put(pool_, kLife, row, pick(hn::And(p.dies, lived), hn::Min(ages.age, life), life));
  }

 private:
  HWY_INLINE void accelerate(Moving& p, size_t row) const {
    Pair acceleration = (program_.steered ? all(Vec2{}) : p.ramp) + scaled(all(gravity_), p.scale);
    if (origin_.stored()) {
      const Pair away = normalized(p.position - origin_[row]);
      acceleration = acceleration + away * (radial_[row] * hn::Abs(p.scale)) +
                     perpendicular(away) * (tangential_[row] * p.scale);
    }
    for (const Field::Pull& pull : field_.pulls) {
      const Pair toward = all(pull.centre) - p.position;
      const V distance = hn::Max(length_of(toward), all(1e-6f));
      const V strength = all(pull.strength) * hn::Max(all(1) - distance * all(pull.fade), zero());
      acceleration = acceleration + toward * (strength / distance);
      if (pull.kill_radius > 0) {
        // The nearest that this tick's move comes, so that a fast particle is caught too.
        const V time =
            clamp(dot(toward, p.velocity) / hn::Max(dot(p.velocity, p.velocity), all(1e-12f)), 0, 1);
        const Pair miss = toward - p.velocity * time;
        p.dies = hn::Or(p.dies, dot(miss, miss) < all(pull.kill_radius * pull.kill_radius));
      }
    }
    p.velocity = p.velocity + acceleration * p.span;
    if (drag_.data != nullptr) {
      const V kept = pick(p.span < all(1), lerp(all(1), drag_[row], p.span), drag_[row]);
      p.velocity = flushed(p.velocity * kept);
      if (ramp_.stored()) p.ramp = flushed(p.ramp * kept);
    }
    if (emitter_.forces.speed_limit > 0) {
      const V limit = all(emitter_.forces.speed_limit * kTickSeconds) * hn::Abs(p.scale);
      p.velocity = flushed(p.velocity * hn::Min(limit / hn::Max(length_of(p.velocity), all(1e-9f)), all(1)));
    }
  }

  HWY_INLINE V sway_at(V distance) const {
    const auto last = static_cast<float>(program_.sway.size() - 1);
    const V place = clamp(distance * all(last / emitter_.steering.sway_length), 0, last);
    const Bits index = to_int(place);
    return lerp(gather(program_.sway, index), gather(program_.sway, index + all_bits(1)),
                place - to_float(index));
  }

  /// The launch velocity as it is by now. `pace` multiplies it.
  HWY_INLINE Pair steered(const Moving& p, size_t row, V share, V pace, Mask is_new) const {
    Pair direction = p.ramp;
    if (emitter_.steering.end) {
      const V turn = load(pool_.data(kSteer) + row) * eased(program_.steering_ease, share);
      direction = turned(direction, unit_vector(turn * sign_of(p.scale)));
    }
    const V speed = ramp_value(pool_, kSpeed, emitter_.speed, program_.speed_ease, row, share) * pace;
    if (program_.sway.empty()) return direction * speed;
    const V before = load(pool_.data(kTravelled) + row);
    const V after = before + speed * p.span * all(kTickSeconds);
    put(pool_, kTravelled, row, after);
    const V sideways = (sway_at(after) - pick(is_new, zero(), sway_at(before))) * all(kTickRate) / p.span;
    return direction * speed + perpendicular(direction) * (sideways * sign_of(p.scale));
  }

  /// The velocity together with everything that carries a particle along without changing it.
  HWY_INLINE Pair motion(Moving& p, size_t row, V share, Mask is_new) const {
    Pair rate = scaled(all(emitter_.forces.wind * kTickSeconds), p.scale);
    if (orbit_.data != nullptr || orbit_.constant != 0) {
      const Pair turn = unit_vector(orbit_[row] * p.span);
      const Pair mirrored{turn.x, turn.y * sign_of(p.scale)};
      const Pair arm = p.position - origin_[row];
      rate = rate + (turned(arm, mirrored) - arm) * (all(1) / p.span);
      p.velocity = turned(p.velocity, mirrored);
      p.ramp = turned(p.ramp, mirrored);
    }
    const V pace = program_.speed.empty() ? all(1) : value_of(program_.speed.pieces, share);
    Pair own = p.velocity * pace;
    if (program_.steered) own = own + steered(p, row, share, pace, is_new);
    rate = own + rate;
    if (program_.drifts) {
      const Pair drift{ramp_value(pool_, kDriftX, emitter_.drift_x, program_.drift_x_ease, row, share),
                       ramp_value(pool_, kDriftY, emitter_.drift_y, program_.drift_y_ease, row, share)};
      rate = rate + scaled(drift, p.scale) * all(kTickSeconds);
    }
    if (emitter_.noise.strength != 0) {
      const Pair cell =
          scaled(p.position, all(1) / (p.scale * all(emitter_.noise.scale))) - all(noise_.scroll);
      V strength = all(emitter_.noise.strength * kTickSeconds);
      if (!program_.noise.empty()) strength = strength * value_of(program_.noise.pieces, share);
      rate = rate + scaled(curl_noise(cell, noise_), p.scale) * strength;
    }
    for (const Field::Swirl& swirl : field_.swirls) {
      // The tutorial's formula, which works on pixels per second and adds the result to one tick's move.
      const Pair arm = p.position - all(swirl.centre);
      const V grip = all(swirl.scale) / (all(swirl.scale) + dot(arm, arm));
      rate = rate + (perpendicular(arm) * all(swirl.speed) - own * all(swirl.hold * kTickRate)) * grip;
    }
    return rate;
  }

  HWY_INLINE Pair rebound(Pair a, Pair normal, V bounce) const {
    const V into = dot(a, normal);
    return (a - normal * into) * all(1 - emitter_.collision.friction) - normal * (into * bounce);
  }

  HWY_INLINE void collide(Moving& p, Pair start, Pair& rate, Mask free, size_t row) const {
    constexpr int kMostHitsInATick = 3;
    const Collision& collision = emitter_.collision;
    const V margin = all(collision.radius) * hn::Abs(p.scale) + all(kSkin);
    Pair from = start;
    Pair move = rate * p.span;
    V lag = p.span;
    Mask going = free;
    Mask deflected = first_lanes(0);
    for (int pass = 0; pass < kMostHitsInATick; ++pass) {
      const Hit hit = sweep(field_, from, move, lag, margin);
      p.position = pick(hn::AndNot(hit.happened(), going), from + move, p.position);
      going = hn::And(going, hit.happened());
      if (!any(going)) break;
      deflected = hn::Or(deflected, going);

      move = move - hit.motion * lag;
      from = from + hit.motion * lag + move * hit.time + hit.normal * clamp(hit.shortfall, 0, kSkin / 2);
      p.position = pick(going, from, p.position);
      // Slower than gravity alone makes it, a particle is resting: it neither hops nor raises events.
      const V resting = all(1.5f * length(gravity_) + 0.02f) * hn::Abs(p.scale) * p.span;
      const Mask strikes = collision.response != Response::kBounce
                               ? going
                               : hn::And(going, zero() - dot(move, hit.normal) > resting);
      const Mask first_strike = hn::And(strikes, p.contact == zero());
      p.contact = pick(first_strike, hit.surface, p.contact);
      if (pool_.stores(kHitX)) put(pool_, kHitX, row, pick(first_strike, from, PairInput(pool_, kHitX)[row]));
      if (collision.response == Response::kDie) p.dies = hn::Or(p.dies, going);
      if (collision.response != Response::kBounce) break;

      const V bounce = pick(strikes, all(collision.bounce), zero());
      const Mask turns =
          program_.steered ? going : hn::And(going, dot(p.velocity - hit.motion, hit.normal) < zero());
      p.velocity =
          pick(turns, flushed(rebound(p.velocity - hit.motion, hit.normal, bounce)) + hit.motion, p.velocity);
      p.ramp = pick(turns, flushed(rebound(p.ramp, hit.normal, bounce)), p.ramp);
      // The slight lift keeps a sliding particle from meeting the same surface again through rounding.
      move = rebound(move * (all(1) - hit.time), hit.normal, bounce) + hit.normal * all(kSkin / 16);
      lag = zero();
    }
    rate = pick(deflected, (p.position - start) * (all(1) / p.span), rate);
  }

  HWY_INLINE void record_trail(Pair position, Mask lived, size_t row) const {
    float* x = pool_.past(trail_slot_, 0) + row;
    float* y = pool_.past(trail_slot_, 1) + row;
    store(pick(lived, position.x, load(x)), x);
    store(pick(lived, position.y, load(y)), y);
  }

  const Emitter& emitter_;
  const Program& program_;
  const Field& field_;
  NoiseState noise_;
  Pool& pool_;
  const float* births_;
  PairInput position_, velocity_, ramp_, origin_;
  Input life_, scale_, drag_, radial_, tangential_, orbit_, contact_;
  Vec2 gravity_;
  bool displaced_;
  size_t trail_slot_ = SIZE_MAX;
};

void step_rows(const MotionStep& step, const NoiseState& noise, Pool& pool, size_t first, size_t last) {
  const Stepper stepper(step, noise, pool);
  for (size_t row = first; row < last; row += kLanes) stepper.step(row);
}

void land_rows(const Emitter& emitter, Pool& pool) {
  const PairInput position(pool, kX);
  const PairInput velocity(pool, kVelocityX);
  const PairInput ramp(pool, kRampX);
  const Input scale(pool, kScale);
  for (size_t row = pool.begin; row < pool.end; row += kLanes) {
    const V flight = Ages(pool.data(kBirth) + row, pool.now()).flight;
    const Pair acceleration =
        ramp.or_zero(row) + scaled(all(emitter.forces.gravity * kPerTickSquared), scale[row]);
    put(pool, kX, row, ballistic_position(position[row], velocity[row], acceleration, flight));
    put(pool, kVelocityX, row, velocity[row] + acceleration * flight);
  }
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {
namespace {

NoiseState noise_state(const MotionStep& step, int64_t ticks) {
  const Noise& noise = step.emitter.noise;
  if (noise.strength == 0) return {};
  const int64_t loop = step.program.schedule.seamless();
  const double seconds = static_cast<double>(loop > 0 ? ticks % loop : ticks) / kTickRate;
  const auto wrapped = [](double value, double period) {
    return static_cast<float>(value - period * std::floor(value / period));
  };
  // In a seamless loop the flow churns a whole number of times, and scrolls by one repeat of its pattern.
  const auto per_loop = [&](double per_second) {
    return std::floor(per_second * static_cast<double>(loop) / kTickRate + 0.5);
  };
  const auto by_now = [&](double per_second) {
    return seconds * (loop > 0 ? per_loop(per_second) * kTickRate / static_cast<double>(loop) : per_second);
  };
  const auto repeat = [&](float speed) {
    const double cells = std::abs(per_loop(static_cast<double>(speed) / noise.scale));
    return cells > 0 && cells < NoiseState::kPeriod ? static_cast<float>(cells) : NoiseState::kPeriod;
  };
  const auto scrolled = [&](float speed) {
    return wrapped(by_now(static_cast<double>(speed) / noise.scale), repeat(speed));
  };
  return {step.key,
          unit_vector(wrapped(by_now(noise.churn) * 360, 360)),
          {repeat(noise.scroll.x), repeat(noise.scroll.y)},
          {scrolled(noise.scroll.x), scrolled(noise.scroll.y)}};
}

}  // namespace

HWY_EXPORT(step_rows);
HWY_EXPORT(land_rows);

void move_particles(const MotionStep& step, Pool& pool, const Parallel& parallel) {
  if (!step.field.swirls.empty()) pool.store(column_set(kMoveX, kMoveY));
  if (std::ranges::any_of(step.field.pulls, [](const Field::Pull& pull) { return pull.kill_radius > 0; })) {
    pool.store(column_set(kLife));
  }
  const NoiseState noise = noise_state(step, pool.ticks);
  // Rows before `begin` are free, and starting on a cache line keeps every access aligned.
  parallel.for_each_job(pool.begin / kMaxLanes * kMaxLanes, pool.end, [&](size_t, size_t first, size_t last) {
    HWY_DYNAMIC_DISPATCH(step_rows)(step, noise, pool, first, last);
  });
}

void end_ballistic(const Emitter& emitter, Pool& pool) {
  HWY_DYNAMIC_DISPATCH(land_rows)(emitter, pool);
  pool.layout.ballistic = false;
}

}  // namespace mote
#endif
