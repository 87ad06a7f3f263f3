// The effects that are playing, behind handles that stay safe after they end.
#pragma once

#include "core/draw/draw_list.h"
#include "core/sim/instance.h"
#include "core/world/sleep_clocks.h"
#include "core/world/sources.h"

namespace mote {

/// Trusts its arguments; the C API checks them.
///
/// An effect that could sleep, stands still and feels no fixture's force is *settled*: its reach is in a
/// grid, so that any change within it unsettles it. A chain of lifetimes later it is *calm*: all its
/// particles are within that reach and follow from its settings. None of that hangs on the camera. A calm
/// effect out of view *sleeps*.
class World {
  struct Slot {
    Instance instance;
    uint32_t generation = 0;
    uint64_t order = 0;          ///< Of play.
    int64_t calm_from = kNever;  ///< A tick, if it is settled.
    std::optional<Clock> asleep_since{};

    bool in_use() const { return generation % 2 == 1; }
    bool is_settled() const { return calm_from != kNever; }
    bool is_calm() const { return instance.state().tick >= calm_from; }
    /// What it counts for against the budget.
    size_t load() const { return asleep_since ? static_cast<size_t>(instance.most_load()) : instance.load(); }
  };

  struct Cast {
    std::shared_ptr<const Library> library;
    std::shared_ptr<const Library> library_of_events{};  ///< The events' names point into it.
    std::vector<Slot> slots{};
    std::vector<uint32_t> awake{};  ///< Slots, in the order that they were played.
    std::vector<uint32_t> free{};
    size_t released = 0;  ///< How many of `awake` have been removed since it was last tidied.
    BoxGrid reaches{};
    SleepClocks sleep_clocks{};
    Fixtures fixtures{};
    float quality = 1;
    uint32_t seed = 0;
    uint32_t fresh_seeds = 0;
    uint64_t plays = 0;
  };

 public:
  /// Everything that the future depends on.
  struct Saved {
    Cast cast;
    std::vector<mote_event> events;
    Budget budget;
  };

  explicit World(std::shared_ptr<const Library> library,
                 const mote_world_options& options = mote_default_world_options());
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  /// All zeros if there is no such effect.
  mote_handle play(std::string_view name, Place place,
                   const mote_play_options& options = mote_default_play_options());
  /// Null if the handle is stale. Valid until the next play(). It may be asleep.
  Instance* find(mote_handle handle);
  const Instance* find(mote_handle handle) const;
  /// Must come before any change to what an effect's particles do.
  void disturb(mote_handle handle) { unsettle(handle.index); }
  void seek(mote_handle handle, int64_t frame);
  void remove(mote_handle handle);
  void remove_all();
  void set_quality(float quality);

  mote_fixture add_fixture(Fixture::Thing thing, Place place);
  const Fixture* find(mote_fixture handle) const { return cast_.fixtures.find(handle); }
  /// A fixture of nothing removes it.
  void replace(mote_fixture handle, Fixture fixture);
  void set_tile(mote_fixture handle, int column, int row, uint8_t tile);
  void remove_fixtures();

  /// Lets `seconds` pass that many times, and keeps the events of them all.
  void update(double seconds, uint32_t times = 1);
  /// Changes nothing if it throws.
  void set_library(std::shared_ptr<const Library> library);

  void save(Saved& saved) const;
  void restore(const Saved& saved);
  uint64_t hash() const;

  void set_layers(int first, int last) { layers_ = {first, last}; }
  const mote_draw_data& draw_list();
  /// Skips stale handles.
  const mote_draw_data& draw_list_of(std::span<const mote_handle> handles);
  mote_box bounds(mote_handle handle);

  mote_stats stats() const;
  const Library& library() const { return *cast_.library; }
  Environment& environment() { return environment_; }
  const Environment& environment() const { return environment_; }

  Camera camera;
  Sources sources;

 private:
  /// Calls `visit` with each slot that is in use and awake, in the order of play.
  template <class SomeCast, class Visit>
  static void for_each_awake(SomeCast& cast, Visit visit) {
    for (const uint32_t index : cast.awake) {
      if (cast.slots[index].in_use()) visit(cast.slots[index]);
    }
  }

  // world.cpp
  void release(Slot& slot);
  void drop_released();

  // world_update.cpp
  void update_once(double seconds);
  bool update_in_parallel(double seconds);
  size_t make_room(int priority, size_t wanted);

  // world_sleep.cpp
  void settle(Slot& slot);
  void unsettle(uint32_t index);
  void unsettle_within(const Box& area, uint8_t force_groups, uint8_t collider_groups);
  void unsettle_all();
  bool put_to_sleep(Slot& slot);
  void list_as_awake(uint32_t index);
  void wake(uint32_t index);

  // world_view.cpp
  const Instance& as_seen(const Instance& played);
  void add_to_draw_list(const Instance& played);
  const mote_draw_data& write_draw_list();

  Cast cast_;
  Environment environment_;
  /// No effect of lower priority than this has particles to give up, as far as this update knows.
  int lowest_priority_ = INT32_MIN;
  std::pair<int, int> layers_{INT32_MIN, INT32_MAX};

  // Scratch space.
  std::vector<Environment> job_environments_;
  std::vector<size_t> cuts_;
  std::vector<uint32_t> found_;
  DrawList draw_list_;
  std::deque<Instance> first_pictures_;
  size_t first_pictures_used_ = 0;
  Strips trail_scratch_;
};

}  // namespace mote

struct mote_world : mote::World {
  using World::World;
};
