// The project for a C or C++ game on SDL2.
#include <fmt/format.h>

#include "core/effect/text.h"
#include "editor/embedded.h"
#include "editor/export/atlas.h"
#include "editor/export/game.h"
#include "editor/export/names_header.h"
#include "editor/files/any_image.h"
#include "editor/files/mark.h"
#include "editor/files/png.h"
#include "editor/xml/write_effects.h"

namespace mote {
namespace {

constexpr const char* kHeader = "effects/effect_names.h";
constexpr const char* kAtlas = "effects/atlas.png";

/// Adds the runtime's sources to a Visual Studio project that has no CMake.
std::string property_sheet(const FolderContents& files) {
  std::string sources;
  for (const auto& [path, bytes] : files) {
    if (!path.starts_with("mote/core/") || !path.ends_with(".cpp") || path.ends_with("/gl.cpp")) continue;
    std::string relative = path.substr(std::string_view("mote/").size());
    std::ranges::replace(relative, '/', '\\');
    sources += fmt::format("    <MoteSource Include=\"$(MSBuildThisFileDirectory){}\" />\n", relative);
  }
  return fmt::format(
      R"xml(<?xml version="1.0" encoding="utf-8"?>
<!-- Mote's runtime for a Visual Studio project: Property Manager > Add Existing Property Sheet. -->
<Project xmlns="http://schemas.microsoft.com/developer/msbuild/2003">
  <ItemDefinitionGroup>
    <ClCompile>
      <AdditionalIncludeDirectories>$(MSBuildThisFileDirectory)core\include;%(AdditionalIncludeDirectories)</AdditionalIncludeDirectories>
    </ClCompile>
  </ItemDefinitionGroup>
  <ItemGroup>
{}    <ClCompile Include="@(MoteSource)">
      <AdditionalOptions>/I"$(MSBuildThisFileDirectory)." /utf-8</AdditionalOptions>
      <LanguageStandard>stdcpp20</LanguageStandard>
      <FloatingPointModel>Precise</FloatingPointModel>
      <PrecompiledHeader>NotUsing</PrecompiledHeader>
      <ObjectFileName>$(IntDir)mote\</ObjectFileName>
    </ClCompile>
  </ItemGroup>
</Project>
)xml",
      sources);
}

/// The game's own file and atlas are the store of the effects that it keeps, so their sources need not be at
/// hand.
class Sdl2Game : public Game {
 public:
  explicit Sdl2Game(const Path& folder) : folder_(folder), images_(images_in(folder / "effects")) {
    Report report(path_text(folder / kSdl2Index));
    if (const std::string bytes = present(kSdl2Index); !bytes.empty())
      effects_ = read_effects(bytes, report).effects;
  }

  std::vector<std::string> effect_names() const override {
    std::vector<std::string> names;
    names.reserve(effects_.size());
    for (const Effect& effect : effects_) names.push_back(effect.name);
    return names;
  }

  Project project(const std::vector<GameEffect>& effects, ExportRecord& record, const mote_world_options&,
                  const Progress&) override {
    Project project{{}, {}, kSdl2Index};
    for (const EmbeddedFile& file : sdl2_project_files())
      (file.name.starts_with("mote/") ? project.files : project.starter).emplace(file.name, file.bytes);
    project.files["mote/mote.props"] = property_sheet(project.files);

    AtlasPacker::Packed packed = pack(effects);
    record.macros.merge(macros_in(present(kHeader)));
    project.files[kHeader] = names_header(packed.effects, record.macros);
    const std::string& index = project.files[kSdl2Index] = write_effects(packed.effects, Format::kNative);
    check_that_it_loads(index, packed.atlas);
    if (packed.atlas.width == 0) return project;

    const std::string& atlas = project.files[kAtlas] = encode_png(packed.atlas);
    check_file_size("the game's atlas", atlas.size());
    if (const std::string old = present(kAtlas);
        !old.empty() && old != atlas && index != present(kSdl2Index)) {
      const std::string spare = "atlas-" + fingerprint(atlas) + ".png";
      for (Effect& effect : packed.effects)
        for_each_image(effect, [&](std::string& name) { name = name == AtlasPacker::kName ? spare : name; });
      project.bridge = {{"effects/" + spare, atlas},
                        {kSdl2Index, write_effects(packed.effects, Format::kNative)}};
    }
    return project;
  }

 private:
  std::string present(const char* name) const {
    std::error_code missing;
    return std::filesystem::exists(folder_ / name, missing) ? read_file(folder_ / name) : "";
  }

  AtlasPacker::Packed pack(const std::vector<GameEffect>& effects) {
    std::map<std::string_view, const Effect*> kept;
    for (const Effect& effect : effects_) kept[effect.name] = &effect;
    AtlasPacker packer;
    for (const auto& [name, effect, images] : effects) {
      if (effect != nullptr) {
        packer.add(*effect, *images);
        continue;
      }
      for_each_image(*kept.at(name), [&, &of = name](const std::string& image) {
        // Exports of version 1 put an image that was missing under such a name.
        if (!images_.get(image)->is_stand_in || image.starts_with("missing/")) return;
        Report(path_text(folder_ / "effects" / to_path(image)))
            .fail(0, "the game's effect " + in_quotes(of) + " needs this image, but " +
                         images_.get(image)->fault + "; restore it, or export that effect's source too");
      });
      packer.add(*kept.at(name), images_);
    }
    return packer.pack();
  }

  /// Several files together may pass a limit that each one keeps.
  static void check_that_it_loads(const std::string& index, const Image& atlas) {
    const char* name = "the game's effects";
    check_file_size(name, index.size());
    LoadedFile file = load_bytes(name, index, ImageStore({}, [&](const std::string& image) {
                                   return image == AtlasPacker::kName ? atlas : throw Error("it is missing");
                                 }));
    const Library library(file.contents.effects, file.images);
  }

  Path folder_;
  ImageStore images_;
  Effects effects_;
};

}  // namespace

std::unique_ptr<Game> sdl2_game(const Path& folder) { return std::make_unique<Sdl2Game>(folder); }

}  // namespace mote
