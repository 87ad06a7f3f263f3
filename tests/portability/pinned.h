// How the fixtures of format version 1 look. If these numbers change, so does every user's work.
#pragma once

#include <array>
#include <string>

#include "core/sim/random.h"
#include "mote/mote.hpp"

namespace mote::test {

struct Pinned {
  const char* file;
  uint64_t hash;
};

inline constexpr std::array<Pinned, 3> kPinned{{
    {"everything.mote.xml", 8555208947378213445u},
    {"steered.mote.xml", 2473420648139107909u},
    {"tutorial.xml", 9883610924611152847u},
}};

/// Of everything that is drawn while the file's first effect is carried along, at a rate unlike the ticks'.
inline uint64_t journey_hash(const std::string& path) {
  const LibraryPtr library = load_library(path);
  const WorldPtr world = create_world(library);
  mote_play_options options = mote_default_play_options();
  options.seed = MOTE_SEED_OWN;
  const mote_handle effect =
      mote_play_with(world.get(), mote_library_effect_name(library.get(), 0), 0, 0, &options);
  Hasher hasher;
  for (int frame = 0; frame < 200; ++frame) {
    mote_move(world.get(), effect, frame * 1.5, frame % 7);
    if (frame == 100) mote_set_rotation(world.get(), effect, 25);
    if (frame == 150) mote_set_mirrored(world.get(), effect, true);
    mote_update(world.get(), 0.013);
    const mote_draw_data& list = *mote_draw_list(world.get());
    for (size_t i = 0; i < list.particle_count; ++i)
      hasher.add(list.x[i], list.y[i], list.width[i], list.height[i], list.colors[i], list.poses[i]);
    for (size_t i = 0; i < list.vertex_count; ++i) hasher.add(list.vertices[i]);
  }
  return hasher.value();
}

}  // namespace mote::test
