// Finds what an imported emitter draws with. A Mote emitter has one image, so several are packed into one.
#pragma once

#include <set>

#include "core/world/library.h"
#include "editor/import/json.h"

namespace mote::import {

class Textures {
 public:
  /// Part of an image.
  struct Frame {
    std::string image;
    Rect rect;
  };

  Textures(LoadedFile& file, const std::vector<Path>& offered, Report& report)
      : file_(file), offered_(offered), report_(report) {}

  /// The image file that `name` means; a soft dot, with a warning, if there is none.
  Frame from_file(std::string_view name, int line);
  bool has_file(std::string_view name);
  bool is_readable(std::string_view name) { return !file_.images.get(printable(name))->is_stand_in; }
  /// Keeps an image that has no file, under a name that begins like `name` and is its pixels' own.
  Frame from_pixels(Image image, std::string_view name);

  /// Makes the frames the emitter's. With none it takes the images that the user has offered, or warns.
  void assign(Emitter& emitter, std::vector<Frame> frames);

  const Image& pixels(const Frame& frame) { return file_.images.get(frame.image)->image; }
  const Path& folder() const { return file_.images.folder(); }

 private:
  LoadedFile& file_;
  const std::vector<Path>& offered_;
  Report& report_;
  std::set<std::string> reported_;
};

}  // namespace mote::import
