// How the preview shows an effect. None of it ever reaches the file.
#pragma once

#include <set>

#include "core/effect/effect.h"

namespace mote {

/// The tutorial's window, and the vortex that its code fixes there.
inline constexpr Vec2 kTutorialWindow{1024, 768};
inline constexpr Vortex kTutorialVortex{{250, 200}, 10, 30};

struct Staging {
  std::set<int> hidden;      ///< Emitters, by identity. They still run, for what they spawn and stir.
  bool double_step = false;  ///< As in games that move particles twice a frame.
  bool tutorial_vortex = false;
  bool pin_forces = false;  ///< The effect's forces and colliders stay in the world when it moves.
  bool paths = false;

  bool operator==(const Staging&) const = default;
};

/// The effect that the preview really plays. Its first emitters are the original's.
Effect staged(Effect effect, const Staging& staging);

/// An effect whose particles start at rest all around one emitter at `frame`, and feel what it feels.
Effect force_probe(Effect effect, size_t emitter, int64_t frame);

}  // namespace mote
