// The project for LÖVE 11. An effect that the game keeps stays the text that it is, with its pictures.
#include "core/effect/text.h"
#include "editor/embedded.h"
#include "editor/export/atlas.h"
#include "editor/export/love_tables.h"
#include "editor/files/mark.h"
#include "editor/files/png.h"

namespace mote {
namespace {

/// The strings that follow `key` in Lua that Mote wrote, where a quote within a string is always a number.
std::vector<std::string> strings_after(std::string_view key, std::string_view lua) {
  std::vector<std::string> found;
  const std::string opening = std::string(key) + " = \"";
  for (size_t at = lua.find(opening); at != std::string_view::npos; at = lua.find(opening, at)) {
    std::string& text = found.emplace_back();
    for (at += opening.size(); at < lua.size() && lua[at] != '"'; at += lua[at] == '\\' ? 4 : 1)
      text += lua[at] == '\\' ? static_cast<char>(std::atoi(std::string(lua.substr(at + 1, 3)).c_str()))
                              : lua[at];
  }
  return found;
}

class LoveGame : public Game {
 public:
  explicit LoveGame(const Path& folder) {
    const Path index = folder / kLoveIndex;
    if (std::error_code missing; !std::filesystem::exists(index, missing)) return;
    std::string text = read_file(index);
    std::erase(text, '\r');
    constexpr std::string_view kEnd = "\n  },\n";
    std::string_view rest =
        std::string_view(text).substr(std::min(text.find("\n  {\n"), text.rfind("\n}")) + 1);
    while (rest.starts_with("  {\n    name = \"") && rest.find(kEnd) != std::string_view::npos) {
      const std::string_view table = rest.substr(0, rest.find(kEnd) + kEnd.size());
      tables_[names_.emplace_back(strings_after("name", table)[0])] = table;
      rest.remove_prefix(table.size());
    }
    if (!rest.starts_with('}') ||
        std::string_view(text).substr(0, text.find("\n  {\n")).find("name =") != std::string::npos) {
      Report(path_text(index))
          .fail(line_at(text, text.size() - rest.size()),
                "this is no longer laid out as Mote wrote it, so its effects cannot be kept; restore it or "
                "move it away");
    }
  }

  std::vector<std::string> effect_names() const override { return names_; }

  Project project(const std::vector<GameEffect>& effects, ExportRecord&, const mote_world_options& world,
                  const Progress& progress) override {
    Project project{{}, {}, kLoveIndex};
    for (const EmbeddedFile& file : love_project_files())
      (file.name == "mote.lua" ? project.files : project.starter).emplace(file.name, file.bytes);
    project.files["effects/dot.png"] = encode_png(ImageStore().get("")->image);

    std::string index(kOpening);
    for (size_t first = 0, end = 0; first < effects.size(); first = end) {
      while (end < effects.size() && effects[end].images == effects[first].images) ++end;
      const std::span run(effects.data() + first, end - first);
      const auto share_done = [&](float done) {
        return !progress || progress((static_cast<float>(first) + done * static_cast<float>(run.size())) /
                                     static_cast<float>(effects.size()));
      };
      index +=
          run[0].effect == nullptr ? kept_tables(run, project) : new_tables(run, project, world, share_done);
    }
    project.files[kLoveIndex] = index + "}\n";
    return project;
  }

 private:
  static constexpr std::string_view kOpening = "-- The effects, for mote.lua. Written by Mote.\nreturn {\n";

  std::string kept_tables(std::span<const GameEffect> effects, Project& project) const {
    std::string text;
    for (const GameEffect& effect : effects) text += tables_.at(effect.name);
    for (const char* key : {"\n        image", "\n    baked = {image"}) {
      for (const std::string& picture : strings_after(key, text)) project.kept.insert("effects/" + picture);
    }
    return text;
  }

  /// Of one source, which gets an atlas of its own.
  static std::string new_tables(std::span<const GameEffect> effects, Project& project,
                                const mote_world_options& world, const Progress& progress) {
    AtlasPacker packer;
    for (const GameEffect& effect : effects) packer.add(*effect.effect, *effect.images);
    const AtlasPacker::Packed packed = packer.pack();
    std::string atlas;
    if (packed.atlas.width > 0) {
      std::string png = encode_png(packed.atlas);
      atlas = "atlas-" + fingerprint(png) + ".png";
      project.files["effects/" + atlas] = std::move(png);
    }
    ImageStore images({}, [&](const std::string&) { return packed.atlas; });
    std::string text;
    for (size_t i = 0; i < effects.size(); ++i)
      text +=
          love_table(packed.effects[i], images, atlas, project, world, part_of(progress, i, effects.size()));
    return text;
  }

  std::vector<std::string> names_;
  std::map<std::string, std::string> tables_;
};

}  // namespace

std::unique_ptr<Game> love_game(const Path& folder) { return std::make_unique<LoveGame>(folder); }

}  // namespace mote
