#pragma once

#include "core/effect/choices.h"
#include "core/sim/pool.h"

namespace mote {

/// Drops the rows that have expired by the pool's `now`, and counts the living.
void reap(Pool& pool);

/// Closes the gaps that dead particles have left, keeping the order. Spares those that die in the
/// latest tick, which may still have events to raise.
void squeeze(Pool& pool);

/// How many of the rows from `first` to `last` hold live particles.
size_t count_alive(const Pool& pool, size_t first, size_t last);

/// Writes the rows, from `first` up to `last`, whose particles met that trigger in the latest tick, and
/// returns how many. `rows` needs room for them all and a vector more.
size_t find_triggered(const Pool& pool, Trigger trigger, size_t first, size_t last, uint32_t* rows);

}  // namespace mote
