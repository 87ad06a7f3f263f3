// Image paths are relative to their file, so they change when effects go somewhere else.
#pragma once

#include "core/world/library.h"

namespace mote {

/// Where an image is or, if it is missing, where its name says that it should be.
Path image_location(const std::string& name, ImageStore& images);

/// How a file in `folder` names the image at `location`.
std::string image_name(const Path& location, const Path& folder);

/// Rewrites the effect's image paths for a file in `folder`.
void relocate(Effect& effect, ImageStore& images, const Path& folder);

/// Copies an image into `folder`, unless its like is there already, and never over another file.
/// Returns where the copy is.
Path copy_image(const Path& image, const Path& folder);

/// The file and the images that it uses: what no command may overwrite.
std::vector<Path> files_used(LoadedFile& file);

}  // namespace mote
