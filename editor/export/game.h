// What an export needs to know of each kind of game project.
#pragma once

#include <memory>
#include <set>

#include "core/world/library.h"
#include "editor/export/record.h"
#include "editor/preview/progress.h"

namespace mote {

enum class Target : uint8_t { kSdl2, kLove };

/// Paths within a game's folder, and their bytes.
using FolderContents = std::map<std::string, std::string>;

/// One of the effects that a game is to have.
struct GameEffect {
  std::string name;
  const Effect* effect = nullptr;  ///< Null if the game keeps the one that it has.
  ImageStore* images = nullptr;    ///< That `effect` names.
};

struct Project {
  FolderContents files;    ///< Mote's: the effects, under `effects/`, and the runtime.
  FolderContents starter;  ///< The user's to change. They are written only where the user has not.
  /// The file that names all the other effect files. Replacing it is what switches the game over.
  std::string index;
  /// Files to write first, in order, so that the index matches its pictures at every step.
  std::vector<std::pair<std::string, std::string>> bridge{};
  std::set<std::string> kept{};       ///< Files of earlier exports that are still in use.
  std::vector<std::string> losses{};  ///< What the target cannot express, a sentence each.
};

/// A game's folder, as it is before an export.
class Game {
 public:
  virtual ~Game() = default;

  /// Of the effects that it has now, in order.
  virtual std::vector<std::string> effect_names() const = 0;
  /// Notes in `record` whatever else it must remember.
  virtual Project project(const std::vector<GameEffect>& effects, ExportRecord& record,
                          const mote_world_options& world, const Progress& progress) = 0;
};

inline constexpr const char* kSdl2Index = "effects/game.mote.xml";
inline constexpr const char* kLoveIndex = "effects/effects.lua";

/// These throw Error if the game's effects cannot be read.
std::unique_ptr<Game> sdl2_game(const Path& folder);
std::unique_ptr<Game> love_game(const Path& folder);

/// For text between double quotes in C or Lua source. `escape` spells one byte, which all but plain ones
/// need.
inline std::string escaped(std::string_view text, std::string (*escape)(unsigned byte)) {
  std::string result;
  for (const char letter : text) {
    // A question mark could begin a trigraph.
    const bool plain =
        letter >= ' ' && letter <= '~' && std::string_view("\"\\?").find(letter) == std::string_view::npos;
    result += plain ? std::string(1, letter) : escape(static_cast<uint8_t>(letter));
  }
  return result;
}

}  // namespace mote
