#pragma once

#include <array>
#include <cmath>
#include <numbers>

#include "core/effect/values.h"
#include "mote/mote.h"

namespace mote {

/// (cos, sin) of a pose's angle, from a table for its high byte and a series for its low one.
class Turns {
 public:
  static const Turns& table() {
    static const Turns turns;
    return turns;
  }

  Turns() {
    for (size_t i = 0; i < coarse_.size(); ++i) {
      const double radians = static_cast<double>(i) * 256 * kRadiansPerStep;
      coarse_[i] = {static_cast<float>(std::cos(radians)), static_cast<float>(std::sin(radians))};
    }
  }

  Vec2 operator[](uint16_t angle) const {
    const Vec2 coarse = coarse_[angle >> 8];
    const float rest = static_cast<float>(angle & 255) * static_cast<float>(kRadiansPerStep);
    return coarse * (1 - rest * rest / 2) + Vec2{-coarse.y, coarse.x} * rest;
  }

 private:
  static constexpr double kRadiansPerStep = 2 * std::numbers::pi / 65536;

  std::array<Vec2, 256> coarse_;
};

/// Where a particle's sprite lies: its top left corner, and its top and left sides from there.
struct Quad {
  Vec2 corner;
  Vec2 across;
  Vec2 down;

  Quad(const mote_draw_data& list, size_t i, const Turns& turns = Turns::table()) {
    const mote_sprite& sprite = list.sprites[list.poses[i].sprite];
    const Vec2 turn = turns[list.poses[i].angle];
    across = turn * list.width[i];
    down = Vec2{-turn.y, turn.x} * list.height[i];
    corner = Vec2{list.x[i], list.y[i]} - across * sprite.pivot_x - down * sprite.pivot_y;
  }
};

/// Writes each particle's corners: top left, top right, bottom left and bottom right of its sprite.
inline void write_quads(const mote_draw_data list, size_t first, size_t count, mote_vertex* out) {
  const Turns& turns = Turns::table();
  for (size_t i = first; i < first + count; ++i, out += 4) {
    const auto [corner, across, down] = Quad(list, i, turns);
    const mote_sprite sprite = list.sprites[list.poses[i].sprite];
    const mote_color color = list.colors[i];
    const auto vertex = [&](Vec2 place, float u, float v) {
      return mote_vertex{place.x, place.y, u, v, color};
    };
    out[0] = vertex(corner, sprite.u0, sprite.v0);
    out[1] = vertex(corner + across, sprite.u1, sprite.v0);
    out[2] = vertex(corner + down, sprite.u0, sprite.v1);
    out[3] = vertex(corner + across + down, sprite.u1, sprite.v1);
  }
}

inline std::array<mote_vertex, 4> particle_quad(const mote_draw_data& list, size_t i) {
  std::array<mote_vertex, 4> corners;
  write_quads(list, i, 1, corners.data());
  return corners;
}

}  // namespace mote
