#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace mote {

/// Turns a pixel as it shows on black, and how much of a background would show through it, into straight
/// alpha.
inline void unmix(uint8_t* pixel, int shows_through) {
  const int alpha = std::max<int>({255 - shows_through, pixel[0], pixel[1], pixel[2]});
  for (size_t c = 0; c < 3 && alpha > 0; ++c)
    pixel[c] = static_cast<uint8_t>((pixel[c] * 255 + alpha / 2) / alpha);
  pixel[3] = static_cast<uint8_t>(alpha);
}

}  // namespace mote
