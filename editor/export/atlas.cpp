#include "editor/export/atlas.h"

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

void AtlasPacker::note(Rects& rects, const std::shared_ptr<const LoadedImage>& source, bool is_grid) {
  for (Rect& rect : rects) {
    // A grid's cells are cut from the whole rectangle, even where that reaches outside the image.
    if (!is_grid) rect = source->image.clipped(rect);
    const auto [entry, is_new] = known_.emplace(
        std::tuple(source->key, rect.x, rect.y, rect.width, rect.height), static_cast<int>(pieces_.size()));
    if (is_new) pieces_.push_back({source, rect});
    rect.x = entry->second;
  }
}

void AtlasPacker::add(Effect effect, ImageStore& images) {
  // Returns the image if the atlas takes its place.
  const auto adopt = [&](std::string& name, Rects& rects,
                         bool is_grid) -> std::shared_ptr<const LoadedImage> {
    auto loaded = images.get(name);
    if (loaded->is_stand_in) {
      if (!name.empty()) name = "missing/" + path_text(to_path(name).filename());
      return nullptr;
    }
    name = kName;
    if (rects.empty()) rects = {loaded->image.bounds()};
    note(rects, loaded, is_grid);
    return loaded;
  };
  for (Emitter& emitter : effect.emitters) {
    if (emitter.trail.kind == TrailKind::kNone) emitter.trail.rect.clear();
    if (emitter.shape.kind != ShapeKind::kImage) emitter.shape.image.clear();
    const bool is_grid = emitter.flipbook.columns * emitter.flipbook.rows > 1;
    if (const auto sheet = adopt(emitter.sprite.image, emitter.sprite.rects, is_grid))
      note(emitter.trail.rect, sheet, false);
    adopt(emitter.shape.image, emitter.shape.rect, false);
  }
  effects_.push_back(std::move(effect));
}

AtlasPacker::Packed AtlasPacker::pack() const {
  Packed packed{effects_, {}};
  if (pieces_.empty()) return packed;
  std::vector<stbrp_rect> places;
  places.reserve(pieces_.size());
  for (const Piece& piece : pieces_)
    places.push_back({0, piece.rect.width + 2 * kBorder, piece.rect.height + 2 * kBorder, 0, 0, 0});
  const auto [width, height] = arrange(places);
  packed.atlas = Image(width, height);
  for (size_t i = 0; i < pieces_.size(); ++i) {
    const Image& source = pieces_[i].source->image;
    for (int y = 0; y < places[i].h; ++y) {
      for (int x = 0; x < places[i].w; ++x) {
        const uint8_t* pixel =
            source.pixel(std::clamp(pieces_[i].rect.x + x - kBorder, 0, source.width - 1),
                         std::clamp(pieces_[i].rect.y + y - kBorder, 0, source.height - 1));
        std::copy_n(pixel, 4, packed.atlas.pixel(places[i].x + x, places[i].y + y));
      }
    }
  }
  const auto place = [&](const std::string& name, Rects& rects) {
    if (name != kName) return;
    for (Rect& rect : rects)
      rect = {places[rect.x].x + kBorder, places[rect.x].y + kBorder, rect.width, rect.height};
  };
  for (Effect& effect : packed.effects) {
    for (Emitter& emitter : effect.emitters) {
      place(emitter.sprite.image, emitter.sprite.rects);
      place(emitter.sprite.image, emitter.trail.rect);
      place(emitter.shape.image, emitter.shape.rect);
    }
  }
  return packed;
}

}  // namespace mote
