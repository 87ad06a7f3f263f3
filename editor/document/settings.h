// What the editor remembers from one start to the next. It lives in the user's profile.
#pragma once

#include <functional>
#include <map>
#include <vector>

#include "core/world/files.h"

namespace mote {

/// Where an effect file was exported to.
struct GameExport {
  std::string folder;
  size_t target = 0;

  bool operator==(const GameExport&) const = default;
};

struct Settings {
  using Games = std::map<std::string, GameExport>;  ///< By the effect file's path.

  /// A missing or damaged file gives the defaults.
  static Settings load(const Path& file);
  /// Other editors may be running, so the links to games are taken from the file and not from here; `relink`
  /// may change them. Throws Error.
  void save(const Path& file, const std::function<void(Games&)>& relink);

  void remember(const Path& recent);

  bool operator==(const Settings&) const = default;

  // Sizes are in points, which the interface scale turns into pixels.
  int window_width = 1440;
  int window_height = 860;
  float outline_width = 250;
  float inspector_width = 390;
  float timeline_height = 170;
  float presets_share = 0.5f;  ///< Of the left column's height.
  float scale = 0;             ///< 0 follows the display.
  std::vector<std::string> recent_files;
  Games games;
};

}  // namespace mote
