// Files that the build compiles in, so that the program needs no checkout.
#pragma once

#include <string_view>
#include <vector>

namespace mote {

struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

/// The starter game and the runtime's source, named by their paths in an exported project.
std::vector<EmbeddedFile> sdl2_project_files();

std::vector<EmbeddedFile> love_project_files();

/// Text, bold text and icons, in that order.
std::vector<EmbeddedFile> font_files();

}  // namespace mote
