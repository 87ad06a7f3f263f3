#include "editor/preview/extent.h"

#include "editor/preview/solo.h"

namespace mote {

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
