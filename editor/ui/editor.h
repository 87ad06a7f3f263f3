// The editor's whole interface in one window. Nothing here exposes Dear ImGui.
#pragma once

#include <SDL_events.h>

#include "editor/document/workspace.h"
#include "editor/preview/player.h"
#include "editor/preview/window.h"

namespace mote::ui {

/// How many of a window's units make a point of the interface. `pixels_per_point` is the user's choice, or 0
/// for the display's; `density` is the pixels in a unit, which is above 1 on macOS and Wayland.
inline float units_per_point(float pixels_per_point, float display_scale, float density) {
  return std::clamp((pixels_per_point > 0 ? pixels_per_point : std::max(display_scale, density)) / density,
                    0.5f, 4.0f);
}

class Editor {
 public:
  /// `scale` is how many pixels make a point, unless the user's settings say otherwise.
  Editor(const GlWindow& window, Workspace& workspace, const mote_world_options& options, float scale);
  Editor(const Editor&) = delete;
  Editor& operator=(const Editor&) = delete;
  ~Editor();

  void handle(const SDL_Event& event);

  /// Draws into the current framebuffer. `feed_input`, for tests, runs once the real input is in.
  void frame(double seconds, const Action& feed_input = {});

  /// All of that but the drawing.
  void lay_out(double seconds, const Action& feed_input = {});

  /// Whether the next frame would differ even if the user did nothing.
  bool is_animating() const;

  /// As of the latest frame. The window's sizes are set and remembered through it.
  float units_per_point() const;
  Player& player();
  /// Where a point of the world is in the window.
  Vec2 to_window(Vec2 world) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace mote::ui
