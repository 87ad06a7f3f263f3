#include "editor/files/pack.h"

#include "core/effect/error.h"
#include "core/effect/limits.h"

#define STBRP_STATIC
#ifndef __clang_analyzer__
#define STB_RECT_PACK_IMPLEMENTATION
#endif
#include <stb_rect_pack.h>

namespace mote {
namespace {

/// Smooth filtering reads this far past a sprite, so what lay there comes along.
constexpr int kBorder = 1;

/// Returns the atlas's size. Powers of two keep texture coordinates exact.
std::array<int, 2> arrange(std::vector<stbrp_rect>& places) {
  for (int width = 16, height = 16; width <= kMaxImageSide; (width > height ? height : width) *= 2) {
    std::vector<stbrp_node> nodes(static_cast<size_t>(width));
    stbrp_context context;
    stbrp_init_target(&context, width, height, nodes.data(), width);
    if (stbrp_pack_rects(&context, places.data(), static_cast<int>(places.size())) != 0)
      return {width, height};
  }
  throw Error("the sprites do not fit one atlas, whose limit is " + std::to_string(kMaxImageSide) +
              " px a side");
}

}  // namespace

size_t Packer::add(const std::shared_ptr<const LoadedImage>& source, const Rect& rect) {
  const auto [entry, is_new] =
      known_.emplace(std::tuple(source->key, rect.x, rect.y, rect.width, rect.height), pieces_.size());
  if (is_new) pieces_.push_back({source, rect});
  return entry->second;
}

std::pair<Image, Rects> Packer::pack() const {
  if (pieces_.empty()) return {};
  std::vector<stbrp_rect> places;
  places.reserve(pieces_.size());
  for (const Piece& piece : pieces_)
    places.push_back({0, piece.rect.width + 2 * kBorder, piece.rect.height + 2 * kBorder, 0, 0, 0});
  const auto [width, height] = arrange(places);
  Image atlas(width, height);
  Rects rects;
  for (size_t i = 0; i < pieces_.size(); ++i) {
    rects.push_back(
        {places[i].x + kBorder, places[i].y + kBorder, pieces_[i].rect.width, pieces_[i].rect.height});
    const Image& source = pieces_[i].source->image;
    for (int y = 0; y < places[i].h; ++y) {
      for (int x = 0; x < places[i].w; ++x) {
        const uint8_t* pixel =
            source.pixel(std::clamp(pieces_[i].rect.x + x - kBorder, 0, source.width - 1),
                         std::clamp(pieces_[i].rect.y + y - kBorder, 0, source.height - 1));
        std::copy_n(pixel, 4, atlas.pixel(places[i].x + x, places[i].y + y));
      }
    }
  }
  return {std::move(atlas), std::move(rects)};
}

}  // namespace mote
