// Valid ranges that many rows of the property table share. They keep every sum that the simulation
// can form far from overflow.
#pragma once

#include "core/effect/limits.h"
#include "core/effect/property.h"

namespace mote {

inline constexpr Limits kAnyAmount{-1e6, 1e6};
inline constexpr Limits kPositiveAmount{0, 1e6};
inline constexpr Limits kAnyTime{0, kMaxSeconds};
inline constexpr Limits kFraction{0, 1};
inline constexpr Limits kFactor{0, 100};
inline constexpr Limits kGroupNumber{1, Groups::kCount};
inline constexpr Limits kAnyId{0, 2'147'483'647};
inline constexpr Limits kAnyRate{0, 1e7};

}  // namespace mote
