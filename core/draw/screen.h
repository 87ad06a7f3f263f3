// What happens to sprites and strips once they are in screen space: the camera's turn, and culling.
#pragma once

#include "core/draw/camera.h"
#include "mote/mote.h"

namespace mote {

void turn_sprites(const Transform& turn, Streams sprites, size_t count);
void turn_vertices(const Transform& turn, std::span<mote_vertex> vertices);

/// How far from its pivot a sprite of that size reaches, however it is turned.
float sprite_radius(Vec2 size, Vec2 pivot);

/// These may say yes for what just misses the viewport.
bool shows_any(Vec2 viewport, Streams sprites, size_t count, Vec2 pivot);
bool shows_any(Vec2 viewport, std::span<const mote_vertex> vertices);

}  // namespace mote
