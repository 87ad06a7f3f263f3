// An emitter's own births in one tick.
#include "core/sim/random.h"
#include "core/sim/tick.h"

namespace mote {
namespace {

/// Each way of giving birth hashes its own number, so a change to one leaves the others' particles alone.
enum Source : uint32_t { kByRate, kByDistance, kPerTick, kFirstBurst, kTopUp = 0xffff'fffe };

uint64_t whole_births(double count) { return static_cast<uint64_t>(std::clamp(count, 0.0, 1e12)); }

}  // namespace

SpawnBatch Tick::batch_for(size_t index, const Schedule::Moment& moment) {
  static constexpr Transform kUnturned;
  return {state_.program(index), state_.numbers(index),
          pool_of(index),        is_local(index) ? kUnturned : placement_,
          moment.progress,       hash(~state_.key(index), moment.loop)};
}

uint32_t Tick::admit(const SpawnBatch& batch, uint64_t wanted) {
  const size_t cap = batch.program.births.cap;
  const size_t weight = batch.program.weight();
  const uint64_t allowed = std::min<uint64_t>(wanted, cap - std::min(cap, batch.pool.live + batch.count));
  if (allowed * weight > room_ && world_.make_room)
    room_ += world_.make_room(state_.controls.priority, static_cast<size_t>(std::min<uint64_t>(
                                                            allowed * weight - room_, world_.budget.limit)));
  const auto admitted = static_cast<uint32_t>(allowed * weight <= room_ ? allowed : room_ / weight);
  world_.budget.dropped += allowed - admitted;
  room_ -= admitted * weight;
  return admitted;
}

void Tick::emit(size_t index) {
  const Births& emission = state_.program(index).births;
  const Numbers& numbers = state_.numbers(index);
  const Schedule& schedule = emission.schedule;
  EmitterState& state = state_.emitters[index];
  const uint32_t key = state_.key(index);
  const int64_t time = state_.tick - state_.epoch;
  const Schedule::Moment moment = time < schedule.end() ? schedule.at(time, key) : Schedule::Moment{};
  const int64_t in_loop = moment.tick;
  if (in_loop < 0 && schedule.seamless() == 0) return;

  // The cadence runs on while births are switched off, which keeps it a closed form of the tick.
  const double rate = state_.rate(index);
  const Cadence::Births by_rate = state.cadence.advance(schedule, key, numbers.rate * rate, time, time + 1);
  if (in_loop < 0 || state_.emitting == (state_.tick >= state_.switch_tick)) return;
  if (by_rate.count == 0 && schedule.is_idle(in_loop)) return;

  SpawnBatch births = batch_for(index, moment);
  const bool local = is_local(index);
  const Vec2 end = local ? Vec2{} : placement_.origin;
  const Vec2 path = local ? Vec2{} : travel_;
  const Vec2 velocity = local ? Vec2{} : course_.velocity * emission.inherit_velocity;
  const auto source_key = [base = hash(key, tick_key())](uint32_t source) { return hash(base, source); };

  const auto spread = [&](Source source, const Cadence::Births& due) {
    if (due.count == 0) return;
    const uint32_t base = source_key(source);
    const uint32_t wave = emission.wave;
    for (uint32_t i = 0, count = admit(births, due.count * wave); i < count; ++i) {
      const uint32_t waves_before = i / wave;
      const float fraction = due.first + due.spacing * static_cast<float>(waves_before);
      births.add({hash(base, i), static_cast<uint32_t>(due.ordinal * wave + i),
                  age_within_tick(emission.is_sub_frame ? fraction : 0), end + path * (fraction - 1),
                  velocity});
    }
  };
  const auto together = [&](uint32_t base, double wanted, uint32_t first_ordinal) {
    for (uint32_t i = 0, count = admit(births, whole_births(wanted)); i < count; ++i) {
      births.add({hash(base, i), first_ordinal + i, 0, end, velocity});
    }
  };

  // Oldest first: those born within the tick have aged by its end, and those born on it have not.
  if (emission.minimum > 0) {
    const auto waves = static_cast<double>(by_rate.count) * emission.wave;
    const uint32_t base = source_key(kTopUp);
    const uint64_t lacking =
        whole_births(emission.minimum * rate - static_cast<double>(births.pool.live) - waves);
    for (uint32_t i = 0, count = admit(births, lacking); i < count; ++i)
      births.add({hash(base, i), i, age_within_tick(0), end - path, velocity});
  }
  spread(kByRate, by_rate);
  if (const auto earned =
          static_cast<float>(numbers.per_distance > 0 ? length(travel_) * numbers.per_distance * rate : 0);
      earned > 0) {
    const uint64_t count = whole_births(state.distance_due + earned);
    spread(kByDistance, {count, state.distance_births, (1 - state.distance_due) / earned, 1 / earned});
    state.distance_due = std::clamp(state.distance_due + earned - static_cast<float>(count), 0.0f, 1.0f);
    state.distance_births += static_cast<uint32_t>(count);
  }
  if (emission.per_tick > 0 || numbers.per_tick_extra.high() > 0) {
    const uint32_t base = source_key(kPerTick);
    const double whole =
        std::floor(emission.per_tick + static_cast<double>(numbers.per_tick_extra.at(chance(base))));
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
