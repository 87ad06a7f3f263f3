#include "editor/ui/panels/presets.h"

#include "editor/document/file_actions.h"
#include "editor/ui/widgets/basics.h"

namespace mote::ui {

void PresetBrowser::load(Workspace& workspace) {
  images_.emplace(workspace.presets_folder);
  workspace.attempt([&] {
    const std::set<std::filesystem::directory_entry> files{
        std::filesystem::directory_iterator(workspace.presets_folder), {}};
    for (const Path& path : files) {
      if (path.extension() != ".xml") continue;
      Report report(path_text(path));
      Shelf& shelf = shelves_.emplace_back(Shelf{path_text(path.stem().stem()), {}});
      shelf.title[0] = static_cast<char>(std::toupper(shelf.title[0]));
      for (Effect& effect : read_effects(read_file(path), report).effects)
        shelf.thumbnails.emplace_back(std::move(effect));
    }
  });
}

void PresetBrowser::draw(Context& context) {
  const Scope scope("presets");
  heading("Presets");
  ImGui::BeginChild("shelves");
  if (!images_ && ImGui::GetContentRegionAvail().y > pt(20)) load(context.workspace);
  const int columns = std::max(static_cast<int>(width_left() / pt(96)), 1);
  const float side = std::floor((width_left() + gap()) / static_cast<float>(columns) - gap());
  for (Shelf& shelf : shelves_) {
    text(shelf.title, kDimText);
    for (size_t i = 0; i < shelf.thumbnails.size(); ++i) {
      Thumbnail& thumbnail = shelf.thumbnails[i];
      const std::string& name = thumbnail.effect().name;
      if (i % columns != 0) ImGui::SameLine();
      if (thumbnail.draw(context, *images_, name.c_str(), {side, side}, name, context.player.playing)) {
        use_preset(context.workspace, thumbnail.effect(), *images_);
        context.player.playing = true;
      }
    }
  }
  ImGui::EndChild();
}

}  // namespace mote::ui
