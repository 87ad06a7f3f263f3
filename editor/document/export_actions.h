// Exporting and baking from the editor. They run as the workspace's task.
#pragma once

#include "editor/bake/bake.h"
#include "editor/document/workspace.h"

namespace mote {

/// Asks for a folder and a target, and remembers them for the document.
void export_to_game(Workspace& workspace);

/// Brings the effects of the game that the document was exported to up to date, if there is one. `former`
/// is what the game knew the document as before its first save.
void refresh_export(Workspace& workspace, const Path& former);

/// Takes the document's effects out of that game, once the user has agreed, and forgets the link.
void remove_from_game(Workspace& workspace);

/// Asks where to write a finished bake, suggesting `name`.
void save_bake(Workspace& workspace, const std::shared_ptr<const Baked>& baked, const std::string& name);

}  // namespace mote
