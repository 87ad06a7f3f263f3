#include "app/commands.h"
#include "editor/files/png.h"
#include "editor/files/relocate.h"
#include "editor/files/safe_write.h"
#include "editor/preview/bounds.h"

namespace mote {
namespace {

/// Sets the camera so that the picture holds the whole frame, and returns the picture's size.
std::array<int, 2> fit(World& world, std::optional<Vec2> origin) {
  constexpr float kMargin = 2;
  constexpr float kLargestSide = 4096;
  Bounds bounds;
  bounds.add(world.draw_list());
  if (bounds.empty()) bounds = {{-30, -30}, {30, 30}};
  Vec2 corner{std::floor(bounds.low.x) - kMargin, std::floor(bounds.low.y) - kMargin};
  if (origin) corner = *origin * -1;
  const Vec2 size = Vec2{std::ceil(bounds.high.x) + kMargin, std::ceil(bounds.high.y) + kMargin} - corner;
  const float zoom = kLargestSide / std::max({size.x, size.y, kLargestSide});
  world.set_camera({corner.x, corner.y}, zoom);
  const auto pixels = [&](float side) { return static_cast<int>(std::ceil(std::max(side * zoom, 1.0f))); };
  return {pixels(size.x), pixels(size.y)};
}

}  // namespace

int run_render(const Arguments& arguments) {
  Stage stage(arguments);
  const Path output = to_path(arguments.output);
  refuse_to_overwrite(output, files_used(stage.file));
  stage.solo.seek(arguments.frame.value_or(0));
  stage.warn_of_budget();

  mote_world& world = stage.solo.world;
  const std::array<int, 2> size = arguments.size ? *arguments.size : fit(world, arguments.origin);
  if (arguments.size) {
    const Vec2 origin =
        arguments.origin.value_or(Vec2{static_cast<float>(size[0]), static_cast<float>(size[1])} * 0.5f);
    world.set_camera({-origin.x, -origin.y}, 1);
  }
  write_atomically(output, encode_png(render_picture(world, arguments.renderer, size[0], size[1],
                                                     arguments.background.value_or(Color{0, 0, 0}))));
  return 0;
}

}  // namespace mote
