#pragma once

#include <functional>
#include <map>
#include <memory>

#include "core/sim/image.h"
#include "core/world/files.h"

namespace mote {

/// Throws Error with the cause.
Image decode_image(std::string_view bytes);

struct LoadedImage {
  Path path{};          ///< Where it was found; empty if nowhere.
  std::string fault{};  ///< Why `image` is the stand-in, a soft dot. Empty if it is the real one.
  Image image{};
  uint64_t key = 0;  ///< A hash of the pixels.
  bool is_stand_in = true;
  std::filesystem::file_time_type written{};
};

/// Loads the images that one effect file names, each once.
class ImageStore {
 public:
  /// Gives the image of that name in place of the disk, or throws Error.
  using Loader = std::function<Image(const std::string&)>;

  explicit ImageStore(Path folder = {}, Loader loader = {})
      : folder_(std::move(folder)), loader_(std::move(loader)) {}

  /// Never null. The empty name gives the stand-in, without a fault.
  std::shared_ptr<const LoadedImage> get(const std::string& name);
  /// Forgets the images whose files have changed, appeared or gone. Returns whether there were any.
  bool forget_changed();
  const Path& folder() const { return folder_; }

 private:
  Path folder_;
  Loader loader_;
  std::map<std::string, std::shared_ptr<const LoadedImage>> images_;
};

}  // namespace mote
