#pragma once

#include "editor/preview/bounds.h"
#include "editor/ui/context.h"

namespace mote::ui {

/// A small moving picture of an effect. It costs nothing until it is first in view.
class Thumbnail {
 public:
  explicit Thumbnail(Effect effect) : effect_(std::move(effect)) {}

  const Effect& effect() const { return effect_; }

  /// Returns whether it was clicked. It stands still unless `moving` or under the mouse.
  bool draw(Context& context, ImageStore& images, const char* name, ImVec2 size, std::string_view caption,
            bool moving);

 private:
  void start(ImageStore& images);

  Effect effect_;
  std::unique_ptr<Solo> solo_;
  Bounds extent_;
  double age_ = 0;
};

}  // namespace mote::ui
