#include "editor/ui/panels/variations.h"

#include "editor/document/mutate.h"
#include "editor/ui/widgets/basics.h"

namespace mote::ui {

void Variations::draw(Context& context) {
  constexpr size_t kSide = 3;
  constexpr size_t kMiddle = kSide * kSide / 2;
  const Scope scope("variations");
  Workspace& workspace = context.workspace;
  if (button("Done", Look::kPrimary) || context.pressed(SDLK_ESCAPE)) context.shows_variations = false;
  ImGui::SameLine();
  const bool again = button("Others", fmt::format("{} Others", icon::kRandom));
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  text("Click one to adopt it. The middle one is yours.", kDimText);

  if (again || parent_ != workspace.effect()) {
    parent_ = workspace.effect();
    thumbnails_.clear();
    for (size_t i = 0; i < kSide * kSide; ++i)
      thumbnails_.emplace_back(i == kMiddle ? *parent_ : mutated(*parent_, ++seed_));
  }
  const ImVec2 spacing = ImGui::GetStyle().ItemSpacing;
  const ImVec2 size = ImFloor((ImGui::GetContentRegionAvail() + spacing) / kSide - spacing);
  for (size_t i = 0; i < thumbnails_.size(); ++i) {
    if (i % kSide != 0) ImGui::SameLine();
    const bool clicked = thumbnails_[i].draw(context, workspace.document().images(),
                                             std::to_string(i).c_str(), size, "", true);
    if (i == kMiddle) canvas().AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), kGuide, pt(4));
    if (clicked) workspace.edit("Adopt variation", [&](Effect& effect) { effect = thumbnails_[i].effect(); });
  }
}

}  // namespace mote::ui
