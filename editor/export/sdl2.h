// Export to a C++ game project on SDL2.
#pragma once

#include "core/world/library.h"
#include "editor/export/output_folder.h"

namespace mote {

class Sdl2Export {
 public:
  /// Adds effects and the images that they use. Throws Error if an earlier effect has the same name.
  void add(Effects effects, ImageStore& images, const Path& source);

  FolderUpdate write(const Path& folder) const;

 private:
  std::string adopt_image(const std::string& name, ImageStore& images);

  Effects effects_;
  std::map<std::string, Path> effect_sources_;
  std::map<Path, std::string> image_names_;
  FolderContents images_;
  std::vector<Path> inputs_;
};

}  // namespace mote
