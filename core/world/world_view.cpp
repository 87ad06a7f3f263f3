// Looking at a world, which never changes what it does next.
#include "core/draw/screen.h"
#include "core/world/world.h"

namespace mote {
namespace {

Box bounds_of_particles(const EmitterView& view) {
  const Pool& pool = *view.pool;
  Box box;
  Appearances block;
  for (size_t row = pool.begin; row < pool.end; ++row) {
    const size_t i = (row - pool.begin) % Appearances::kBlock;
    if (i == 0) inspect(view, row, block);
    // A pixel more allows for snapping.
    if (pool.alive(row))
      box = box.with(
          Box::around({block.x[i], block.y[i]},
                      sprite_radius({block.width[i], block.height[i]}, view.program->style.pivot) + 1));
  }
  return box;
}

}  // namespace

// An effect played after the last update has run no tick, so a copy of it runs one, to be seen.
const Instance& World::as_seen(const Instance& played) {
  if (!played.is_unseen()) return played;
  if (first_pictures_used_ == first_pictures_.size()) first_pictures_.emplace_back();
  Instance& copy = first_pictures_[first_pictures_used_++] = played;
  copy.controls().priority = INT32_MIN;  // So that it takes nobody's room.
  const BudgetCheckpoint checkpoint(environment_.budget);
  copy.catch_up(1, environment_);
  return copy;
}

void World::add_to_draw_list(const Instance& played) {
  if (!played.controls().visible) return;
  if (played.is_unseen() && camera.culls() && cast_.fixtures.groups().forces == 0) {
    if (const std::optional<Box> reach = played.reach(); reach && !reach->overlaps(camera.view())) return;
  }
  const Instance& instance = as_seen(played);
  if (instance.is_incomplete()) return;
  const std::vector<Program>& programs = instance.compiled().programs;
  for (size_t i = 0; i < programs.size(); ++i) {
    const int layer = instance.controls().layer + programs[i].style.layer;
    if (layer < layers_.first || layer > layers_.second) continue;
    if (instance.pool(i).rows() > 0 || instance.compiled().has_brief_emitters)
      draw_list_.add(instance.view_for_drawing(i, camera.origin), layer);
  }
}

const mote_draw_data& World::write_draw_list() {
  return draw_list_.write(camera, library().sprites(), library().textures(), environment_.parallel);
}

const mote_draw_data& World::draw_list() {
  if (cast_.sleep_clocks.sleepers() > 0) {
    cast_.reaches.find(camera.view(), found_);
    for (const uint32_t index : found_) {
      if (cast_.slots[index].instance.controls().visible) wake(index);
    }
  }
  draw_list_.clear();
  first_pictures_used_ = 0;
  for_each_awake(cast_, [&](const Slot& slot) { add_to_draw_list(slot.instance); });
  return write_draw_list();
}

const mote_draw_data& World::draw_list_of(std::span<const mote_handle> handles) {
  draw_list_.clear();
  first_pictures_used_ = 0;
  for (const mote_handle handle : handles) {
    if (find(handle) == nullptr) continue;
    if (cast_.slots[handle.index].is_calm() && !cast_.reaches.box(handle.index).overlaps(camera.view()))
      continue;
    wake(handle.index);
    add_to_draw_list(*find(handle));
  }
  return write_draw_list();
}

mote_box World::bounds(mote_handle handle) {
  wake(handle.index);
  first_pictures_used_ = 0;
  const Instance& instance = as_seen(*find(handle));
  const Place origin = instance.controls().place;
  Box box;
  for (size_t i = 0; i < instance.compiled().programs.size(); ++i) {
    const EmitterView view = instance.view_for_drawing(i, origin);
    if (view.program->style.is_visible) box = box.with(bounds_of_particles(view));
    if (view.program->layout.trail_slots == 0) continue;
    trail_scratch_.clear();
    write_trails(view, {}, {}, trail_scratch_);
    for (const mote_vertex& vertex : trail_scratch_.vertices())
      box = box.with(Box::around({vertex.x, vertex.y}));
  }
  box = box.moved(origin);
  return {box.left, box.top, box.right, box.bottom};
}

}  // namespace mote
