// The one definition of how a particle looks, shared by the draw list and by inspect().
#if defined(MOTE_APPEARANCE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_APPEARANCE_INL_H
#undef MOTE_APPEARANCE_INL_H
#else
#define MOTE_APPEARANCE_INL_H
#endif

#include "core/sim/appearance.h"
#include "core/sim/columns-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

/// Where in their lives a vector of particles is.
struct Stage {
  V age;     ///< Normalised.
  V flight;  ///< Ticks of motion.
  V frame;
};

class FramePicker {
 public:
  HWY_INLINE FramePicker(const Frames& frames, const Pool& pool)
      : first_(pool, kFrame),
        frames_(frames.clip),
        cycle_(frames.play == Playback::kBackAndForth ? 2 * frames_ - 2 : frames_),
        fps_(frames.fps),
        play_(frames.play),
        has_rate_(fps_ > 0),
        has_clips_(frames.has_clips) {}

  HWY_INLINE V at(size_t row, V age, V normalised) const {
    const V first = first_[row];
    if (play_ == Playback::kStill) return first;
    // Multiplying before dividing keeps a frame's first tick exact.
    const V played = has_rate_ ? age * all(fps_) / all(kTickRate)
                               : hn::Min(normalised * all(cycle_) + all(1e-5f), all(cycle_ - 0.5f));
    if (!has_clips_) return wrapped(first + hn::Floor(played));
    const V clip = hn::Floor(first / all(frames_)) * all(frames_);
    return clip + wrapped(first - clip + hn::Floor(played));
  }

 private:
  HWY_INLINE V wrapped(V frame) const {
    if (play_ != Playback::kOnce) frame = frame - all(cycle_) * hn::Floor(frame / all(cycle_));
    if (play_ == Playback::kBackAndForth) frame = hn::Min(frame, all(cycle_) - frame);
    return clamp(frame, 0, frames_ - 1);
  }

  Input first_;
  float frames_, cycle_, fps_;
  Playback play_;
  bool has_rate_, has_clips_;
};

/// With `kEverything` false the rarer features are compiled out, which is right for an emitter that has none.
template <bool kEverything>
class Appearance {
 public:
  HWY_INLINE explicit Appearance(const EmitterView& view)
      : view_(view),
        program_(*view.program),
        style_(program_.style),
        pool_(*view.pool),
        births_(pool_.data(kBirth)),
        position_(pool_, motion_column(pool_, kX)),
        ramp_(pool_, kRampX),
        move_(pool_, pool_.stores(kMoveX) ? kMoveX : motion_column(pool_, kVelocityX)),
        life_(pool_, kLife),
        width_(pool_, kWidth),
        end_width_(pool_, kEndWidth),
        angle_(pool_, kAngle),
        spin_(pool_, kSpin),
        scale_(pool_, kScale),
        frames_(style_.frames, pool_),
        gravity_(view.numbers->gravity * kPerTickSquared),
        origin_(view.to_world.origin),
        frame_size_{style_.frames.widths[0], style_.frames.heights[0]},
        per_life_(1 / std::max(life_.constant, 1e-3f)),
        back_(view.back),
        now_(pool_.now()),
        ballistic_(pool_.is_ballistic()),
        grows_(channel(Q::kWidth).has_end),
        spins_(!spin_.is_zero()),
        animated_(style_.frames.count > 1),
        extras_(kEverything ? view.extras() : Extras{}) {}

  HWY_INLINE Mask alive(size_t row) const { return Ages(births_ + row, now_).age < life_[row]; }

  HWY_INLINE Stage stage(size_t row) const {
    const Ages ages(births_ + row, now_);
    V age = hn::Max(ages.age - all(back_), zero());
    V flight = hn::Max(ages.flight - all(back_), zero());
    V life = life_[row];
    if (kEverything && extras_.head_start) {
      const V head_start = load(pool_.data(kHeadStart) + row);
      age = age + head_start;
      flight = flight + head_start;
      life = life + head_start;
    }
    const V normalised =
        life_.data != nullptr ? normalised_age(age, life) : hn::Min(age * all(per_life_), all(1));
    return {normalised, flight, animated_ ? frames_.at(row, age, normalised) : zero()};
  }

  HWY_INLINE Pair position(size_t row, const Stage& stage) const {
    Pair place = position_[row];
    if (ballistic_) {
      place = ballistic_position(place, move_[row], acceleration(row), stage.flight);
    } else if (back_ > 0) {
      place = place - move_[row] * hn::Min(all(back_), Ages(births_ + row, now_).flight);
    }
    if (kEverything && extras_.reoriented)
      place = on_axes(place, view_.to_world.x_axis, view_.to_world.y_axis);
    return place + all(origin_);
  }

  HWY_INLINE Pair size(size_t row, const Stage& stage) const {
    V width = width_[row];
    if (grows_)
      width = lerp(width, end_width_[row], kEverything ? eased(channel(Q::kWidth), stage.age) : stage.age);
    if (has_width_curve_) width = width * value_of(channel(Q::kWidth).over_life, stage.age);
    width = hn::Max(width, zero());
    if (kEverything && extras_.size) return extra_size(row, stage, width);
    return {width * all(frame_size_.x), width * all(frame_size_.y)};
  }

  HWY_INLINE V angle(size_t row, const Stage& stage) const {
    const V angle = spins_ ? angle_[row] + spin_[row] * stage.flight : angle_[row];
    return kEverything && extras_.angle ? extra_angle(row, stage, angle) : angle;
  }

  HWY_INLINE Colors color(size_t row, const Stage& stage) const {
    Colors color = value_of(style_.color, stage.age);
    if (has_opacity_curve_)
      color.a = color.a * clamp(value_of(channel(Q::kAlpha).over_life, stage.age), 0, 1);
    if (kEverything && extras_.color) add_tints(color, row, stage.age);
    return color;
  }

 private:
  using Q = Quantity;

  HWY_INLINE const Channel& channel(Q quantity) const { return program_.channels[quantity]; }

  HWY_INLINE Pair acceleration(size_t row) const {
    return ramp_.or_zero(row) + (kEverything ? scaled(all(gravity_), scale_[row]) : all(gravity_));
  }

  /// In pixels per tick.
  HWY_INLINE Pair rate(size_t row, const Stage& stage) const {
    return ballistic_ ? move_[row] + acceleration(row) * stage.flight : move_[row];
  }

  HWY_INLINE V coin(size_t row, Salt salt) const {
    return sign_of(chance(bits_of(load(pool_.data(kId) + row)), salt) - all(0.5f));
  }

  HWY_INLINE Pair extra_size(size_t row, const Stage& stage, V width) const {
    V height = width;
    if (style_.has_height) {
      height = ChannelInput(pool_, kHeight, channel(Q::kHeight)).at(row, stage.age);
      if (!channel(Q::kHeight).over_life.empty())
        height = height * value_of(channel(Q::kHeight).over_life, stage.age);
      height = hn::Max(height, zero());
    }
    Pair unit = all(frame_size_);
    if (style_.frames.widths.size() > 1)
      unit = {gather(style_.frames.widths, to_int(stage.frame)),
              gather(style_.frames.heights, to_int(stage.frame))};
    if (style_.flips_x) unit.x = unit.x * coin(row, Salt::kFlipX);
    if (style_.flips_y) unit.y = unit.y * coin(row, Salt::kFlipY);
    Pair size = scaled({width * unit.x, height * unit.y}, scale_[row]);
    if (view_.numbers->stretch > 0)
      size.x = size.x +
               hn::CopySign(length_of(rate(row, stage)) * all(view_.numbers->stretch * kTickRate), size.x);
    return extras_.reoriented ? scaled(size, all(view_.to_world.scale)) : size;
  }

  HWY_INLINE V extra_angle(size_t row, const Stage& stage, V angle) const {
    const Channel& rotation = channel(Q::kAngle);
    if (!rotation.over_life.empty()) angle = angle + value_of(rotation.over_life, stage.age);
    if (rotation.has_end) angle = angle + load(pool_.data(kTurn) + row) * eased(rotation, stage.age);
    if (style_.spin_up != 0)
      angle = angle + stage.flight * stage.flight * all(style_.spin_up * kPerTickSquared / 2);
    if (style_.face == Facing::kLaunch && pool_.stores(kSteer))
      angle = angle + load(pool_.data(kSteer) + row) * eased(channel(Q::kDirection), stage.age);
    const V handedness = sign_of(scale_[row]);
    if (style_.face == Facing::kTravel) {
      // One that has stuck keeps the direction that it arrived in.
      const Pair moving = rate(row, stage);
      const Pair heading =
          pick(dot(moving, moving) > zero(), moving, PairInput(pool_, motion_column(pool_, kVelocityX))[row]);
      angle = angle + angle_of({heading.x * handedness, heading.y});
    }
    angle = angle * handedness;
    return extras_.reoriented ? angle * all(view_.to_world.handedness()) + all(view_.to_world.degrees)
                              : angle;
  }

  /// One hash gives a random byte to each channel, which is as fine as a screen shows.
  HWY_INLINE void add_channels(Colors& color, size_t row, V age) const {
    const Bits id = bits_of(load(pool_.data(kId) + row));
    const Bits at_birth = random_bits(id, channel(Q::kRed).start_salt);
    const Bits at_death = random_bits(id, channel(Q::kRed).end_salt);
    const auto factor = [&](Q quantity, int index) HWY_ATTR {
      const auto value_in = [&](Range range, Bits bits) HWY_ATTR {
        const V value = all(range.from) + all((range.to - range.from) / 255) * byte_of(bits, index);
        return channel(quantity).least == 0 ? clamp(value, 0, 1) : value;
      };
      const Ends& ends = view_.numbers->ends[quantity];
      const V first = value_in(ends.start, at_birth);
      return clamp(channel(quantity).has_end ? lerp(first, value_in(ends.end, at_death), age) : first, 0, 1);
    };
    color = {color.r * factor(Q::kRed, 0), color.g * factor(Q::kGreen, 1), color.b * factor(Q::kBlue, 2),
             color.a * factor(Q::kAlpha, 3)};
  }

  HWY_INLINE void add_tints(Colors& color, size_t row, V age) const {
    if (style_.varies_channels) add_channels(color, row, age);
    if (pool_.stores(kTint)) color = tinted(color, bits_of(load(pool_.data(kTint) + row)));
    const Rgba& tint = view_.tint;
    color = {color.r * all(tint[0]), color.g * all(tint[1]), color.b * all(tint[2]), color.a * all(tint[3])};
  }

  const EmitterView& view_;
  const Program& program_;
  const Style& style_;
  const Pool& pool_;
  const float* births_;
  PairInput position_, ramp_, move_;
  Input life_, width_, end_width_, angle_, spin_, scale_;
  FramePicker frames_;
  bool has_width_curve_ = !channel(Q::kWidth).over_life.empty();
  bool has_opacity_curve_ = !channel(Q::kAlpha).over_life.empty();
  Vec2 gravity_, origin_, frame_size_;
  float per_life_, back_;
  uint32_t now_;
  bool ballistic_, grows_, spins_, animated_;
  Extras extras_;
};

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
