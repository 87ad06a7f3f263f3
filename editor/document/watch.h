// Looks after the user's work while they are not looking.
#pragma once

#include "editor/document/workspace.h"

namespace mote {

/// Call about once a second: backs up unsaved work, and takes up changes to the file and its images.
/// Returns whether there is anything new to show.
bool watch_files(Workspace& workspace);

/// A document whose file is gone counts as unsaved.
void notice_missing_file(Workspace& workspace);

/// Asks about work that an editor left behind, if there is any.
void offer_recovery(Workspace& workspace);

}  // namespace mote
