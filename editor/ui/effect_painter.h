// Draws effects inside ImGui's own drawing, with the renderer that games get.
#pragma once

#include <deque>

#include "editor/preview/fill.h"
#include "editor/preview/gl_canvas.h"
#include "editor/ui/imgui_compat.h"

namespace mote::ui {

class EffectPainter {
 public:
  EffectPainter();

  void begin_frame() { jobs_.clear(); }

  /// Draws a list, whose pixels are window units from the rectangle's corner, over what the current
  /// window has drawn so far. The list must last until the frame is rendered. With `pixel_size` above 1,
  /// it is drawn that much coarser and enlarged.
  ///
  /// Returns the fraction of the particles that are drawn: below 1 if all would take longer than `seconds`.
  float draw(const mote_draw_data& list, const ImRect& rect, double seconds, int pixel_size = 1);

 private:
  struct Job {
    EffectPainter* painter;
    std::unique_ptr<ThinnedList> thinned;
    ImRect rect;
    int pixel_size;
  };

  float affordable(const mote_draw_data& list, const ImRect& rect, double seconds) const;
  void run(const Job& job, const ImRect& clip);

  GlPainter painter_ = create_gl_painter();
  GlCanvas coarse_;
  std::deque<Job> jobs_;
  bool software_;
};

}  // namespace mote::ui
