// Dear ImGui, with what differs between 1.86 and 1.92 smoothed over. The rest of the interface
// includes this instead of ImGui's own headers.
#pragma once

#define IMGUI_DEFINE_MATH_OPERATORS
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>
#if IMGUI_VERSION_NUM >= 18930
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif
#if IMGUI_VERSION_NUM < 19200 && __has_include(<imgui_freetype.h>)
#include <imgui_freetype.h>
#define MOTE_IMGUI_FREETYPE
#endif

#include <SDL_events.h>

#include <cstdint>

namespace mote::ui {

/// Whether ImGui renders glyphs for the framebuffer's density by itself.
inline constexpr bool kFontsFollowDensity = IMGUI_VERSION_NUM >= 19200;

/// Fonts have been added at `density` times their size, unless kFontsFollowDensity.
inline void finish_fonts([[maybe_unused]] float density) {
#ifdef MOTE_IMGUI_FREETYPE
  ImGui::GetIO().Fonts->FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
  ImGui::GetIO().Fonts->FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
#endif
#if IMGUI_VERSION_NUM < 19200
  ImGui::GetIO().FontGlobalScale = 1 / density;
#endif
}

inline void push_font(ImFont* font) {
#if IMGUI_VERSION_NUM >= 19200
  ImGui::PushFont(font, 0);
#else
  ImGui::PushFont(font);
#endif
}

/// A child window that has the style's padding.
inline void begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags flags = 0) {
#if IMGUI_VERSION_NUM >= 19000
  ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
#else
  ImGui::BeginChild(id, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

/// A pointer in some versions, and an integer in others.
inline ImTextureID texture_id(intptr_t gl_name) {
  return (ImTextureID)gl_name;  // NOLINT(performance-no-int-to-ptr)
}

inline void process_event(const SDL_Event& event) {
  ImGui_ImplSDL2_ProcessEvent(&event);
#if IMGUI_VERSION_NUM < 18700
  // 1.86 reads the modifiers as they are now, when a quick Ctrl+A has let go of Ctrl already.
  if (event.type != SDL_KEYDOWN) return;
  ImGui::GetIO().KeyCtrl = (event.key.keysym.mod & KMOD_CTRL) != 0;
  ImGui::GetIO().KeyShift = (event.key.keysym.mod & KMOD_SHIFT) != 0;
#endif
}

/// ImGui 1.86 asks SDL for the desktop's pointer, which on X11 stands still for a pointer that is placed
/// rather than moved, as by a remote desktop. The window's own events are always right.
inline void follow_mouse_events() {
#if IMGUI_VERSION_NUM < 18700
  int x = 0;
  int y = 0;
  SDL_GetMouseState(&x, &y);
  if (SDL_GetMouseFocus() != nullptr)
    ImGui::GetIO().MousePos = {static_cast<float>(x), static_cast<float>(y)};
#endif
}

/// Stands in for the real mouse. Call between the back ends' NewFrame and ImGui's.
inline void feed_mouse(ImVec2 position, bool left, bool right) {
  ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18700
  io.ConfigInputTrickleEventQueue = false;
  io.AddMousePosEvent(position.x, position.y);
  io.AddMouseButtonEvent(0, left);
  io.AddMouseButtonEvent(1, right);
#else
  io.MousePos = position;
  io.MouseDown[0] = left;
  io.MouseDown[1] = right;
#endif
}

}  // namespace mote::ui
