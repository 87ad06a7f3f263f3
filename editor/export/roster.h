// Which effects a game has, and whose each one is.
#pragma once

#include "editor/export/game.h"
#include "editor/files/replace.h"

namespace mote {

/// Sources are named as in Export.
class Roster {
 public:
  Roster(const Path& folder, const std::vector<std::string>& effect_names, const ExportRecord& record);

  /// Whether the game has effects from it, or some whose source it does not know.
  bool may_know(const Path& source) const;
  /// Throws Error if there is neither that source nor that effect.
  void remove(const Path& source, const std::string& effect);
  void rename(const Path& former, const Path& source);
  /// Gives up the claims to a source's effects, which go unless put() brings them back.
  void release(const Path& source);
  /// In the place of what the source had. Notes with `rule` each effect that replaces another source's.
  void put(const Path& source, const Effects& effects, ImageStore& images, ReplaceRule& rule);

  std::vector<GameEffect> effects() const;
  std::vector<std::string> unclaimed() const;
  std::map<std::string, std::vector<std::string>> sources() const;

 private:
  struct Entry {
    GameEffect effect;
    std::string source;  ///< Empty if unknown.
    bool is_released = false;
  };

  std::string key_of(const Path& source) const;
  bool has_moved(const std::string& key, const Path& source) const;

  Path folder_;
  std::vector<Entry> entries_;
  std::set<std::string> keys_;  ///< A source stays known while it has no effects.
};

}  // namespace mote
