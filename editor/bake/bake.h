// An effect as a run of pictures.
#pragma once

#include "core/world/library.h"
#include "editor/preview/progress.h"

namespace mote {

inline constexpr int kMaxBakedFrames = 4096;
inline constexpr int kMostSupersampling = 8;

struct BakeOptions {
  int frames = 0;  ///< 0 finds the length.
  int fps = 30;
  bool loop = false;
  std::optional<std::array<int, 2>> size{};  ///< A frame size to fit; without one the scale is 1.
  std::optional<Color> background{};         ///< Without one, transparent.
  int supersample = 1;
  int64_t most_pixels = 0;  ///< If above 0, the scale falls until all frames together have no more.
  bool for_sheet = false;   ///< Whether all frames must fit one image.

  bool operator==(const BakeOptions&) const = default;
};

struct Baked {
  std::vector<Image> frames;
  Vec2 origin;  ///< Where the effect stands in each frame.
  float scale = 1;
  int fps = 30;
  bool loops = false;     ///< Whether the last frame leads into the first.
  bool additive = false;  ///< Whether it only adds light, and so is best drawn so.

  /// In `per_second`ths of a second. The roundings of all frames add up to the true length.
  int duration(size_t frame, int per_second) const;
};

/// Throws Error if the effect shows nothing, cannot loop as asked, or is too large.
Baked bake(const Effect& effect, ImageStore& images, const BakeOptions& options,
           const mote_world_options& world, const Progress& progress = {});

/// The effect as one that repeats exactly every `ticks`.
Effect looped(Effect effect, int64_t ticks);

/// The columns of the squarest sheet for that many frames. Throws Error if none is within the size limit.
int sheet_columns(int frames, int width, int height);

}  // namespace mote
