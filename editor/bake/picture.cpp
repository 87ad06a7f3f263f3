#include "editor/bake/picture.h"

#include <SDL.h>

#include "core/effect/error.h"
#include "core/world/world.h"
#include "editor/bake/raster.h"
#include "editor/files/unmix.h"
#include "editor/preview/gl_canvas.h"
#include "editor/preview/window.h"
#include "mote/sdl.h"

namespace mote {
namespace {

/// What shows through on white but not on black is how transparent a pixel is.
Image separate_from_background(Image on_black, const Image& on_white) {
  for (size_t i = 0; i < on_black.pixels.size(); i += 4) {
    uint8_t* pixel = &on_black.pixels[i];
    int shows_through = 0;
    for (size_t c = 0; c < 3; ++c) shows_through = std::max(shows_through, on_white.pixels[i + c] - pixel[c]);
    unmix(pixel, shows_through);
  }
  return on_black;
}

template <class Draw>
Image on_background(std::optional<Color> background, Draw draw) {
  return background ? draw(*background) : separate_from_background(draw(Color{0, 0, 0}), draw(Color{}));
}

Image render_with_gl(mote_world& world, int width, int height, std::optional<Color> background) {
  const GlWindow context("", 1, 1, SDL_WINDOW_HIDDEN);
  const GlPainter painter = create_gl_painter();
  GlCanvas canvas;
  return on_background(background, [&](Color color) {
    canvas.begin(width, height, color);
    if (mote_gl_draw(painter.get(), &world, static_cast<float>(width), static_cast<float>(height)) != MOTE_OK)
      throw Error("an image is larger than this OpenGL's limit of " + std::to_string(largest_texture_side()) +
                  " px a side");
    return read_framebuffer(width, height);
  });
}

Image render_with_sdl(mote_world& world, int width, int height, std::optional<Color> background) {
  const auto check = [](bool succeeded) {
    if (!succeeded) throw Error(std::string("SDL could not draw the picture: ") + SDL_GetError());
  };
  const Window window("", 1, 1, SDL_WINDOW_HIDDEN);
  const Owned<SDL_Renderer, SDL_DestroyRenderer> owned(
      SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_TARGETTEXTURE));
  SDL_Renderer* renderer = owned.get();
  check(renderer != nullptr);
  const Owned<SDL_Texture, SDL_DestroyTexture> target(
      SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_TARGET, width, height));
  check(target && SDL_SetRenderTarget(renderer, target.get()) == 0);
  const Owned<mote_sdl_painter, mote_sdl_destroy> painter(mote_sdl_create(renderer));
  return on_background(background, [&](Color color) {
    SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, 255);
    SDL_RenderClear(renderer);
    check(mote_sdl_draw(painter.get(), &world) == MOTE_OK);
    Image image(width, height);
    check(SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGBA32, image.pixels.data(), width * 4) ==
          0);
    image.make_opaque();
    return image;
  });
}

}  // namespace

Image render_picture(mote_world& world, Renderer renderer, int width, int height,
                     std::optional<Color> background, const Progress& progress) {
  if (renderer == Renderer::kCpu)
    return rasterise(world.draw_list(), {width, height, background}, world.environment().parallel, progress);
  return (renderer == Renderer::kGl ? render_with_gl : render_with_sdl)(world, width, height, background);
}

}  // namespace mote
