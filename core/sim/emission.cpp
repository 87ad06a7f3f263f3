// An emitter's own births in one tick.
#include "core/sim/random.h"
#include "core/sim/tick.h"

namespace mote {
namespace {

/// Each way of giving birth hashes its own number, so a change to one leaves the others' particles alone.
enum Source : uint32_t { kByRate, kByDistance, kPerTick, kFirstBurst, kTopUp = 0xffff'fffe };

uint64_t whole_births(double count) { return static_cast<uint64_t>(std::clamp(count, 0.0, 1e12)); }

}  // namespace

Nursery Tick::nursery(size_t index) {
  static constexpr Transform kUnturned;
  const Program& program = compiled_.programs[index];
  const Schedule::Moment moment = program.schedule.at(instance_.tick_ - instance_.epoch_, key(index));
  return {instance_.emitter(index),
          program,
          instance_.emitters_[index].pool,
          is_local(index) ? kUnturned : placement_,
          moment.progress,
          hash(~key(index), moment.loop)};
}

size_t Tick::admit(const Nursery& nursery, uint64_t wanted) {
  const size_t cap = nursery.program.cap;
  const size_t weight = nursery.program.weight();
  const uint64_t allowed =
      std::min<uint64_t>(wanted, cap - std::min(cap, nursery.pool.live + nursery.batch.count));
  if (allowed * weight > room_ && world_.make_room) {
    room_ +=
        world_.make_room(instance_.controls.priority,
                         static_cast<size_t>(std::min<uint64_t>(allowed * weight - room_, world_.budget)));
  }
  const auto admitted = static_cast<size_t>(allowed * weight <= room_ ? allowed : room_ / weight);
  world_.shed += allowed - admitted;
  room_ -= admitted * weight;
  return admitted;
}

void Tick::emit(size_t index) {
  const Emission& emission = instance_.emitter(index).emission;
  const Schedule& schedule = compiled_.programs[index].schedule;
  Instance::EmitterState& state = instance_.emitters_[index];
  const int64_t time = instance_.tick_ - instance_.epoch_;
  const int64_t in_loop = time < schedule.end() ? schedule.at(time, key(index)).tick : -1;
  if (in_loop < 0 && schedule.seamless() == 0) return;

  // The cadence runs on while births are switched off, which keeps it a closed form of the tick.
  const double rate = instance_.controls.rate;
  const Cadence::Births by_rate =
      state.cadence.advance(schedule, key(index), emission.rate * rate, time, time + 1);
  if (in_loop < 0 || instance_.emitting_ == (instance_.tick_ >= instance_.switch_tick_)) return;

  if (by_rate.count == 0 && schedule.is_rate_alone()) return;

  Nursery births = nursery(index);
  const bool local = is_local(index);
  const Vec2 travel = course_.to.from(course_.from);
  const Vec2 end = local ? Vec2{} : placement_.origin;
  const Vec2 path = local ? Vec2{} : travel;
  const Vec2 velocity = local ? Vec2{} : course_.velocity * births.emitter.launch.inherit_velocity;
  const auto source_key = [&](uint32_t source) { return hash(hash(key(index), tick_key()), source); };

  const auto spread = [&](Source source, const Cadence::Births& due) {
    if (due.count == 0) return;
    const uint32_t base = source_key(source);
    const auto wave = static_cast<uint32_t>(emission.wave);
    for (uint32_t i = 0, count = static_cast<uint32_t>(admit(births, due.count * wave)); i < count; ++i) {
      const uint32_t waves_before = i / wave;
      const float share = due.first + due.spacing * static_cast<float>(waves_before);
      births.add({hash(base, i), static_cast<uint32_t>(due.ordinal * wave + i),
                  age_within_tick(emission.on_tick ? 0 : share), end + path * (share - 1), velocity});
    }
  };
  const auto together = [&](uint32_t base, double wanted, uint32_t first_ordinal) {
    for (uint32_t i = 0, count = static_cast<uint32_t>(admit(births, whole_births(wanted))); i < count; ++i) {
      births.add({hash(base, i), first_ordinal + i, 0, end, velocity});
    }
  };

  // Oldest first: those born within the tick have aged by its end, and those born on it have not.
  if (emission.minimum > 0) {
    const auto waves = static_cast<double>(by_rate.count) * emission.wave;
    const uint32_t base = source_key(kTopUp);
    const uint64_t lacking =
        whole_births(emission.minimum * rate - static_cast<double>(births.pool.live) - waves);
    for (uint32_t i = 0, count = static_cast<uint32_t>(admit(births, lacking)); i < count; ++i)
      births.add({hash(base, i), i, age_within_tick(0), end - path, velocity});
  }
  spread(kByRate, by_rate);
  if (const auto earned =
          static_cast<float>(emission.per_distance > 0 ? length(travel) * emission.per_distance * rate : 0);
      earned > 0) {
    const uint64_t count = whole_births(state.distance_due + earned);
    spread(kByDistance, {count, state.distance_births, (1 - state.distance_due) / earned, 1 / earned});
    state.distance_due = std::clamp(state.distance_due + earned - static_cast<float>(count), 0.0f, 1.0f);
    state.distance_births += static_cast<uint32_t>(count);
  }
  if (emission.per_tick > 0 || emission.per_tick_extra.high() > 0) {
    const uint32_t base = source_key(kPerTick);
    const double whole =
        std::floor(emission.per_tick + static_cast<double>(emission.per_tick_extra.at(chance(base))));
    // A random fraction keeps the mean right when the game's rate makes part of a particle.
    together(base, whole * rate + chance(mix(base)), static_cast<uint32_t>(in_loop * emission.per_tick));
  }
  for (uint32_t i = 0; i < schedule.bursts().size(); ++i) {
    const Schedule::TimedBurst& burst = schedule.bursts()[i];
    if (!burst.fires(in_loop)) continue;
    const uint32_t base = source_key(kFirstBurst + i);
    together(base, burst.count.at(chance(base)) * rate + 0.5, 0);
  }
  births.flush();
}

}  // namespace mote
