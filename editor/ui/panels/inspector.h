#pragma once

#include "editor/ui/panels/sprite_picker.h"

namespace mote::ui {

/// The selected part's properties, straight from the property table.
class Inspector {
 public:
  void draw(Context& context);

 private:
  std::string search_;
  SpritePicker sprite_picker_;
};

}  // namespace mote::ui
