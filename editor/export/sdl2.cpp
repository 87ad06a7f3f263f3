// The project for a C or C++ game on SDL2.
#include <fmt/format.h>

#include <set>

#include "editor/embedded.h"
#include "editor/export/export.h"
#include "editor/files/names.h"

namespace mote {
namespace {

std::string macro_name(std::string_view name) {
  std::string macro = "FX_";
  for (const char letter : name) {
    const bool lower = letter >= 'a' && letter <= 'z';
    if (lower || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9')) {
      macro += lower ? static_cast<char>(letter - 'a' + 'A') : letter;
    } else if (macro.back() != '_') {
      macro += '_';
    }
  }
  if (macro.back() == '_') macro.pop_back();
  return macro == "FX" ? "FX_EFFECT" : macro;
}

std::string names_header(const Effects& effects) {
  std::string header =
      "/* The effects' names, for mote_play. Written by Mote. */\n#ifndef MOTE_EFFECT_NAMES_H\n#define "
      "MOTE_EFFECT_NAMES_H\n\n";
  std::set<std::string> taken;
  for (const Effect& effect : effects) {
    const std::string macro =
        *taken
             .insert(first_unused(macro_name(effect.name),
                                  [&](const std::string& name) { return taken.contains(name); }))
             .first;
    header += fmt::format("#define {} \"{}\"\n", macro,
                          escaped(effect.name, [](unsigned byte) { return fmt::format("\\{:03o}", byte); }));
  }
  return header + "\n#endif\n";
}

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

}  // namespace

Project sdl2_project(const AtlasPacker::Packed& packed) {
  Project project;
  for (const EmbeddedFile& file : sdl2_project_files()) project.files.emplace(file.name, file.bytes);
  project.files["mote/mote.props"] = property_sheet(project.files);
  project.files["effects/effect_names.h"] = names_header(packed.effects);
  const std::string& effects = project.files["effects/game.mote.xml"] =
      write_effects(packed.effects, Format::kNative);
  Report report("the exported effects");
  read_effects(effects, report);  // Several files together may pass a limit that each one keeps.
  return project;
}

}  // namespace mote
