#pragma once

#include "core/world/world.h"
#include "editor/preview/progress.h"

namespace mote {

/// A world that holds one effect, with the effect's own seed, and keeps it when it is over.
class Solo {
 public:
  Solo(const Effect& effect, ImageStore& images,
       const mote_world_options& options = mote_default_world_options(), Place place = {})
      : Solo(std::make_shared<const Library>(Effects{effect}, images), options, place) {}

  /// Plays the library's first effect.
  Solo(const std::shared_ptr<const Library>& library, const mote_world_options& options, Place place)
      : world(library, options), handle_(play(place)) {}

  /// Begins anew, as if it had just been made, and keeps its memory.
  void restart(const std::shared_ptr<const Library>& library, Place place) {
    world.remove_all();
    world.set_library(library);
    world.remove_fixtures();
    world.environment().budget.dropped = world.environment().ticks_run = 0;
    handle_ = play(place);
  }

  Instance& instance() { return *world.find(handle_); }
  const Instance& instance() const { return *world.find(handle_); }

  void seek(int64_t frame) { instance().seek(frame, world.environment()); }

  void seek(int64_t frame, const Progress& progress) {
    instance().rewind(world.environment());
    instance().approach(frame, 0, world.environment());
    const int64_t first = instance().frame();
    while (!instance().approach(frame, 1, world.environment()))
      report(progress, static_cast<size_t>(instance().frame() - first), static_cast<size_t>(frame - first));
  }

  /// Takes over the state of an instance of the same compiled effect.
  void restore(const Instance& snapshot) {
    instance() = snapshot;
    world.environment().budget.load = snapshot.load();
  }

  void update(double seconds) {
    world.environment().events.clear();
    instance().update(seconds, world.environment());
  }

  mote_world world;

 private:
  mote_handle play(Place place) {
    return world.play(world.library().effects()[0].name, place, {MOTE_SEED_OWN, 0, 0, 0});
  }

  mote_handle handle_;
};

}  // namespace mote
