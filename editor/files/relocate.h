// Image paths are relative to their file, so they change when effects go somewhere else.
#pragma once

#include "core/world/library.h"

namespace mote {

/// Where an image is or, if it is missing, where its name says that it should be.
Path image_location(const std::string& name, ImageStore& images);

/// How a file in `folder` names the image at `location`.
std::string image_name(const Path& location, const Path& folder);

/// Rewrites the effect's image paths for a file in `folder`. Embedded images keep their names.
void relocate(Effect& effect, ImageStore& images, const Path& folder);

/// Copies an image into `folder`, unless its like is there already, and never over another file.
/// Returns where the copy is.
Path copy_image(const Path& image, const Path& folder);

/// Writes the effects' embedded images into `folder` as PNG files, unless they are there already. Throws
/// Error, before it writes any, if another picture has one of their names.
void extract_images(const Effects& effects, ImageStore& images, const Path& folder);

/// An effect file and the images that it uses: what no command may overwrite.
std::vector<Path> files_used(const Path& file, const Effects& effects, ImageStore& images);
inline std::vector<Path> files_used(LoadedFile& file) {
  return files_used(file.path, file.contents.effects, file.images);
}

}  // namespace mote
