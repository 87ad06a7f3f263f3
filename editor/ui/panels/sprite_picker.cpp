#include "editor/ui/panels/sprite_picker.h"

#include "editor/document/file_actions.h"
#include "editor/document/find_sprites.h"
#include "editor/files/relocate.h"
#include "editor/files/safe_write.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/sliders.h"

namespace mote::ui {
namespace {

void edit_emitter(Workspace& workspace, const char* name, const std::function<void(Emitter&)>& change) {
  workspace.edit(name, [&](Effect& effect) { change(effect.emitters.at(workspace.part().index)); });
}

std::string atlas_name(Workspace& workspace) {
  return image_name(workspace.presets_folder / "atlas.png", workspace.document().images().folder());
}

ImVec2 pair(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

}  // namespace

void choose_image(Workspace& workspace, bool for_shape) {
  const Emitter& selected = workspace.effect()->emitters.at(workspace.part().index);
  const std::string old_name = for_shape ? selected.shape.image : selected.sprite.image;
  ImageStore& images = workspace.document().images();
  const Path& old_path = images.get(old_name)->path;
  // A missing image is being looked for, and a tutorial file has one image for all its effects.
  const bool everywhere = !old_name.empty() && (old_path.empty() || workspace.restriction());
  const auto assign = [&workspace, for_shape, everywhere, old_name](const std::string& name) {
    if (everywhere) return relink_image(workspace, old_name, name);
    edit_emitter(workspace, "Image", [&](Emitter& emitter) {
      (for_shape ? emitter.shape.image : emitter.sprite.image) = name;
      if (!workspace.restriction()) (for_shape ? emitter.shape.rect : emitter.sprite.rects).clear();
    });
  };
  workspace.file_request = {
      FileRequest::kOpenImage, "Choose an image",
      old_path.empty() ? resolved(images.folder()) : old_path.parent_path(),
      [&workspace, assign](const Path& path, size_t) { adopt_image(workspace, path, assign); }};
}

void SpritePicker::draw(Context& context) {
  Workspace& workspace = context.workspace;
  open_ = open_ && workspace.part().kind == Part::kEmitter;
  if (!begin_dialog("sprite picker", open_ && !workspace.file_request && !workspace.question, "Sprite",
                    {pt(1060), pt(700)}))
    return;
  {
    const Scope scope("sprite picker");
    const auto effect = workspace.effect();
    const Emitter& emitter = effect->emitters[workspace.part().index];
    const auto loaded = workspace.document().images().get(emitter.sprite.image);
    // An emitter without an image is shown Mote's sprites to pick from.
    const bool offers_atlas = emitter.sprite.image.empty() && !workspace.restriction();
    const auto sheet = offers_atlas ? workspace.document().images().get(atlas_name(workspace)) : loaded;
    if (std::exchange(sheet_key_, sheet->key) != sheet->key) found_ = find_sprites(sheet->image);
    ImGui::SameLine(0, pt(16));
    text("Click a sprite or drag a rectangle. Hold Shift to add frames.", kDimText);
    draw_sheet(context, emitter, *sheet);
    ImGui::SameLine(0, pt(14));
    ImGui::BeginGroup();
    draw_side(context, emitter, *loaded);
    ImGui::EndGroup();
  }
  ImGui::EndPopup();
}

void SpritePicker::draw_sheet(Context& context, const Emitter& emitter, const LoadedImage& loaded) {
  const ImRect area = drag_area("area", ImGui::GetContentRegionAvail() - ImVec2(pt(224), 0));
  const ImVec2 size = pair(loaded.image.width, loaded.image.height);
  const float zoom = std::min(area.GetWidth() / size.x, area.GetHeight() / size.y);
  const ImVec2 corner = area.GetCenter() - size * (zoom / 2);
  const auto on_screen = [&](const Rect& rect) {
    return ImRect(corner + pair(rect.x, rect.y) * zoom,
                  corner + pair(rect.x + rect.width, rect.y + rect.height) * zoom);
  };
  const auto outline = [&](const Rect& rect, ImU32 color) {
    canvas().AddRect(on_screen(rect).Min, on_screen(rect).Max, color, 0, 0, pt(1));
  };
  probe("sheet", on_screen(loaded.image.bounds()));
  canvas().AddRectFilled(corner, corner + size * zoom, kWell);
  context.textures.draw(loaded, loaded.image.bounds(), area);
  if (loaded.is_stand_in) return;

  std::optional<Rect> aimed;
  for (const Rect& rect : found_) {
    outline(rect, kRaised);
    if (ImGui::IsItemHovered() && on_screen(rect).Contains(ImGui::GetMousePos())) aimed = rect;
  }
  if ((ImGui::IsItemActive() || ImGui::IsItemDeactivated()) &&
      ImGui::GetIO().MouseDragMaxDistanceSqr[0] > 16) {
    const ImVec2 from = (ImMin(ImGui::GetIO().MouseClickedPos[0], ImGui::GetMousePos()) - corner) / zoom;
    const ImVec2 to = (ImMax(ImGui::GetIO().MouseClickedPos[0], ImGui::GetMousePos()) - corner) / zoom;
    const auto whole = [](float pixels) { return static_cast<int>(std::lround(pixels)); };
    aimed = loaded.image.clipped(
        {whole(from.x), whole(from.y), whole(to.x) - whole(from.x), whole(to.y) - whole(from.y)});
  }
  for (const Rect& frame : sprite_frames(emitter, loaded.image)) outline(frame, kAccent);
  if (aimed) outline(*aimed, kGuide);
  if (!aimed || !ImGui::IsItemDeactivated()) return;
  edit_emitter(context.workspace, "Sprite", [&](Emitter& edited) {
    if (edited.sprite.image.empty()) edited.sprite.image = atlas_name(context.workspace);
    if (!ImGui::GetIO().KeyShift) edited.sprite.rects.clear();
    edited.sprite.rects.push_back(*aimed);
    edited.flipbook.columns = edited.flipbook.rows = 1;
  });
}

void SpritePicker::draw_side(Context& context, const Emitter& emitter, const LoadedImage& loaded) {
  Workspace& workspace = context.workspace;
  const float width = width_left();
  const Rects frames = sprite_frames(emitter, loaded.image);
  const ImRect box = drag_area("flipbook", {width, width});
  canvas().AddRectFilled(box.Min, box.Max, kWell, pt(4));
  age_ += context.seconds;
  context.animating = context.animating || frames.size() > 1;
  const auto frame =
      static_cast<size_t>(age_ * (emitter.flipbook.fps > 0 ? emitter.flipbook.fps : 10)) % frames.size();
  context.textures.draw(loaded, frames[frame], box);
  text(fmt::format("Frame {} of {}, {} × {} px", frame + 1, frames.size(), frames[frame].width,
                   frames[frame].height),
       kDimText);

  if (!workspace.restriction()) {
    for (const char* path : {"flipbook.columns", "flipbook.rows"}) {
      const Scope scope(path);
      const Property<Emitter>& property = *table<Emitter>().find(path);
      text(property.info.label, kSoftText);
      if (int count = std::get<int>(property.get(emitter)); slider(count, property.info, width)) {
        edit_emitter(workspace, "Grid", [&](Emitter& edited) { property.set(edited, count); });
      }
    }
    if (button("Use all sprites as frames", "Use all sprites as frames", Look::kPlain, width) &&
        !loaded.is_stand_in) {
      edit_emitter(workspace, "Sprite", [&](Emitter& edited) {
        edited.sprite.rects = found_;
        edited.flipbook.columns = edited.flipbook.rows = 1;
      });
    }
    if (button("Use Mote's sprites", "Use Mote's sprites", Look::kPlain, width)) {
      edit_emitter(workspace, "Image", [&](Emitter& edited) {
        edited.sprite.image = atlas_name(workspace);
        edited.sprite.rects = {{0, 0, 128, 128}};
      });
    }
  }
  if (button("Choose an image", "Choose an image…", Look::kPlain, width)) choose_image(workspace, false);
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() +
                       std::max(ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeight(), 0.0f));
  if (button("Done", "Done", Look::kPrimary, width) || context.pressed(SDLK_ESCAPE)) open_ = false;
}

}  // namespace mote::ui
