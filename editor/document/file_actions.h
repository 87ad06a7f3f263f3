// What the user does with files. None of it loses work without asking, and failures become notices.
#pragma once

#include "editor/document/workspace.h"

namespace mote {

void new_file(Workspace& workspace);
void choose_and_open(Workspace& workspace);
void choose_and_add(Workspace& workspace);
/// Adds the effects of a file of any format to the document.
void add_file(Workspace& workspace, const Path& path);
void open_file(Workspace& workspace, const Path& path);
/// Runs `then` once the document is safely on disk.
void save(Workspace& workspace, const Action& then = {});
void save_as(Workspace& workspace, const Action& then = {});
void quit(Workspace& workspace);

/// Starts from a preset, or adds it to the document if that holds the user's work.
void use_preset(Workspace& workspace, const Effect& preset, ImageStore& images);

/// Hands `assign` the name by which the document should know an image, having offered to copy it in. One
/// that games do not load becomes a PNG.
void adopt_image(Workspace& workspace, const Path& image,
                 const std::function<void(const std::string&)>& assign);
/// Points everything that uses one image at another.
void relink_image(Workspace& workspace, const std::string& old_name, const std::string& new_name);
/// Makes the paths of images that were found elsewhere say where.
void relink_found_images(Workspace& workspace);
/// An effect file opens; an image becomes the selected emitter's sprite.
void drop_file(Workspace& workspace, const Path& path);

/// Where the user is likely to want to save.
Path usual_folder(const Workspace& workspace);
/// Asks whether what a write has been refused for may be lost.
void ask_for_consent(Workspace& workspace, std::vector<std::string> losses, Action with_force);

/// The document's name, marked if it has unsaved changes.
std::string document_title(const Workspace& workspace);

}  // namespace mote
