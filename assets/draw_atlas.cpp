// Draws the image that the presets use. docs/presets.md lists its rectangles.
#include <cstdio>
#include <functional>

#include "assets/sprites.h"
#include "editor/files/png.h"
#include "editor/files/safe_write.h"

namespace atlas {
namespace {

using Sprite = std::function<Paint(float, float)>;

void draw(mote::Image& image, mote::Rect rect, const Sprite& sprite, int samples = 3) {
  const auto across = [&](int pixel, int sample, int side) {
    return (static_cast<float>(pixel * samples + sample) + 0.5f) / static_cast<float>(side * samples) * 2 - 1;
  };
  for (int y = 0; y < rect.height; ++y) {
    for (int x = 0; x < rect.width; ++x) {
      std::array<float, 4> sum{};
      for (int i = 0; i < samples * samples; ++i) {
        const Paint paint = sprite(across(x, i % samples, rect.width), across(y, i / samples, rect.height));
        sum = {sum[0] + paint.r, sum[1] + paint.g, sum[2] + paint.b, sum[3] + paint.a};
      }
      std::ranges::transform(sum, image.pixel(rect.x + x, rect.y + y), [&](float total) {
        return static_cast<uint8_t>(std::lround(255 * unit(total / static_cast<float>(samples * samples))));
      });
    }
  }
}

/// Sprites side by side, starting in `cell`.
void draw_row(mote::Image& image, mote::Rect cell, std::initializer_list<Sprite> sprites) {
  for (const Sprite& sprite : sprites) {
    draw(image, cell, sprite);
    cell.x += cell.width;
  }
}

void draw_frames(mote::Image& image, mote::Rect cell, int frames, Paint (*sprite)(float, float, int),
                 int samples = 3) {
  for (int frame = 0; frame < frames; ++frame, cell.x += cell.width) {
    draw(
        image, cell, [&](float x, float y) { return sprite(x, y, frame); }, samples);
  }
}

mote::Image draw_atlas() {
  mote::Image image(1024, 768);
  draw(
      image, image.bounds(), [](float, float) { return Paint{0}; }, 1);
  draw_row(image, {0, 0, 128, 128}, {glow, dot, tongue, flare, ring, bubble, snowflake, heart});
  draw_frames(image, {0, 128, 128, 128}, 4, smoke);
  draw_frames(image, {512, 128, 128, 128}, 4, blaze);
  draw_row(image, {0, 256, 256, 256}, {shockwave, rays, sigil, swirl});
  draw_frames(image, {0, 512, 128, 128}, 6, explosion);
  draw_frames(image, {768, 512, 128, 64}, 2, bolt);
  draw(image, {768, 592, 128, 32}, streak);
  draw_frames(image, {0, 640, 64, 64}, 4, rock);
  draw_row(image, {256, 640, 64, 64}, {leaf, petal, star, plus, drop});
  draw_frames(image, {576, 640, 64, 64}, 6, coin);
  draw_frames(image, {0, 720, 16, 16}, 5, pixel_puff, 1);
  draw_frames(image, {96, 720, 16, 16}, 4, pixel_sparkle, 1);
  draw(
      image, {176, 720, 16, 16}, [](float, float) { return Paint{1}; }, 1);
  return image;
}

}  // namespace
}  // namespace atlas

int main(int argc, char** argv) try {
  if (argc != 2) {
    std::fputs("usage: draw_atlas OUT.png\n", stderr);
    return 2;
  }
  mote::write_atomically(mote::to_path(argv[1]), mote::encode_png(atlas::draw_atlas()));
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
