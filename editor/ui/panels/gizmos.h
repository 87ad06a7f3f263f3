// Outlines and handles in the preview.
#pragma once

#include "editor/ui/context.h"
#include "editor/ui/panels/camera.h"

namespace mote::ui {

/// Draws the current effect's parts and lets their handles be dragged. A handle is an item, so call
/// this before adding the one that takes the rest of the preview's mouse.
void draw_gizmos(Context& context, const Camera& camera);

/// Arrows for how the selected emitter's forces push a particle at rest.
void draw_force_arrows(Context& context, const Camera& camera);

/// The tutorial's window and its fixed vortex.
void draw_tutorial_scene(const Camera& camera);

}  // namespace mote::ui
