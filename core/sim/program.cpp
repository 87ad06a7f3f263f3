#include "core/sim/program.h"

#include <map>
#include <utility>

#include "core/effect/limits.h"
#include "core/effect/ticks.h"
#include "core/effect/validate.h"
#include "core/sim/horizon.h"

namespace mote {
namespace {

/// What other emitters do to an emitter, and what its parents hand down.
struct Heritage {
  bool stirred = false;
  bool spawned = false;
  bool color = false;
  bool size = false;
};

constexpr size_t kSwaySamples = 2049;

bool is_zero(Range range) { return range == Range{}; }

void compile_curves(const Emitter& emitter, Program& program) {
  const auto over_time = [&](const Curve& curve) {
    return emitter.timing.duration > 0 ? Spline(curve) : Spline();
  };
  program.life_over_time = program.fixed_life > 0 ? Spline() : over_time(emitter.life.over_time);
  program.shape_over_time = over_time(emitter.shape.over_time);
  program.start_age_over_time = over_time(emitter.life.start_age_over_time);
  program.shape_height_over_time = over_time(
      emitter.shape.height_over_time.empty() ? emitter.shape.over_time : emitter.shape.height_over_time);
  program.launch_over_time = over_time(emitter.launch.over_time);
  program.speed_over_time = over_time(emitter.speed.over_time);
  program.width_over_time = over_time(emitter.size.over_time);
  program.height_over_time = over_time(emitter.height.over_time);
  program.speed = Spline(emitter.speed.over_life);
  program.width = Spline(emitter.size.over_life);
  program.height = Spline(emitter.height.over_life);
  program.rotation = Spline(emitter.rotation.over_life);
  program.opacity = Spline(emitter.color.opacity);
  program.noise = Spline(emitter.noise.over_life);
  program.taper = Spline(emitter.trail.taper);
  const auto ease = [](const auto& part) { return part.end ? Spline(part.ease) : Spline(); };
  program.speed_ease = ease(emitter.speed);
  program.steering_ease = ease(emitter.steering);
  program.drift_x_ease = ease(emitter.drift_x);
  program.drift_y_ease = ease(emitter.drift_y);
  program.width_ease = ease(emitter.size);
  program.height_ease = ease(emitter.height);
  program.rotation_ease = ease(emitter.rotation);
  program.sway = Spline(emitter.steering.sway).samples(kSwaySamples);
  program.color = ColorRamp(emitter.color.over_life);
  program.palette = ColorRamp(emitter.color.palette);
  program.trail_color = ColorRamp(emitter.trail.color);
}

void compile_frames(const Emitter& emitter, Program& program) {
  const std::vector<Vec2>& sizes = program.artwork.frame_sizes;
  const Sizing& sizing = emitter.sizing;
  const Vec2 largest{std::ranges::max(sizes, {}, &Vec2::x).x, std::ranges::max(sizes, {}, &Vec2::y).y};
  const bool all_alike = std::ranges::count(sizes, sizes[0]) == std::ssize(sizes);
  for (size_t i = 0; i < (all_alike ? 1 : sizes.size()); ++i) {
    Vec2 unit = sizing.each_frame ? sizes[i] : largest;
    if (sizing.mode == SizeMode::kWidth && !sizing.separate_height) unit.y = unit.x;
    if (sizing.mode == SizeMode::kPercent) unit = {100, 100};
    program.frame_widths.push_back(sizes[i].x / std::max(unit.x, 1.0f) *
                                   (emitter.sprite.flip_x == Flip::kAlways ? -1.0f : 1.0f));
    program.frame_heights.push_back(sizes[i].y / std::max(unit.y, 1.0f) *
                                    (emitter.sprite.flip_y == Flip::kAlways ? -1.0f : 1.0f));
  }
  const Flipbook& flipbook = emitter.flipbook;
  const size_t clips = plays_frames(flipbook) ? static_cast<size_t>(flipbook.clips) : 1;
  program.clip_frames = static_cast<float>(std::max<size_t>(sizes.size() / clips, 1));
  if (sizes.size() > 1 && flipbook.ends_particle && flipbook.play == Playback::kOnce && flipbook.fps > 0)
    program.fixed_life = std::min(program.clip_frames * kTickRate / flipbook.fps, kMaxSeconds * kTickRate);
}

void compile_trail(const Trail& trail, Program& program) {
  if (trail.kind == TrailKind::kNone) return;
  const bool ribbon = trail.kind == TrailKind::kRibbon;
  const int64_t span =
      ribbon ? to_ticks(trail.length) : static_cast<int64_t>(std::ceil(program.longest_life)) + 1;
  program.trail_interval = (span + trail.points - 2) / (trail.points - 1);
  if (const int64_t seamless = program.schedule.seamless(); seamless > 0) {
    // Points must fall on the same ticks of every loop. A loop too short for that keeps its spacing.
    while (program.trail_interval < seamless && seamless % program.trail_interval != 0)
      ++program.trail_interval;
  }
  // Besides the span: a point beyond each end, and the place of birth.
  program.layout.trail_slots =
      static_cast<size_t>((span + program.trail_interval - 1) / program.trail_interval) + 3;
  program.layout.linger = static_cast<float>(ribbon ? span : to_ticks(trail.linger));
}

/// Decides which columns are stored; a feature that is off adds none.
class LayoutPlanner {
 public:
  LayoutPlanner(const Effect& effect, const Emitter& emitter, Heritage heritage, Program& program)
      : effect_(effect), emitter_(emitter), heritage_(heritage), program_(program), layout_(program.layout) {}

  void plan() {
    layout_.constants[kScale] = 1;
    layout_.constants[kTint] = std::bit_cast<float>(UINT32_MAX);
    store_if(true, kBirth, kX, kY, kVelocityX, kVelocityY);
    const Range life = life_in_ticks(emitter_, program_);
    drawn(kLife, life, 1,
          bound("life.") || !program_.life_over_time.empty() || emitter_.emission.chance < 1 ||
              (program_.fixed_life > 0 && emitter_.flipbook.random_start));
    if (life.high() <= 0) layout_.constants[kLife] = kNeverBorn;
    store_if(!is_zero(emitter_.life.start_age), kHeadStart, kLife);
    layout_.in_order = !heritage_.spawned && emitter_.emission.per_distance == 0;
    plan_looks();
    plan_steering();
    plan_motion();
    note_rare_looks();
  }

 private:
  void plan_looks() {
    const bool own_sizes = heritage_.size || bound("size.") || bound("height.");
    const auto plan_size = [&](Column start, const Ramp& ramp, const Spline& over_time) {
      plan_ramp(start, ramp, own_sizes || !over_time.empty() || emitter_.sizing.clamp_ends);
    };
    plan_size(kWidth, emitter_.size, program_.width_over_time);
    if (emitter_.sizing.separate_height) plan_size(kHeight, emitter_.height, program_.height_over_time);
    drawn(kAngle, emitter_.rotation.start, 1, emitter_.rotation.face == Facing::kLaunch);
    store_if(emitter_.rotation.end.has_value(), kTurn);
    drawn(kSpin, emitter_.rotation.spin, kTickSeconds, bound("rotation."));
    store_if(heritage_.color || !emitter_.color.palette.empty(), kTint);
    const Flipbook& flipbook = emitter_.flipbook;
    store_if(program_.artwork.frame_sizes.size() > 1 &&
                 (flipbook.random_start || !plays_frames(flipbook) || flipbook.clips > 1),
             kFrame);
    store_if(emitter_.sprite.flip_x == Flip::kRandom || emitter_.sprite.flip_y == Flip::kRandom, kId);
    program_.varies_channels = emitter_.channels != Channels{};
    store_if(program_.varies_channels, kId);
  }

  void note_rare_looks() {
    const auto stores = [&](Column column) { return (layout_.stored & column_set(column)) != 0; };
    const Sprite& sprite = emitter_.sprite;
    const Rotation& rotation = emitter_.rotation;
    program_.rare_looks = {.head_start = stores(kHeadStart),
                           .size = emitter_.sizing.separate_height || emitter_.sizing.stretch > 0 ||
                                   !program_.width_ease.empty() || program_.frame_widths.size() > 1 ||
                                   sprite.flip_x == Flip::kRandom || sprite.flip_y == Flip::kRandom,
                           .angle = !program_.rotation.empty() || stores(kTurn) || stores(kSteer) ||
                                    rotation.acceleration != 0 || rotation.face == Facing::kTravel,
                           .color = program_.varies_channels || stores(kTint)};
  }

  /// The end's column follows the start's.
  void plan_ramp(Column start, const Ramp& ramp, bool differs_anyway) {
    drawn(start, ramp.start, 1, differs_anyway);
    if (ramp.end) drawn(static_cast<Column>(start + 1), *ramp.end, 1, differs_anyway || ramp.relative);
  }

  void plan_steering() {
    program_.steered = !program_.speed_ease.empty() || emitter_.steering.end || !program_.sway.empty();
    store_if(program_.steered, kRampX, kRampY, kSpeed);
    store_if(program_.steered && emitter_.speed.end, kEndSpeed);
    store_if(emitter_.steering.end.has_value(), kSteer);
    store_if(!program_.sway.empty(), kTravelled);
    const auto drifts = [](const Ramp& axis) { return !is_zero(axis.start) || axis.end; };
    program_.drifts = drifts(emitter_.drift_x) || drifts(emitter_.drift_y);
    plan_ramp(kDriftX, emitter_.drift_x, false);
    plan_ramp(kDriftY, emitter_.drift_y, false);
  }

  void plan_motion() {
    const Forces& forces = emitter_.forces;
    const Ramp& speed = emitter_.speed;
    store_if(
        speed.end && (speed.start.varies() || speed.end != speed.start || speed.relative || bound("speed.")),
        kRampX, kRampY);
    store_if(forces.drag.varies() || (!is_zero(forces.drag) && bound("forces.drag")), kDragFactor);
    drawn(kRadial, forces.radial, kTickSeconds * kTickSeconds, bound("forces.radial"));
    drawn(kTangential, forces.tangential, kTickSeconds * kTickSeconds, bound("forces.tangential"));
    drawn(kOrbit, forces.orbit, kTickSeconds, bound("forces.orbit"));
    store_if(!is_zero(forces.radial) || !is_zero(forces.tangential) || !is_zero(forces.orbit) ||
                 bound("forces.orbit"),
             kOriginX, kOriginY);
    if (emitter_.stir.on) drawn(kStirSpeed, emitter_.stir.speed, 1, false);

    const auto acts = [&](const auto& force) { return forces.groups.has(force.group); };

    const Response response = emitter_.collision.response;
    const bool displaced = !program_.speed.empty() || program_.steered || program_.drifts ||
                           !is_zero(emitter_.life.start_age) || forces.wind != Vec2{} ||
                           !is_zero(forces.orbit) || emitter_.noise.strength != 0 ||
                           response != Response::kNone || std::ranges::any_of(effect_.vortices, acts) ||
                           heritage_.stirred || layout_.trail_slots > 0;
    store_if(displaced, kMoveX, kMoveY);

    const bool hits_heard = response != Response::kNone &&
                            (emitter_.events.collision ||
                             std::ranges::count(emitter_.spawns, Trigger::kCollision, &Spawn::on) > 0);
    store_if(hits_heard, kContact, kHitX, kHitY);
    store_if(response == Response::kStick || (response != Response::kNone && emitter_.events.death),
             kContact);
    store_if(response == Response::kDie, kLife);
    store_if(!emitter_.spawns.empty(), kId);
    program_.watched = hits_heard || emitter_.events.death || !emitter_.spawns.empty();

    layout_.ballistic = !displaced && !program_.watched && !emitter_.stir.on &&
                        !emitter_.collision.each_other && forces.speed_limit == 0 && is_zero(forces.drag) &&
                        (layout_.stored & column_set(kOriginX)) == 0 && !bound("forces.") &&
                        std::ranges::none_of(effect_.attractors, acts);
  }

  template <class... Columns>
  void store_if(bool needed, Columns... columns) {
    if (needed) layout_.stored |= column_set(columns...);
  }

  void drawn(Column column, Range range, float unit, bool differs_anyway) {
    layout_.constants[column] = range.from * unit;
    store_if(range.varies() || differs_anyway, column);
  }

  bool bound(std::string_view prefix) const {
    return std::ranges::any_of(emitter_.bindings,
                               [&](const Binding& binding) { return binding.property.starts_with(prefix); });
  }

  const Effect& effect_;
  const Emitter& emitter_;
  Heritage heritage_;
  Program& program_;
  PoolLayout& layout_;
};

Program compile(const Effect& effect, const Emitter& emitter, Artwork artwork, Heritage heritage,
                size_t& pieces_left) {
  Program program;
  program.key = static_cast<uint32_t>(identity(emitter));
  program.schedule = Schedule(emitter, to_ticks(effect.period));
  program.shape = ShapeTable(emitter.shape, std::exchange(artwork.mask, nullptr), pieces_left);
  program.is_spawned = heritage.spawned;
  program.artwork = std::move(artwork);
  if (emitter.emission.cap > 0) program.cap = static_cast<size_t>(emitter.emission.cap);
  for (const Binding& binding : emitter.bindings) {
    program.bindings.push_back({static_cast<size_t>(index_of(effect.parameters, binding.parameter)),
                                table<Emitter>().find(binding.property), binding.factor});
  }
  compile_frames(emitter, program);
  compile_curves(emitter, program);
  const float life = life_in_ticks(emitter, program).high();
  // A bound life is rounded again after it is scaled.
  const float factor = program.fixed_life > 0 ? 1 : largest_factor(emitter, "life.seconds");
  program.longest_life =
      std::clamp((factor == 1 ? life : (life + 1) * factor + 1) * program.life_over_time.ceiling, 0.0f,
                 kMaxSeconds * kTickRate);
  compile_trail(emitter.trail, program);
  LayoutPlanner(effect, emitter, heritage, program).plan();
  return program;
}

}  // namespace

Range life_in_ticks(const Emitter& emitter, const Program& program) {
  if (program.fixed_life > 0) return program.fixed_life;
  const Range seconds = emitter.life.seconds;
  return {static_cast<float>(to_ticks(seconds.from)), static_cast<float>(to_ticks(seconds.to))};
}

CompiledEffect::CompiledEffect(Effect source, std::vector<Artwork> artwork, size_t& pieces_left)
    : effect(std::move(source)),
      order(parents_first(effect)),
      prewarm(to_ticks(effect.prewarm)),
      period(to_ticks(effect.period)) {
  const std::vector<Emitter>& emitters = effect.emitters;
  std::map<std::string_view, size_t> by_name;
  for (size_t i = 0; i < emitters.size(); ++i) by_name[emitters[i].name] = i;
  std::vector<Heritage> heritage(emitters.size());
  for (const Emitter& stirrer : emitters) {
    for (size_t i = 0; i < emitters.size() && stirrer.stir.on; ++i)
      heritage[i].stirred = heritage[i].stirred || is_stirred_by(emitters[i], stirrer);
  }
  programs.resize(emitters.size());
  for (const size_t i : order) {
    programs[i] = compile(effect, emitters[i], std::move(artwork[i]), heritage[i], pieces_left);
    for (const Spawn& spawn : emitters[i].spawns) {
      Heritage& child = heritage[programs[i].spawn_targets.emplace_back(by_name.at(spawn.emitter))];
      child = {child.stirred, true, child.color || spawn.inherit_color, child.size || spawn.inherit_size};
    }
    births_end = std::max(births_end, programs[i].schedule.end());
    stirs = stirs || emitters[i].stir.on;
    collides = collides || emitters[i].collision.response != Response::kNone;
  }
  horizon = find_horizon(*this);
  length = find_length(*this);
}

}  // namespace mote
