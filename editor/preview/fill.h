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

/// The list with only the newest `share` of each batch. The result points into `batches`.
mote_draw_data cut_down(const mote_draw_data& list, float share, std::vector<mote_batch>& batches);

}  // namespace mote
