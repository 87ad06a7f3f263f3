// The kernel for forces, and the move of particles that do not collide.
#include "core/sim/motion.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/motion.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/mover-inl.h"
#include "core/sim/noise-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

class Stepper : Mover {
 public:
  HWY_INLINE Stepper(const MotionStep& step, Pool& pool)
      : Mover(step, pool), motion_(program_.motion), origin_(pool, kOriginX), key_(step.key) {}

  HWY_INLINE void step(Rows rows) {
    begin(rows);
    accelerate();
    // Before any attractor shortens a life.
    if (motion_.needs_age) find_ages();
    for (const Field::Attractor& attractor : field_.attractors) attract(attractor);
    slow_down();
    if (!move_.stored()) return advance(velocity_);
    start_moves();
    add_currents();
    if (pool_.stores(kHeadStart)) take_head_starts();
    if (program_.collisions.response != Response::kNone) return;
    advance(move_);
    record_trails();
  }

 private:
  using Q = Quantity;

  HWY_INLINE float number(Q quantity) const { return numbers_.ends[quantity].start.from; }

  HWY_INLINE void find_ages() {
    const Input head_start(pool_, kHeadStart);
    rows_.each([&](size_t i, size_t row) HWY_ATTR {
      age_.set(i, normalised_age(ages(row).age + head_start[row], life_[row] + head_start[row]));
    });
  }

  HWY_INLINE void add_to_velocity(size_t i, size_t row, Pair acceleration) const {
    velocity_.set(row, velocity_[row] + acceleration * span_[i]);
  }

  HWY_INLINE void accelerate() const {
    const Pair gravity = all(gravity_);
    if (ramp_.stored()) {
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

  HWY_INLINE void attract(Field::Attractor pull) const {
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
    if (const float* own = pool_.data(kDragFactor); own != nullptr || number(Q::kDrag) != 0) {
      const auto slow = [&](const PairColumn& column) HWY_ATTR {
        rows_.each([&](size_t i, size_t row) HWY_ATTR {
          const V kept = own != nullptr ? load(own + row) : shared_drag_;
          column.set(row, flushed(column[row] * lerp(kept, all(1), all(1) - span_[i])));
        });
      };
      slow(velocity_);
      if (ramp_.stored()) slow(ramp_);
      if (heading_.stored()) slow(heading_);
    }
    if (motion_.speed_limit == 0) return;
    const V limit = all(motion_.speed_limit * kTickSeconds);
    rows_.each([&](size_t, size_t row) HWY_ATTR {
      const V excess = limit * hn::Abs(scale_[row]) / hn::Max(length_of(velocity_[row]), all(1e-9f));
      velocity_.set(row, flushed(velocity_[row] * hn::Min(excess, all(1))));
    });
  }

  HWY_INLINE void add_to_move(size_t row, Pair rate) const { move_.set(row, move_[row] + rate); }

  /// A move is the particle's own velocity, and all that carries it along without changing that.
  HWY_INLINE void start_moves() {
    const Pair wind = all(numbers_.wind * kTickSeconds);
    rows_.each([&](size_t, size_t row) HWY_ATTR { move_.set(row, scaled(wind, scale_[row])); });
    if (const Input orbit(pool_, kOrbit); !orbit.is_zero()) {
      rows_.each([&](size_t i, size_t row) HWY_ATTR { own_.set(i, unit_vector(orbit[row] * span_[i])); });
      rows_.each([&](size_t i, size_t row) HWY_ATTR {
        const Pair turn{own_[i].x, own_[i].y * sign_of(scale_[row])};
        const Pair arm = position_[row] - origin_[row];
        add_to_move(row, (turned(arm, turn) - arm) * per_span(i));
        velocity_.set(row, turned(velocity_[row], turn));
        if (ramp_.stored()) ramp_.set(row, turned(ramp_[row], turn));
        if (heading_.stored()) heading_.set(row, turned(heading_[row], turn));
      });
    }
    const Spline& curve = program_.channels[Q::kSpeed].over_life;
    rows_.each([&](size_t i, size_t row) HWY_ATTR {
      const V pace = curve.empty() ? all(1) : value_of(curve, age_[i]);
      pace_.set(i, pace);
      own_.set(i, velocity_[row] * pace);
    });
    if (motion_.is_steered) steer();
    rows_.each([&](size_t i, size_t row) HWY_ATTR { add_to_move(row, own_[i]); });
  }

  HWY_INLINE V sway_at(V distance) const {
    const auto last = static_cast<float>(motion_.sway.size() - 1);
    const V place = clamp(distance * all(last / motion_.sway_length), 0, last);
    const Bits index = to_int(place);
    return lerp(gather(motion_.sway, index), gather(motion_.sway, index + all_bits(1)),
                place - to_float(index));
  }

  /// Adds the launch velocity, as it is by now, to the particles' own.
  HWY_INLINE void steer() {
    const ChannelInput speed(pool_, kSpeed, program_.channels[Q::kSpeed]);
    const float* turns = pool_.data(kSteer);
    float* travelled = pool_.data(kTravelled);
    rows_.each([&](size_t i, size_t row) HWY_ATTR { pace_.set(i, speed.at(row, age_[i]) * pace_[i]); });
    rows_.each([&](size_t i, size_t row) HWY_ATTR {
      const V handedness = sign_of(scale_[row]);
      Pair direction = heading_[row];
      if (turns != nullptr)
        direction = turned(
            direction,
            unit_vector(load(turns + row) * eased(program_.channels[Q::kDirection], age_[i]) * handedness));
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
    if (motion_.drifts) {
      const ChannelInput across(pool_, kDriftX, program_.channels[Q::kDriftX]);
      const ChannelInput down(pool_, kDriftY, program_.channels[Q::kDriftY]);
      rows_.each([&](size_t i, size_t row) HWY_ATTR {
        add_to_move(
            row, scaled({across.at(row, age_[i]), down.at(row, age_[i])}, scale_[row]) * all(kTickSeconds));
      });
    }
    if (number(Q::kNoise) != 0) add_noise();
    for (const Field::Vortex vortex : field_.vortices) {
      rows_.each([&](size_t i, size_t row) HWY_ATTR {
        // The tutorial's formula, which works on pixels per second and adds the result to one tick's move.
        const Pair arm = position_[row] - all(vortex.centre);
        const V grip = all(vortex.scale) / (all(vortex.scale) + dot(arm, arm));
        add_to_move(row,
                    (perpendicular(arm) * all(vortex.speed) - own_[i] * all(vortex.hold * kTickRate)) * grip);
      });
    }
    rows_.each([&](size_t i, size_t row)
                   HWY_ATTR { move_.set(row, pick(is_free(i), move_[row], all(Vec2{}))); });
  }

  HWY_INLINE void add_noise() const {
    const V cell_size = all(motion_.noise_scale);
    const V strength = all(number(Q::kNoise) * kTickSeconds);
    const Spline& curve = program_.channels[Q::kNoise].over_life;
    curl_noise(
        rows_, noise_,
        [&](size_t row) HWY_ATTR {
          return scaled(position_[row], all(1) / (scale_[row] * cell_size)) - all(noise_.scroll);
        },
        [&](size_t i, size_t row, Pair flow) HWY_ATTR {
          add_to_move(row, scaled(flow, scale_[row]) *
                               (curve.empty() ? strength : strength * value_of(curve, age_[i])));
        });
  }

  HWY_INLINE void take_head_starts() const {
    const Input head_start(pool_, kHeadStart);
    rows_.each([&](size_t, size_t row) HWY_ATTR {
      position_.set(row,
                    position_[row] + move_[row] * pick(ages(row).flight <= all(1), head_start[row], zero()));
    });
  }

  BlockOf<V> age_, pace_;
  BlockOf<Pair> own_;
  const Motion& motion_;
  const PairColumn origin_;
  const uint32_t key_;
  const V shared_drag_ = number(Q::kDrag) == 0 ? zero() : decay(all(number(Q::kDrag)) * all(kTickSeconds));
  const NoiseState noise_ = number(Q::kNoise) == 0 ? NoiseState() : noise_state(program_, key_, pool_.ticks);
};

HWY_FLATTEN void step_rows(const MotionStep& step, Pool& pool, size_t first, size_t last) {
  Stepper stepper(step, pool);
  for (size_t row = first; row < last; row += Rows::kMost)
    stepper.step({row, HWY_MIN(Rows::kMost, last - row)});
}

void land_rows(const Numbers& numbers, Pool& pool) {
  const PairColumn position(pool, kX);
  const PairColumn velocity(pool, kVelocityX);
  const PairColumn ramp(pool, kRampX);
  const Input scale(pool, kScale);
  for (size_t row = pool.begin; row < pool.end; row += kLanes) {
    const V flight = Ages(pool.data(kBirth) + row, pool.now()).flight;
    const Pair acceleration = ramp.or_zero(row) + scaled(all(numbers.gravity * kPerTickSquared), scale[row]);
    position.set(row, ballistic_position(position[row], velocity[row], acceleration, flight));
    velocity.set(row, velocity[row] + acceleration * flight);
  }
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(step_rows);
HWY_EXPORT(land_rows);

void move_particles(const MotionStep& step, Pool& pool, const Parallel& parallel) {
  if (!step.field.vortices.empty()) pool.store(column_set(kMoveX, kMoveY));
  for_each_job(pool, parallel, [&](size_t first, size_t last) {
    HWY_DYNAMIC_DISPATCH(step_rows)(step, pool, first, last);
  });
}

void end_ballistic(const Numbers& numbers, Pool& pool) {
  pool.end_ballistic();
  HWY_DYNAMIC_DISPATCH(land_rows)(numbers, pool);
}

}  // namespace mote
#endif
