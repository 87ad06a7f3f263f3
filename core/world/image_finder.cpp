#include "core/world/image_finder.h"

#include <algorithm>

#include "core/effect/text.h"

namespace mote {
namespace {

namespace fs = std::filesystem;

Path with_slashes(std::string name) {
  std::ranges::replace(name, '\\', '/');
  return to_path(name);
}

}  // namespace

ImageFinder::ImageFinder(const Path& folder, const Path& link_folder)
    : folder_(resolved(folder)), link_folder_(link_folder.empty() ? folder_ : resolved(link_folder)) {}

Path ImageFinder::stated_path(std::string name) const {
  return (folder_ / with_slashes(std::move(name))).lexically_normal();
}

Path ImageFinder::in_any_case(Path folder, const Path& relative) {
  std::error_code fault;
  for (const Path& part : relative) {
    if (Path next = folder / part; fs::exists(next, fault)) {
      folder = std::move(next);
      continue;
    }
    const auto [listing, is_new] = listings_.try_emplace(folder);
    if (is_new) {
      for (fs::directory_iterator entry(folder, fault); entry != fs::end(entry); entry.increment(fault))
        listing->second.emplace(lowercase(path_text(entry->path().filename())), entry->path());
    }
    const auto found = listing->second.find(lowercase(path_text(part)));
    if (found == listing->second.end()) return {};
    folder = found->second;
  }
  return fs::is_regular_file(folder, fault) ? resolved(folder.parent_path()) / folder.filename() : Path();
}

ImageFinder::Found ImageFinder::find(const std::string& name) {
  const Path relative = with_slashes(name);
  Path found = in_any_case(folder_, relative);
  if (!found.empty()) return {found, false};
  if (link_folder_ != folder_) found = in_any_case(link_folder_, relative);
  // A bare name could match some unrelated file up there; a name with folders hardly will.
  const int folders_above = relative.has_parent_path() && !name.starts_with("..") ? 3 : 0;
  Path above = folder_;
  for (int level = 0; level < folders_above && found.empty(); ++level)
    found = in_any_case(above /= "..", relative);
  if (found.empty()) found = in_any_case(folder_, relative.filename());
  if (found.empty()) found = in_any_case(folder_, relative.filename() += ".png");
  return {found, !found.empty()};
}

}  // namespace mote
