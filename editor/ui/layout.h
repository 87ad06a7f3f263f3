#pragma once

#include "editor/ui/panels/bake_dialog.h"
#include "editor/ui/panels/file_dialog.h"
#include "editor/ui/panels/inspector.h"
#include "editor/ui/panels/presets.h"
#include "editor/ui/panels/preview.h"
#include "editor/ui/panels/variations.h"

namespace mote::ui {

/// Where the panels stand.
class Layout {
 public:
  /// `refresh` brings the player up to date; it runs after the panels that edit and before those that show.
  void draw(Context& context, const Action& refresh);

  const Preview& preview() const { return preview_; }

 private:
  void draw_left(Context& context, const ImRect& area);
  void draw_middle(Context& context, const ImRect& area);

  PresetBrowser presets_;
  Preview preview_;
  Variations variations_;
  Inspector inspector_;
  BakeDialog bake_dialog_;
  FileDialog file_dialog_;
};

}  // namespace mote::ui
