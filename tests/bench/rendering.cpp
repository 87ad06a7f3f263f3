// The three renderers, and what games would use in their place.
#include <SDL.h>
#include <fmt/format.h>

#include "core/world/world.h"
#include "editor/bake/picture.h"
#include "editor/preview/gl_canvas.h"
#include "editor/preview/threads.h"
#include "editor/preview/window.h"
#include "mote/sdl.h"
#include "tests/bench/measure.h"

namespace mote::bench {
namespace {

constexpr int kWidth = 1280;
constexpr int kHeight = 720;

using SdlRenderer = Owned<SDL_Renderer, SDL_DestroyRenderer>;

/// Turned, tinted and translucent sprites all over the screen: 2,000 of 90 px, or more of 4 px.
WorldPtr scene(int sprites, const mote_world_options& options = mote_default_world_options()) {
  return warmed(
      fire_file(
          sprites,
          fmt::format(
              R"(<shape kind="rectangle" size="{} {}"/><launch distance="0"/><speed start="0..20"/><size start="{}"/>
      <rotation start="0..360" spin="90"/><sprite image="atlas.png" rect="0 0 128 128"/>)",
              kWidth, kHeight, sprites <= 2000 ? 90 : 4)),
      options);
}

mote_world* centred(const WorldPtr& world) {
  world->camera.move_to({-kWidth / 2.0, -kHeight / 2.0}, 1);
  return world.get();
}

/// The loop that a game without a particle library writes.
class CopyLoop {
 public:
  CopyLoop(SDL_Renderer* renderer, const mote_draw_data& list) : renderer_(renderer), list_(list) {
    const mote_texture& source = list.textures[0];
    texture_ = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, source.width,
                                 source.height);
    SDL_UpdateTexture(texture_, nullptr, source.pixels, source.width * 4);
    SDL_SetTextureBlendMode(texture_, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture_, SDL_ScaleModeLinear);
  }

  void draw() const {
    const SDL_Rect sprite{0, 0, 128, 128};
    for (size_t i = 0; i < list_.particle_count; ++i) {
      const SDL_FRect place{list_.x[i] - list_.width[i] / 2, list_.y[i] - list_.height[i] / 2, list_.width[i],
                            list_.height[i]};
      SDL_SetTextureColorMod(texture_, list_.colors[i].r, list_.colors[i].g, list_.colors[i].b);
      SDL_SetTextureAlphaMod(texture_, list_.colors[i].a);
      SDL_RenderCopyExF(renderer_, texture_, &sprite, &place, list_.poses[i].angle * (360.0 / 65536), nullptr,
                        SDL_FLIP_NONE);
    }
  }

 private:
  SDL_Renderer* renderer_;
  const mote_draw_data& list_;
  SDL_Texture* texture_;
};

/// For each sprite, up to the flush. Mote's time includes its draw list, and the loop's does not.
double queueing_time(int sprites, bool by_mote) {
  SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  const Window window("", 16, 16, SDL_WINDOW_HIDDEN);
  const SdlRenderer renderer(SDL_CreateRenderer(window.get(), -1, 0));
  const WorldPtr world = scene(sprites);
  const Owned<mote_sdl_painter, mote_sdl_destroy> painter(mote_sdl_create(renderer.get()));
  const CopyLoop loop(renderer.get(), centred(world)->draw_list());
  constexpr int kFrames = 40;
  double time = 0;
  for (int frame = -5; frame < kFrames; ++frame) {
    const double taken = time_of(
        [&] { by_mote ? static_cast<void>(mote_sdl_draw(painter.get(), world.get())) : loop.draw(); });
    time += frame >= 0 ? taken : 0;
    SDL_RenderFlush(renderer.get());
  }
  return time / kFrames / sprites;
}

double milliseconds_each(const std::function<void()>& work) {
  work();
  return time_for_each([&] {
    work();
    return 1e6;
  });
}

double gl_time(int sprites, bool simulates) {
  const GlWindow window("", 16, 16, SDL_WINDOW_HIDDEN);
  const std::string_view driver = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  // One row is about Mesa's software driver, and the other about a graphics card.
  if ((driver.find("llvmpipe") != std::string_view::npos) == simulates) return NAN;
  const WorldPtr world = scene(sprites);
  const GlPainter painter = create_gl_painter();
  GlCanvas canvas;
  return milliseconds_each([&] {
    if (simulates) mote_update(world.get(), kTick);
    canvas.begin(kWidth, kHeight, {0, 0, 0});
    mote_gl_draw(painter.get(), centred(world), kWidth, kHeight);
    glFinish();
  });
}

double raster_time(int sprites, int thread_count) {
  const Threads threads(thread_count);
  mote_world_options options = mote_default_world_options();
  threads.lend_to(options);
  const WorldPtr world = scene(sprites, options);
  return milliseconds_each([&] {
    render_picture(*centred(world), Renderer::kCpu, kWidth, kHeight, Color{0, 0, 0});
  });
}

double sdl_software_time(int sprites) {
  const Owned<SDL_Surface, SDL_FreeSurface> surface(
      SDL_CreateRGBSurfaceWithFormat(0, kWidth, kHeight, 32, SDL_PIXELFORMAT_RGB888));
  const SdlRenderer renderer(SDL_CreateSoftwareRenderer(surface.get()));
  const WorldPtr world = scene(sprites);
  const Owned<mote_sdl_painter, mote_sdl_destroy> painter(mote_sdl_create(renderer.get()));
  const CopyLoop loop(renderer.get(), centred(world)->draw_list());
  const auto time = [&](const std::function<void()>& draw) {
    return milliseconds_each([&] {
      SDL_RenderClear(renderer.get());
      draw();
      SDL_RenderFlush(renderer.get());
    });
  };
  // The peer is the quicker of its two ways.
  return std::min(time([&] { loop.draw(); }), time([&] { mote_sdl_draw(painter.get(), world.get()); }));
}

}  // namespace

void add_rendering(Measurements& all) {
  all["sdl_queue"] = [](int sprites) { return queueing_time(sprites, true); };
  all["sdl_copy_loop"] = [](int sprites) { return queueing_time(sprites, false); };
  all["raster"] = [](int sprites) { return raster_time(sprites, 1); };
  all["raster_two_threads"] = [](int sprites) { return raster_time(sprites, 2); };
  all["llvmpipe"] = [](int sprites) { return gl_time(sprites, false); };
  all["sdl_software"] = sdl_software_time;
  all["graphics_card"] = [](int sprites) { return gl_time(sprites, true); };
}

}  // namespace mote::bench
