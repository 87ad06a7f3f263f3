#include "editor/preview/staging.h"

#include "core/effect/ticks.h"

namespace mote {
namespace {

/// The game gives birth once a frame, which at two steps a frame is on every other tick.
void halve_births(Emitter& emitter) {
  Emission& emission = emitter.emission;
  // Bursts round their count, where births per tick drop the fraction.
  const auto count = [&](float extra) { return static_cast<float>(emission.per_tick) + extra - 0.5f; };
  emitter.bursts.push_back(
      {0, {count(emission.per_tick_extra.from), count(emission.per_tick_extra.to)}, 0, to_seconds(2)});
  emission.per_tick = 0;
  emission.per_tick_extra = {};
  emitter.timing.duration *= 2;
}

/// The same identity gives the same particles; these show only as thin ribbons.
Emitter path_twin(Emitter twin) {
  constexpr const char* kMark = "\n";  // No real name holds it.
  twin.id = identity(twin);
  twin.name += kMark;
  for (Spawn& spawn : twin.spawns)
    spawn = {spawn.emitter + kMark, spawn.on, spawn.count, spawn.rate, spawn.inherit_velocity};
  if (twin.stir.on) twin.forces.groups.bits &= static_cast<uint8_t>(~(1 << (twin.stir.group - 1)));
  std::erase_if(twin.bindings, [](const Binding& binding) { return binding.property.starts_with("size"); });
  twin.stir = {};
  twin.layer = 1000;
  twin.size = {.start = 2};
  twin.sizing = {.mode = SizeMode::kSquare};
  twin.color = {.over_life = {{0, {120, 220, 255, 110}}}};
  twin.sprite = {.rects = twin.sprite.rects, .visible = false};
  twin.trail = {.kind = TrailKind::kTrace, .linger = 0, .points = 32};
  return twin;
}

}  // namespace

Effect staged(Effect effect, const Staging& staging) {
  const size_t count = effect.emitters.size();
  for (size_t i = 0; i < count; ++i) {
    if (staging.double_step) halve_births(effect.emitters[i]);
    const bool hidden = staging.hidden.contains(identity(effect.emitters[i]));
    if (staging.paths) effect.emitters.push_back(path_twin(effect.emitters[i]));
    if (!hidden) continue;
    effect.emitters[i].sprite.visible = false;
    effect.emitters[i].trail = {};
    if (staging.paths) effect.emitters.back().trail = {};
  }
  if (staging.pin_forces) {
    effect.vortices.clear();
    effect.attractors.clear();
    effect.colliders.clear();
  }
  return effect;
}

Effect force_probe(Effect effect, size_t emitter, int64_t frame) {
  const Emitter& source = effect.emitters[emitter];
  Emitter probe{
      .id = identity(source), .offset = source.offset, .forces = source.forces, .noise = source.noise};
  probe.timing.delay = to_seconds(frame);
  probe.shape = {.kind = ShapeKind::kRectangle, .size = {800, 600}, .places = 377};
  probe.noise.over_life.clear();
  probe.bursts = {{.count = 377}};
  for (Attractor& attractor : effect.attractors) attractor.kill_radius = 0;
  effect.emitters = {probe};
  return effect;
}

}  // namespace mote
