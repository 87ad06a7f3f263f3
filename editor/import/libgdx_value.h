// libGDX's scaled value, and its nearest forms in the model.
#pragma once

#include <utility>

#include "core/effect/effect.h"
#include "editor/import/keys.h"

namespace mote::import {

/// low + (high - low) * scaling(time), with low and high each random on its own; if relative, low + high *
/// scaling(time).
struct Scaled {
  Range low{};
  Range high{};
  bool relative = false;
  std::vector<Sample> scaling{{0, {1}}};  ///< Never empty.

  /// The ends hold.
  double scaling_at(double time) const;
  /// Where the scaling is `fraction`.
  Range at(double fraction) const;
  Scaled by(double factor) const { return {times(low, factor), times(high, factor), relative, scaling}; }
  /// Whether libGDX updates it over life, which it does for two keys even if they are equal.
  bool has_curve() const { return scaling.size() > 1; }

  Peaked mean() const;
  /// Exactly, in the plainest way that there is.
  Ramp ramp(bool has_life_curve) const;
  /// As one random value times a curve: the mean is exact throughout, and the spread where the mean is
  /// largest.
  std::pair<Range, Curve> range_and_curve() const;
};

/// The range as factors of its mean.
Range ratio(Range range);

}  // namespace mote::import
