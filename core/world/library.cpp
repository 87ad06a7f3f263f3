#include "core/world/library.h"

#include <set>

#include "core/effect/blending.h"
#include "core/effect/limits.h"
#include "core/effect/text.h"

namespace mote {
namespace {

Image premultiplied(Image image) {
  for (size_t i = 0; i < image.pixels.size(); i += 4) {
    for (size_t channel = i; channel < i + 3; ++channel) {
      image.pixels[channel] = static_cast<uint8_t>((image.pixels[channel] * image.pixels[i + 3] + 127) / 255);
    }
  }
  return image;
}

/// The stand-in is shown whole, whatever part of the real image was meant.
mote_sprite sprite_at(const Rect& wanted, const LoadedImage& loaded, Vec2 pivot) {
  const Image& image = loaded.image;
  const Rect rect = loaded.is_stand_in ? image.bounds() : image.clipped(wanted);
  const auto fraction = [](int pixels, int side) {
    return static_cast<float>(pixels) / static_cast<float>(side);
  };
  return {fraction(rect.x, image.width),
          fraction(rect.y, image.height),
          fraction(rect.x + rect.width, image.width),
          fraction(rect.y + rect.height, image.height),
          pivot.x,
          pivot.y};
}

}  // namespace

Rects sprite_frames(const Emitter& emitter, const Image& image) {
  const Flipbook& grid = emitter.flipbook;
  Rects frames;
  for (const Rect& rect : emitter.sprite.rects.empty() ? Rects{image.bounds()} : emitter.sprite.rects) {
    const int width = rect.width / grid.columns;
    const int height = rect.height / grid.rows;
    for (int cell = 0; cell < grid.columns * grid.rows; ++cell) {
      frames.push_back(
          {rect.x + cell % grid.columns * width, rect.y + cell / grid.columns * height, width, height});
    }
  }
  if (grid.frames > 0 && grid.frames < std::ssize(frames)) frames.resize(static_cast<size_t>(grid.frames));
  return frames;
}

std::vector<std::string> image_problems(const Effect& effect, ImageStore& images) {
  std::vector<std::string> problems;
  const auto check = [&](const std::string& name, const Rects& rects) {
    const auto loaded = images.get(name);
    if (std::string problem = images.problem(name); !problem.empty()) problems.push_back(std::move(problem));
    const auto outside = [&](const Rect& rect) { return loaded->image.clipped(rect) != rect; };
    if (loaded->is_stand_in || std::ranges::none_of(rects, outside)) return;
    problems.push_back(effect.name + ": a rectangle reaches outside " + in_quotes(name) + ", which is " +
                       std::to_string(loaded->image.width) + " by " + std::to_string(loaded->image.height) +
                       " px");
  };
  for (const Emitter& emitter : effect.emitters) {
    check(emitter.sprite.image, emitter.sprite.rects);
    if (!emitter.trail.rect.empty()) check(emitter.sprite.image, emitter.trail.rect);
    if (!emitter.shape.image.empty()) check(emitter.shape.image, emitter.shape.rect);
  }
  return problems;
}

LoadedFile load_file(const Path& path) {
  return load_bytes(path, read_file(path), ImageStore::of_file(path));
}

LoadedFile load_bytes(const Path& path, std::string bytes, ImageStore images) {
  Report report(path_text(path));
  LoadedFile file{path, std::move(bytes), {}, std::move(images), {}};
  file.contents = read_effects(file.bytes, report);
  load_images(file, report);
  return file;
}

void load_images(LoadedFile& file, Report& report) {
  std::set<std::string> told;
  for (const auto& [name, line] : file.contents.image_lines) {
    const std::string problem = file.images.problem(name);
    if (file.images.get(name)->is_over_limit) report.fail(line, problem);
    if (!problem.empty() && told.insert(problem).second) report.warn(line, problem);
  }
  for (const Effect& effect : file.contents.effects) {
    for (const std::string& problem : image_problems(effect, file.images)) {
      if (told.insert(problem).second) report.warn(file.contents.effect_lines[effect.name], problem);
    }
  }
  file.warnings = report.warnings();
}

Library::Library(const Effects& effects, ImageStore& images) {
  size_t pieces_left = kMaxShapePieces;
  for (const Effect& effect : effects) {
    std::vector<Artwork> artwork;
    artwork.reserve(effect.emitters.size());
    for (const Emitter& emitter : effect.emitters) artwork.push_back(artwork_for(emitter, images));
    const CompiledEffect& compiled = effects_.emplace_back(compile(effect, artwork, pieces_left));
    by_name_[compiled.name] = &compiled;
  }
}

const CompiledEffect* Library::find(std::string_view name) const {
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? nullptr : found->second;
}

Artwork Library::artwork_for(const Emitter& emitter, ImageStore& images) {
  const auto loaded = images.get(emitter.sprite.image);
  Artwork artwork{.texture = texture_for(emitter.sprite, loaded)};
  std::vector<mote_sprite> run;
  for (const Rect& frame : sprite_frames(emitter, loaded->image)) {
    const Rect shown = loaded->is_stand_in ? frame : loaded->image.clipped(frame);
    const bool empty = shown.width == 0 || shown.height == 0;
    artwork.frame_sizes.push_back(
        empty ? Vec2{} : Vec2{static_cast<float>(shown.width), static_cast<float>(shown.height)});
    run.push_back(sprite_at(frame, *loaded, emitter.sprite.pivot));
  }
  artwork.first_sprite = sprites_for(run);
  if (emitter.trail.kind != TrailKind::kNone) {
    mote_sprite strip = run[0];
    strip.u0 = strip.u1 = (strip.u0 + strip.u1) / 2;
    if (!emitter.trail.rect.empty() && !loaded->is_stand_in)
      strip = sprite_at(emitter.trail.rect[0], *loaded, {});
    artwork.trail_sprite = sprites_for({strip});
  }
  if (emitter.shape.kind == ShapeKind::kImage) artwork.mask = &images.get(emitter.shape.image)->image;
  return artwork;
}

uint32_t Library::texture_for(const Sprite& sprite, const std::shared_ptr<const LoadedImage>& loaded) {
  const bool premultiplies = premultiplies_image(sprite, loaded->is_stand_in);
  const bool smooth = sprite.filter == Filter::kSmooth || loaded->is_stand_in;
  const uint64_t key = loaded->key * 4 + (premultiplies ? 2 : 0) + (smooth ? 1 : 0);
  const auto [entry, is_new] = texture_by_key_.emplace(key, static_cast<uint32_t>(textures_.size()));
  if (is_new) {
    const Image& image =
        *images_.emplace_back(premultiplies ? std::make_shared<const Image>(premultiplied(loaded->image))
                                            : std::shared_ptr<const Image>(loaded, &loaded->image));
    textures_.push_back({key, image.width, image.height, image.pixels.data(), smooth});
  }
  return entry->second;
}

uint32_t Library::sprites_for(const std::vector<mote_sprite>& run) {
  std::string bytes(reinterpret_cast<const char*>(run.data()), run.size() * sizeof(mote_sprite));
  const auto [entry, is_new] =
      sprites_by_bytes_.emplace(std::move(bytes), static_cast<uint32_t>(sprites_.size()));
  if (is_new) sprites_.insert(sprites_.end(), run.begin(), run.end());
  if (sprites_.size() > kMaxSprites)
    throw Error("the effects use more sprites than the limit of " + std::to_string(kMaxSprites));
  return entry->second;
}

}  // namespace mote
