// From the game's world to the screen.
#pragma once

#include "core/draw/sprites.h"
#include "core/sim/box.h"

namespace mote {

struct Camera {
  void move_to(Place corner, float zoom) {
    origin = {std::floor(corner.x), std::floor(corner.y)};
    lens = {corner.from(origin), zoom};
  }

  void turn_to(float degrees, Vec2 pivot) {
    turn = Transform::of({}, -std::fmod(degrees, 360.0f));
    turn.origin = pivot - turn.vector(pivot);
  }

  bool culls() const { return viewport.x > 0 && viewport.y > 0; }

  /// Holds all of the world that is on screen.
  Box view() const {
    if (!culls()) return Box::everywhere();
    return Box{0, 0, viewport.x, viewport.y}
        .grown(1)
        .through(Transform::of(lens.shift, 0, 1 / lens.zoom) * turn.inverse())
        .moved(origin);
  }

  Place origin;  ///< The whole pixel that views of emitters are placed relative to.
  Lens lens;
  Transform turn;  ///< Of the picture, after the lens.
  Vec2 viewport{};
};

}  // namespace mote
