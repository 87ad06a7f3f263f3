// Looking at a world, which never changes what it does next.
#include "core/draw/trails.h"
#include "core/world/world.h"

namespace mote {
namespace {

void take_in(Vec2 centre, float reach, mote_box& box) {
  box = {std::min<double>(box.left, centre.x - reach), std::min<double>(box.top, centre.y - reach),
         std::max<double>(box.right, centre.x + reach), std::max<double>(box.bottom, centre.y + reach)};
}

void take_in_particles(const Sight& sight, mote_box& box) {
  const Pool& pool = *sight.pool;
  const Vec2 pivot = sight.emitter->sprite.pivot;
  const Vec2 far_corner{std::max(std::abs(pivot.x), std::abs(1 - pivot.x)),
                        std::max(std::abs(pivot.y), std::abs(1 - pivot.y))};
  Looks looks;
  for (size_t row = pool.begin; row < pool.end; ++row) {
    const size_t i = (row - pool.begin) % Looks::kBlock;
    if (i == 0) inspect(sight, row, looks);
    // A pixel more allows for snapping.
    if (pool.alive(row))
      take_in({looks.x[i], looks.y[i]},
              length({looks.width[i] * far_corner.x, looks.height[i] * far_corner.y}) + 1, box);
  }
}

}  // namespace

void World::set_camera(Place corner, float zoom) {
  camera_ = {std::floor(corner.x), std::floor(corner.y)};
  lens_ = {corner.from(camera_), zoom};
}

// An effect played after the last update has run no tick, so a copy of it runs one, to be seen.
const Instance& World::as_seen(const Instance& played, size_t& copies_used) {
  if (!played.is_unseen()) return played;
  if (copies_used == first_pictures_.size()) first_pictures_.emplace_back();
  Instance& copy = first_pictures_[copies_used++] = played;
  copy.controls.priority = INT32_MIN;  // So that it takes nobody's room.
  const BudgetCheckpoint checkpoint(surroundings_);
  copy.catch_up(1, surroundings_);
  return copy;
}

const mote_draw_data& World::draw_list() {
  draw_list_.clear();
  size_t copies_used = 0;
  for_each_playing(cast_, [&](const Slot& slot) {
    if (!slot.instance.controls.visible) return;
    const Instance& instance = as_seen(slot.instance, copies_used);
    if (instance.is_incomplete()) return;
    for (size_t i = 0; i < instance.compiled().programs.size(); ++i) {
      const Sight sight = instance.sight_for_drawing(i, camera_);
      const int layer = instance.controls.layer + sight.emitter->layer;
      if (sight.pool->rows() > 0 && layer >= layers_.first && layer <= layers_.second)
        draw_list_.add(sight, layer);
    }
  });
  return draw_list_.write(lens_, library().sprites(), library().textures(), surroundings_.parallel);
}

mote_box World::bounds(const Instance& played) {
  size_t copies_used = 0;
  const Instance& instance = as_seen(played, copies_used);
  const Place origin = instance.controls.place;
  mote_box box{INFINITY, INFINITY, -INFINITY, -INFINITY};
  for (size_t i = 0; i < instance.compiled().programs.size(); ++i) {
    const Sight sight = instance.sight_for_drawing(i, origin);
    if (sight.emitter->sprite.visible) take_in_particles(sight, box);
    if (sight.pool->layout.trail_slots == 0) continue;
    trail_scratch_.clear();
    write_trails(sight, {}, {}, trail_scratch_);
    for (const mote_vertex& vertex : trail_scratch_.vertices()) take_in({vertex.x, vertex.y}, 0, box);
  }
  return {box.left + origin.x, box.top + origin.y, box.right + origin.x, box.bottom + origin.y};
}

}  // namespace mote
