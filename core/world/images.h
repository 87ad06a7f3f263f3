#pragma once

#include <functional>
#include <map>
#include <memory>

#include "core/sim/image.h"
#include "core/world/files.h"

namespace mote {

/// Throws OverLimit for a side over the limit, or for more than `most_bytes` of pixels.
void check_image_size(size_t width, size_t height, size_t most_bytes = SIZE_MAX);

/// PNG, BMP or TGA; stb_image's other decoders are not safe on a stranger's files. Throws Error with the
/// cause.
Image decode_image(std::string_view bytes, size_t most_bytes = SIZE_MAX);

struct LoadedImage {
  Path path{};          ///< Where it was found; empty if nowhere.
  std::string fault{};  ///< Why `image` is the stand-in, a soft dot. Empty if it is the real one.
  Image image{};
  uint64_t key = 0;  ///< A hash of the pixels.
  bool is_stand_in = true;
  std::filesystem::file_time_type written{};

  /// Whether it came out of an imported effect, and is in no file of its own yet.
  bool is_embedded = false;
  bool is_over_limit = false;
};

/// Loads the images that one effect file names, each once.
class ImageStore {
 public:
  /// Gives the image of that name in place of the disk, or throws Error.
  using Loader = std::function<Image(const std::string&)>;

  using Decoder = decltype(&decode_image);

  explicit ImageStore(Path folder = {}, Loader loader = {}, Decoder decoder = decode_image)
      : folder_(std::move(folder)), loader_(std::move(loader)), decoder_(decoder) {}

  /// Never null. The empty name gives the stand-in, without a fault.
  std::shared_ptr<const LoadedImage> get(const std::string& name);
  /// Holds an image that has no file. The name must be its pixels' own, so that it means the same in any
  /// store.
  void embed(const std::string& name, Image image);
  /// Holds those of another store as well.
  void share_embedded(const ImageStore& other);
  /// From now on an embedded image of that name is read from its file, like any other.
  void note_extracted(const std::string& name) {
    if (const auto found = images_.find(name); found != images_.end() && found->second->is_embedded)
      images_.erase(found);
  }
  /// Every file that has been read.
  std::vector<Path> files() const;
  /// Forgets the images whose files have changed, appeared or gone. Returns whether there were any.
  bool forget_changed();
  const Path& folder() const { return folder_; }

 private:
  Path folder_;
  Loader loader_;
  Decoder decoder_;
  std::map<std::string, std::shared_ptr<const LoadedImage>> images_;
};

}  // namespace mote
