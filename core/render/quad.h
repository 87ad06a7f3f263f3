#pragma once

#include <array>
#include <cmath>
#include <numbers>

#include "mote/mote.h"

namespace mote {

/// A particle's corners: top left, top right, bottom left and bottom right of its sprite.
inline std::array<mote_vertex, 4> particle_quad(const mote_draw_data& list, size_t i) {
  const mote_sprite& sprite = list.sprites[list.poses[i].sprite];
  float cosine = 1;
  float sine = 0;
  if (list.poses[i].angle != 0) {
    const float radians = static_cast<float>(list.poses[i].angle) * (2 * std::numbers::pi_v<float> / 65536);
    cosine = std::cos(radians);
    sine = std::sin(radians);
  }
  const auto corner = [&](float across, float down, float u, float v) {
    const float x = (across - sprite.pivot_x) * list.width[i];
    const float y = (down - sprite.pivot_y) * list.height[i];
    return mote_vertex{list.x[i] + x * cosine - y * sine, list.y[i] + x * sine + y * cosine, u, v,
                       list.colors[i]};
  };
  return {corner(0, 0, sprite.u0, sprite.v0), corner(1, 0, sprite.u1, sprite.v0),
          corner(0, 1, sprite.u0, sprite.v1), corner(1, 1, sprite.u1, sprite.v1)};
}

}  // namespace mote
