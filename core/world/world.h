// The effects that are playing, behind handles that stay safe after they end.
#pragma once

#include "core/draw/draw_list.h"
#include "core/sim/instance.h"
#include "core/world/library.h"

namespace mote {

/// Trusts its arguments; the C API checks them.
class World {
 public:
  explicit World(std::shared_ptr<const Library> library,
                 const mote_world_options& options = mote_default_world_options());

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

  void update(double seconds);

  void set_camera(Place corner, float zoom);
  void set_layers(int first, int last) { layers_ = {first, last}; }
  const mote_draw_data& draw_list();

  mote_stats stats() const;
  const Library& library() const { return *library_; }
  Surroundings& surroundings() { return surroundings_; }
  const Surroundings& surroundings() const { return surroundings_; }

 private:
  struct Slot {
    Instance instance;
    uint32_t generation = 0;  ///< Odd while the slot is in use.
  };

  void release(Slot& slot);
  void drop_released();
  const Instance& first_picture(const Instance& unseen, size_t index);

  std::shared_ptr<const Library> library_;
  Surroundings surroundings_;
  std::vector<Slot> slots_;
  std::vector<uint32_t> playing_;  ///< Slots, in the order that they were played.
  std::vector<uint32_t> free_;
  size_t released_ = 0;  ///< How many of `playing_` have been removed since it was last tidied.
  uint32_t seed_;
  uint32_t plays_ = 0;

  Place camera_;
  Lens lens_;
  std::pair<int, int> layers_{INT32_MIN, INT32_MAX};
  DrawList draw_list_;
  std::deque<Instance> first_pictures_;
};

}  // namespace mote

struct mote_world : mote::World {
  using World::World;
};
