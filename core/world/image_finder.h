#pragma once

#include <map>

#include "core/world/files.h"

namespace mote {

/// Finds the images that an effect file names. It lists each folder at most once.
class ImageFinder {
 public:
  struct Found {
    Path path{};                ///< Empty if it is nowhere.
    bool is_elsewhere = false;  ///< Whether that is not where its name says, letter case and slashes aside.
  };

  /// Names count from `folder`. `link_folder` is where a symbolic link to the effect file lies, if one was
  /// opened.
  explicit ImageFinder(const Path& folder, const Path& link_folder = {});

  /// Games name images from their own working folder, so it tries the folders above too.
  Found find(const std::string& name);
  /// Where the name says that the image is.
  Path stated_path(std::string name) const;
  /// For when folders may have changed.
  void forget_listings() { listings_.clear(); }
  const Path& folder() const { return folder_; }

 private:
  Path in_any_case(Path folder, const Path& relative);

  Path folder_;
  Path link_folder_;
  std::map<Path, std::map<std::string, Path>> listings_;  ///< Entries by their names in lower case.
};

}  // namespace mote
