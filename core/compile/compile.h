// Folds the model's many spellings into the few things that the simulation knows.
#pragma once

#include "core/effect/effect.h"
#include "core/sim/program.h"

namespace mote {

/// What an emitter's images come to. The indices are into its library's textures and sprites.
struct Artwork {
  uint32_t texture = 0;
  uint32_t first_sprite = 0;
  uint32_t trail_sprite = 0;
  std::vector<Vec2> frame_sizes{};  ///< In pixels; at least one.
  const Image* mask = nullptr;      ///< For an image shape.
};

/// The effect must be valid. `artwork` has an entry for each emitter. Its shapes take from `pieces_left`.
CompiledEffect compile(const Effect& effect, std::span<const Artwork> artwork, size_t& pieces_left);

Force compile(const Vortex& vortex);
Force compile(const Attractor& attractor);
Outline compile(const Collider& collider);

}  // namespace mote
