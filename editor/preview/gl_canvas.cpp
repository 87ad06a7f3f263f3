#include "editor/preview/gl_canvas.h"

#include <fmt/format.h>

#include "core/effect/error.h"

namespace mote {

GlPainter create_gl_painter() {
  mote_error error;
  GlPainter painter(mote_gl_create(&error));
  if (!painter) throw Error(error.message);
  return painter;
}

void GlCanvas::begin(int width, int height, Color background) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  if (width != width_ || height != height_) {
    texture_ = upload_texture({0, width, height, nullptr, false});
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
      throw Error(fmt::format("OpenGL cannot draw a picture of {} by {} px here", width, height));
    }
    width_ = width;
    height_ = height;
  }
  glViewport(0, 0, width, height);
  const auto share = [](uint8_t channel) { return static_cast<float>(channel) / 255; };
  glClearColor(share(background.r), share(background.g), share(background.b), 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

Image read_framebuffer(int width, int height) {
  Image image(width, height);
  glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  for (int y = 0; y < height / 2; ++y)
    std::swap_ranges(image.pixel(0, y), image.pixel(0, y + 1), image.pixel(0, height - 1 - y));
  image.make_opaque();
  return image;
}

}  // namespace mote
