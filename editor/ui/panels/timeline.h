#pragma once

#include "editor/ui/context.h"

namespace mote::ui {

/// Playback controls, a ruler to scrub, the particle count, and a bar for each emitter.
void draw_timeline(Context& context);

/// Pauses, and goes that many frames on or back.
void step_frames(Player& player, int64_t frames);
void toggle_playing(Player& player);

}  // namespace mote::ui
