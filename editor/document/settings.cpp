#include "editor/document/settings.h"

#include <nlohmann/json.hpp>

#include "editor/files/folder_lock.h"
#include "editor/files/safe_write.h"

namespace mote {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GameExport, folder, target)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Settings, window_width, window_height, outline_width,
                                                inspector_width, timeline_height, presets_share, scale,
                                                recent_files, games)

Settings Settings::load(const Path& file) {
  try {
    return nlohmann::json::parse(read_file(file)).get<Settings>();
  } catch (const std::exception&) {
    return {};
  }
}

void Settings::save(const Path& file, const std::function<void(Games&)>& relink) {
  NewFolders folders;
  folders.make(file.parent_path());
  const FolderLock lock(file.parent_path());
  games = load(file).games;
  if (relink) relink(games);
  write_atomically(
      file, nlohmann::json(*this).dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

void Settings::remember(const Path& recent) {
  constexpr size_t kMostRecent = 12;
  std::erase(recent_files, path_text(recent));
  recent_files.insert(recent_files.begin(), path_text(recent));
  recent_files.resize(std::min(recent_files.size(), kMostRecent));
}

}  // namespace mote
