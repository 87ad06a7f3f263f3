#include "core/world/world.h"

#include <utility>

#include "core/sim/random.h"

namespace mote {

World::World(std::shared_ptr<const Library> library, const mote_world_options& options)
    : library_(std::move(library)), seed_(options.seed) {
  surroundings_.budget = std::min<size_t>(options.max_particles, INT32_MAX);
  surroundings_.parallel = {options.parallel_for, options.parallel_user};
}

mote_handle World::play(std::string_view name, Place place, const mote_play_options& options) {
  const CompiledEffect* compiled = library_->find(name);
  if (compiled == nullptr) return {};
  if (free_.empty() && released_ > playing_.size() / 2) drop_released();
  if (free_.empty()) {
    slots_.emplace_back();
    free_.reserve(slots_.capacity());
    playing_.reserve(slots_.capacity());
    free_.push_back(static_cast<uint32_t>(slots_.size() - 1));
  }
  Slot& slot = slots_[free_.back()];
  const mote_handle handle{free_.back(), slot.generation + 1};
  auto seed = static_cast<uint32_t>(options.seed == MOTE_SEED_OWN ? compiled->effect.seed : options.seed);
  if (options.seed == MOTE_SEED_FRESH) seed = hash(mix(seed_), plays_++);
  slot.instance.begin(*compiled, {.place = place, .layer = options.layer, .seed = seed}, options.delay,
                      handle);
  slot.generation = handle.generation;
  playing_.push_back(handle.index);
  free_.pop_back();
  return handle;
}

const Instance* World::find(mote_handle handle) const {
  const bool current = handle.index < slots_.size() && handle.generation % 2 == 1 &&
                       slots_[handle.index].generation == handle.generation;
  return current ? &slots_[handle.index].instance : nullptr;
}

Instance* World::find(mote_handle handle) {
  return std::as_const(*this).find(handle) == nullptr ? nullptr : &slots_[handle.index].instance;
}

void World::release(Slot& slot) {
  surroundings_.load -= slot.instance.load();
  ++slot.generation;
  ++released_;
}

void World::drop_released() {
  if (std::exchange(released_, 0) == 0) return;
  std::erase_if(playing_, [&](uint32_t index) {
    const bool released = slots_[index].generation % 2 == 0;
    if (released) free_.push_back(index);
    return released;
  });
}

void World::remove(mote_handle handle) {
  if (find(handle) != nullptr) release(slots_[handle.index]);
}

void World::remove_all() {
  for (const uint32_t index : playing_) remove(slots_[index].instance.handle());
}

mote_fixture World::add_fixture(decltype(Fixture::thing) thing, Place place) {
  std::vector<Fixture>& fixtures = surroundings_.fixtures;
  auto slot =
      std::ranges::find_if(fixtures, [](const Fixture& fixture) { return fixture.thing.index() == 0; });
  if (slot == fixtures.end()) slot = fixtures.emplace(slot);
  *slot = {std::move(thing), place, slot->generation + 1, slot->jumps + 1};
  return {static_cast<uint32_t>(slot - fixtures.begin()), slot->generation};
}

Fixture* World::find(mote_fixture handle) {
  if (handle.index >= surroundings_.fixtures.size()) return nullptr;
  Fixture& fixture = surroundings_.fixtures[handle.index];
  return fixture.generation == handle.generation && fixture.thing.index() != 0 ? &fixture : nullptr;
}

void World::update(double seconds) {
  surroundings_.events.clear();
  drop_released();
  for (const uint32_t index : playing_) {
    Slot& slot = slots_[index];
    slot.instance.update(seconds, surroundings_);
    if (slot.instance.is_over()) release(slot);
  }
  drop_released();
}

void World::set_camera(Place corner, float zoom) {
  camera_ = {std::floor(corner.x), std::floor(corner.y)};
  lens_ = {corner.from(camera_), zoom};
}

// An effect played after the last update has run no tick, so a copy of it runs one, to be seen.
const Instance& World::first_picture(const Instance& unseen, size_t index) {
  if (index == first_pictures_.size()) first_pictures_.emplace_back();
  Instance& copy = first_pictures_[index] = unseen;
  const uint64_t shed = surroundings_.shed;
  copy.approach(1, kNever, surroundings_);
  surroundings_.shed = shed;
  return copy;
}

const mote_draw_data& World::draw_list() {
  drop_released();
  draw_list_.clear();
  const size_t load = surroundings_.load;
  size_t unseen = 0;
  for (const uint32_t index : playing_) {
    const Instance& played = slots_[index].instance;
    const Instance& instance = played.is_unseen() ? first_picture(played, unseen++) : played;
    for (size_t i = 0; i < instance.compiled().programs.size(); ++i) {
      const Sight sight = instance.sight_for_drawing(i, camera_);
      const int layer = instance.controls.layer + sight.emitter->layer;
      if (sight.pool->rows() > 0 && layer >= layers_.first && layer <= layers_.second)
        draw_list_.add(sight, layer);
    }
  }
  surroundings_.load = load;
  return draw_list_.write(lens_, library_->sprites(), library_->textures(), surroundings_.parallel);
}

mote_stats World::stats() const {
  mote_stats stats{playing_.size() - released_, 0, surroundings_.shed};
  for (const uint32_t index : playing_) {
    if (slots_[index].generation % 2 == 1) stats.particles += slots_[index].instance.particles();
  }
  return stats;
}

}  // namespace mote
