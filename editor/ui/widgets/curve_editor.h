#pragma once

#include "core/effect/property.h"

namespace mote::ui {

/// A button that offers ready shapes.
bool curve_shapes(Curve& curve, const PropertyInfo& info, float width);

/// A plot whose keys and Bézier handles can be dragged. A click on it adds a key, a right click removes one.
bool curve_editor(Curve& curve, const PropertyInfo& info, float width);

}  // namespace mote::ui
