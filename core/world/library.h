// Effects made ready to play, with the textures and sprites that they draw with.
#pragma once

#include <deque>

#include "core/compile/compile.h"
#include "core/world/images.h"
#include "core/xml/effect_file.h"
#include "mote/mote.h"

namespace mote {

/// An effect file as it was read from disk.
struct LoadedFile {
  Path path;
  std::string bytes;
  EffectFile contents;
  ImageStore images;
  std::vector<std::string> warnings;
};

/// Throws Error as `FILE:LINE: cause`.
LoadedFile load_file(const Path& path);
/// The same for bytes that are at hand. `path` only names them in messages.
LoadedFile load_bytes(const Path& path, std::string bytes, ImageStore images);

/// The last step of loading. The file's warnings are then the report's, with those about its images.
void load_images(LoadedFile& file, Report& report);

/// What is wrong with the images and rectangles that an effect uses, a sentence each.
std::vector<std::string> image_problems(const Effect& effect, ImageStore& images);

/// A sprite's frames within its image, in order.
Rects sprite_frames(const Emitter& emitter, const Image& image);

/// Never changes once it is made, so any number of worlds can share it.
class Library {
 public:
  /// The effects must be valid.
  Library(const Effects& effects, ImageStore& images);
  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;

  /// Null if there is none of that name.
  const CompiledEffect* find(std::string_view name) const;
  const std::deque<CompiledEffect>& effects() const { return effects_; }
  std::span<const mote_texture> textures() const { return textures_; }
  std::span<const mote_sprite> sprites() const { return sprites_; }

 private:
  Artwork artwork_for(const Emitter& emitter, ImageStore& images);
  uint32_t texture_for(const Sprite& sprite, const std::shared_ptr<const LoadedImage>& loaded);
  uint32_t sprites_for(const std::vector<mote_sprite>& run);

  std::deque<CompiledEffect> effects_;
  std::map<std::string_view, const CompiledEffect*> by_name_;
  std::vector<mote_texture> textures_;
  std::vector<mote_sprite> sprites_;
  std::map<uint64_t, uint32_t> texture_by_key_;
  std::map<std::string, uint32_t> sprites_by_bytes_;
  std::vector<std::shared_ptr<const Image>> images_;  ///< What the textures point into.
};

}  // namespace mote
