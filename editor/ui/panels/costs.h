#pragma once

#include "editor/ui/context.h"

namespace mote::ui {

/// Each emitter's live particles, and what stepping them and writing their draw list takes.
class Costs {
 public:
  /// `corner` is the table's top right.
  void draw(Context& context, ImVec2 corner);

 private:
  void measure(Solo& solo, size_t emitters);

  std::vector<double> microseconds_;
  EffectState copy_;
  Environment environment_;
  DrawList list_;
  double age_ = 0;
};

}  // namespace mote::ui
