// How the frozen effects of format version 1 play. If these numbers change, so does every user's work.
// This needs nothing but the runtime, so that it runs wherever that does.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/world/world.h"

namespace mote::test {

enum class Scene : uint8_t {
  kStill,       ///< As the editor shows it: played, seen between two ticks, and sought.
  kControlled,  ///< Turned, scaled, mirrored, tinted and switched, among the game's forces and colliders.
  kMoving,      ///< Carried along, at a rate unlike the ticks'.
};

inline constexpr std::array kScenes{Scene::kStill, Scene::kControlled, Scene::kMoving};

/// Hashes that are kept apart, so that mending one thing leaves the others pinned. None takes in a texture
/// coordinate.
struct Pin {
  uint32_t particles = 0;  ///< Every number that `mote dump` prints, and the draw list's rectangles.
  uint32_t trails = 0;     ///< Their vertices' positions.
  uint32_t colors = 0;     ///< As the draw list rounds them.
  uint32_t frames = 0;     ///< Which particles show the same sprite.
  uint32_t events = 0;

  bool operator==(const Pin&) const = default;
};

/// Plays an effect in an empty world.
Pin play_scene(mote_world& world, const std::string& effect, Scene scene);

/// The effect files in a folder, in order.
std::vector<Path> pinned_files(const Path& folder);

struct PinnedResults {
  std::string table;    ///< What pins.tsv must hold.
  uint64_t state_hash;  ///< Of `mote_hash` after each scene, which holds only within one version of Mote.
};

PinnedResults play_pinned_effects(const Path& folder);

}  // namespace mote::test
