#pragma once

#include "editor/ui/panels/camera.h"
#include "editor/ui/panels/costs.h"

namespace mote::ui {

/// The live picture, with its tool bar.
class Preview {
 public:
  void draw(Context& context);

  const Camera& camera() const { return camera_; }

 private:
  enum class Backdrop : uint8_t { kColor, kCheckerboard, kImage };
  enum class Course : uint8_t { kStill, kSideways, kCircle, kEight };

  // preview.cpp
  void frame_effect(Context& context, bool asked);
  void travel(Context& context);
  void draw_backdrop(Context& context);
  void draw_particles(Context& context);
  void take_mouse(Context& context);

  // preview_bar.cpp
  void draw_bar(Context& context);
  void draw_view_menu(Context& context);
  void draw_motion_menu(Context& context);

  Camera camera_;
  uint64_t framed_choice_ = 0;
  Backdrop backdrop_ = Backdrop::kColor;
  Color color_{0, 0, 0};
  std::shared_ptr<const LoadedImage> screenshot_;
  Course course_ = Course::kStill;
  double course_time_ = 0;
  bool grid_ = false;
  bool handles_ = true;
  bool pixel_art_ = false;
  bool arrows_ = false;
  bool overdraw_ = false;
  bool shows_costs_ = false;
  Costs costs_;
  GlTexture heat_;
  std::vector<std::string> captions_;  ///< What the picture should say about itself in this frame.
};

}  // namespace mote::ui
