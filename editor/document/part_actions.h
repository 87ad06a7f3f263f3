// What the user does to whole effects and their parts. Each is one step of the history.
#pragma once

#include "editor/document/workspace.h"

namespace mote {

/// Adds effects after the current one, under unused names. Their image paths are those of `images`.
/// Returns whether they fitted.
bool add_effects(Workspace& workspace, Effects effects, ImageStore& images, const std::string& step_name);
/// For kEffect, a new effect.
void add_part(Workspace& workspace, Part::Kind kind);

void duplicate_selection(Workspace& workspace);
void delete_selection(Workspace& workspace);
/// Moves it to that place in its list.
void move_selection(Workspace& workspace, size_t index);

/// The selection as native XML, with absolute image paths so that it can be pasted into any file. An emitter
/// brings its sub-emitters and parameters.
std::string copy_selection(Workspace& workspace);
/// Takes a whole file of either format, or what copy_selection() gives.
void paste(Workspace& workspace, const std::string& text);

}  // namespace mote
