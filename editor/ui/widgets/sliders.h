// Sliders that also take typed numbers. Each returns whether it changed its value.
// A typed number beyond the valid range stops at its end; one that is no number changes nothing.
#pragma once

#include "core/effect/property.h"

namespace mote::ui {

float number_width();
/// To three significant digits of the span, which is as fine as a drag can aim.
float rounded_for(float value, float span);

/// The times that a curve's or gradient's key can take without passing another.
template <class Key>
Limits times_between_neighbours(const std::vector<Key>& keys, int index) {
  return {index > 0 ? keys[index - 1].time : 0, index + 1 < std::ssize(keys) ? keys[index + 1].time : 1};
}

bool number_field(const char* name, float& value, Limits valid, float width);
bool number_field(const char* name, int& value, Limits valid, float width);

bool slider(float& value, const PropertyInfo& info, float width);
bool slider(int& value, const PropertyInfo& info, float width);

/// Two handles, and the bar between them moves both. A constant has one handle and a button that splits it.
bool range_slider(Range& range, const PropertyInfo& info, float width);

/// Two directions on a dial, with their numbers beside it.
bool angle_dial(Range& range, const PropertyInfo& info, float width);

}  // namespace mote::ui
