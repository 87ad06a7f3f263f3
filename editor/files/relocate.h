// Image paths are relative to their file, so they change when effects go somewhere else.
#pragma once

#include "core/world/library.h"
#include "editor/files/safe_write.h"

namespace mote {

/// How a file in `folder` names the image at `location`.
std::string image_name(const Path& location, const Path& folder);

/// Rewrites the effect's image paths so that they state the same places for a file in `there`'s folder. One
/// that was found elsewhere, and is found from there too, stays as it is. Embedded images keep their names.
void relocate(Effect& effect, ImageStore& images, ImageFinder& there);

/// Makes the paths of images that were found elsewhere say where. Only for when the user asks.
void relink_found_images(Effect& effect, ImageStore& images);

/// Keeps an image that has no file, under a name that begins like `name` and is its pixels' own. Returns
/// that.
std::string embed_image(Image image, std::string_view name, ImageStore& images);

/// Copies an image into `folder`, unless its like is there already, and never over another file.
/// The copy of one that games do not load is a PNG. Returns where the copy is.
Path copy_image(const Path& image, const Path& folder);

/// The effects' embedded images as PNG files in `folder`, but for those that are there already.
std::vector<FileChange> embedded_image_files(const Effects& effects, ImageStore& images, const Path& folder);

/// An effect file and the images that it uses: what no command may overwrite.
std::vector<Path> files_used(const Path& file, const Effects& effects, ImageStore& images);
inline std::vector<Path> files_used(LoadedFile& file) {
  return files_used(file.path, file.contents.effects, file.images);
}

}  // namespace mote
