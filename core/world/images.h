#pragma once

#include <functional>
#include <map>
#include <memory>

#include "core/world/decode_image.h"
#include "core/world/image_finder.h"

namespace mote {

/// Equal for equal pixels, on any machine.
uint64_t hash_pixels(const Image& image);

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
  std::string_view other_type{};  ///< Its file's type, if the runtime does not read that.
};

/// Loads the images that one effect file names, each once however it is named.
class ImageStore {
 public:
  /// Gives the image of that name in place of the disk, or throws Error.
  using Loader = std::function<Image(const std::string&)>;

  using Decoder = decltype(&decode_image);

  explicit ImageStore(const Path& folder = {}, Loader loader = {}, Decoder decoder = decode_image)
      : finder_(folder), loader_(std::move(loader)), decoder_(decoder) {}

  /// For an effect file. Paths count from the folder that really holds it, whatever link leads there.
  static ImageStore of_file(const Path& file, Decoder decoder = decode_image);

  /// Never null. The empty name gives the stand-in, without a fault.
  std::shared_ptr<const LoadedImage> get(const std::string& name) { return entry(name).loaded; }
  /// What the user should know of it, as a sentence; empty if all is well.
  std::string problem(const std::string& name);
  /// Whether it was taken from another place than its name says.
  bool is_elsewhere(const std::string& name) { return entry(name).is_elsewhere; }
  Path stated_path(const std::string& name) const { return finder_.stated_path(name); }
  /// Holds an image that has no file. The name must be its pixels' own, so that it means the same in any
  /// store.
  void embed(const std::string& name, Image image);
  /// Holds those of another store as well.
  void share_embedded(const ImageStore& other);
  /// From now on an embedded image of that name is read from its file, like any other.
  void note_extracted(const std::string& name) {
    if (const auto found = images_.find(name); found != images_.end() && found->second.loaded->is_embedded)
      images_.erase(found);
  }
  /// Every file that has been read.
  std::vector<Path> files() const;
  /// Forgets the images whose files have changed, appeared or gone. Returns whether there were any.
  bool forget_changed();
  /// Absolute, with links resolved.
  const Path& folder() const { return finder_.folder(); }

 private:
  struct Entry {
    std::shared_ptr<const LoadedImage> loaded;
    Path found{};
    bool is_elsewhere = false;
  };

  const Entry& entry(const std::string& name);
  std::shared_ptr<const LoadedImage> load(const std::string& name, const Path& path) const;

  ImageFinder finder_;
  Loader loader_;
  Decoder decoder_;
  std::map<std::string, Entry> images_;
  std::map<Path, std::weak_ptr<const LoadedImage>> by_real_path_;
};

}  // namespace mote
