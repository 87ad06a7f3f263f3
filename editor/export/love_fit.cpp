#include "editor/export/love_fit.h"

#include "editor/effect/differences.h"

namespace mote {
namespace {

/// The fewest keys that follow `exact` within `tolerance`, or else the most. Returns whether they do.
template <size_t Channels, class Exact>
bool sample_evenly(Exact exact, float tolerance, std::vector<std::array<float, Channels>>& keys) {
  for (int spans = 1; spans < kMostLoveKeys; ++spans) {
    keys.clear();
    for (int i = 0; i <= spans; ++i) keys.push_back(exact(static_cast<float>(i) / static_cast<float>(spans)));
    constexpr int kChecks = 24;
    bool close = true;
    for (int i = 0; i < spans * kChecks; ++i) {
      const auto wanted = exact(static_cast<float>(i) / static_cast<float>(spans * kChecks));
      for (size_t c = 0; c < Channels; ++c) {
        const float got = Range(keys[i / kChecks][c], keys[i / kChecks + 1][c])
                              .at(static_cast<float>(i % kChecks) / kChecks);
        close = close && std::abs(got - wanted[c]) <= tolerance;
      }
    }
    if (close) return true;
  }
  return false;
}

void fit_births(Emitter& e) {
  using enum ShapeKind;
  e.emission.over_time.clear();
  e.timing.extra_wait = e.timing.extra_duration = 0;
  e.emission.per_distance = 0;
  e.emission.per_loop = 1;
  e.emission.on_tick = false;
  e.emission.wave = 1;
  e.emission.chance = 1;
  e.emission.minimum = 0;
  e.life = {e.life.seconds};
  e.shape.height_over_time.clear();
  e.shape.by_radius = false;
  e.shape.squash = 1;
  e.shape.scatter = {};
  e.shape.per_loop = 1;
  e.launch.turn = 0;
  e.launch.distance = 0;
  e.launch.end_distance.reset();
  e.shape.over_time = e.launch.over_time = e.speed.over_time = e.size.over_time = {};
  if (e.shape.kind == kRing || e.shape.kind == kArc) e.shape.kind = kCircle;
  if (e.shape.kind == kPolygon || e.shape.kind == kImage || e.shape.kind == kLines) e.shape.kind = kPoint;
  e.shape.places = e.launch.directions = 0;
  e.launch.inherit_velocity = 0;
  // LÖVE measures outward from the centre, which a point and a line lack.
  if (e.shape.kind == kPoint || e.shape.kind == kLine) e.launch.aim = Aim::kAngle;
  e.spawns.clear();
  e.bindings.clear();
}

void fit_motion(Emitter& e) {
  e.speed = {e.speed.start, e.speed.end};
  e.steering = {};
  e.drift_x = e.drift_y = {};
  e.forces.speed_limit = 0;
  e.forces.true_arc = false;
  // An end speed becomes an acceleration along the launch direction, which must be known and stay as it is.
  if (e.launch.aim != Aim::kAngle || e.forces.drag != 0) e.speed.end.reset();
  e.forces.wind = {};
  e.forces.orbit = {};
  e.noise.strength = 0;
  e.stir.on = false;
  e.collision.response = Response::kNone;
  e.collision.each_other = false;
  e.events = {};
}

void fit_looks(Emitter& e, const Image& image) {
  e.size.ease.clear();
  e.size.relative = e.sizing.clamp_ends = false;
  const LoveKeys keys(e);
  e.size.start = e.size.start.at(0.5f);
  if (e.size.end) e.size.end = e.size.end->at(0.5f);
  if (!keys.widths_fit) e.size.over_life.clear();
  if (!keys.colors_fit) e.color = {};
  e.color.palette.clear();
  e.channels = {};
  e.sizing.stretch = 0;
  e.sizing.separate_height = false;
  const Rects frames = sprite_frames(e, image);
  if (e.sizing.mode == SizeMode::kSquare && frames[0].width != frames[0].height)
    e.sizing.mode = SizeMode::kWidth;
  const auto differs = [&](const Rect& frame) {
    return frame.width != frames[0].width || frame.height != frames[0].height;
  };
  if (std::ranges::any_of(frames, differs)) e.sprite.rects.resize(1);
  e.rotation = {.start = e.rotation.start, .spin = e.rotation.spin, .face = e.rotation.face};
  if (e.rotation.face == Facing::kLaunch && e.launch.aim != Aim::kAngle) e.rotation.face = Facing::kNone;
  if (e.sprite.blend == Blend::kMultiply || e.sprite.blend == Blend::kScreen ||
      e.sprite.blend == Blend::kMod || e.sprite.blend == Blend::kCustom ||
      (e.sprite.blend == Blend::kPremultiplied && e.sprite.premultiply_image))
    e.sprite.blend = Blend::kAlpha;
  e.sprite.flip_x = e.sprite.flip_y = Flip::kNever;
  e.sprite.snap = e.sprite.premultiply_image = e.sprite.newest_behind = false;
  if (frames.size() > 1) {
    e.flipbook.play = Playback::kOnce;
    e.flipbook.random_start = false;
    e.flipbook.clips = 1;
    if (!e.flipbook.ends_particle) e.flipbook.fps = 0;
  }
  e.trail.kind = TrailKind::kNone;
}

}  // namespace

LoveKeys::LoveKeys(const Emitter& emitter) {
  const Range width(emitter.size.start.at(0.5f), emitter.size.end.value_or(emitter.size.start).at(0.5f));
  const Spline curve(emitter.size.over_life);
  std::vector<std::array<float, 1>> sampled;
  widths_fit = sample_evenly([&](float t) { return std::array{std::max(width.at(t) * curve.at(t), 0.0f)}; },
                             0.03f * std::abs(width.high() * curve.ceiling), sampled);
  for (const auto& key : sampled) widths.push_back(key[0]);

  const ColorRamp ramp(emitter.color.over_life);
  const Spline opacity(emitter.color.opacity);
  const auto color = [&](float t) {
    Rgba rgba = ramp.at(t);
    rgba[3] *= std::clamp(opacity.at(t), 0.0f, 1.0f);
    return rgba;
  };
  colors_fit = sample_evenly(color, 0.03f * 255, colors);
}

Effect fit_to_love(const Effect& effect, ImageStore& images) {
  Effect fitted{.name = effect.name,
                .seed = effect.seed,
                .prewarm = effect.prewarm,
                .priority = effect.priority,
                .emitters = effect.emitters};
  for (Emitter& emitter : fitted.emitters) {
    fit_births(emitter);
    fit_motion(emitter);
    fit_looks(emitter, images.get(emitter.sprite.image)->image);
  }
  return fitted;
}

std::vector<std::string> love_losses(const Effect& effect, ImageStore& images) {
  const Effect fitted = fit_to_love(effect, images);
  std::vector<std::string> losses;
  Effect rest = effect;
  rest.emitters = fitted.emitters;
  list_differences(rest, fitted, losses);
  for (size_t i = 0; i < effect.emitters.size(); ++i) {
    const size_t first = losses.size();
    list_differences(effect.emitters[i], fitted.emitters[i], losses);
    for (size_t loss = first; loss < losses.size(); ++loss)
      losses[loss].insert(0, effect.emitters[i].name + ": ");
  }
  return losses;
}

}  // namespace mote
