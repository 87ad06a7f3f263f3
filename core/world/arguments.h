// The checks that the functions of the C API share.
#pragma once

#include "core/world/guard.h"
#include "core/world/world.h"

namespace mote {

/// False for NaN.
inline bool within(double value, double low, double high) { return value >= low && value <= high; }
inline bool is_place(double x, double y) { return within(x, -1e12, 1e12) && within(y, -1e12, 1e12); }
inline bool is_time(double seconds) { return seconds > 0 && seconds <= 1e7; }

/// Runs `work` on a world, if it and the other arguments are valid.
template <class Work>
mote_result with_world(const mote_world* world, bool arguments_valid, Work work) {
  if (world == nullptr || !arguments_valid) return MOTE_BAD_ARGUMENT;
  return guarded(MOTE_OUT_OF_MEMORY, [&] {
    work();
    return MOTE_OK;
  });
}

/// The same with the effect or fixture behind a handle.
template <class Handle, class Work>
mote_result with_target(mote_world* world, Handle handle, bool arguments_valid, Work work) {
  if (world == nullptr || !arguments_valid) return MOTE_BAD_ARGUMENT;
  auto* target = world->find(handle);
  return target == nullptr ? MOTE_STALE_HANDLE : with_world(world, true, [&] { work(*target); });
}

}  // namespace mote
