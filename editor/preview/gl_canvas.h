#pragma once

#include "core/render/gl_objects.h"
#include "core/sim/image.h"
#include "mote/gl.h"
#include "mote/mote.hpp"

namespace mote {

using GlPainter = Owned<mote_gl_painter, mote_gl_destroy>;

/// Throws Error.
GlPainter create_gl_painter();

/// A framebuffer of its own to draw into.
class GlCanvas {
 public:
  /// Makes it the framebuffer and viewport, and clears it. Throws Error if the driver cannot.
  void begin(int width, int height, Color background);

  GLuint framebuffer() const { return framebuffer_; }

 private:
  GlObject<&glGenFramebuffers, &glDeleteFramebuffers> framebuffer_;
  GlTexture texture_;
  int width_ = 0;
  int height_ = 0;
};

/// The current framebuffer, as an opaque picture.
Image read_framebuffer(int width, int height);

}  // namespace mote
