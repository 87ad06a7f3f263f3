// SDL windows. With no display SDL's offscreen driver stands in, which is enough for pictures and tests.
#pragma once

#include <SDL_video.h>

#include "mote/mote.hpp"

namespace mote {

class Window {
 public:
  /// Throws Error.
  Window(const char* title, int width, int height, uint32_t flags);

  SDL_Window* get() const { return window_.get(); }
  /// Whether anyone could see it.
  static bool has_display();

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
  };

  Video video_;
  Owned<SDL_Window, SDL_DestroyWindow> window_;
};

/// A window whose OpenGL 3.3 context is current.
class GlWindow : public Window {
 public:
  GlWindow(const char* title, int width, int height, uint32_t flags);

  SDL_GLContext context() const { return context_.get(); }

 private:
  Owned<void, SDL_GL_DeleteContext> context_;
};

}  // namespace mote
