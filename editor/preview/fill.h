// What drawing costs the graphics card: pixels filled, over and over where particles overlap.
#pragma once

#include <span>

#include "core/sim/image.h"
#include "mote/mote.h"

namespace mote {

/// How many times each cell of `cell` by `cell` pixels is drawn, row by row.
std::vector<int> count_overdraw(const mote_draw_data& list, int columns, int rows, float cell);

/// Clear where nothing is drawn, then blue through green and red to white at kHottest layers.
Image heat_map(std::span<const int> layers, int columns, int rows);
inline constexpr int kHottest = 64;

/// The share of the list, from 0 to 1, that fits a budget in pixels on a view of that area.
/// A particle counts as `overhead` pixels more than it covers.
float affordable_share(const mote_draw_data& list, float view_area, double budget, float overhead);

/// An even sample of a draw list: about `share` of its particles, and the newest of its trails.
/// It may point into the original.
class ThinnedList {
 public:
  ThinnedList(const mote_draw_data& whole, float share);
  ThinnedList(const ThinnedList&) = delete;
  ThinnedList& operator=(const ThinnedList&) = delete;

  const mote_draw_data& list() const { return list_; }

 private:
  mote_draw_data list_;
  std::vector<mote_batch> batches_;
  std::vector<float> x_, y_, width_, height_;
  std::vector<mote_color> colors_;
  std::vector<mote_pose> poses_;
};

}  // namespace mote
