#include "core/draw/screen.h"

namespace mote {

void turn_sprites(const Transform& turn, Streams sprites, size_t count) {
  const Transform own = turn;
  const auto angle = static_cast<uint32_t>(std::lrint(turn.degrees * (65536.0f / 360)));
  float *x = sprites[0], *y = sprites[1], *poses = sprites[5];
  for (size_t i = 0; i < count; ++i) {
    const Vec2 place = own.point({x[i], y[i]});
    x[i] = place.x;
    y[i] = place.y;
    const auto pose = std::bit_cast<uint32_t>(poses[i]);
    poses[i] = std::bit_cast<float>((pose & 0xffff'0000) | ((pose + angle) & 0xffff));
  }
}

void turn_vertices(const Transform& turn, std::span<mote_vertex> vertices) {
  for (mote_vertex& vertex : vertices) {
    const Vec2 place = turn.point({vertex.x, vertex.y});
    vertex.x = place.x;
    vertex.y = place.y;
  }
}

float sprite_radius(Vec2 size, Vec2 pivot) {
  return length({size.x * (std::abs(pivot.x - 0.5f) + 0.5f), size.y * (std::abs(pivot.y - 0.5f) + 0.5f)});
}

bool shows_any(Vec2 viewport, Streams sprites, size_t count, Vec2 pivot) {
  const Box screen{0, 0, viewport.x, viewport.y};
  for (size_t i = 0; i < count; ++i) {
    if (screen.overlaps(Box::around({sprites[0][i], sprites[1][i]},
                                    sprite_radius({sprites[2][i], sprites[3][i]}, pivot))))
      return true;
  }
  return false;
}

bool shows_any(Vec2 viewport, std::span<const mote_vertex> vertices) {
  const Box screen{0, 0, viewport.x, viewport.y};
  Box box;
  return std::ranges::any_of(vertices, [&](const mote_vertex& vertex) {
    box = box.with(Box::around({vertex.x, vertex.y}));
    return box.overlaps(screen);
  });
}

}  // namespace mote
