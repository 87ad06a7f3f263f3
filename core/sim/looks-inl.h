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

struct Look {
  Pair position;
  Pair size;
  V angle;
  V frame;
  Colors color;
  Mask alive;
};

class Looker {
 public:
  HWY_INLINE explicit Looker(const Sight& sight)
      : sight_(sight),
        emitter_(*sight.emitter),
        program_(*sight.program),
        pool_(*sight.pool),
        births_(pool_.data(kBirth)),
        position_(pool_, kX),
        velocity_(pool_, kVelocityX),
        ramp_(pool_, kRampX),
        life_(pool_, kLife),
        width_(pool_, kWidth),
        end_width_(pool_, kEndWidth),
        angle_(pool_, kAngle),
        spin_(pool_, kSpin),
        move_(pool_, pool_.stores(kMoveX) ? kMoveX : kVelocityX),
        gravity_(emitter_.forces.gravity * kPerTickSquared),
        origin_(sight.to_world.origin),
        frame_size_{program_.frame_widths[0], program_.frame_heights[0]},
        per_life_(1 / std::max(life_.constant, 1e-3f)),
        back_(sight.back),
        now_(pool_.now()),
        ballistic_(pool_.layout.ballistic),
        grows_(emitter_.size.end.has_value()),
        spins_(spin_.data != nullptr || spin_.constant != 0) {}

  /// Whether the emitter does without every feature that `look<false>` leaves out.
  HWY_INLINE bool is_plain() const {
    return (pool_.layout.stored & column_set(kScale, kTint, kHeadStart, kTurn, kSteer)) == 0 &&
           !program_.varies_channels && program_.width_ease.empty() && emitter_.rotation.acceleration == 0 &&
           !is_reoriented() && !is_tinted() && program_.rotation.empty() &&
           program_.artwork.frame_sizes.size() == 1 && !emitter_.sizing.separate_height && !needs_heading() &&
           emitter_.sprite.flip_x != Flip::kRandom && emitter_.sprite.flip_y != Flip::kRandom;
  }

  /// Readies the curves for those rows. Rows of like age need few of a curve's pieces.
  HWY_INLINE void focus(size_t first, size_t last) {
    float youngest = 0;
    float oldest = 1;
    if (pool_.dies_in_order()) {
      youngest = (pool_.age(last - 1) - 1) * per_life_;
      oldest = pool_.age(first) * per_life_;
    }
    youngest = std::min(youngest, 1.0f);
    width_curve_ = pieces_between(program_.width.pieces, youngest, oldest);
    opacity_curve_ = pieces_between(program_.opacity.pieces, youngest, oldest);
    colors_ = pieces_between(program_.color.pieces, youngest, oldest);
  }

  /// With `kEverything` false the rarer features are compiled out, which is right if is_plain().
  template <bool kEverything>
  HWY_INLINE Look look(size_t row) const {
    const Ages ages(births_ + row, now_);
    const V life = life_[row];
    V age = hn::Max(ages.age - all(back_), zero());
    V flight = hn::Max(ages.flight - all(back_), zero());
    V whole_life = life;
    if (kEverything && pool_.stores(kHeadStart)) {
      const V head_start = load(pool_.data(kHeadStart) + row);
      age = age + head_start;
      flight = flight + head_start;
      whole_life = life + head_start;
    }
    const V share =
        life_.data != nullptr ? life_share(age, whole_life) : hn::Min(age * all(per_life_), all(1));
    const V scale = kEverything ? Input(pool_, kScale)[row] : all(1);

    Look look{position_[row], {}, angle_[row], zero(), value_of(colors_, share), ages.age < life};
    Pair rate = move_[row];
    if (ballistic_) {
      const Pair acceleration =
          ramp_.or_zero(row) + (kEverything ? scaled(all(gravity_), scale) : all(gravity_));
      look.position = ballistic_position(look.position, rate, acceleration, flight);
      rate = rate + acceleration * flight;
    } else {
      look.position = look.position - rate * hn::Min(all(back_), ages.flight);
    }

    V width =
        grows_ ? lerp(width_[row], end_width_[row], kEverything ? eased(program_.width_ease, share) : share)
               : width_[row];
    if (!width_curve_.empty()) width = width * value_of(width_curve_, share);
    width = hn::Max(width, zero());
    look.size = {width * all(frame_size_.x), width * all(frame_size_.y)};
    if (spins_) look.angle = look.angle + spin_[row] * flight;
    if (!opacity_curve_.empty()) look.color.a = look.color.a * clamp(value_of(opacity_curve_, share), 0, 1);

    if constexpr (kEverything) {
      add_frame_and_size(look, row, width, age, share);
      add_turns(look, row, flight, share);
      add_orientation(look, row, rate, scale);
      add_tints(look, row, share);
    }
    look.position = look.position + all(origin_);
    return look;
  }

 private:
  HWY_INLINE bool is_reoriented() const { return sight_.to_world.scale != 1 || sight_.to_world.degrees != 0; }
  HWY_INLINE bool is_tinted() const { return sight_.tint != Rgba{1, 1, 1, 1}; }
  HWY_INLINE bool needs_heading() const {
    return emitter_.rotation.face == Facing::kTravel || emitter_.sizing.stretch > 0;
  }

  HWY_INLINE V frame_at(size_t row, V age, V share) const {
    const Flipbook& flipbook = emitter_.flipbook;
    const float frames = program_.clip_frames;
    const V first = Input(pool_, kFrame)[row];
    if (!plays_frames(flipbook) || frames == 1) return first;
    const V clip = flipbook.clips > 1 ? hn::Floor(first / all(frames)) * all(frames) : zero();
    const float cycle = flipbook.play == Playback::kBackAndForth ? 2 * frames - 2 : frames;
    // Multiplying before dividing keeps a frame's first tick exact.
    const V played = flipbook.fps > 0 ? age * all(flipbook.fps) / all(kTickRate)
                                      : hn::Min(share * all(cycle) + all(1e-5f), all(cycle - 0.5f));
    V frame = first - clip + hn::Floor(played);
    if (flipbook.play != Playback::kOnce) frame = frame - all(cycle) * hn::Floor(frame / all(cycle));
    if (flipbook.play == Playback::kBackAndForth) frame = hn::Min(frame, all(cycle) - frame);
    return clip + clamp(frame, 0, frames - 1);
  }

  HWY_INLINE void add_frame_and_size(Look& look, size_t row, V width, V age, V share) const {
    V height = width;
    if (emitter_.sizing.separate_height) {
      height = ramp_value(pool_, kHeight, emitter_.height, program_.height_ease, row, share);
      if (!program_.height.empty()) height = height * value_of(program_.height.pieces, share);
      height = hn::Max(height, zero());
    }
    Pair unit = all(frame_size_);
    if (program_.artwork.frame_sizes.size() > 1) look.frame = frame_at(row, age, share);
    if (program_.frame_widths.size() > 1) {
      unit = {gather(program_.frame_widths, to_int(look.frame)),
              gather(program_.frame_heights, to_int(look.frame))};
    }
    if (emitter_.sprite.flip_x == Flip::kRandom) unit.x = unit.x * coin(row, Draw::kFlipX);
    if (emitter_.sprite.flip_y == Flip::kRandom) unit.y = unit.y * coin(row, Draw::kFlipY);
    look.size = {width * unit.x, height * unit.y};
  }

  HWY_INLINE V coin(size_t row, Draw draw) const {
    return sign_of(chance(bits_of(load(pool_.data(kId) + row)), draw) - all(0.5f));
  }

  HWY_INLINE void add_turns(Look& look, size_t row, V flight, V share) const {
    const Rotation& rotation = emitter_.rotation;
    if (!program_.rotation.empty()) look.angle = look.angle + value_of(program_.rotation.pieces, share);
    if (rotation.end)
      look.angle = look.angle + load(pool_.data(kTurn) + row) * eased(program_.rotation_ease, share);
    if (rotation.acceleration != 0)
      look.angle = look.angle + flight * flight * all(rotation.acceleration * kPerTickSquared / 2);
    if (rotation.face == Facing::kLaunch && emitter_.steering.end)
      look.angle = look.angle + load(pool_.data(kSteer) + row) * eased(program_.steering_ease, share);
  }

  HWY_INLINE void add_orientation(Look& look, size_t row, Pair rate, V scale) const {
    look.size = scaled(look.size, scale);
    if (emitter_.sizing.stretch > 0) {
      look.size.x =
          look.size.x + hn::CopySign(length_of(rate) * all(emitter_.sizing.stretch * kTickRate), look.size.x);
    }
    if (emitter_.rotation.face == Facing::kTravel) {
      // One that has stuck keeps the direction that it arrived in.
      const Pair heading = pick(dot(rate, rate) > zero(), rate, velocity_[row]);
      look.angle = look.angle + angle_of({heading.x * sign_of(scale), heading.y});
    }
    look.angle = look.angle * sign_of(scale);
    if (!is_reoriented()) return;
    const Transform& to_world = sight_.to_world;
    look.position = on_axes(look.position, to_world.x_axis, to_world.y_axis);
    look.size = scaled(look.size, all(to_world.scale));
    look.angle = look.angle * all(to_world.handedness()) + all(to_world.degrees);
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

  HWY_INLINE void add_tints(Look& look, size_t row, V share) const {
    Colors& color = look.color;
    if (program_.varies_channels) add_channels(color, row, share);
    if (pool_.stores(kTint)) color = tinted(color, bits_of(load(pool_.data(kTint) + row)));
    if (!is_tinted()) return;
    const Rgba& tint = sight_.tint;
    color = {color.r * all(tint[0]), color.g * all(tint[1]), color.b * all(tint[2]), color.a * all(tint[3])};
  }

  const Sight& sight_;
  const Emitter& emitter_;
  const Program& program_;
  const Pool& pool_;
  const float* births_;
  PairInput position_, velocity_, ramp_;
  Input life_, width_, end_width_, angle_, spin_;
  PairInput move_;
  std::span<const Spline::Piece> width_curve_, opacity_curve_;
  std::span<const ColorRamp::Piece> colors_;
  Vec2 gravity_, origin_, frame_size_;
  float per_life_, back_;
  uint32_t now_;
  bool ballistic_, grows_, spins_;
};

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
