#include "editor/preview/extent.h"

#include "editor/preview/solo.h"

namespace mote {

namespace {

float largest(const Ramp& ramp) {
  const float end = ramp.end ? ramp.end->high() + (ramp.relative ? ramp.start.high() : 0) : 0;
  return std::max(ramp.start.high(), end) * Spline(ramp.over_life).ceiling * Spline(ramp.over_time).ceiling;
}

}  // namespace

float natural_zoom(const CompiledEffect& compiled) {
  constexpr float kMostZoom = 65536;
  float size = 0;
  for (size_t i = 0; i < compiled.programs.size(); ++i) {
    const Emitter& emitter = compiled.effect.emitters[i];
    if (!emitter.sprite.visible && emitter.trail.kind == TrailKind::kNone) continue;
    const float height = largest(emitter.sizing.separate_height ? emitter.height : emitter.size);
    for (const Vec2 frame : compiled.programs[i].artwork.frame_sizes) {
      const Vec2 unit = emitter.sizing.mode == SizeMode::kPercent ? frame * 0.01f : Vec2{1, 1};
      size = std::max({size, largest(emitter.size) * unit.x, height * unit.y});
    }
  }
  if (size <= 0 || size >= 1) return 1;
  return static_cast<float>(std::bit_floor(static_cast<uint32_t>(std::min(32 / size, kMostZoom))));
}

Bounds typical_extent(const std::shared_ptr<const Library>& library) {
  constexpr int64_t kLongest = 300;
  constexpr int64_t kLooks = 10;
  constexpr uint8_t kFaintest = 24;
  mote_world_options options = mote_default_world_options();
  options.max_particles = 5000;
  Solo solo(library, options, {});
  Bounds bounds;
  Bounds faint;
  const int64_t frames = std::min(library->effects()[0].length, kLongest);
  for (int64_t look = 1; look <= kLooks; ++look) {
    solo.instance().approach(std::max<int64_t>(frames * look / (kLooks + 1), 1), 3600,
                             solo.world.surroundings());
    bounds.add(solo.world.draw_list(), kFaintest);
    if (bounds.empty()) faint.add(solo.world.draw_list());
  }
  if (bounds.empty()) bounds = faint;
  if (bounds.empty()) bounds = {{-100, -100}, {100, 100}};
  bounds.add(Vec2{});
  return bounds;
}

}  // namespace mote
