// libGDX's cycles as an emitter's timing and emission.
#pragma once

#include "editor/import/libgdx_timer.h"

namespace mote::import {

/// The cycles that one emitter plays.
class GdxLoop {
 public:
  /// One; or two, if `may_split` and the first cycle emits much less than those that spend what it banked.
  static std::vector<GdxLoop> of(const GdxTiming& file, bool may_split);

  /// A value of the cycle, with its curve moved to where the emitter's ticks read it.
  Scaled over_time(Scaled value) const;

  Timing timing;
  Emission emission;  ///< Without a rate if only the particle at the very start is born.

 private:
  enum class Cycles : uint8_t { kFirst, kLater };

  GdxLoop(const GdxTiming& file, Cycles which);
  /// The mean over the cycles.
  template <class Measure>
  double mean(Measure measure) const;
  void begin_with_restart();
  void set_timing(const GdxTiming& file);
  void set_rate(const Scaled& stated, bool opens);
  Curve rate_curve(double stated_peak, bool opens);

  std::vector<GdxCycle> cycles_;
  double duration_;         ///< The mean that the file states, in milliseconds.
  bool restarts_;           ///< Whether a cycle ends with the frame that begins the next.
  bool repeats_;            ///< Whether the emitter goes on for ever.
  bool brief_;              ///< Whether its cycles pass too quickly to show their curves.
  double ticks_ = 0;        ///< The mean length of the emitter's life.
  double birth_scale_ = 1;  ///< From the births of the cycles played to those of the emitter's life.
  double births_ = 0;       ///< In the emitter's life.
};

}  // namespace mote::import
