#include "core/compile/compile.h"

#include <map>

#include "core/compile/channels.h"
#include "core/compile/horizon.h"
#include "core/compile/layout.h"
#include "core/compile/reach.h"
#include "core/effect/blending.h"
#include "core/effect/limits.h"
#include "core/effect/validate.h"

namespace mote {
namespace {

uint8_t group_bit(int group) { return static_cast<uint8_t>(1 << (group - 1)); }

Births births_of(const Emitter& emitter, int64_t period) {
  const Emission& emission = emitter.emission;
  return {Schedule(emitter, period),
          static_cast<uint32_t>(emission.wave),
          emission.per_tick,
          emission.minimum,
          emission.cap > 0 ? static_cast<size_t>(emission.cap) : SIZE_MAX,
          emission.chance,
          !emission.on_tick,
          emitter.launch.inherit_velocity};
}

Region::Kind region_kind(const Shape& shape, Aim aim) {
  using enum ShapeKind;
  if (shape.kind == kPoint && aim == Aim::kAngle) return Region::kNone;
  if (shape.kind == kLine) return Region::kLine;
  if (shape.kind == kRectangle) return Region::kBox;
  if (shape.kind == kEllipse) return Region::kEllipse;
  if (shape.kind == kCircle || shape.kind == kRing || shape.kind == kArc)
    return shape.edge ? Region::kRim : Region::kDisc;
  return Region::kPoint;
}

Region region_of(const Emitter& emitter, const Image* mask, size_t& pieces_left) {
  const Shape& shape = emitter.shape;
  const Aim aim = emitter.launch.aim;
  Region region;
  region.table = ShapeTable(shape, mask, pieces_left);
  region.kind = region.table.empty() ? region_kind(shape, aim) : Region::kTable;
  if (shape.kind == ShapeKind::kArc) region.arc = shape.arc;
  region.length = shape.length;
  region.squash = shape.squash;
  region.is_even_by_radius = shape.by_radius;
  if (shape.rotation != 0) region.turn = unit_vector(shape.rotation);
  if (shape.kind != ShapeKind::kPoint) region.scatter = shape.scatter;

  const bool is_open = shape.kind == ShapeKind::kLine || shape.kind == ShapeKind::kLines;
  const bool is_closed = !is_open && region.arc.high() - region.arc.low() >= 360;
  using Turns = Region::Turns;
  region.places = {static_cast<uint32_t>(shape.places), !shape.edge && !is_open ? Turns::kCentred
                                                        : is_closed             ? Turns::kClosed
                                                                                : Turns::kOpen};
  region.swaps_axes = !shape.edge && (region.kind == Region::kDisc || region.kind == Region::kEllipse);
  region.directions = static_cast<uint32_t>(emitter.launch.directions);
  region.outwards = aim == Aim::kAngle ? 0.0f : aim == Aim::kOutward ? 1.0f : -1.0f;
  return region;
}

Motion motion_of(const Emitter& emitter, const PerQuantity<Channel>& channels) {
  constexpr size_t kSwaySamples = 2049;
  const auto drifts = [](const Ramp& axis) { return axis.start != Range{} || axis.end; };
  Motion motion;
  motion.sway = Spline(emitter.steering.sway).samples(kSwaySamples);
  motion.sway_length = emitter.steering.sway_length;
  motion.is_steered =
      !channels[Quantity::kSpeed].ease.empty() || emitter.steering.end || !motion.sway.empty();
  motion.drifts = drifts(emitter.drift_x) || drifts(emitter.drift_y);
  motion.needs_age = motion.is_steered || motion.drifts || !emitter.speed.over_life.empty() ||
                     !emitter.noise.over_life.empty();
  motion.leads_gravity = emitter.forces.true_arc;
  motion.groups = emitter.forces.groups.bits;
  motion.speed_limit = emitter.forces.speed_limit;
  motion.noise_scale = emitter.noise.scale;
  motion.noise_churn = emitter.noise.churn;
  motion.noise_scroll = emitter.noise.scroll;
  if (emitter.stir.on)
    motion.vortex = Force{.group = group_bit(emitter.stir.group), .hold = emitter.stir.hold};
  return motion;
}

Frames frames_of(const Emitter& emitter, const Artwork& artwork) {
  const std::vector<Vec2>& sizes = artwork.frame_sizes;
  const Sizing& sizing = emitter.sizing;
  const Flipbook& flipbook = emitter.flipbook;
  Frames frames;
  const Vec2 largest{std::ranges::max(sizes, {}, &Vec2::x).x, std::ranges::max(sizes, {}, &Vec2::y).y};
  const bool all_alike = std::ranges::count(sizes, sizes[0]) == std::ssize(sizes);
  for (size_t i = 0; i < (all_alike ? 1 : sizes.size()); ++i) {
    Vec2 unit = sizing.each_frame ? sizes[i] : largest;
    if (sizing.mode == SizeMode::kWidth && !sizing.separate_height) unit.y = unit.x;
    if (sizing.mode == SizeMode::kPercent) unit = {100, 100};
    frames.widths.push_back(sizes[i].x / std::max(unit.x, 1.0f) *
                            (emitter.sprite.flip_x == Flip::kAlways ? -1.0f : 1.0f));
    frames.heights.push_back(sizes[i].y / std::max(unit.y, 1.0f) *
                             (emitter.sprite.flip_y == Flip::kAlways ? -1.0f : 1.0f));
  }
  const bool plays = plays_frames(flipbook);
  frames.first_sprite = artwork.first_sprite;
  frames.count = static_cast<uint32_t>(sizes.size());
  frames.first = flipbook.play == Playback::kInTurn ? Frames::kInTurn
                 : flipbook.random_start || !plays  ? Frames::kRandom
                                                    : Frames::kFirst;
  frames.clip = static_cast<float>(
      std::max<size_t>(sizes.size() / (plays ? static_cast<size_t>(flipbook.clips) : 1), 1));
  frames.play = plays && frames.clip > 1 ? flipbook.play : Playback::kStill;
  frames.has_clips = flipbook.clips > 1;
  frames.fps = flipbook.fps;
  return frames;
}

Style style_of(const Emitter& emitter, const Artwork& artwork) {
  const Sprite& sprite = emitter.sprite;
  const auto [source, destination] = blend_factors(sprite);
  return {.color = ColorRamp(emitter.color.over_life),
          .palette = ColorRamp(emitter.color.palette),
          .frames = frames_of(emitter, artwork),
          .extras = {},
          .face = emitter.rotation.face,
          .spin_up = emitter.rotation.acceleration,
          .has_height = emitter.sizing.separate_height,
          .flips_x = sprite.flip_x == Flip::kRandom,
          .flips_y = sprite.flip_y == Flip::kRandom,
          .varies_channels = emitter.channels != Channels{},
          .premultiplies = premultiplies_color(sprite),
          .snaps = sprite.snap,
          .is_visible = sprite.visible,
          .newest_behind = sprite.newest_behind,
          .pivot = sprite.pivot,
          .layer = emitter.layer,
          .texture = artwork.texture,
          .blend = sprite.blend,
          .source = source,
          .destination = destination};
}

void compile_trail(const Trail& trail, uint32_t sprite, Program& program) {
  if (trail.kind == TrailKind::kNone) return;
  const bool ribbon = trail.kind == TrailKind::kRibbon;
  const int64_t span =
      ribbon ? to_ticks(trail.length) : static_cast<int64_t>(std::ceil(program.longest_life)) + 1;
  int64_t interval = (span + trail.points - 2) / (trail.points - 1);
  // Points must fall on the same ticks of every seamless loop. A loop too short for that keeps its spacing.
  for (const int64_t seamless = program.births.schedule.seamless();
       interval < seamless && seamless % interval != 0;)
    ++interval;
  program.trail = {ribbon, interval, sprite, ColorRamp(trail.color)};
  // Besides the span, a point beyond each end.
  program.layout.trail_slots = static_cast<size_t>((span + interval - 1) / interval) + 2;
  program.layout.linger = static_cast<float>(ribbon ? span : to_ticks(trail.linger));
}

float longest_life(const Program& program) {
  const float life = program.life_in_ticks(program.numbers).high();
  // A life with a track is rounded again after it is scaled.
  const float factor =
      program.fixed_life > 0 ? 1 : largest_factor(program, program.numbers.ends[Quantity::kLife]);
  return std::clamp(
      (factor == 1 ? life : (life + 1) * factor + 1) * program.channels[Quantity::kLife].over_time.ceiling,
      0.0f, kMaxSeconds * kTickRate);
}

void compile_emitter(const Effect& effect, const Emitter& emitter, const Artwork& artwork,
                     size_t& pieces_left, Program& program) {
  program.name = emitter.name;
  program.key = static_cast<uint32_t>(identity(emitter));
  program.is_local = emitter.space == Space::kLocal;
  program.reports_hits = emitter.events.collision;
  program.reports_deaths = emitter.events.death;
  program.births = births_of(emitter, to_ticks(effect.period));
  program.region = region_of(emitter, artwork.mask, pieces_left);
  program.style = style_of(emitter, artwork);
  const Flipbook& flipbook = emitter.flipbook;
  if (artwork.frame_sizes.size() > 1 && flipbook.ends_particle && flipbook.play == Playback::kOnce &&
      flipbook.fps > 0)
    program.fixed_life =
        std::min(program.style.frames.clip * kTickRate / flipbook.fps, kMaxSeconds * kTickRate);
  compile_channels(effect, emitter, program);
  program.motion = motion_of(emitter, program.channels);
  const Collision& hits = emitter.collision;
  program.collisions = {hits.response,   hits.response == Response::kNone ? uint8_t{0} : hits.groups.bits,
                        hits.each_other, hits.bounce,
                        hits.friction,   hits.radius};
  program.longest_life = longest_life(program);
  compile_trail(emitter.trail, artwork.trail_sprite, program);
}

void note_in_effect(const Program& program, CompiledEffect& compiled) {
  compiled.births_end = std::max(compiled.births_end, program.births.schedule.end());
  compiled.force_groups |= program.motion.groups;
  compiled.collider_groups |= program.collisions.groups;
  compiled.has_vortex_particles |= program.motion.vortex.has_value();
  compiled.has_brief_emitters |= program.longest_life <= kBriefLife;
  compiled.has_events |= program.reports_hits || program.reports_deaths;
  compiled.emits_by_distance |= program.numbers.per_distance > 0;
}

}  // namespace

Force compile(const Vortex& vortex) {
  return {Force::kVortex, group_bit(vortex.group), vortex.position, vortex.speed, vortex.scale, vortex.hold};
}

Force compile(const Attractor& attractor) {
  return {Force::kAttractor,    group_bit(attractor.group), attractor.position,
          attractor.strength,   attractor.radius,           0,
          attractor.kill_radius};
}

Outline compile(const Collider& collider) {
  Outline outline{.placement = Transform::of(collider.position, collider.rotation),
                  .id = collider.id,
                  .group = group_bit(collider.group)};
  Points corners;
  switch (collider.shape) {
    case ColliderShape::kLine:
      corners = {{-collider.length / 2, 0}, {collider.length / 2, 0}};
      outline.is_closed = false;
      break;
    case ColliderShape::kBox:
      std::ranges::copy(box_corners(collider.size), std::back_inserter(corners));
      break;
    case ColliderShape::kPolygon:
      corners = collider.points;
      break;
    case ColliderShape::kCircle:
      outline.radius = collider.radius;
  }
  outline.shape = std::make_shared<const Points>(std::move(corners));
  return outline;
}

CompiledEffect compile(const Effect& effect, std::span<const Artwork> artwork, size_t& pieces_left) {
  CompiledEffect compiled;
  compiled.name = effect.name;
  compiled.seed = static_cast<uint32_t>(effect.seed);
  compiled.priority = effect.priority;
  compiled.prewarm = to_ticks(effect.prewarm);
  compiled.period = to_ticks(effect.period);
  compiled.order = parents_first(effect);
  for (const Parameter& parameter : effect.parameters)
    compiled.parameters.push_back({parameter.name, parameter.value});
  for (const Vortex& vortex : effect.vortices) compiled.forces.push_back(compile(vortex));
  for (const Attractor& attractor : effect.attractors) compiled.forces.push_back(compile(attractor));
  for (const Collider& collider : effect.colliders) compiled.colliders.push_back(compile(collider));

  const std::vector<Emitter>& emitters = effect.emitters;
  std::map<std::string_view, size_t> by_name;
  std::vector<Influences> influences(emitters.size());
  for (size_t i = 0; i < emitters.size(); ++i) {
    by_name[emitters[i].name] = i;
    influences[i].color = !emitters[i].color.palette.empty();
    for (size_t other = 0; other < emitters.size() && emitters[i].stir.on; ++other)
      influences[other].vortex_particles |=
          other != i && emitters[other].forces.groups.has(emitters[i].stir.group);
  }
  compiled.programs.resize(emitters.size());
  for (const size_t i : compiled.order) {
    Program& program = compiled.programs[i];
    compile_emitter(effect, emitters[i], artwork[i], pieces_left, program);
    for (const Spawn& spawn : emitters[i].spawns) {
      program.links.push_back({by_name.at(spawn.emitter), spawn.on, spawn.count, spawn.rate,
                               spawn.inherit_velocity, spawn.inherit_color, spawn.inherit_size});
      Influences& child = influences[program.links.back().target];
      child = {child.vortex_particles, true, child.color || spawn.inherit_color,
               child.size || spawn.inherit_size};
    }
    plan_layout(compiled, influences[i], program);
    note_in_effect(program, compiled);
  }
  find_horizon(effect, compiled);
  find_reach(compiled);
  return compiled;
}

}  // namespace mote
