#pragma once

#include "core/world/images.h"

namespace mote {

/// Gathers parts of images into one.
class Packer {
 public:
  /// Returns the piece's number. Pieces of equal pixels share one, whichever image they come from. Throws
  /// Error once they cannot fit one image.
  size_t add(const std::shared_ptr<const LoadedImage>& source, const Rect& rect);

  /// The image, empty without pieces, and where each piece lies in it. Throws Error if they do not fit one.
  std::pair<Image, Rects> pack() const;

 private:
  std::vector<Image> pieces_;  ///< With their borders.
  std::multimap<uint64_t, size_t> by_pixels_;
  int64_t area_ = 0;
  std::map<std::tuple<uint64_t, int, int, int, int>, size_t> known_;
};

}  // namespace mote
