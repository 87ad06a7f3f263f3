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

[[noreturn]] void refuse_atlas() {
  throw Error("the sprites do not fit one atlas, whose limit is " + std::to_string(kMaxImageSide) +
              " px a side");
}

Image with_border(const Image& source, const Rect& rect) {
  Image piece(rect.width + 2 * kBorder, rect.height + 2 * kBorder);
  for (int y = 0; y < piece.height; ++y) {
    for (int x = 0; x < piece.width; ++x) {
      std::copy_n(source.pixel(std::clamp(rect.x + x - kBorder, 0, source.width - 1),
                               std::clamp(rect.y + y - kBorder, 0, source.height - 1)),
                  4, piece.pixel(x, y));
    }
  }
  return piece;
}

/// Returns the atlas's size. Powers of two keep texture coordinates exact.
std::array<int, 2> arrange(std::vector<stbrp_rect>& places) {
  for (int width = 16, height = 16; width <= kMaxImageSide; (width > height ? height : width) *= 2) {
    std::vector<stbrp_node> nodes(static_cast<size_t>(width));
    stbrp_context context;
    stbrp_init_target(&context, width, height, nodes.data(), width);
    if (stbrp_pack_rects(&context, places.data(), static_cast<int>(places.size())) != 0)
      return {width, height};
  }
  refuse_atlas();
}

}  // namespace

size_t Packer::add(const std::shared_ptr<const LoadedImage>& source, const Rect& rect) {
  const std::tuple key(source->key, rect.x, rect.y, rect.width, rect.height);
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  area_ += int64_t{rect.width + 2 * kBorder} * (rect.height + 2 * kBorder);
  if (area_ > int64_t{kMaxImageSide} * kMaxImageSide) refuse_atlas();
  Image piece = with_border(source->image, rect);
  const uint64_t hash = hash_pixels(piece);
  for (auto [like, end] = by_pixels_.equal_range(hash); like != end; ++like) {
    if (pieces_[like->second] == piece) return known_[key] = like->second;
  }
  by_pixels_.emplace(hash, pieces_.size());
  pieces_.push_back(std::move(piece));
  return known_[key] = pieces_.size() - 1;
}

std::pair<Image, Rects> Packer::pack() const {
  if (pieces_.empty()) return {};
  std::vector<stbrp_rect> places;
  places.reserve(pieces_.size());
  for (const Image& piece : pieces_) places.push_back({0, piece.width, piece.height, 0, 0, 0});
  const auto [width, height] = arrange(places);
  Image atlas(width, height);
  Rects rects;
  for (size_t i = 0; i < pieces_.size(); ++i) {
    const Image& piece = pieces_[i];
    rects.push_back({places[i].x + kBorder, places[i].y + kBorder, piece.width - 2 * kBorder,
                     piece.height - 2 * kBorder});
    for (int y = 0; y < piece.height; ++y)
      std::copy_n(piece.pixel(0, y), 4 * piece.width, atlas.pixel(places[i].x, places[i].y + y));
  }
  return {std::move(atlas), std::move(rects)};
}

}  // namespace mote
