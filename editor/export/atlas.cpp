#include "editor/export/atlas.h"

namespace mote {

void drop_unused_images(Effect& effect) {
  for (Emitter& emitter : effect.emitters) {
    if (emitter.trail.kind == TrailKind::kNone) emitter.trail.rect.clear();
    if (emitter.shape.kind != ShapeKind::kImage) emitter.shape.image.clear();
  }
}

void AtlasPacker::note(Rects& rects, const std::shared_ptr<const LoadedImage>& source, bool is_grid) {
  for (Rect& rect : rects) {
    // A grid's cells are cut from the whole rectangle, even where that reaches outside the image.
    if (!is_grid) rect = source->image.clipped(rect);
    rect.x = static_cast<int>(packer_.add(source, rect));
  }
}

void AtlasPacker::add(Effect effect, ImageStore& images) {
  // Returns the image if the atlas takes its place.
  const auto adopt = [&](std::string& name, Rects& rects,
                         bool is_grid) -> std::shared_ptr<const LoadedImage> {
    auto loaded = images.get(name);
    if (loaded->is_stand_in) return nullptr;
    name = kName;
    if (rects.empty()) rects = {loaded->image.bounds()};
    note(rects, loaded, is_grid);
    return loaded;
  };
  for (Emitter& emitter : effect.emitters) {
    const bool is_grid = emitter.flipbook.columns * emitter.flipbook.rows > 1;
    if (const auto sheet = adopt(emitter.sprite.image, emitter.sprite.rects, is_grid))
      note(emitter.trail.rect, sheet, false);
    adopt(emitter.shape.image, emitter.shape.rect, false);
  }
  effects_.push_back(std::move(effect));
}

AtlasPacker::Packed AtlasPacker::pack() const {
  Packed packed{effects_, {}};
  Rects places;
  std::tie(packed.atlas, places) = packer_.pack();
  const auto place = [&](const std::string& name, Rects& rects) {
    if (name != kName) return;
    for (Rect& rect : rects) rect = places[static_cast<size_t>(rect.x)];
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
