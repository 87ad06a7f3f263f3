#include "editor/ui/widgets/thumbnail.h"

#include "editor/preview/extent.h"
#include "editor/ui/widgets/basics.h"

namespace mote::ui {

void Thumbnail::start(ImageStore& images) {
  const auto library = std::make_shared<const Library>(Effects{effect_}, images);
  mote_world_options options = mote_default_world_options();
  options.max_particles = 20'000;
  extent_ = typical_extent(library);
  solo_ = std::make_unique<Solo>(library, options, Place{});
  solo_->seek(std::min<int64_t>(library->effects()[0].length / 4 + 1, 100));
}

bool Thumbnail::draw(Context& context, ImageStore& images, const char* name, ImVec2 size,
                     std::string_view caption, bool moving) {
  const ImRect cell = drag_area(name, size);
  if (!ImGui::IsItemVisible()) return false;
  const bool hovered = ImGui::IsItemHovered();
  if (!solo_ && !context.workspace.attempt([&] { start(images); })) return false;
  if (moving || hovered) {
    context.animating = true;
    age_ += context.seconds;
    // Effects that give birth as they travel show nothing while they stand.
    if (std::ranges::any_of(effect_.emitters,
                            [](const Emitter& emitter) { return emitter.emission.per_distance > 0; })) {
      solo_->instance().controls().place = {std::cos(age_ * 3) * 60, std::sin(age_ * 3) * 60};
    }
    if (solo_->instance().is_over()) solo_->seek(0);
    solo_->update(std::min(context.seconds, 0.1));
  }

  const ImRect picture{cell.Min, cell.Max - ImVec2(0, caption.empty() ? 0 : ImGui::GetFontSize() + pt(3))};
  const float zoom = std::min({picture.GetWidth() / extent_.size().x, picture.GetHeight() / extent_.size().y,
                               pt(4) * natural_zoom(solo_->instance().compiled())});
  const Vec2 corner = extent_.centre() - from_imgui(picture.GetSize()) * (0.5f / zoom);
  solo_->world.camera.move_to({corner.x, corner.y}, zoom);
  canvas().AddRectFilled(picture.Min, picture.Max, IM_COL32(10, 11, 15, 255), pt(4));
  context.painter.draw(solo_->world.draw_list(), picture, 0.01);
  if (hovered) canvas().AddRect(picture.Min, picture.Max, kAccent, pt(4), 0, pt(1));
  draw_text({{cell.Min.x, picture.Max.y}, cell.Max}, caption, hovered ? kText : kSoftText, 0.5f);
  return hovered && ImGui::IsItemDeactivated();
}

}  // namespace mote::ui
