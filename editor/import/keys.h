// Numbers, ranges and curves of other formats, as the model's.
#pragma once

#include <array>
#include <cmath>

#include "core/effect/values.h"

namespace mote::import {

/// To six digits, so that what was worked out reads as if it had been typed, and never to infinity.
float narrowed(double number);
inline Range around(double middle, double variance) {
  return {narrowed(middle - std::abs(variance)), narrowed(middle + std::abs(variance))};
}
inline Range times(Range range, double factor) {
  return {narrowed(range.from * factor), narrowed(range.to * factor)};
}
/// One random value with the mean and the variance of two added together. Exact if either is constant.
Range sum(Range a, Range b);
/// From 0 to 1.
uint8_t to_byte(double fraction);

/// A value of up to three channels at a time from 0 to 1.
struct Sample {
  double time;
  std::array<double, 3> values;
};

/// The fewest samples whose straight joins stay within `tolerance` of all. Times must not fall.
std::vector<Sample> thinned(const std::vector<Sample>& samples, double tolerance);
Curve curve_of(const std::vector<Sample>& samples, double factor = 1);
/// Channels from 0 to 1. Empty if it is white throughout.
Gradient gradient_of(const std::vector<Sample>& samples);

/// A value that changes over time, as its largest and a curve that multiplies that.
struct Peaked {
  double peak = 0;
  Curve curve{};  ///< Empty if the value is constant.
};
Peaked peaked(const std::vector<Sample>& samples);

}  // namespace mote::import
