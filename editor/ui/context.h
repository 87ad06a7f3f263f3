// What the panels share.
#pragma once

#include <SDL_keyboard.h>

#include <utility>

#include "editor/document/workspace.h"
#include "editor/preview/player.h"
#include "editor/ui/effect_painter.h"
#include "editor/ui/textures.h"

namespace mote::ui {

struct Context {
  Context(Workspace& the_workspace, const mote_world_options& options)
      : workspace(the_workspace), player(options) {}

  bool pressed(SDL_Keycode key) const { return std::ranges::count(keys, key, &SDL_Keysym::sym) > 0; }

  Workspace& workspace;
  Player player;
  Staging staging;
  EffectPainter painter;
  Textures textures;
  std::vector<SDL_Keysym> keys;  ///< Pressed since the last frame.
  double seconds = 0;            ///< Since the last frame.
  bool animating = false;        ///< A panel sets this when it needs the next frame too.
  Action after_frame;
  bool wants_frame_all = false;
  bool wants_rename = false;
  bool shows_variations = false;
  bool shows_bake = false;
  bool shows_shortcuts = false;
};

}  // namespace mote::ui
