#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace mote {

inline constexpr int kTickRate = 60;  ///< Ticks per second.
inline constexpr float kTickSeconds = 1.0f / kTickRate;

/// The nearest whole number of ticks, but at least one for any time above 0.
inline int64_t to_ticks(double seconds) {
  const auto ticks = static_cast<int64_t>(std::floor(seconds * kTickRate + 0.5));
  return seconds > 0 ? std::max<int64_t>(ticks, 1) : ticks;
}

inline float to_seconds(int64_t ticks) { return static_cast<float>(static_cast<double>(ticks) / kTickRate); }

}  // namespace mote
