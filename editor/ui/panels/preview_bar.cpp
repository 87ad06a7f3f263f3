// The tool bar above the preview.
#include "editor/files/safe_write.h"
#include "editor/ui/panels/preview.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/gradient_editor.h"

namespace mote::ui {
namespace {

/// A button that opens a popup. Call ImGui::EndPopup() if it returns true.
bool begin_menu(const char* name, const char* glyph, bool active = false) {
  if (button(name, fmt::format("{} {}", glyph, name), active ? Look::kOn : Look::kQuiet))
    ImGui::OpenPopup(name);
  const ImVec2 below{ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + pt(3)};
  ImGui::SameLine(0, pt(2));
  if (ImGui::IsPopupOpen(name)) ImGui::SetNextWindowPos(below);
  return ImGui::BeginPopup(name);
}

template <class Enum>
bool radio(const char* label, Enum& value, Enum option) {
  const bool chosen = ImGui::RadioButton(label, value == option);
  probe(label);
  if (chosen) value = option;
  return chosen;
}

void draw_game_menu(Context& context) {
  Staging& staging = context.staging;
  checkbox("Two steps a frame", staging.double_step);
  tooltip("The tutorial's finished code, and some games, move each particle twice a frame.");
  if (checkbox("The tutorial's vortex", staging.tutorial_vortex)) {
    context.player.move_to(staging.tutorial_vortex ? Place{220, 340} : Place{}, true);
    context.wants_frame_all = true;
  }
  tooltip("Its code fixes a vortex at (250, 200) of the window. Drag the emitter around it.");
}

}  // namespace

void Preview::draw_bar(Context& context) {
  if (begin_menu("View", icon::kView)) {
    draw_view_menu(context);
    ImGui::EndPopup();
  }
  if (begin_menu("Motion", icon::kPath, course_ != Course::kStill)) {
    draw_motion_menu(context);
    ImGui::EndPopup();
  }
  const bool mimics = context.staging.double_step || context.staging.tutorial_vortex;
  if (context.workspace.document().format() == Format::kTutorial &&
      begin_menu("Mimic", icon::kExport, mimics)) {
    draw_game_menu(context);
    ImGui::EndPopup();
  }
  if (button("Variations", fmt::format("{} Variations", icon::kVariations), Look::kQuiet))
    context.shows_variations = true;

  const std::string zoom = fmt::format("{:.0f}%", camera_.zoom * 100);
  ImGui::SameLine();
  const float controls = pt(56) + ImGui::GetFrameHeight() + pt(2) + gap();
  const ImRect room = drag_area("count", {width_left() - controls - gap(), ImGui::GetFrameHeight()});
  const size_t live = context.player.solo()->instance().particles();
  draw_text(room, fmt::format("{} particle{}", live, live == 1 ? "" : "s"), kDimText, 1);
  ImGui::SameLine();
  if (button("zoom", zoom, Look::kQuiet, pt(56))) camera_.zoom = 1;
  tooltip("Zoom to 100%");
  ImGui::SameLine();
  if (icon_button(icon::kFrameAll, "Frame all (F)")) context.wants_frame_all = true;
}

void Preview::draw_view_menu(Context& context) {
  text("Background", kDimText);
  radio("Colour", backdrop_, Backdrop::kColor);
  ImGui::SameLine();
  if (color_button("background", color_, pt(44))) backdrop_ = Backdrop::kColor;
  radio("Checkerboard", backdrop_, Backdrop::kCheckerboard);
  if (Backdrop asked = backdrop_; radio("A screenshot of your game…", asked, Backdrop::kImage)) {
    const auto use = [this](const Path& path, size_t) {
      screenshot_ = images_in().get(path_text(path));
      if (screenshot_->is_stand_in) throw Error("The screenshot cannot be used: " + screenshot_->fault);
      backdrop_ = Backdrop::kImage;
    };
    context.workspace.file_request = {FileRequest::kOpenImage, "Choose a background",
                                      resolved(context.workspace.document().path().parent_path()), use};
    ImGui::CloseCurrentPopup();
  }
  ImGui::Separator();
  checkbox("Handles", handles_);
  checkbox("Grid", grid_);
  checkbox("Pixel art", pixel_art_);
  tooltip("Draws at the game's resolution, and enlarges by whole numbers.");
  checkbox("Particle paths", context.staging.paths);
  checkbox("Force arrows", arrows_);
  checkbox("Overdraw", overdraw_);
  checkbox("Counts and costs", shows_costs_);
}

void Preview::draw_motion_menu(Context& context) {
  text("Move the effect", kDimText);
  if (radio("Stand still", course_, Course::kStill)) context.player.move_to({}, true);
  radio("Side to side", course_, Course::kSideways);
  radio("In a circle", course_, Course::kCircle);
  radio("In a figure of eight", course_, Course::kEight);
  ImGui::Separator();
  checkbox("Forces and colliders stay put", context.staging.pin_forces);
  tooltip("As if the game had placed them in the world, so that the effect moves past them.");
}

}  // namespace mote::ui
