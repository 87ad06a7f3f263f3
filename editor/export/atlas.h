#pragma once

#include "core/world/library.h"
#include "editor/files/pack.h"

namespace mote {

/// Clears the images and rectangles that the effect's settings make no use of.
void drop_unused_images(Effect& effect);

/// Gathers the parts of images that effects use into one image.
class AtlasPacker {
 public:
  static constexpr const char* kName = "atlas.png";

  /// Keeps the effect, and notes what it uses. An image that is missing keeps its name.
  void add(Effect effect, ImageStore& images);

  struct Packed {
    Effects effects;  ///< With their rectangles in the atlas.
    Image atlas;      ///< Empty if they use no image.
  };

  /// Throws Error if the sprites do not fit one image.
  Packed pack() const;

 private:
  /// Replaces each rectangle's x by the number of its piece.
  void note(Rects& rects, const std::shared_ptr<const LoadedImage>& source, bool is_grid);

  Effects effects_;
  Packer packer_;
};

}  // namespace mote
