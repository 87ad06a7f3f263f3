// The blend equations, once for every renderer.
#pragma once

#include <array>

#include "mote/mote.h"

namespace mote {

enum class Factor : uint8_t {
  kZero,
  kOne,
  kSourceAlpha,
  kOneMinusSourceAlpha,
  kOneMinusSourceColor,
  kDestinationColor
};

struct BlendFactors {
  Factor source;
  Factor destination;
  Factor source_alpha;
  Factor destination_alpha;
};

/// Those that SDL has too treat alpha as SDL does.
inline BlendFactors blend_factors(mote_blend blend) {
  using enum Factor;
  constexpr std::array<BlendFactors, 7> kModes{{
      {kSourceAlpha, kOneMinusSourceAlpha, kOne, kOneMinusSourceAlpha},
      {kSourceAlpha, kOne, kZero, kOne},
      {kOne, kOneMinusSourceAlpha, kOne, kOneMinusSourceAlpha},
      {kDestinationColor, kOneMinusSourceAlpha, kZero, kOne},
      {kOne, kOneMinusSourceColor, kZero, kOne},
      {kDestinationColor, kZero, kZero, kOne},
      {kOne, kZero, kOne, kZero},
  }};
  return kModes[blend];
}

}  // namespace mote
