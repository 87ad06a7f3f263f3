#pragma once

#include "editor/preview/bounds.h"
#include "editor/ui/theme.h"

namespace mote::ui {

/// What part of the world the preview shows.
struct Camera {
  ImRect view;  ///< On screen.
  Vec2 centre;
  float zoom = 1;
  float natural = 1;  ///< The zoom that the effect is meant to be seen at, which limits are multiples of.
  bool whole_pixels = false;  ///< Keeps the corner on a pixel of the world, not only of the screen.

  /// The world's point at the view's top left.
  Vec2 corner() const {
    const Vec2 exact = centre - from_imgui(view.GetSize()) * (0.5f / zoom);
    const float steps = whole_pixels ? 1 : zoom;
    return Vec2{std::round(exact.x * steps), std::round(exact.y * steps)} * (1 / steps);
  }
  ImVec2 to_screen(Vec2 world) const { return view.Min + to_imgui(world - corner()) * zoom; }
  Vec2 to_world(ImVec2 screen) const { return corner() + from_imgui(screen - view.Min) * (1 / zoom); }

  void zoom_about(ImVec2 screen, float new_zoom) {
    const Vec2 arm = from_imgui(screen - view.GetCenter());
    new_zoom = std::clamp(new_zoom, 0.02f, 64 * natural);
    centre = centre + arm * (1 / zoom - 1 / new_zoom);
    zoom = new_zoom;
  }

  /// Shows all of `bounds`, enlarged by no more than `largest`.
  void frame(const Bounds& bounds, float largest) {
    centre = bounds.centre();
    zoom = std::clamp(0.85f * std::min(view.GetWidth() / bounds.size().x, view.GetHeight() / bounds.size().y),
                      0.02f, largest * natural);
  }
};

}  // namespace mote::ui
