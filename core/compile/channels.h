// An emitter's values as numbers, channels and tracks.
#pragma once

#include "core/effect/effect.h"
#include "core/sim/program.h"

namespace mote {

/// The program's `fixed_life` must be set.
void compile_channels(const Effect& effect, const Emitter& emitter, Program& program);

/// The least and most that tracks can multiply a member of the program's numbers by; none if it has none.
std::optional<Range> track_factors(const Program& program, const void* member, size_t size);

template <class Member>
bool has_track(const Program& program, const Member& member) {
  return track_factors(program, &member, sizeof member).has_value();
}

/// Never below 1.
template <class Member>
float largest_factor(const Program& program, const Member& member) {
  return track_factors(program, &member, sizeof member).value_or(1).high();
}

}  // namespace mote
