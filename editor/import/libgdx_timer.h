// When libGDX emits at 60 frames a second. Its stated rate does not tell: it counts whole milliseconds, banks
// them even at a rate of 0, spends them at the present rate, and takes a frame to begin a cycle anew.
#pragma once

#include "core/effect/ticks.h"
#include "editor/import/libgdx_value.h"

namespace mote::import {

inline constexpr double kFrameMilliseconds = 1000.0 / kTickRate;

/// Times are in milliseconds, and none is negative.
struct GdxTiming {
  Range delay{};
  Range duration{};
  bool continuous = false;
  Scaled rate{};
};

/// A frame in which the emitter emits.
struct GdxFrame {
  double timer;     ///< Milliseconds into the cycle.
  double position;  ///< Where it reads the cycle's curves.
  double births;    ///< By rate, which leaves out the one particle at the very start.
  double banked;    ///< The fraction of a birth that is left over.
};

/// The frames of one cycle, up to the one that restarts it, which reads the next cycle's curves.
using GdxCycle = std::vector<GdxFrame>;

/// The first cycle, with values spread evenly over the ranges; only once if there are none.
std::vector<GdxCycle> first_cycles(const GdxTiming& timing);
/// A run of the cycles that follow it, likewise.
std::vector<GdxCycle> later_cycles(const GdxTiming& timing);

/// How many frames a delay lasts.
double frames_waited(double milliseconds);

}  // namespace mote::import
