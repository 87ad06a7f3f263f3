// What the kernels for forces and for collisions share.
#if defined(MOTE_MOVER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_MOVER_INL_H
#undef MOTE_MOVER_INL_H
#else
#define MOTE_MOVER_INL_H
#endif

#include "core/sim/columns-inl.h"
#include "core/sim/motion.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

HWY_INLINE Pair flushed(Pair a) {
  return {pick(hn::Abs(a.x) < all(1e-9f), zero(), a.x), pick(hn::Abs(a.y) < all(1e-9f), zero(), a.y)};
}

/// Works on a block of rows, with one short loop for each feature that is on. A single loop through them all
/// would be one long chain of dependent sums, which processors run several times slower.
class Mover {
 protected:
  HWY_INLINE Mover(const MotionStep& step, Pool& pool)
      : program_(step.program),
        numbers_(step.numbers),
        field_(step.field),
        pool_(pool),
        position_(pool, kX),
        velocity_(pool, kVelocityX),
        ramp_(pool, kRampX),
        heading_(pool, kHeadingX),
        move_(pool, kMoveX),
        life_(pool, kLife),
        scale_(pool, kScale),
        gravity_(numbers_.gravity * kPerTickSquared) {}

  HWY_INLINE Ages ages(size_t row) const { return {births_ + row, now_}; }
  /// It has not died in an earlier tick.
  HWY_INLINE Mask has_lived(size_t row) const { return ages(row).age - all(1) < life_[row]; }
  HWY_INLINE Mask is_free(size_t i) const { return span_[i] > zero(); }
  HWY_INLINE V per_span(size_t i) const { return all(1) / hn::Max(span_[i], all(1e-6f)); }

  HWY_INLINE void begin(Rows rows) {
    rows_ = rows;
    const bool has_newborns = !pool_.layout().in_order || pool_.age(rows_.first + rows_.count - 1) < 1;
    const bool stops = move_.stored();
    const float* stuck = pool_.data(kStuck);
    rows_.each([&](size_t i, size_t row) HWY_ATTR {
      V span = has_newborns ? hn::Min(ages(row).flight, all(1)) : all(1);
      if (stops) span = hn::IfThenElseZero(has_lived(row), span);
      span_.set(i, stuck == nullptr ? span : hn::IfThenElseZero(load(stuck + row) == zero(), span));
    });
  }

  HWY_INLINE void kill(size_t row, Mask dies) const {
    if (any(dies))
      put(pool_, kLife, row,
          pick(hn::And(dies, has_lived(row)), hn::Min(ages(row).age, life_[row]), life_[row]));
  }

  HWY_INLINE void advance(const PairColumn& rate) const {
    rows_.each([&](size_t i, size_t row)
                   HWY_ATTR { position_.set(row, position_[row] + rate[row] * span_[i]); });
  }

  HWY_INLINE void record_trails() const {
    if (pool_.layout().trail_slots == 0 || pool_.ticks % program_.trail.interval != 0) return;
    const size_t slot =
        static_cast<size_t>(pool_.ticks / program_.trail.interval) % (pool_.layout().trail_slots);
    const PairColumn past(pool_.past(slot, 0), pool_.past(slot, 1));
    rows_.each([&](size_t, size_t row)
                   HWY_ATTR { past.set(row, pick(has_lived(row), position_[row], past[row])); });
  }

  BlockOf<V> span_;  ///< How much of the tick each particle moves for; 0 if it is dead or stuck.
  const Program& program_;
  const Numbers& numbers_;
  const Field& field_;
  Pool& pool_;
  const PairColumn position_, velocity_, ramp_, heading_, move_;
  const Input life_, scale_;
  const Vec2 gravity_;
  const float* births_ = pool_.data(kBirth);
  const uint32_t now_ = pool_.now();
  Rows rows_{};
};

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
