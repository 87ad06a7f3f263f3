#include "core/compile/channels.h"

#include "core/effect/property.h"

namespace mote {
namespace {

using Q = Quantity;

Ends ends_of(Range start, const std::optional<Range>& end = {}) { return {start, end.value_or(Range{})}; }

/// A number that can be bound must arrive here as it is, for tracks to find it.
Numbers numbers_of(const Emitter& e) {
  const bool aims_by_angle = e.launch.aim == Aim::kAngle;
  Numbers numbers{.ends = {},
                  .offset = e.offset,
                  .shape_size = e.shape.size,
                  .gravity = e.forces.gravity,
                  .wind = e.forces.wind,
                  .per_tick_extra = e.emission.per_tick_extra,
                  .rate = e.emission.rate,
                  .per_distance = e.emission.per_distance,
                  .radius = e.shape.radius,
                  .inner_radius = e.shape.kind == ShapeKind::kCircle ? 0 : e.shape.inner_radius,
                  .spread = aims_by_angle ? 0 : e.launch.spread,
                  .stretch = e.sizing.stretch,
                  .vortex_scale = e.stir.scale};
  PerQuantity<Ends>& ends = numbers.ends;
  ends[Q::kLife] = ends_of(e.life.seconds);
  ends[Q::kStartAge] = ends_of(e.life.start_age);
  ends[Q::kShapeWidth] = ends[Q::kShapeHeight] = ends_of(e.shape.per_loop);
  ends[Q::kDirection] = ends_of(aims_by_angle ? e.launch.angle : e.launch.turn, e.steering.end);
  ends[Q::kDistance] = ends_of(e.launch.distance, e.launch.end_distance);
  ends[Q::kSpeed] = ends_of(e.speed.start, e.speed.end);
  ends[Q::kDriftX] = ends_of(e.drift_x.start, e.drift_x.end);
  ends[Q::kDriftY] = ends_of(e.drift_y.start, e.drift_y.end);
  ends[Q::kWidth] = ends_of(e.size.start, e.size.end);
  ends[Q::kHeight] = ends_of(e.height.start, e.height.end);
  ends[Q::kAngle] = ends_of(e.rotation.start, e.rotation.end);
  ends[Q::kSpin] = ends_of(e.rotation.spin);
  ends[Q::kRed] = ends_of(e.channels.red, e.channels.end_red);
  ends[Q::kGreen] = ends_of(e.channels.green, e.channels.end_green);
  ends[Q::kBlue] = ends_of(e.channels.blue, e.channels.end_blue);
  ends[Q::kAlpha] = ends_of(e.channels.alpha, e.channels.end_alpha);
  ends[Q::kDrag] = ends_of(e.forces.drag);
  ends[Q::kRadial] = ends_of(e.forces.radial);
  ends[Q::kTangential] = ends_of(e.forces.tangential);
  ends[Q::kOrbit] = ends_of(e.forces.orbit);
  ends[Q::kNoise] = ends_of(e.noise.strength);
  ends[Q::kVortexSpeed] = ends_of(e.stir.speed);
  ends[Q::kTrailWidth] = ends_of(e.trail.width);
  return numbers;
}

/// For any part of the model that has an end, an ease and `relative`.
template <class Part>
Channel eased_channel(const Part& part, Salt start, Salt end) {
  return {.start_salt = start,
          .end_salt = end,
          .has_end = part.end.has_value(),
          .is_relative = part.relative,
          .ease = part.end ? Spline(part.ease) : Spline()};
}

PerQuantity<Channel> channels_of(const Emitter& e, bool has_fixed_life) {
  const auto over_time = [&](const Curve& curve) { return e.timing.duration > 0 ? Spline(curve) : Spline(); };
  const auto ramp = [&](const Ramp& part, Salt start, Salt end) {
    Channel channel = eased_channel(part, start, end);
    channel.over_life = Spline(part.over_life);
    channel.over_time = over_time(part.over_time);
    return channel;
  };
  PerQuantity<Channel> channels;
  channels[Q::kLife] = {.start_salt = Salt::kLife,
                        .is_per_loop = e.life.shared,
                        .over_time = has_fixed_life ? Spline() : over_time(e.life.over_time)};
  channels[Q::kStartAge] = {.start_salt = Salt::kStartAge,
                            .is_per_loop = e.life.shared,
                            .over_time = over_time(e.life.start_age_over_time)};
  channels[Q::kShapeWidth] = {
      .start_salt = Salt::kShapeScale, .is_per_loop = true, .over_time = over_time(e.shape.over_time)};
  channels[Q::kShapeHeight] = channels[Q::kShapeWidth];
  if (!e.shape.height_over_time.empty())
    channels[Q::kShapeHeight].over_time = over_time(e.shape.height_over_time);
  channels[Q::kDirection] = eased_channel(e.steering, Salt::kDirection, Salt::kEndDirection);
  channels[Q::kDirection].is_relative = e.steering.relative || e.launch.aim != Aim::kAngle;
  channels[Q::kDirection].over_time = over_time(e.launch.over_time);
  channels[Q::kDistance] = {Salt::kDistance, Salt::kEndDistance, e.launch.end_distance.has_value()};
  channels[Q::kSpeed] = ramp(e.speed, Salt::kStartSpeed, Salt::kEndSpeed);
  channels[Q::kDriftX] = eased_channel(e.drift_x, Salt::kDriftX, Salt::kEndDriftX);
  channels[Q::kDriftY] = eased_channel(e.drift_y, Salt::kDriftY, Salt::kEndDriftY);
  channels[Q::kWidth] = ramp(e.size, Salt::kStartWidth, Salt::kEndWidth);
  channels[Q::kWidth].is_centred = e.sizing.between_draws;
  channels[Q::kHeight] = ramp(e.height, Salt::kStartHeight, Salt::kEndHeight);
  channels[Q::kWidth].least = channels[Q::kHeight].least = e.sizing.clamp_ends ? 0 : Channel::kNoLeast;
  channels[Q::kAngle] = eased_channel(e.rotation, Salt::kAngle, Salt::kEndAngle);
  channels[Q::kAngle].over_life = Spline(e.rotation.over_life);
  const Channels& c = e.channels;
  for (const auto& [quantity, end] : {std::pair(Q::kRed, c.end_red),
                                      {Q::kGreen, c.end_green},
                                      {Q::kBlue, c.end_blue},
                                      {Q::kAlpha, c.end_alpha}})
    channels[quantity] = {.start_salt = Salt::kChannels,
                          .end_salt = Salt::kEndChannels,
                          .has_end = end.has_value(),
                          .least = c.clamp_ends ? 0 : Channel::kNoLeast};
  channels[Q::kAlpha].over_life = Spline(e.color.opacity);
  for (const auto& [quantity, salt] : {std::pair(Q::kSpin, Salt::kSpin),
                                       {Q::kDrag, Salt::kDrag},
                                       {Q::kRadial, Salt::kRadial},
                                       {Q::kTangential, Salt::kTangential},
                                       {Q::kOrbit, Salt::kOrbit},
                                       {Q::kVortexSpeed, Salt::kVortexSpeed}})
    channels[quantity].start_salt = salt;
  channels[Q::kNoise].over_life = Spline(e.noise.over_life);
  channels[Q::kTrailWidth].over_life = Spline(e.trail.taper);
  return channels;
}

/// A binding gets a track for each of the numbers that change with its property.
void add_tracks(const Effect& effect, Emitter emitter, const Binding& binding, Program& program) {
  using Floats = std::array<float, sizeof(Numbers) / sizeof(float)>;
  const Property<Emitter>& property = *table<Emitter>().find(binding.property);
  Value value = property.get(emitter);
  for_each_number(value, [](float& number) { number = number == 0 ? 1 : 0; });
  property.set(emitter, value);
  const auto before = std::bit_cast<Floats>(program.numbers);
  const auto after = std::bit_cast<Floats>(numbers_of(emitter));
  for (size_t i = 0; i < before.size(); ++i) {
    if (before[i] == after[i]) continue;
    program.tracks.push_back({i * sizeof(float),
                              static_cast<size_t>(index_of(effect.parameters, binding.parameter)),
                              binding.factor,
                              {property.info.clamped(-INFINITY), property.info.clamped(INFINITY)}});
  }
}

}  // namespace

void compile_channels(const Effect& effect, const Emitter& emitter, Program& program) {
  program.numbers = numbers_of(emitter);
  program.channels = channels_of(emitter, program.fixed_life > 0);
  for (const Binding& binding : emitter.bindings) add_tracks(effect, emitter, binding, program);
}

std::optional<Range> track_factors(const Program& program, const void* member, size_t size) {
  const auto first =
      static_cast<size_t>(static_cast<const char*>(member) - reinterpret_cast<const char*>(&program.numbers));
  std::optional<Range> factors;
  for (size_t offset = first; offset < first + size && !factors; offset += sizeof(float)) {
    for (const Track& track : program.tracks) {
      if (track.offset != offset) continue;
      const Range before = factors.value_or(1);
      factors = Range(before.from * std::min(track.factor.low(), 1.0f),
                      std::min(before.to * std::max(track.factor.high(), 1.0f), 1e6f));
    }
  }
  return factors;
}

}  // namespace mote
