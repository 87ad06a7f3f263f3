#pragma once

#include "editor/ui/widgets/thumbnail.h"

namespace mote::ui {

/// Live mutations of the current effect, in place of the preview. A click adopts one.
class Variations {
 public:
  void draw(Context& context);

 private:
  std::shared_ptr<const Effect> parent_;
  std::vector<Thumbnail> thumbnails_;
  uint32_t seed_ = 0;
};

}  // namespace mote::ui
