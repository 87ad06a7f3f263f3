// The effects that are playing, behind handles that stay safe after they end.
#pragma once

#include "core/draw/draw_list.h"
#include "core/sim/instance.h"
#include "core/world/sources.h"

namespace mote {

/// Trusts its arguments; the C API checks them.
class World {
  struct Slot {
    Instance instance;
    uint32_t generation = 0;

    bool in_use() const { return generation % 2 == 1; }
  };

  struct Cast {
    std::shared_ptr<const Library> library;
    std::shared_ptr<const Library> library_of_events{};  ///< The events' names point into it.
    std::vector<Slot> slots{};
    std::vector<uint32_t> playing{};  ///< Slots, in the order that they were played.
    std::vector<uint32_t> free{};
    size_t released = 0;  ///< How many of `playing` have been removed since it was last tidied.
    uint32_t seed = 0;
    uint32_t plays = 0;
  };

 public:
  /// Everything that the future depends on.
  struct Saved {
    Cast cast;
    std::vector<Fixture> fixtures;
    std::vector<mote_event> events;
    size_t load = 0;
    uint64_t shed = 0;
  };

  explicit World(std::shared_ptr<const Library> library,
                 const mote_world_options& options = mote_default_world_options());
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  /// All zeros if there is no such effect.
  mote_handle play(std::string_view name, Place place,
                   const mote_play_options& options = mote_default_play_options());
  /// Null if the handle is stale. Valid until the next play().
  Instance* find(mote_handle handle);
  const Instance* find(mote_handle handle) const;
  void remove(mote_handle handle);
  void remove_all();

  mote_fixture add_fixture(decltype(Fixture::thing) thing, Place place);
  Fixture* find(mote_fixture handle);

  /// Lets `seconds` pass that many times, and keeps the events of them all.
  void update(double seconds, uint32_t times = 1);
  /// Changes nothing if it throws.
  void set_library(std::shared_ptr<const Library> library);

  void save(Saved& saved) const;
  void restore(const Saved& saved);
  uint64_t hash() const;

  void set_camera(Place corner, float zoom);
  void set_layers(int first, int last) { layers_ = {first, last}; }
  const mote_draw_data& draw_list();
  mote_box bounds(const Instance& played);

  mote_stats stats() const;
  const Library& library() const { return *cast_.library; }
  Surroundings& surroundings() { return surroundings_; }
  const Surroundings& surroundings() const { return surroundings_; }

  Sources sources;

 private:
  /// Calls `visit` with each slot that is in use, in the order of play.
  template <class SomeCast, class Visit>
  static void for_each_playing(SomeCast& cast, Visit visit) {
    for (const uint32_t index : cast.playing) {
      if (cast.slots[index].in_use()) visit(cast.slots[index]);
    }
  }

  void release(Slot& slot);
  void drop_released();
  size_t make_room(int priority, size_t wanted);
  const Instance& as_seen(const Instance& played, size_t& copies_used);

  Cast cast_;
  Surroundings surroundings_;
  /// No effect of lower priority than this has particles to give up, as far as this update knows.
  int lowest_priority_ = INT32_MIN;

  Place camera_;
  Lens lens_;
  std::pair<int, int> layers_{INT32_MIN, INT32_MAX};
  DrawList draw_list_;
  std::deque<Instance> first_pictures_;
  Strips trail_scratch_;
};

}  // namespace mote

struct mote_world : mote::World {
  using World::World;
};
