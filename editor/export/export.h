// Export to a game project. A game holds the effects of any number of sources, and an export changes only
// those of its own.
#pragma once

#include "editor/export/game_folder.h"

namespace mote {

struct ExportOptions {
  std::optional<Target> target{};  ///< By default the game's own, and for a new one SDL2.
  bool force = false;
  /// Touches only `effects/`, and only if the game may have the sources' effects already.
  bool refresh = false;
  mote_world_options world = mote_default_world_options();
};

/// A source is the absolute path of an effect file or, for work that is not saved, any other name.
class Export {
 public:
  struct Result {
    FolderUpdate update;
    std::vector<std::string> losses;
    std::vector<std::string> unclaimed;  ///< The game's effects whose source it does not know.
    bool skipped = false;                ///< Whether a refresh found the game to be none of these sources'.
  };

  /// `former` is what the game may know the source as. Throws Error if an image is missing, or an earlier
  /// source has an effect of the same name.
  void add(Effects effects, ImageStore images, const Path& source, const Path& former = {});
  /// Takes a source's effects out. If the game has no such source, it takes out the effect named `effect`.
  void remove(const Path& source, std::string effect = {});

  /// Throws Error or NeedsConsent, and then nothing has changed.
  Result write(const Path& folder, const ExportOptions& options = {}, const Progress& progress = {});

 private:
  struct Source {
    Path path;
    Path former;
    Effects effects;
    ImageStore images;
  };

  std::vector<Source> sources_;
  std::vector<std::pair<Path, std::string>> removals_;
  std::map<std::string, Path> effect_sources_;
  std::vector<Path> inputs_;
};

}  // namespace mote
