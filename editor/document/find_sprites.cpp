#include "editor/document/find_sprites.h"

#include <utility>

#include "core/effect/limits.h"

namespace mote {
namespace {

Rect joined(const Rect& a, const Rect& b) {
  const int x = std::min(a.x, b.x);
  const int y = std::min(a.y, b.y);
  return {x, y, std::max(a.x + a.width, b.x + b.width) - x, std::max(a.y + a.height, b.y + b.height) - y};
}

bool overlap(const Rect& a, const Rect& b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/// Clears the island that holds a pixel, and returns the rectangle around it.
Rect take_island(Image& sheet, int start_x, int start_y) {
  Rect island{start_x, start_y, 1, 1};
  std::vector<std::pair<int, int>> open{{start_x, start_y}};
  while (!open.empty()) {
    const auto [x, y] = open.back();
    open.pop_back();
    island = joined(island, {x, y, 1, 1});
    const Rect around = sheet.clipped({x - 1, y - 1, 3, 3});
    for (int i = 0; i < around.width * around.height; ++i) {
      const std::pair next(around.x + i % around.width, around.y + i / around.width);
      if (std::exchange(sheet.pixel(next.first, next.second)[3], 0) > 0) open.push_back(next);
    }
  }
  return island;
}

}  // namespace

Rects find_sprites(const Image& sheet) {
  Image left = sheet;
  Rects sprites;
  for (int y = 0; y < left.height; ++y) {
    for (int x = 0; x < left.width && sprites.size() < kMaxListItems; ++x) {
      if (left.pixel(x, y)[3] == 0) continue;
      Rect island = take_island(left, x, y);
      const auto absorb = [&](const Rect& other) {
        const bool overlaps = overlap(island, other);
        if (overlaps) island = joined(island, other);
        return overlaps;
      };
      while (std::erase_if(sprites, absorb) > 0) continue;
      sprites.push_back(island);
    }
  }

  std::ranges::sort(sprites, {}, &Rect::y);
  for (auto row = sprites.begin(); row != sprites.end();) {
    const int bottom = row->y + row->height;
    const auto end = std::find_if(row, sprites.end(), [&](const Rect& rect) { return rect.y >= bottom; });
    std::ranges::sort(row, end, {}, &Rect::x);
    row = end;
  }
  for (Rect& rect : sprites) rect = sheet.clipped({rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2});
  return sprites;
}

}  // namespace mote
