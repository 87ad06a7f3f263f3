#pragma once

#include <cstdint>
#include <vector>

#include "core/effect/values.h"

namespace mote {

/// RGBA bytes, top row first, with straight alpha unless its maker says otherwise.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<uint8_t> pixels{};

  Image() = default;
  Image(int across, int down) : width(across), height(down), pixels(static_cast<size_t>(across) * down * 4) {}

  bool operator==(const Image&) const = default;
  uint8_t* pixel(int x, int y) { return &pixels[(static_cast<size_t>(y) * width + x) * 4]; }
  const uint8_t* pixel(int x, int y) const { return &pixels[(static_cast<size_t>(y) * width + x) * 4]; }
  Rect bounds() const { return {0, 0, width, height}; }

  void make_opaque() {
    for (size_t i = 3; i < pixels.size(); i += 4) pixels[i] = 255;
  }

  /// The part of `rect` that lies inside the image.
  Rect clipped(const Rect& rect) const {
    const int left = std::clamp(rect.x, 0, width);
    const int top = std::clamp(rect.y, 0, height);
    return {left, top, std::clamp(rect.x + rect.width, left, width) - left,
            std::clamp(rect.y + rect.height, top, height) - top};
  }
};

}  // namespace mote
