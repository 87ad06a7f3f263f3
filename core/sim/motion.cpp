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

HWY_INLINE Pair flushed(Pair a) {
  return {pick(hn::Abs(a.x) < all(1e-9f), zero(), a.x), pick(hn::Abs(a.y) < all(1e-9f), zero(), a.y)};
}

/// Steps a block of rows, with one short loop for each feature that is on. A single loop through them all
/// would be one long chain of dependent sums, which processors run several times slower.
class Stepper {
 public:
  HWY_INLINE Stepper(const MotionStep& step, const NoiseState& noise, Pool& pool)
      : shared_drag_(step.emitter.forces.drag == 0
                         ? zero()
                         : decay(all(step.emitter.forces.drag.from) * all(kTickSeconds))),
        emitter_(step.emitter),
        program_(step.program),
        field_(step.field),
        noise_(noise),
        pool_(pool),
        position_(pool, kX),
        velocity_(pool, kVelocityX),
        ramp_(pool, kRampX),
        origin_(pool, kOriginX),
        move_(pool, kMoveX),
        life_(pool, kLife),
        scale_(pool, kScale),
        gravity_(emitter_.forces.gravity * kPerTickSquared) {}

  HWY_INLINE void step(Rows rows) {
    rows_ = rows;
    find_spans();
    accelerate();
    for (const Field::Pull& pull : field_.pulls) attract(pull);
    slow_down();
    if (!move_.stored()) return advance(velocity_);
    start_moves();
    add_currents();
    if (pool_.stores(kHeadStart)) take_head_starts();
    field_.surfaces.empty() ? advance(move_) : collide();
    if (pool_.stores(kContact) && field_.surfaces.empty())
      rows_.each([&](size_t i, size_t row) HWY_ATTR { note_contact(i, row, zero()); });
    record_trails();
  }

 private:
  HWY_INLINE Ages ages(size_t row) const { return {births_ + row, now_}; }
  /// It has not died in an earlier tick.
  HWY_INLINE Mask has_lived(size_t row) const { return ages(row).age - all(1) < life_[row]; }
  HWY_INLINE Mask is_free(size_t i) const { return span_[i] > zero(); }
  HWY_INLINE V per_span(size_t i) const { return all(1) / hn::Max(span_[i], all(1e-6f)); }

  HWY_INLINE void find_spans() {
    const bool has_newborns = !pool_.layout.in_order || pool_.age(rows_.first + rows_.count - 1) < 1;
    rows_.each([&](size_t i, size_t row)
                   HWY_ATTR { span_.set(i, has_newborns ? hn::Min(ages(row).flight, all(1)) : all(1)); });
    if (!move_.stored()) return;
    const Input contact(pool_, kContact);
    const Input head_start(pool_, kHeadStart);
    const bool sticks = emitter_.collision.response == Response::kStick;
    rows_.each([&](size_t i, size_t row) HWY_ATTR {
      span_.set(i, pick(sticks ? hn::And(has_lived(row), contact[row] == zero()) : has_lived(row), span_[i],
                        zero()));
    });
    if (program_.speed.empty() && program_.noise.empty() && !program_.steered && !program_.drifts) return;
    rows_.each([&](size_t i, size_t row) HWY_ATTR {
      share_.set(i, life_share(ages(row).age + head_start[row], life_[row] + head_start[row]));
    });
  }

  HWY_INLINE void add_to_velocity(size_t i, size_t row, Pair acceleration) const {
    velocity_.set(row, velocity_[row] + acceleration * span_[i]);
  }

  HWY_INLINE void accelerate() const {
    const Pair gravity = all(gravity_);
    if (ramp_.stored() && !program_.steered) {
      rows_.each([&](size_t i, size_t row)
                     HWY_ATTR { add_to_velocity(i, row, ramp_[row] + scaled(gravity, scale_[row])); });
    } else if (gravity_ != Vec2{}) {
      rows_.each([&](size_t i, size_t row)
                     HWY_ATTR { add_to_velocity(i, row, scaled(gravity, scale_[row])); });
    }
    const Input radial(pool_, kRadial);
    const Input tangential(pool_, kTangential);
    if (!origin_.stored() || (radial.is_zero() && tangential.is_zero())) return;
    rows_.each([&](size_t i, size_t row) HWY_ATTR {
      const Pair arm = position_[row] - origin_[row];
      const V scale = scale_[row];
      const Pair push = turned(arm, {radial[row] * hn::Abs(scale), tangential[row] * scale});
      velocity_.set(row, velocity_[row] + push * (span_[i] / hn::Max(length_of(arm), all(1e-12f))));
    });
  }

  HWY_INLINE void kill(size_t row, Mask dies) const {
    if (any(dies))
      put(pool_, kLife, row,
          pick(hn::And(dies, has_lived(row)), hn::Min(ages(row).age, life_[row]), life_[row]));
  }

  HWY_INLINE void attract(Field::Pull pull) const {
    if (pull.kill_radius > 0) {
      rows_.each([&](size_t, size_t row) HWY_ATTR {
        // The nearest that this tick's move comes, so that a fast particle is caught too.
        const Pair toward = all(pull.centre) - position_[row];
        const Pair velocity = velocity_[row];
        const Pair miss =
            toward -
            velocity * clamp(dot(toward, velocity) / hn::Max(dot(velocity, velocity), all(1e-12f)), 0, 1);
        kill(row, dot(miss, miss) < all(pull.kill_radius * pull.kill_radius));
      });
    }
    rows_.each([&](size_t i, size_t row) HWY_ATTR {
      const Pair toward = all(pull.centre) - position_[row];
      const V distance = hn::Max(length_of(toward), all(1e-6f));
      const V strength = all(pull.strength) * hn::Max(all(1) - distance * all(pull.fade), zero());
      add_to_velocity(i, row, toward * (strength / distance));
    });
  }

  HWY_INLINE void slow_down() const {
    const Forces& forces = emitter_.forces;
    if (const float* own = pool_.data(kDragFactor); own != nullptr || forces.drag != 0) {
      const auto slow = [&](const PairColumn& column) HWY_ATTR {
        rows_.each([&](size_t i, size_t row) HWY_ATTR {
          const V kept = own != nullptr ? load(own + row) : shared_drag_;
          column.set(row, flushed(column[row] * lerp(kept, all(1), all(1) - span_[i])));
        });
      };
      slow(velocity_);
      if (ramp_.stored()) slow(ramp_);
    }
    if (forces.speed_limit == 0) return;
    const V limit = all(forces.speed_limit * kTickSeconds);
    rows_.each([&](size_t, size_t row) HWY_ATTR {
      const V excess = limit * hn::Abs(scale_[row]) / hn::Max(length_of(velocity_[row]), all(1e-9f));
      velocity_.set(row, flushed(velocity_[row] * hn::Min(excess, all(1))));
    });
  }

  HWY_INLINE void add_to_move(size_t row, Pair rate) const { move_.set(row, move_[row] + rate); }

  /// A move is the particle's own velocity, and all that carries it along without changing that.
  HWY_INLINE void start_moves() {
    const Pair wind = all(emitter_.forces.wind * kTickSeconds);
    rows_.each([&](size_t, size_t row) HWY_ATTR { move_.set(row, scaled(wind, scale_[row])); });
    if (const Input orbit(pool_, kOrbit); !orbit.is_zero()) {
      rows_.each([&](size_t i, size_t row) HWY_ATTR { own_.set(i, unit_vector(orbit[row] * span_[i])); });
      rows_.each([&](size_t i, size_t row) HWY_ATTR {
        const Pair turn{own_[i].x, own_[i].y * sign_of(scale_[row])};
        const Pair arm = position_[row] - origin_[row];
        add_to_move(row, (turned(arm, turn) - arm) * per_span(i));
        velocity_.set(row, turned(velocity_[row], turn));
        if (ramp_.stored()) ramp_.set(row, turned(ramp_[row], turn));
      });
    }
    const std::span curve = program_.speed.pieces;
    rows_.each([&](size_t i, size_t row) HWY_ATTR {
      const V pace = curve.empty() ? all(1) : value_of(curve, share_[i]);
      pace_.set(i, pace);
      own_.set(i, velocity_[row] * pace);
    });
    if (program_.steered) steer();
    rows_.each([&](size_t i, size_t row) HWY_ATTR { add_to_move(row, own_[i]); });
  }

  HWY_INLINE V sway_at(V distance) const {
    const auto last = static_cast<float>(program_.sway.size() - 1);
    const V place = clamp(distance * all(last / emitter_.steering.sway_length), 0, last);
    const Bits index = to_int(place);
    return lerp(gather(program_.sway, index), gather(program_.sway, index + all_bits(1)),
                place - to_float(index));
  }

  /// Adds the launch velocity, as it is by now, to the particles' own.
  HWY_INLINE void steer() {
    const RampInput speed(pool_, kSpeed, emitter_.speed, program_.speed_ease);
    const float* turns = pool_.data(kSteer);
    float* travelled = pool_.data(kTravelled);
    rows_.each([&](size_t i, size_t row) HWY_ATTR { pace_.set(i, speed.at(row, share_[i]) * pace_[i]); });
    rows_.each([&](size_t i, size_t row) HWY_ATTR {
      const V handedness = sign_of(scale_[row]);
      Pair direction = ramp_[row];
      if (turns != nullptr)
        direction = turned(direction, unit_vector(load(turns + row) *
                                                  eased(program_.steering_ease, share_[i]) * handedness));
      own_.set(i, own_[i] + direction * pace_[i]);
      if (travelled == nullptr) return;
      const V before = load(travelled + row);
      const V after = before + pace_[i] * span_[i] * all(kTickSeconds);
      store(after, travelled + row);
      const V sideways = sway_at(after) - pick(ages(row).flight <= all(1), zero(), sway_at(before));
      own_.set(i,
               own_[i] + perpendicular(direction) * (sideways * all(kTickRate) * per_span(i) * handedness));
    });
  }

  HWY_INLINE void add_currents() const {
    if (program_.drifts) {
      const RampInput across(pool_, kDriftX, emitter_.drift_x, program_.drift_x_ease);
      const RampInput down(pool_, kDriftY, emitter_.drift_y, program_.drift_y_ease);
      rows_.each([&](size_t i, size_t row) HWY_ATTR {
        add_to_move(row, scaled({across.at(row, share_[i]), down.at(row, share_[i])}, scale_[row]) *
                             all(kTickSeconds));
      });
    }
    if (emitter_.noise.strength != 0) add_noise();
    for (const Field::Swirl swirl : field_.swirls) {
      rows_.each([&](size_t i, size_t row) HWY_ATTR {
        // The tutorial's formula, which works on pixels per second and adds the result to one tick's move.
        const Pair arm = position_[row] - all(swirl.centre);
        const V grip = all(swirl.scale) / (all(swirl.scale) + dot(arm, arm));
        add_to_move(row,
                    (perpendicular(arm) * all(swirl.speed) - own_[i] * all(swirl.hold * kTickRate)) * grip);
      });
    }
    rows_.each([&](size_t i, size_t row)
                   HWY_ATTR { move_.set(row, pick(is_free(i), move_[row], all(Vec2{}))); });
  }

  HWY_INLINE void add_noise() const {
    const V cell_size = all(emitter_.noise.scale);
    const V strength = all(emitter_.noise.strength * kTickSeconds);
    const std::span curve = program_.noise.pieces;
    curl_noise(
        rows_, noise_,
        [&](size_t row) HWY_ATTR {
          return scaled(position_[row], all(1) / (scale_[row] * cell_size)) - all(noise_.scroll);
        },
        [&](size_t i, size_t row, Pair flow) HWY_ATTR {
          add_to_move(row, scaled(flow, scale_[row]) *
                               (curve.empty() ? strength : strength * value_of(curve, share_[i])));
        });
  }

  HWY_INLINE void take_head_starts() const {
    const Input head_start(pool_, kHeadStart);
    rows_.each([&](size_t, size_t row) HWY_ATTR {
      position_.set(row,
                    position_[row] + move_[row] * pick(ages(row).flight <= all(1), head_start[row], zero()));
    });
  }

  HWY_INLINE void advance(const PairColumn& rate) const {
    rows_.each([&](size_t i, size_t row)
                   HWY_ATTR { position_.set(row, position_[row] + rate[row] * span_[i]); });
  }

  HWY_INLINE void note_contact(size_t i, size_t row, V contact) const {
    put(pool_, kContact, row, pick(hn::AndNot(is_free(i), has_lived(row)), all(kStuck), contact));
  }

  HWY_INLINE V margin(size_t row) const {
    return all(emitter_.collision.radius) * hn::Abs(scale_[row]) + all(kSkin);
  }

  HWY_INLINE void collide() {
    // Most vectors of particles are nowhere near a surface.
    BlockOf<V>& room = pace_;
    rows_.each([&](size_t i, size_t) HWY_ATTR { room.set(i, all(1e30f)); });
    for (const Field::Surface surface : field_.surfaces)
      rows_.each([&](size_t i, size_t row)
                     HWY_ATTR { room.set(i, hn::Min(room[i], clearance(surface, position_[row]))); });
    rows_.each([&](size_t i, size_t row) HWY_ATTR {
      const Pair move = move_[row] * span_[i];
      V contact = zero();
      if (any(hn::And(is_free(i), room[i] <= reach_of(move, margin(row))))) {
        contact = sweep_moves(i, row);
      } else {
        position_.set(row, position_[row] + move);
      }
      if (pool_.stores(kContact)) note_contact(i, row, contact);
    });
  }

  HWY_INLINE Pair rebound(Pair a, Pair normal, V bounce) const {
    const V into = dot(a, normal);
    return (a - normal * into) * all(1 - emitter_.collision.friction) - normal * (into * bounce);
  }

  /// Returns 1 + the index of the surface that each particle struck first, or 0.
  HWY_INLINE V sweep_moves(size_t i, size_t row) const {
    constexpr int kMostHitsInATick = 3;
    const Collision& collision = emitter_.collision;
    const Pair start = position_[row];
    Pair position = start;
    Pair from = start;
    Pair move = move_[row] * span_[i];
    V lag = span_[i];
    V contact = zero();
    Mask going = is_free(i);
    Mask deflected = first_lanes(0);
    for (int pass = 0; pass < kMostHitsInATick; ++pass) {
      const Hit hit = sweep(field_, going, from, move, lag, margin(row));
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
      if (collision.response != Response::kBounce) break;

      const V bounce = pick(strikes, all(collision.bounce), zero());
      const Pair velocity = velocity_[row];
      const Mask turns =
          program_.steered ? going : hn::And(going, dot(velocity - hit.motion, hit.normal) < zero());
      velocity_.set(row, pick(turns, flushed(rebound(velocity - hit.motion, hit.normal, bounce)) + hit.motion,
                              velocity));
      if (ramp_.stored())
        ramp_.set(row, pick(turns, flushed(rebound(ramp_[row], hit.normal, bounce)), ramp_[row]));
      // The slight lift keeps a sliding particle from meeting the same surface again through rounding.
      move = rebound(move * (all(1) - hit.time), hit.normal, bounce) + hit.normal * all(kSkin / 16);
      lag = zero();
    }
    position_.set(row, position);
    move_.set(row, pick(deflected, (position - start) * per_span(i), move_[row]));
    return contact;
  }

  HWY_INLINE void record_trails() const {
    if (pool_.layout.trail_slots == 0 || pool_.ticks % program_.trail_interval != 0) return;
    const size_t slot =
        static_cast<size_t>(pool_.ticks / program_.trail_interval) % (pool_.layout.trail_slots - 1);
    const PairColumn past(pool_.past(slot, 0), pool_.past(slot, 1));
    rows_.each([&](size_t, size_t row)
                   HWY_ATTR { past.set(row, pick(has_lived(row), position_[row], past[row])); });
  }

  BlockOf<V> span_;  ///< How much of the tick each particle moves for; 0 if it is dead or stuck.
  BlockOf<V> share_, pace_;
  BlockOf<Pair> own_;
  const V shared_drag_;
  const Emitter& emitter_;
  const Program& program_;
  const Field& field_;
  const NoiseState noise_;
  Pool& pool_;
  const PairColumn position_, velocity_, ramp_, origin_, move_;
  const Input life_, scale_;
  const Vec2 gravity_;
  const float* births_ = pool_.data(kBirth);
  const uint32_t now_ = pool_.now();
  Rows rows_{};
};

HWY_FLATTEN void step_rows(const MotionStep& step, const NoiseState& noise, Pool& pool, size_t first,
                           size_t last) {
  Stepper stepper(step, noise, pool);
  for (size_t row = first; row < last; row += Rows::kMost)
    stepper.step({row, HWY_MIN(Rows::kMost, last - row)});
}

void land_rows(const Emitter& emitter, Pool& pool) {
  const PairColumn position(pool, kX);
  const PairColumn velocity(pool, kVelocityX);
  const PairColumn ramp(pool, kRampX);
  const Input scale(pool, kScale);
  for (size_t row = pool.begin; row < pool.end; row += kLanes) {
    const V flight = Ages(pool.data(kBirth) + row, pool.now()).flight;
    const Pair acceleration =
        ramp.or_zero(row) + scaled(all(emitter.forces.gravity * kPerTickSquared), scale[row]);
    position.set(row, ballistic_position(position[row], velocity[row], acceleration, flight));
    velocity.set(row, velocity[row] + acceleration * flight);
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
