#pragma once

#include "editor/bake/bake_files.h"
#include "editor/ui/context.h"

namespace mote::ui {

/// Bakes the current effect as its options change, and plays the very frames that would be saved.
class BakeDialog {
 public:
  void draw(Context& context);

 private:
  struct Recipe {
    std::shared_ptr<const Effect> effect;
    BakeOptions options;

    bool operator==(const Recipe&) const = default;
  };

  void keep_baking(Context& context);
  void draw_frames(Context& context);
  void draw_options(Context& context);

  BakeFormat format_ = BakeFormat::kSheet;
  BakeOptions options_{.for_sheet = true};
  Recipe started_;
  std::optional<Job<Baked>> job_;
  std::shared_ptr<const Baked> baked_;
  std::string fault_;
  GlTexture picture_;
  double age_ = 0;
};

}  // namespace mote::ui
