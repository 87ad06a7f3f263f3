#include <SDL.h>

#include <array>

#include "editor/bake/picture.h"
#include "editor/preview/gl_canvas.h"
#include "editor/preview/window.h"
#include "mote/sdl.h"
#include "tests/support/support.h"

namespace mote::test {
namespace {

constexpr Color kBehind{100, 150, 200};

class Renderers : public testing::TestWithParam<Renderer> {
 protected:
  /// The atlas's solid block, with the effect's origin at (20, 20) of 40 by 40 pixels.
  static Image picture(std::string_view sprite, std::string_view more,
                       std::optional<Color> background = kBehind) {
    const auto solo = play(emitter_of(fmt::format(
        R"(<sprite image="atlas.png" rect="180 724 8 8" {}/><burst count="1"/>{})", sprite, more)));
    solo->seek(10);
    solo->world.camera.move_to({-20, -20}, 1);
    return render_picture(solo->world, GetParam(), 40, 40, background);
  }

  static Rect covered(const Image& image) {
    int left = 99, top = 99, right = 0, bottom = 0;
    for (int i = 0; i < image.width * image.height; ++i) {
      const int x = i % image.width;
      const int y = i / image.width;
      if (image.pixel(x, y)[0] != kBehind.r)
        std::tie(left, top, right, bottom) =
            std::tuple(std::min(left, x), std::min(top, y), std::max(right, x + 1), y + 1);
    }
    return {left, top, right - left, bottom - top};
  }
};

constexpr std::array kNames{"cpu", "gl", "sdl"};
INSTANTIATE_TEST_SUITE_P(, Renderers, testing::Values(Renderer::kCpu, Renderer::kGl, Renderer::kSdl),
                         [](const auto& which) { return kNames[which.index]; });

TEST_P(Renderers, BlendAsTheFormulasSay) {
  // Red is 200 at alpha 0.4, over 100.
  for (const auto& [blend, red] : {std::pair("alpha", 80 + 60.0),
                                   {"add", 80 + 100},
                                   {"premultiplied", 80 + 60},
                                   {"multiply", 80 * 100 / 255.0 + 60},
                                   {"screen", 80 + 100 * (1 - 80 / 255.0)},
                                   {"mod", 200 * 100 / 255.0},
                                   {"none", 200}}) {
    EXPECT_NEAR(
        picture(fmt::format(R"(blend="{}")", blend), R"(<color over_life="0 #c8000066"/>)").pixel(20, 20)[0],
        red, 1.01)
        << blend;
  }
}

TEST_P(Renderers, PlaceSpritesByPivotFlipAndAngle) {
  const char* oblong = R"(<size start="12"/><height separate="true" start="4"/>)";
  EXPECT_EQ(covered(picture("", oblong)), (Rect{14, 18, 12, 4}));
  EXPECT_EQ(covered(picture(R"(pivot="0 0")", oblong)), (Rect{20, 20, 12, 4}));
  EXPECT_EQ(covered(picture(R"(pivot="0 0" flip_x="always")", oblong)), (Rect{8, 20, 12, 4}));
  EXPECT_EQ(covered(picture(R"(pivot="0 0")", std::string(oblong) + R"(<rotation start="90"/>)")),
            (Rect{16, 20, 4, 12}));
}

TEST_P(Renderers, DrawTrails) {
  const Image image =
      picture(R"(visible="false")",
              R"(<launch angle="0"/><speed start="60"/><size start="4"/><trail kind="trace"/>)");
  EXPECT_EQ(covered(image), (Rect{20, 18, 10, 4}));
}

TEST_P(Renderers, FilterSmoothlyOrNot) {
  for (const auto& [filter, has_greys] : {std::pair("nearest", false), {"smooth", true}}) {
    const auto solo = play(emitter_of(fmt::format(
        R"(<size start="40"/><sprite image="atlas.png" rect="174 724 4 4" filter="{}"/><burst count="1"/>)",
        filter)));
    solo->seek(1);
    solo->world.camera.move_to({-20, -20}, 1);
    const Image image = render_picture(solo->world, GetParam(), 40, 40, Color{0, 0, 0});
    EXPECT_EQ(std::ranges::any_of(image.pixels, [](uint8_t value) { return value != 0 && value != 255; }),
              has_greys);
    EXPECT_EQ(image.pixel(35, 20)[0], 255);
  }
}

TEST_P(Renderers, OnTransparentAHalfWhiteSpriteIsNotGrey) {
  const Image image = picture("", R"(<color over_life="0 #ffffff80"/>)", std::nullopt);
  EXPECT_THAT(std::vector(image.pixel(20, 20), image.pixel(21, 20)), ElementsAre(255, 255, 255, 128));
  EXPECT_EQ(image.pixel(0, 0)[3], 0);
}

/// The mean difference in a channel, over the pixels that either picture lights.
double disagreement(const Image& a, const Image& b) {
  double sum = 0;
  double lit = 0;
  for (size_t i = 0; i < a.pixels.size(); i += 4) {
    int light = 0;
    for (size_t c = i; c < i + 3; ++c) {
      sum += std::abs(a.pixels[c] - b.pixels[c]);
      light += a.pixels[c] + b.pixels[c];
    }
    lit += light > 0 ? 3 : 0;
  }
  return sum / lit;
}

TEST(AllRenderers, AgreeOnEveryPresetWithinWhatAnyMistakeWouldBreak) {
  constexpr double kTolerance = 0.7;
  std::array<double, 2> worst{};
  for (const Path& file : preset_files()) {
    for (const Effect& effect : read(read_file(file))) {
      const auto picture = [&](const Effect& shown, Renderer renderer, double shift = 0) {
        const auto solo = play(shown);
        solo->seek(std::min<int64_t>(solo->instance().compiled().length / 6 + 1, 40));
        solo->world.camera.move_to({shift - 300, -300}, 1);
        return render_picture(solo->world, renderer, 600, 600, Color{0, 0, 0});
      };
      const Image with_gl = picture(effect, Renderer::kGl);
      for (const Renderer other : {Renderer::kCpu, Renderer::kSdl}) {
        const double gap = disagreement(with_gl, picture(effect, other));
        EXPECT_LT(gap, kTolerance) << effect.name;
        worst[other == Renderer::kSdl ? 1 : 0] = std::max(worst[other == Renderer::kSdl ? 1 : 0], gap);
      }
      if (effect.name != "spark" && effect.name != "bubbles") continue;
      Effect blended = effect;
      Effect pivoted = effect;
      blended.emitters[0].sprite.blend = Blend::kAlpha;
      pivoted.emitters[0].sprite.pivot.x -= 0.05f;
      EXPECT_GT(disagreement(with_gl, picture(blended, Renderer::kCpu)), kTolerance);
      EXPECT_GT(disagreement(with_gl, picture(pivoted, Renderer::kCpu)), kTolerance);
      EXPECT_GT(disagreement(with_gl, picture(effect, Renderer::kCpu, 0.5)), kTolerance);
    }
  }
  fmt::print("Against OpenGL, the worst is {:.3f} for the CPU and {:.3f} for SDL.\n", worst[0], worst[1]);
}

TEST(GlRenderer, LeavesTheCallersStateAsItWas) {
  const GlWindow window("", 8, 8, SDL_WINDOW_HIDDEN);
  GlCanvas canvas;
  canvas.begin(8, 8, {0, 0, 0});
  const GlTexture texture;
  const GlVertexArray layout;
  glBindTexture(GL_TEXTURE_2D, texture);
  glBindVertexArray(layout);
  glActiveTexture(GL_TEXTURE3);
  glEnable(GL_CULL_FACE);
  glBlendFunc(GL_DST_ALPHA, GL_SRC_COLOR);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 3);
  const auto state = [] {
    std::vector<GLint> values;
    for (const GLenum name :
         {GL_ACTIVE_TEXTURE, GL_VERTEX_ARRAY_BINDING, GL_ARRAY_BUFFER_BINDING, GL_CURRENT_PROGRAM,
          GL_CULL_FACE, GL_BLEND, GL_BLEND_SRC_RGB, GL_BLEND_DST_ALPHA, GL_UNPACK_ROW_LENGTH}) {
      glGetIntegerv(name, &values.emplace_back());
    }
    glActiveTexture(GL_TEXTURE0);
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &values.emplace_back());
    glActiveTexture(values[0]);
    return values;
  };
  const std::vector<GLint> before = state();
  const auto solo = play(emitter_of(R"(<burst count="1"/>)"));
  EXPECT_EQ(mote_gl_draw(create_gl_painter().get(), &solo->world, 8, 8), MOTE_OK);
  EXPECT_EQ(state(), before);
  EXPECT_EQ(glGetError(), GL_NO_ERROR);
  EXPECT_GT(read_framebuffer(8, 8).pixel(0, 0)[0], 200);
}

TEST(GlRenderer, ReportsATextureThatIsTooLargeForTheDriver) {
  const GlWindow window("", 8, 8, SDL_WINDOW_HIDDEN);
  GlCanvas canvas;
  canvas.begin(8, 8, {0, 0, 0});
  const auto solo = play(emitter_of(R"(<burst count="1"/>)"));
  mote_draw_data list = solo->world.draw_list();
  const Image wide(largest_texture_side() + 1, 1);
  const mote_texture texture{1, wide.width, 1, wide.pixels.data(), true};
  list.textures = &texture;
  EXPECT_EQ(mote_gl_draw_list(create_gl_painter().get(), &list, 8, 8), MOTE_RENDERER_FAILED);
  EXPECT_EQ(glGetError(), GL_NO_ERROR);
}

TEST(SdlRenderer, DrawsTheSamePictureWithALogicalSizeOnATargetAndAfterAReset) {
  const Window window("", 64, 64, SDL_WINDOW_HIDDEN);
  const Owned<SDL_Renderer, SDL_DestroyRenderer> owned(
      SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_TARGETTEXTURE));
  SDL_Renderer* renderer = owned.get();
  const Owned<mote_sdl_painter, mote_sdl_destroy> painter(mote_sdl_create(renderer));
  const auto solo =
      play(emitter_of(R"(<burst count="9"/><shape kind="circle" radius="8"/><sprite blend="add"/>)"));
  solo->seek(1);
  const auto picture = [&](float zoom) {
    solo->world.camera.move_to({-16, -16}, zoom);
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
    EXPECT_EQ(mote_sdl_draw(painter.get(), &solo->world), MOTE_OK);
    Image image(64, 64);
    SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGBA32, image.pixels.data(), 64 * 4);
    image.make_opaque();
    return image;
  };
  const Image plain = picture(2);
  EXPECT_GT(plain.pixel(32, 32)[0], 100);
  mote_sdl_reset(painter.get());
  EXPECT_EQ(difference(picture(2), plain).first, 0);
  SDL_RenderSetLogicalSize(renderer, 32, 32);
  EXPECT_LE(difference(picture(1), plain).first, 1);
  const Owned<SDL_Texture, SDL_DestroyTexture> target(
      SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_TARGET, 64, 64));
  SDL_SetRenderTarget(renderer, target.get());
  EXPECT_LE(difference(picture(2), plain).first, 2);
}

TEST(SdlRenderer, ReportsABlendModeThatTheDriverLacks) {
  const Owned<SDL_Surface, SDL_FreeSurface> surface(
      SDL_CreateRGBSurfaceWithFormat(0, 8, 8, 32, SDL_PIXELFORMAT_RGBA32));
  const Owned<SDL_Renderer, SDL_DestroyRenderer> renderer(SDL_CreateSoftwareRenderer(surface.get()));
  const Owned<mote_sdl_painter, mote_sdl_destroy> painter(mote_sdl_create(renderer.get()));
  EXPECT_EQ(mote_sdl_draw(painter.get(), &play(emitter_of(R"(<burst/><sprite blend="add"/>)"))->world),
            MOTE_OK);
  EXPECT_EQ(mote_sdl_draw(painter.get(), &play(emitter_of(R"(<burst/><sprite blend="screen"/>)"))->world),
            MOTE_RENDERER_FAILED);
  EXPECT_THAT(SDL_GetError(), HasSubstr("blend modes"));
}

}  // namespace
}  // namespace mote::test
