#pragma once

#include "editor/ui/widgets/thumbnail.h"

namespace mote::ui {

/// The presets that come with Mote, as moving thumbnails to start from.
class PresetBrowser {
 public:
  void draw(Context& context);

 private:
  struct Shelf {
    std::string title;
    std::vector<Thumbnail> thumbnails;
  };

  void load(Workspace& workspace);

  std::optional<ImageStore> images_;
  std::vector<Shelf> shelves_;
};

}  // namespace mote::ui
