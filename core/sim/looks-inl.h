// The one definition of how a particle looks, shared by the draw list and by inspect().
#if defined(MOTE_LOOKS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_LOOKS_INL_H
#undef MOTE_LOOKS_INL_H
#else
#define MOTE_LOOKS_INL_H
#endif

#include "core/sim/columns-inl.h"
#include "core/sim/looks.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

/// Where in their lives a vector of particles is.
struct Stage {
  V share;
  V flight;  ///< Ticks of motion.
  V frame;
};

class FramePicker {
 public:
  HWY_INLINE FramePicker(const Flipbook& flipbook, const Program& program, const Pool& pool)
      : first_(pool, kFrame),
        frames_(program.clip_frames),
        cycle_(flipbook.play == Playback::kBackAndForth ? 2 * frames_ - 2 : frames_),
        fps_(flipbook.fps),
        play_(plays_frames(flipbook) && frames_ > 1 ? flipbook.play : Playback::kStill),
        has_rate_(fps_ > 0),
        has_clips_(flipbook.clips > 1) {}

  HWY_INLINE V at(size_t row, V age, V share) const {
    const V first = first_[row];
    if (play_ == Playback::kStill) return first;
    // Multiplying before dividing keeps a frame's first tick exact.
    const V played = has_rate_ ? age * all(fps_) / all(kTickRate)
                               : hn::Min(share * all(cycle_) + all(1e-5f), all(cycle_ - 0.5f));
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
class Looker {
 public:
  HWY_INLINE explicit Looker(const Sight& sight)
      : sight_(sight),
        emitter_(*sight.emitter),
        program_(*sight.program),
        pool_(*sight.pool),
        births_(pool_.data(kBirth)),
        position_(pool_, kX),
        ramp_(pool_, kRampX),
        move_(pool_, pool_.stores(kMoveX) ? kMoveX : kVelocityX),
        life_(pool_, kLife),
        width_(pool_, kWidth),
        end_width_(pool_, kEndWidth),
        angle_(pool_, kAngle),
        spin_(pool_, kSpin),
        scale_(pool_, kScale),
        frames_(emitter_.flipbook, program_, pool_),
        gravity_(emitter_.forces.gravity * kPerTickSquared),
        origin_(sight.to_world.origin),
        frame_size_{program_.frame_widths[0], program_.frame_heights[0]},
        per_life_(1 / std::max(life_.constant, 1e-3f)),
        back_(sight.back),
        now_(pool_.now()),
        ballistic_(pool_.layout.ballistic),
        grows_(emitter_.size.end.has_value()),
        spins_(!spin_.is_zero()),
        animated_(program_.artwork.frame_sizes.size() > 1),
        rare_(kEverything ? rare_looks(sight) : RareLooks{}) {}

  /// Readies the curves for those rows. Rows of like age need few of a curve's pieces.
  HWY_INLINE void focus(size_t first, size_t last) {
    if (!narrows_) return;
    const bool one_life = life_.data == nullptr;
    const float per_longest = one_life ? per_life_ : 0.999f / std::max(program_.longest_life, 1e-3f);
    const float youngest = std::min((pool_.age(last - 1) - 1) * per_longest, 1.0f);
    const float oldest = one_life ? pool_.age(first) * per_life_ : 1;
    width_curve_ = pieces_between(program_.width.pieces, youngest, oldest);
    opacity_curve_ = pieces_between(program_.opacity.pieces, youngest, oldest);
    colors_ = pieces_between(program_.color.pieces, youngest, oldest);
  }

  HWY_INLINE Mask alive(size_t row) const { return Ages(births_ + row, now_).age < life_[row]; }

  HWY_INLINE Stage stage(size_t row) const {
    const Ages ages(births_ + row, now_);
    V age = hn::Max(ages.age - all(back_), zero());
    V flight = hn::Max(ages.flight - all(back_), zero());
    V life = life_[row];
    if (kEverything && rare_.head_start) {
      const V head_start = load(pool_.data(kHeadStart) + row);
      age = age + head_start;
      flight = flight + head_start;
      life = life + head_start;
    }
    const V share = life_.data != nullptr ? life_share(age, life) : hn::Min(age * all(per_life_), all(1));
    return {share, flight, animated_ ? frames_.at(row, age, share) : zero()};
  }

  HWY_INLINE Pair position(size_t row, const Stage& stage) const {
    Pair place = position_[row];
    if (ballistic_) {
      place = ballistic_position(place, move_[row], acceleration(row), stage.flight);
    } else if (back_ > 0) {
      place = place - move_[row] * hn::Min(all(back_), Ages(births_ + row, now_).flight);
    }
    if (kEverything && rare_.reoriented)
      place = on_axes(place, sight_.to_world.x_axis, sight_.to_world.y_axis);
    return place + all(origin_);
  }

  HWY_INLINE Pair size(size_t row, const Stage& stage) const {
    V width = width_[row];
    if (grows_)
      width =
          lerp(width, end_width_[row], kEverything ? eased(program_.width_ease, stage.share) : stage.share);
    if (!width_curve_.empty()) width = width * value_of(width_curve_, stage.share);
    width = hn::Max(width, zero());
    if (kEverything && rare_.size) return rare_size(row, stage, width);
    return {width * all(frame_size_.x), width * all(frame_size_.y)};
  }

  HWY_INLINE V angle(size_t row, const Stage& stage) const {
    const V angle = spins_ ? angle_[row] + spin_[row] * stage.flight : angle_[row];
    return kEverything && rare_.angle ? rare_angle(row, stage, angle) : angle;
  }

  HWY_INLINE Colors color(size_t row, const Stage& stage) const {
    Colors color = value_of(colors_, stage.share);
    if (!opacity_curve_.empty()) color.a = color.a * clamp(value_of(opacity_curve_, stage.share), 0, 1);
    if (kEverything && rare_.color) add_tints(color, row, stage.share);
    return color;
  }

 private:
  HWY_INLINE Pair acceleration(size_t row) const {
    return ramp_.or_zero(row) + (kEverything ? scaled(all(gravity_), scale_[row]) : all(gravity_));
  }

  /// In pixels per tick.
  HWY_INLINE Pair rate(size_t row, const Stage& stage) const {
    return ballistic_ ? move_[row] + acceleration(row) * stage.flight : move_[row];
  }

  HWY_INLINE V coin(size_t row, Draw draw) const {
    return sign_of(chance(bits_of(load(pool_.data(kId) + row)), draw) - all(0.5f));
  }

  HWY_INLINE Pair rare_size(size_t row, const Stage& stage, V width) const {
    V height = width;
    if (emitter_.sizing.separate_height) {
      height = RampInput(pool_, kHeight, emitter_.height, program_.height_ease).at(row, stage.share);
      if (!program_.height.empty()) height = height * value_of(program_.height.pieces, stage.share);
      height = hn::Max(height, zero());
    }
    Pair unit = all(frame_size_);
    if (program_.frame_widths.size() > 1)
      unit = {gather(program_.frame_widths, to_int(stage.frame)),
              gather(program_.frame_heights, to_int(stage.frame))};
    if (emitter_.sprite.flip_x == Flip::kRandom) unit.x = unit.x * coin(row, Draw::kFlipX);
    if (emitter_.sprite.flip_y == Flip::kRandom) unit.y = unit.y * coin(row, Draw::kFlipY);
    Pair size = scaled({width * unit.x, height * unit.y}, scale_[row]);
    if (emitter_.sizing.stretch > 0)
      size.x = size.x +
               hn::CopySign(length_of(rate(row, stage)) * all(emitter_.sizing.stretch * kTickRate), size.x);
    return rare_.reoriented ? scaled(size, all(sight_.to_world.scale)) : size;
  }

  HWY_INLINE V rare_angle(size_t row, const Stage& stage, V angle) const {
    const Rotation& rotation = emitter_.rotation;
    if (!program_.rotation.empty()) angle = angle + value_of(program_.rotation.pieces, stage.share);
    if (rotation.end)
      angle = angle + load(pool_.data(kTurn) + row) * eased(program_.rotation_ease, stage.share);
    if (rotation.acceleration != 0)
      angle = angle + stage.flight * stage.flight * all(rotation.acceleration * kPerTickSquared / 2);
    if (rotation.face == Facing::kLaunch && emitter_.steering.end)
      angle = angle + load(pool_.data(kSteer) + row) * eased(program_.steering_ease, stage.share);
    const V handedness = sign_of(scale_[row]);
    if (rotation.face == Facing::kTravel) {
      // One that has stuck keeps the direction that it arrived in.
      const Pair moving = rate(row, stage);
      const Pair heading = pick(dot(moving, moving) > zero(), moving, PairInput(pool_, kVelocityX)[row]);
      angle = angle + angle_of({heading.x * handedness, heading.y});
    }
    angle = angle * handedness;
    return rare_.reoriented ? angle * all(sight_.to_world.handedness()) + all(sight_.to_world.degrees)
                            : angle;
  }

  /// One hash gives a byte of chance to each channel, which is as fine as a screen shows.
  HWY_INLINE void add_channels(Colors& color, size_t row, V share) const {
    const Channels& channels = emitter_.channels;
    const Bits id = bits_of(load(pool_.data(kId) + row));
    const Bits at_birth = random_bits(id, Draw::kChannels);
    const Bits at_death = random_bits(id, Draw::kEndChannels);
    const auto draw = [&](Range range, V byte) HWY_ATTR {
      const V value = all(range.from) + all((range.to - range.from) / 255) * byte;
      return channels.clamp_ends ? clamp(value, 0, 1) : value;
    };
    const auto factor = [&](Range start, const std::optional<Range>& end, int index) HWY_ATTR {
      const V first = draw(start, byte_of(at_birth, index));
      return clamp(end ? lerp(first, draw(*end, byte_of(at_death, index)), share) : first, 0, 1);
    };
    color = {color.r * factor(channels.red, channels.end_red, 0),
             color.g * factor(channels.green, channels.end_green, 1),
             color.b * factor(channels.blue, channels.end_blue, 2),
             color.a * factor(channels.alpha, channels.end_alpha, 3)};
  }

  HWY_INLINE void add_tints(Colors& color, size_t row, V share) const {
    if (program_.varies_channels) add_channels(color, row, share);
    if (pool_.stores(kTint)) color = tinted(color, bits_of(load(pool_.data(kTint) + row)));
    const Rgba& tint = sight_.tint;
    color = {color.r * all(tint[0]), color.g * all(tint[1]), color.b * all(tint[2]), color.a * all(tint[3])};
  }

  const Sight& sight_;
  const Emitter& emitter_;
  const Program& program_;
  const Pool& pool_;
  const float* births_;
  PairInput position_, ramp_, move_;
  Input life_, width_, end_width_, angle_, spin_, scale_;
  FramePicker frames_;
  std::span<const Spline::Piece> width_curve_ = program_.width.pieces,
                                 opacity_curve_ = program_.opacity.pieces;
  std::span<const ColorRamp::Piece> colors_ = program_.color.pieces;
  bool narrows_ = std::max({width_curve_.size(), opacity_curve_.size(), colors_.size()}) > 1 &&
                  pool_.layout.in_order && !pool_.stores(kHeadStart);
  Vec2 gravity_, origin_, frame_size_;
  float per_life_, back_;
  uint32_t now_;
  bool ballistic_, grows_, spins_, animated_;
  RareLooks rare_;
};

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
