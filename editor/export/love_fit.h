// What LÖVE's ParticleSystem, with a few lines of Lua to time its births, can express.
#pragma once

#include "core/world/library.h"

namespace mote {

/// LÖVE takes at most this many sizes and colours, evenly spaced over a particle's life.
inline constexpr int kMostLoveKeys = 8;

/// The evenly spaced keys that come nearest to an emitter's width and colour over life.
struct LoveKeys {
  explicit LoveKeys(const Emitter& emitter);

  std::vector<float> widths;
  std::vector<Rgba> colors;
  bool widths_fit;  ///< Within 3% of the largest, all through life.
  bool colors_fit;
};

/// The nearest effect that LÖVE can play.
Effect fit_to_love(const Effect& effect, ImageStore& images);

/// How that differs from the effect, a sentence each.
std::vector<std::string> love_losses(const Effect& effect, ImageStore& images);

}  // namespace mote
