// The files that a library was loaded from, for noticing when they change.
#pragma once

#include <utility>

#include "core/world/library.h"

namespace mote {

class Sources {
 public:
  Sources() = default;
  /// Made before the file is read, so that a write in the middle of reading counts as a change.
  explicit Sources(const Path& file) : stamps_{Stamp::of(std::filesystem::absolute(file))} {}

  void add_images(LoadedFile& file) {
    for (const auto& [name, line] : file.contents.image_lines) {
      if (name.empty()) continue;
      const auto image = file.images.get(name);
      if (!image->path.empty()) stamps_.push_back(Stamp::of(image->path));
      if (image->path.empty() || file.images.is_elsewhere(name))
        stamps_.push_back(Stamp::of(file.images.stated_path(name)));
      if (image->is_stand_in && !image->path.empty())
        damage_ = path_text(file.path) + ':' + std::to_string(line) + ": " + file.images.problem(name);
    }
  }

  const Path& file() const { return stamps_.at(0).path; }
  /// Why an image that is there could not be read, as when it is half written. Empty if all could.
  const std::string& damage() const { return damage_; }

  /// Whether any has changed since the last call.
  bool take_change() {
    bool changed = false;
    for (Stamp& stamp : stamps_) changed = stamp.refresh() || changed;
    return changed;
  }

 private:
  struct Stamp {
    Path path;
    std::pair<std::filesystem::file_time_type, uintmax_t> time_and_size{};

    static Stamp of(Path path) {
      Stamp stamp{std::move(path)};
      stamp.refresh();
      return stamp;
    }

    bool refresh() {
      std::error_code missing;
      const auto before =
          std::exchange(time_and_size, {write_time(path), std::filesystem::file_size(path, missing)});
      return before != time_and_size;
    }
  };

  std::vector<Stamp> stamps_;
  std::string damage_;
};

}  // namespace mote
