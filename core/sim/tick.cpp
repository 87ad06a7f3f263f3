#include "core/sim/tick.h"

#include <chrono>

#include "core/sim/deaths.h"
#include "core/sim/motion.h"
#include "core/sim/random.h"

namespace mote {
namespace {

/// Each vortex costs every particle that it stirs, so only an emitter's oldest so many act.
constexpr size_t kMostStirrers = 256;

template <class Thing>
bool acts_on(const Emitter& emitter, const Thing& thing) {
  if constexpr (std::is_same_v<Thing, std::monostate>) {
    return false;
  } else if constexpr (std::is_same_v<Thing, Collider>) {
    return emitter.collision.response != Response::kNone && emitter.collision.groups.has(thing.group);
  } else {
    return emitter.forces.groups.has(thing.group);
  }
}

}  // namespace

Tick::Tick(Instance& instance, Surroundings& world, const Course& course)
    : instance_(instance),
      compiled_(instance.compiled()),
      world_(world),
      course_(course),
      placement_(instance.controls.orientation().moved_to(course.to.from(instance.anchor_))),
      room_(world.budget - std::min(world.budget, world.load + instance.load())) {}

void Tick::run() {
  world_.stirrers.clear();
  if (compiled_.stirs) collect_stirrers();
  if (compiled_.collides) instance_.sightings_.resize(world_.fixtures.size());
  for (size_t i = 0; i < compiled_.programs.size(); ++i) {
    Pool& pool = instance_.emitters_[i].pool;
    const auto touches = [&](const Fixture& fixture) {
      return std::visit([&](const auto& thing) { return acts_on(instance_.emitter(i), thing); },
                        fixture.thing);
    };
    if (pool.layout.ballistic && std::ranges::any_of(world_.fixtures, touches))
      end_ballistic(instance_.emitter(i), pool);
    pool.ticks = instance_.tick_ + 1;
  }

  for (const size_t i : compiled_.order) {
    using Time = std::chrono::steady_clock;
    const bool timed = i < world_.step_seconds.size();
    const Time::time_point start = timed ? Time::now() : Time::time_point();
    run_emitter(i);
    if (timed) world_.step_seconds[i] += std::chrono::duration<double>(Time::now() - start).count();
  }

  for (size_t i = 0; i < instance_.sightings_.size(); ++i) {
    const Fixture& fixture = world_.fixtures[i];
    Instance::Sighting& seen = instance_.sightings_[i];
    seen = {
        seen.jumps == fixture.jumps ? seen.place.toward(fixture.place, course_.fixture_share) : fixture.place,
        fixture.jumps};
  }
}

void Tick::run_emitter(size_t index) {
  Pool& pool = instance_.emitters_[index].pool;
  const Program& program = compiled_.programs[index];
  emit(index);
  if (pool.rows() == 0) return;
  if (!pool.layout.ballistic) move(index);
  if (program.watched) {
    for (size_t link = 0; link < program.spawn_targets.size(); ++link) spawn(index, link);
    if (course_.raises_events) report(index);
  }
  reap(pool);
}

void Tick::collect_stirrers() {
  for (size_t i = 0; i < compiled_.programs.size(); ++i) {
    const Stir& stir = instance_.emitter(i).stir;
    const Pool& pool = instance_.emitters_[i].pool;
    for (size_t row = pool.begin, taken = 0; stir.on && row < pool.end && taken < kMostStirrers; ++row) {
      if (!pool.alive(row)) continue;
      const float scale = pool.at(kScale, row);
      const float speed = scale < 0 ? -pool.at(kStirSpeed, row) : pool.at(kStirSpeed, row);
      world_.stirrers.push_back(
          {i,
           {{pool.at(kX, row), pool.at(kY, row)}, speed, stir.scale * scale * scale, stir.group, stir.hold}});
      ++taken;
    }
  }
}

void Tick::gather_field(size_t index) {
  const Emitter& emitter = instance_.emitter(index);
  Field& field = world_.field;
  field.clear();

  const Vec2 travel = course_.to.from(course_.from);
  const Transform from_effect = effect_to_pool(index);
  for (const Vortex& vortex : compiled_.effect.vortices) {
    if (acts_on(emitter, vortex)) field.add(vortex, from_effect);
  }
  for (const Attractor& attractor : compiled_.effect.attractors) {
    if (acts_on(emitter, attractor)) field.add(attractor, from_effect);
  }
  for (const Collider& collider : compiled_.effect.colliders) {
    if (acts_on(emitter, collider)) field.add(collider, from_effect, is_local(index) ? Vec2{} : travel);
  }

  if (world_.stirrers.empty() && world_.fixtures.empty()) return;
  const Transform from_anchor = anchor_to_pool(index);
  for (const auto& [source, vortex] : world_.stirrers) {
    if (source != index && acts_on(emitter, vortex)) field.add(vortex, from_anchor * pool_to_anchor(source));
  }
  for (size_t i = 0; i < world_.fixtures.size(); ++i) {
    const Fixture& fixture = world_.fixtures[i];
    const auto standing_at = [&](Place place) {
      return from_anchor * Transform{.origin = place.from(instance_.anchor_)};
    };
    const auto add_collider = [&](const Collider& collider) {
      if (!acts_on(emitter, collider)) return;
      const Instance::Sighting& seen = instance_.sightings_[i];
      const Place before = seen.jumps == fixture.jumps ? seen.place : fixture.place;
      const Place after = before.toward(fixture.place, course_.fixture_share);
      field.add(collider, standing_at(after),
                from_anchor.vector(after.from(before) - (is_local(index) ? travel : Vec2{})));
    };
    const auto add_force = [&](const auto& force) {
      if (acts_on(emitter, force)) field.add(force, standing_at(fixture.place));
    };
    std::visit(Overloaded{[](std::monostate) {}, add_collider, add_force}, fixture.thing);
  }
}

void Tick::move(size_t index) {
  const Emitter& emitter = instance_.emitter(index);
  Pool& pool = instance_.emitters_[index].pool;
  gather_field(index);
  if (emitter.collision.each_other) world_.crowd.collide(emitter.collision, pool);
  move_particles({emitter, compiled_.programs[index], world_.field, key(index)}, pool, world_.parallel);
}

}  // namespace mote
