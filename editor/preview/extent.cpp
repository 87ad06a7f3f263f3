#include "editor/preview/extent.h"

#include "editor/preview/solo.h"

namespace mote {

float natural_zoom(const CompiledEffect& compiled) {
  constexpr float kMostZoom = 65536;
  float size = 0;
  for (const Program& program : compiled.programs) {
    if (program.style.is_visible || program.layout.trail_slots > 0)
      size = std::max(size, program.largest_size);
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
                             solo.world.environment());
    bounds.add(solo.world.draw_list(), kFaintest);
    if (bounds.empty()) faint.add(solo.world.draw_list());
  }
  if (bounds.empty()) bounds = faint;
  if (bounds.empty()) bounds = {{-100, -100}, {100, 100}};
  bounds.add(Vec2{});
  return bounds;
}

}  // namespace mote
