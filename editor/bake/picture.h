// One picture of a world, without a window.
#pragma once

#include "core/sim/image.h"
#include "editor/preview/progress.h"
#include "mote/mote.h"

namespace mote {

enum class Renderer : uint8_t { kCpu, kGl, kSdl };

/// Draws through the world's camera. Without a background, colour and alpha are chosen so that the
/// picture laid over black with ordinary alpha is the render on black, glows included. Throws Error.
Image render_picture(mote_world& world, Renderer renderer, int width, int height,
                     std::optional<Color> background, const Progress& progress = {});

}  // namespace mote
