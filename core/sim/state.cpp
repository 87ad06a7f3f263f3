#include "core/sim/state.h"

#include <cstring>

namespace mote {

void EffectState::rewind() {
  for (size_t i = 0; i < size(); ++i) {
    EmitterState& emitter = emitters[i];
    emitter.pool.reset(program(i).layout);
    emitter.cadence = {};
    emitter.distance_due = 0;
    emitter.distance_births = 0;
  }
  moved.clear();
  tick = epoch = 0;
  anchor = path = controls.place;
}

Cadence EffectState::cadence_at(size_t index, int64_t later_tick) const {
  Cadence cadence = emitters[index].cadence;
  if (later_tick > tick)
    cadence.advance(program(index).births.schedule, key(index), numbers(index).rate * rate(index),
                    tick - epoch, later_tick - epoch);
  return cadence;
}

void EffectState::skip_to(int64_t later_tick) {
  for (size_t i = 0; i < size(); ++i) {
    emitters[i].pool.clear();
    emitters[i].cadence = cadence_at(i, later_tick);
  }
  tick = later_tick;
}

void EffectState::apply_parameters() {
  for (size_t i = 0; i < size(); ++i) {
    if (program(i).tracks.empty()) continue;
    emitters[i].tuned.assign(1, program(i).numbers);
    for (const Track& track : program(i).tracks) {
      char* bytes = reinterpret_cast<char*>(emitters[i].tuned.data()) + track.offset;
      float number = 0;
      std::memcpy(&number, bytes, sizeof number);
      number *=
          track.factor.at(parameters[track.parameter].value_or(compiled->parameters[track.parameter].value));
      number = std::clamp(number, track.valid.from, track.valid.to);
      std::memcpy(bytes, &number, sizeof number);
    }
  }
}

size_t EffectState::drop_oldest(size_t wanted) {
  size_t freed = 0;
  for (size_t i = 0; i < size(); ++i) {
    Pool& pool = emitters[i].pool;
    const size_t before = load(i);
    while (pool.rows() > 0 && freed + before - load(i) < wanted)
      pool.live -= pool.alive(pool.begin++) ? 1 : 0;
    freed += before - load(i);
  }
  return freed;
}

}  // namespace mote
