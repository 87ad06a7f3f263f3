#pragma once

#include "core/world/images.h"

namespace mote {

/// Gathers parts of images into one.
class Packer {
 public:
  /// Returns the piece's number. Equal pieces share one.
  size_t add(const std::shared_ptr<const LoadedImage>& source, const Rect& rect);

  /// The image, empty without pieces, and where each piece lies in it. Throws Error if they do not fit one.
  std::pair<Image, Rects> pack() const;

 private:
  struct Piece {
    std::shared_ptr<const LoadedImage> source;
    Rect rect;
  };

  std::vector<Piece> pieces_;
  std::map<std::tuple<uint64_t, int, int, int, int>, size_t> known_;
};

}  // namespace mote
