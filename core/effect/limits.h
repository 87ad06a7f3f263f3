// Stated limits, far above real use. docs/format.md lists them for users.
#pragma once

#include <cstddef>

namespace mote {

inline constexpr size_t kMaxFileBytes = size_t{64} << 20;
inline constexpr size_t kMaxValueBytes = size_t{1} << 20;
inline constexpr int kMaxNesting = 256;
inline constexpr size_t kMaxFileParts = 2'000'000;  ///< Tags and attributes, JSON values, or lines.
inline constexpr size_t kMaxEmitters = 10'000;      ///< In one file.
inline constexpr int kMaxSpawnDepth = 8;
inline constexpr size_t kMaxListItems = 4096;         ///< In a value or any other list; flipbook frames.
inline constexpr size_t kMaxParameters = 256;         ///< In one effect.
inline constexpr size_t kMaxStirringEmitters = 64;    ///< In one effect.
inline constexpr size_t kMaxShapePieces = 4'000'000;  ///< That one file's polygons and images are cut into.
inline constexpr int kMaxTileMapSide = 16'384;        ///< In cells.
inline constexpr int kMaxImageSide = 16'384;
inline constexpr size_t kMaxSprites = 65'536;  ///< Distinct sprites in one file.
inline constexpr size_t kDefaultParticleBudget = 4'000'000;
/// Steps of one particle through one tick that a call spends on replaying one effect's past.
inline constexpr size_t kMaxReplayWork = 1'000'000;
inline constexpr float kMaxSeconds = 30'000;  ///< Any life, delay or duration.

}  // namespace mote
