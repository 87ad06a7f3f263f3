// Worlds for tests that go through the C API.
#pragma once

#include "mote/mote.hpp"
#include "tests/support/support.h"

namespace mote::test {

/// Images come from the presets' folder.
inline WorldPtr world_with(const Effects& effects,
                           const mote_world_options& options = mote_default_world_options()) {
  ImageStore images(kPresets);
  return WorldPtr(new mote_world(std::make_shared<const Library>(effects, images), options));
}

inline Effects all_presets() {
  Effects all;
  for (const Path& file : preset_files()) std::ranges::move(read(read_file(file)), std::back_inserter(all));
  return all;
}

inline std::span<const mote_event> events_of(const WorldPtr& world) {
  size_t count = 0;
  const mote_event* first = mote_events(world.get(), &count);
  return {first, count};
}

inline std::string event_text(const WorldPtr& world) {
  std::string text;
  for (const mote_event& e : events_of(world))
    text += fmt::format("{} {} {} {} {} {};", e.effect.index, e.effect.generation, e.emitter, e.collider, e.x,
                        e.y);
  return text;
}

/// On screen, in the order of drawing.
inline std::vector<Vec2> places_in(const mote_draw_data* list) {
  std::vector<Vec2> places(list->particle_count);
  for (size_t i = 0; i < places.size(); ++i) places[i] = {list->x[i], list->y[i]};
  return places;
}

inline std::vector<Vec2> places_in(const WorldPtr& world) { return places_in(mote_draw_list(world.get())); }

}  // namespace mote::test
