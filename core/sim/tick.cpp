#include "core/sim/tick.h"

#include "core/sim/deaths.h"

namespace mote {
namespace {

/// Each vortex costs every particle that it moves, so only an emitter's oldest so many act.
constexpr size_t kMostVortexParticles = 256;
/// The anchor follows once the effect is this far away, so floats stay good to a thousandth of a pixel.
constexpr float kAnchorReach = 8192;

void shift(Pool& pool, Vec2 by) {
  const auto add = [&](float* x, float* y) {
    for (size_t row = pool.begin; row < pool.end && x != nullptr; ++row) {
      x[row] += by.x;
      y[row] += by.y;
    }
  };
  for (const Column x : {kLaunchX, kX, kOriginX, kTrailStartX})
    add(pool.data(x), pool.data(static_cast<Column>(x + 1)));
  for (size_t slot = 0; slot < pool.layout().trail_slots; ++slot) add(pool.past(slot, 0), pool.past(slot, 1));
}

}  // namespace

Tick::Tick(EffectState& state, Environment& world, const Course& course, size_t load)
    : state_(state),
      compiled_(*state.compiled),
      world_(world),
      fixtures_(*world.fixtures),
      course_(course),
      travel_(course.to.from(state.path)),
      room_(world.budget.limit - std::min(world.budget.limit, world.budget.load + load)) {
  follow_with_anchor();
  placement_ = state.controls.orientation().moved_to(course.to.from(state.anchor));
  world_.vortex_particles.clear();
  if (compiled_.has_vortex_particles) collect_vortex_particles();
  for (size_t i = 0, count = state_.size(); i < count; ++i) {
    Pool& pool = pool_of(i);
    // Whether a force is near does not count, so that no particle's path hangs on where the others are.
    if ((fixtures_.groups().forces & compiled_.force_groups) != 0) {
      const uint8_t groups = state_.program(i).motion.groups;
      if (pool.is_ballistic() && (fixtures_.groups().forces & groups) != 0)
        end_ballistic(state_.numbers(i), pool);
      if ((fixtures_.groups().killers & groups) != 0) pool.store(column_set(kLife));
    }
    pool.ticks = state_.tick + 1;
  }
}

void Tick::follow_with_anchor() {
  const Vec2 strayed = state_.path.from(state_.anchor);
  if (std::abs(strayed.x) <= kAnchorReach && std::abs(strayed.y) <= kAnchorReach) return;
  for (size_t i = 0; i < state_.size(); ++i) {
    if (!is_local(i)) shift(pool_of(i), strayed * -1);
  }
  state_.anchor = state_.path;
}

void Tick::finish() {
  for (FormerPlace& former : state_.moved)
    former.place = former.place.toward(fixtures_[former.index].place, course_.fixture_fraction);
  if (course_.fixture_fraction >= 1) state_.moved.clear();
  state_.path = course_.to;
  ++state_.tick;
  ++world_.ticks_run;
}

void Tick::run_emitter(size_t index) {
  Pool& pool = pool_of(index);
  const Program& program = state_.program(index);
  if (state_.tick - state_.epoch < program.births.schedule.end() || program.births.schedule.seamless() > 0)
    emit(index);
  if (pool.rows() == 0) return;
  if (!pool.is_ballistic()) move(index);
  for (size_t link = 0; link < program.links.size(); ++link) spawn(index, link);
  if (course_.raises_events && (program.reports_hits || program.reports_deaths)) report(index);
  reap(pool);
}

void Tick::collect_vortex_particles() {
  for (size_t i = 0; i < state_.size(); ++i) {
    const std::optional<Force>& kind = state_.program(i).motion.vortex;
    if (!kind) continue;
    Force vortex = *kind;
    const Pool& pool = pool_of(i);
    for (size_t row = pool.begin, taken = 0; row < pool.end && taken < kMostVortexParticles; ++row) {
      if (!pool.alive(row)) continue;
      const float scale = pool.at(kScale, row);
      vortex.position = {pool.at(kX, row), pool.at(kY, row)};
      vortex.strength = scale < 0 ? -pool.at(kVortexSpeed, row) : pool.at(kVortexSpeed, row);
      vortex.extent = state_.numbers(i).vortex_scale * scale * scale;
      world_.vortex_particles.push_back({i, vortex});
      ++taken;
    }
  }
}

void Tick::move(size_t index) {
  const Program& program = state_.program(index);
  Pool& pool = pool_of(index);
  const MotionStep step{program, state_.numbers(index), world_.field, state_.key(index)};
  if ((fixtures_.groups().solids & program.collisions.groups) != 0) push_out_newborns(index);
  if (program.collisions.with_each_other) world_.crowd.collide(program.collisions, pool);
  world_.field.clear();
  gather_forces(index);
  move_particles(step, pool, world_.parallel);
  if (program.collisions.response == Response::kNone) return;
  gather_colliders(index);
  collide_particles(step, world_.surface_index, pool, world_.parallel);
}

}  // namespace mote
