// Export to a game project.
#pragma once

#include "editor/bake/bake.h"
#include "editor/export/atlas.h"
#include "editor/export/output_folder.h"

namespace mote {

enum class Target : uint8_t { kSdl2, kLove };

/// A project's files. Those under `effects/` follow the effects; the rest are the same for every export.
struct Project {
  FolderContents files;
  std::vector<std::string> losses{};  ///< What the target cannot express, a sentence each.
};

Project sdl2_project(const AtlasPacker::Packed& packed);
Project love_project(const AtlasPacker::Packed& packed, const mote_world_options& world,
                     const Progress& progress);

/// For text between double quotes in C or Lua source. `escape` spells one byte, which all but plain ones
/// need.
std::string escaped(std::string_view text, std::string (*escape)(unsigned byte));

class Export {
 public:
  struct Result {
    FolderUpdate update;
    std::vector<std::string> losses;
  };

  /// Throws Error if an earlier effect has the same name.
  void add(Effects effects, ImageStore& images, const Path& source);

  /// With `effects_only`, leaves all but the folder's `effects/` alone.
  Result write(Target target, const Path& folder, bool effects_only,
               const mote_world_options& world = mote_default_world_options(),
               const Progress& progress = {}) const;

 private:
  AtlasPacker packer_;
  std::map<std::string, Path> effect_sources_;
  std::vector<Path> inputs_;
};

}  // namespace mote
