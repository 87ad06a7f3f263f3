// Stated limits, far above real use. docs/format.md lists them for users.
#pragma once

#include <cstddef>

namespace mote {

inline constexpr size_t kMaxFileBytes = size_t{64} << 20;
inline constexpr int kMaxNesting = 256;
inline constexpr size_t kMaxEmitters = 10'000;  ///< In one file.
inline constexpr int kMaxSpawnDepth = 8;
inline constexpr size_t kMaxListItems = 4096;  ///< Keys, points or rectangles in one value; flipbook frames.
inline constexpr int kMaxImageSide = 16'384;
inline constexpr size_t kMaxSprites = 65'536;  ///< Distinct sprites in one file.
inline constexpr size_t kDefaultParticleBudget = 4'000'000;
inline constexpr float kMaxSeconds = 30'000;  ///< Any life, delay or duration.

}  // namespace mote
