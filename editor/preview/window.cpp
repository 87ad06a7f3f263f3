#include "editor/preview/window.h"

#include <SDL.h>

#include "core/effect/error.h"

namespace mote {
namespace {

[[noreturn]] void fail(const char* what) { throw Error(std::string(what) + ": " + SDL_GetError()); }

}  // namespace

Window::Video::Video() {
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) fail("SDL could not start its video driver");
}

Window::Video::~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }

Window::Window(const char* title, int width, int height, uint32_t flags)
    : window_(SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height, flags)) {
  if (!window_) fail("SDL could not open a window");
}

bool Window::has_display() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return driver != "offscreen" && driver != "dummy" && driver != "evdev";
}

GlWindow::GlWindow(const char* title, int width, int height, uint32_t flags)
    : Window(title, width, height, flags | SDL_WINDOW_OPENGL) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
  context_.reset(SDL_GL_CreateContext(get()));
  if (!context_) fail("Mote needs OpenGL 3.3, which this machine does not offer");
}

}  // namespace mote
