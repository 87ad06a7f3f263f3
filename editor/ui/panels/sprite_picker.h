#pragma once

#include "editor/ui/context.h"

namespace mote::ui {

/// A dialog that shows the selected emitter's image, to pick its sprite or cut it into frames.
class SpritePicker {
 public:
  void open() { open_ = true; }
  void draw(Context& context);

 private:
  void draw_sheet(Context& context, const Emitter& emitter, const LoadedImage& loaded);
  void draw_side(Context& context, const Emitter& emitter, const LoadedImage& loaded);

  bool open_ = false;
  uint64_t sheet_key_ = 0;
  Rects found_;
  double age_ = 0;
};

/// Asks for an image for the selected emitter's sprite, or with `for_shape` its shape.
void choose_image(Workspace& workspace, bool for_shape);

}  // namespace mote::ui
