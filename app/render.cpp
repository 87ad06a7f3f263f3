#include <fmt/format.h>

#include "app/commands.h"
#include "editor/files/png.h"
#include "editor/files/relocate.h"
#include "editor/files/replace.h"
#include "editor/preview/bounds.h"
#include "editor/preview/extent.h"

namespace mote {
namespace {

/// Sets the camera so that the picture holds the whole frame, and returns the picture's size.
std::array<int, 2> fit(World& world, std::optional<Vec2> origin, float natural) {
  constexpr float kMargin = 2;
  constexpr float kLargestSide = 4096;
  Bounds bounds;
  bounds.add(world.draw_list());
  if (bounds.empty()) bounds = {Vec2{-30, -30} * (1 / natural), Vec2{30, 30} * (1 / natural)};
  bounds = bounds.padded(kMargin, natural);
  if (origin) bounds.low = *origin * (-1 / natural);
  const Vec2 size = bounds.size();
  const float zoom = kLargestSide / std::max({size.x, size.y, kLargestSide / natural});
  world.camera.move_to({bounds.low.x, bounds.low.y}, zoom);
  const auto pixels = [&](float side) { return static_cast<int>(std::ceil(std::max(side * zoom, 1.0f))); };
  return {pixels(size.x), pixels(size.y)};
}

}  // namespace

int run_render(const Arguments& arguments) {
  Stage stage(arguments);
  stage.seek(arguments.frame.value_or(0));
  stage.warn_of_budget();

  mote_world& world = stage.solo.world;
  const float zoom = natural_zoom(stage.solo.instance().compiled());
  if (zoom > 1)
    fmt::print("{}: its particles are under 1 px, so it is enlarged {} times\n", arguments.files[0], zoom);
  const std::array<int, 2> size = arguments.size ? *arguments.size : fit(world, arguments.origin, zoom);
  if (arguments.size) {
    const Vec2 origin =
        arguments.origin.value_or(Vec2{static_cast<float>(size[0]), static_cast<float>(size[1])} * 0.5f);
    world.camera.move_to({-origin.x / zoom, -origin.y / zoom}, zoom);
  }
  const Image picture =
      render_picture(world, arguments.renderer, size[0], size[1],
                     arguments.background.value_or(Color{0, 0, 0}), ProgressLine("Drawing").progress());
  ReplaceRule({files_used(stage.file), arguments.force})
      .write({{to_path(arguments.output), encode_marked_png(picture)}});
  return 0;
}

}  // namespace mote
