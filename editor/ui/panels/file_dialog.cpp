#include "editor/ui/panels/file_dialog.h"

#include "core/effect/text.h"
#include "editor/files/safe_write.h"
#include "editor/ui/widgets/basics.h"

namespace mote::ui {
namespace {

namespace fs = std::filesystem;

bool is_folder(const Path& path) {
  std::error_code missing;
  return fs::is_directory(path, missing);
}

bool is_image(const Path& path) {
  return std::ranges::count(split(".png .jpg .jpeg .bmp .tga .tif .tiff .webp .gif", " "),
                            lowercase(path_text(path.extension()))) > 0;
}

Path home_folder() {
  const char* home = std::getenv("HOME");
  if (home == nullptr) home = std::getenv("USERPROFILE");
  return to_path(home == nullptr ? "/" : home);
}

}  // namespace

void FileDialog::begin(const FileRequest& request) {
  const bool has_name = request.kind == FileRequest::kSave || request.kind == FileRequest::kFolder;
  enter(has_name ? request.start.parent_path() : request.start, request.kind);
  name_ = has_name ? path_text(request.start.filename()) : "";
  focus_name_ = true;
}

void FileDialog::enter(const Path& folder, FileRequest::Kind kind) {
  folder_ = resolved(is_folder(folder) ? folder : home_folder());
  entries_.clear();
  std::error_code fault;
  for (fs::directory_iterator entry(folder_, fault); entry != fs::end(entry); entry.increment(fault)) {
    const std::string name = path_text(entry->path().filename());
    const bool is_file = !is_folder(entry->path());
    // Effect files are known by their content, so any name may be one.
    const bool wanted =
        kind != FileRequest::kFolder && is_image(entry->path()) == (kind == FileRequest::kOpenImage);
    if (!name.starts_with('.') && (!is_file || wanted)) entries_.push_back({is_file, lowercase(name), name});
  }
  std::ranges::sort(entries_, {}, [](const Entry& entry) { return std::tie(entry.is_file, entry.sort_key); });
}

void FileDialog::draw(Context& context) {
  Workspace& workspace = context.workspace;
  const bool wanted = workspace.file_request.has_value();
  if (!std::exchange(open_, wanted) && wanted) begin(*workspace.file_request);
  if (!begin_dialog("files", wanted, wanted ? workspace.file_request->title : "", {pt(780), pt(520)})) return;
  {
    const Scope scope("files");
    FileRequest& request = *workspace.file_request;
    if (icon_button(icon::kUp, "Up", Look::kPlain)) enter(folder_.parent_path(), request.kind);
    ImGui::SameLine();
    if (const auto typed = text_field("folder", path_text(folder_), width_left()))
      enter(to_path(*typed), request.kind);

    const float height = ImGui::GetContentRegionAvail().y - 2 * ImGui::GetFrameHeightWithSpacing() - pt(4);
    begin_padded_child("places", {pt(190), height});
    draw_places(workspace, request.kind);
    ImGui::EndChild();
    ImGui::SameLine();
    begin_padded_child("entries", {0, height});
    bool accepted = draw_entries(request.kind);
    ImGui::EndChild();

    if (std::exchange(focus_name_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(width_left());
    accepted |=
        ImGui::InputTextWithHint("##name", "A name, or a whole path", &name_,
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    probe("name");
    ImGui::Dummy({0, 0});
    constexpr std::array kVerbs{"Open", "Choose", "Save", "Export"};
    accepted |= button("accept", kVerbs[request.kind], Look::kPrimary, pt(90));
    ImGui::SameLine();
    const bool cancelled = button("Cancel", "Cancel", Look::kPlain, pt(90)) || context.pressed(SDLK_ESCAPE);
    if (!request.options.empty()) {
      ImGui::SameLine(0, pt(20));
      request.option =
          combo(request.options.at(request.option), request.options, pt(190)).value_or(request.option);
    }
    if (cancelled) workspace.file_request.reset();
    if (accepted && !cancelled) accept(workspace);
  }
  ImGui::EndPopup();
}

void FileDialog::draw_places(const Workspace& workspace, FileRequest::Kind kind) {
  const auto place = [&](const std::string& label, const Path& folder) {
    if (list_row(path_text(folder) + label, fmt::format("{} {}", icon::kFolder, label), false, 0, kSoftText))
      enter(folder, kind);
    tooltip(path_text(folder));
  };
  place("Home", home_folder());
  place("Working folder", resolved({}));
  if (kind == FileRequest::kOpenEffects || kind == FileRequest::kOpenImage)
    place("Presets", workspace.presets_folder);
  std::set<Path> listed;
  for (const std::string& recent : workspace.settings.recent_files) {
    const Path folder = to_path(recent).parent_path();
    if (listed.empty()) text("Recent", kDimText);
    if (listed.insert(folder).second) place(path_text(folder.filename()), folder);
  }
}

bool FileDialog::draw_entries(FileRequest::Kind kind) {
  std::optional<Entry> opened;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, pt(1)});
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(entries_.size()));
  while (clipper.Step()) {
    for (const Entry& entry :
         std::span(entries_).subspan(clipper.DisplayStart, clipper.DisplayEnd - clipper.DisplayStart)) {
      if (!list_row(entry.name, fmt::format("{} {}", entry.is_file ? icon::kFile : icon::kFolder, entry.name),
                    entry.name == name_))
        continue;
      if (entry.is_file || kind != FileRequest::kSave) name_ = entry.name;
      if (ImGui::IsMouseDoubleClicked(0)) opened = entry;
    }
  }
  ImGui::PopStyleVar();
  if (opened && !opened->is_file) {
    enter(folder_ / to_path(opened->name), kind);
    if (kind != FileRequest::kSave) name_.clear();
  }
  return opened && opened->is_file;
}

void FileDialog::accept(Workspace& workspace) {
  const FileRequest request = *workspace.file_request;
  const std::string typed(trimmed(name_));
  Path path = typed.starts_with("~/") ? home_folder() / to_path(typed.substr(2)) : folder_ / to_path(typed);
  if (request.kind != FileRequest::kFolder && is_folder(path)) {
    enter(path, request.kind);
    name_.clear();
    focus_name_ = true;
    return;
  }
  if (!request.endings.empty() && !path.has_extension()) path += request.endings.at(request.option);
  workspace.file_request.reset();
  open_ = false;
  workspace.attempt([&] { request.then(path, request.option); });
}

}  // namespace mote::ui
