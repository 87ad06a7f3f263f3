// How far an effect's past reaches into its present, which is what makes seeking cheap.
#pragma once

#include "core/sim/program.h"

namespace mote {

/// The longest chain of lifetimes, in ticks, or kNever where all history matters: a cap that can be
/// reached, particles that hit each other, or emitters that stir one another in a ring.
int64_t find_horizon(const CompiledEffect& compiled);

/// Frames until the last particle is gone at the latest, or kNever.
int64_t find_length(const CompiledEffect& compiled);

/// The most that an emitter's bindings can multiply a property by.
float largest_factor(const Emitter& emitter, std::string_view property);

/// Whether an emitter's cap could refuse a birth while the game multiplies its births by `rate`.
bool cap_is_reachable(const CompiledEffect& compiled, size_t emitter, float rate);

}  // namespace mote
