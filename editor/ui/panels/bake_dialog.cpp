#include "editor/ui/panels/bake_dialog.h"

#include "editor/document/export_actions.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/gradient_editor.h"
#include "editor/ui/widgets/sliders.h"

namespace mote::ui {
namespace {

void whole_number(const char* label, int& value, Limits valid, Limits usual, const char* help) {
  const Scope scope(label);
  text(label, kSoftText);
  slider(value, {.key = "", .label = "", .valid = valid, .slider = usual, .help = ""}, width_left());
  tooltip(help);
}

}  // namespace

void BakeDialog::draw(Context& context) {
  Workspace& workspace = context.workspace;
  context.shows_bake = context.shows_bake && workspace.effect();
  if (!context.shows_bake) {
    job_.reset();
    baked_.reset();
    started_ = {};
  }
  if (!begin_dialog("bake", context.shows_bake && !workspace.file_request && !workspace.question, "Bake",
                    {pt(900), pt(620)}))
    return;
  {
    const Scope scope("bake");
    keep_baking(context);
    draw_frames(context);
    ImGui::SameLine(0, pt(14));
    ImGui::BeginGroup();
    draw_options(context);
    ImGui::EndGroup();
  }
  ImGui::EndPopup();
}

void BakeDialog::keep_baking(Context& context) {
  context.animating = true;
  if (!started_.effect && context.player.solo() != nullptr)
    options_.loop =
        context.player.length() == kNever && !context.player.solo()->instance().replays_from_start();
  const Recipe wanted{context.workspace.effect(), options_};
  if (job_ && wanted != started_) job_->cancel();
  if (job_ && job_->is_done()) {
    try {
      baked_ = std::make_shared<const Baked>(job_->take());
    } catch (const Cancelled&) {
      started_.options.fps = 0;  // Like no recipe, so that the next one starts.
    } catch (const std::exception& error) {
      fault_ = std::string("It cannot be baked so: ") + error.what() + '.';
    }
    job_.reset();
  }
  if (job_ || wanted == started_) return;
  started_ = wanted;
  baked_.reset();
  fault_.clear();
  job_.emplace(
      [recipe = started_, images = context.workspace.document().images()](const Progress& progress) mutable {
        return bake(*recipe.effect, images, recipe.options, mote_default_world_options(), progress);
      });
}

void BakeDialog::draw_frames(Context& context) {
  const ImRect area = drag_area("frames", ImGui::GetContentRegionAvail() - ImVec2(pt(250), 0));
  canvas().AddRectFilled(area.Min, area.Max, kWell, pt(4));
  if (job_) draw_text(area, fmt::format("Baking… {:.0f}%", job_->fraction() * 100), kDimText, 0.5f);
  if (!baked_) return;
  age_ += context.seconds;
  const Image& frame = baked_->frames[static_cast<size_t>(age_ * baked_->fps) % baked_->frames.size()];
  const ImVec2 size{static_cast<float>(frame.width), static_cast<float>(frame.height)};
  float zoom = std::min(area.GetWidth() / size.x, area.GetHeight() / size.y);
  if (zoom > 1) zoom = std::floor(zoom);
  const ImRect shown{ImFloor(area.GetCenter() - size * (zoom / 2)),
                     ImFloor(area.GetCenter() - size * (zoom / 2)) + size * zoom};
  picture_ = upload_texture({0, frame.width, frame.height, frame.pixels.data(), zoom < 1});
  draw_checkerboard(shown, pt(12));
  canvas().AddImage(texture_id(picture_), shown.Min, shown.Max);
}

void BakeDialog::draw_options(Context& context) {
  constexpr std::array<std::string_view, 4> kFormats{"Sprite sheet with JSON", "Numbered PNGs",
                                                     "Animated GIF", "Animated WebP"};
  constexpr std::array kEndings{".png", "_###.png", ".gif", ".webp"};
  const float width = width_left();
  if (const auto picked = combo(kFormats[static_cast<size_t>(format_)], kFormats, width)) {
    format_ = static_cast<BakeFormat>(*picked);
    options_.for_sheet = format_ == BakeFormat::kSheet;
    if (format_ == BakeFormat::kGif && !options_.background) options_.background = Color{0, 0, 0};
  }
  whole_number("Frames a second", options_.fps, {1, format_ == BakeFormat::kGif ? kFastestGif : 240.0},
               {1, 50}, "How many pictures each second has");
  whole_number("Frames", options_.frames, {0, kMaxBakedFrames}, {0, 120}, "0 finds the length");
  whole_number("Supersampling", options_.supersample, {1, kMostSupersampling}, {1, 4},
               "1 is pixel-exact; more smooths edges");
  checkbox("Seamless loop", options_.loop);
  if (bool clear = !options_.background; checkbox("Transparent", clear))
    options_.background = clear ? std::nullopt : std::optional(Color{0, 0, 0});
  if (options_.background) {
    ImGui::SameLine();
    color_button("background", *options_.background, pt(44));
  }
  if (bool fits = options_.size.has_value(); checkbox("Fit a frame size", fits))
    options_.size = fits ? std::optional(std::array{128, 128}) : std::nullopt;
  if (options_.size) {
    number_field("width", (*options_.size)[0], {1, kMaxImageSide}, (width - gap()) / 2);
    ImGui::SameLine();
    number_field("height", (*options_.size)[1], {1, kMaxImageSide}, (width - gap()) / 2);
  }
  ImGui::Spacing();
  if (baked_) {
    const size_t count = baked_->frames.size();
    wrapped_text(fmt::format("{} frames of {} × {} px, {:.2f} s", count, baked_->frames[0].width,
                             baked_->frames[0].height, static_cast<double>(count) / baked_->fps),
                 kDimText);
  }
  wrapped_text(fault_, kDanger);

  ImGui::SetCursorPosY(ImGui::GetCursorPosY() +
                       std::max(ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeight(), 0.0f));
  if (button("Close", "Close", Look::kPlain, (width - gap()) / 2) || context.pressed(SDLK_ESCAPE))
    context.shows_bake = false;
  if (!baked_) return;
  ImGui::SameLine();
  if (button("Save", "Save…", Look::kPrimary, (width - gap()) / 2)) {
    save_bake(context.workspace, baked_,
              context.workspace.effect()->name + kEndings[static_cast<size_t>(format_)]);
    context.shows_bake = false;
  }
}

}  // namespace mote::ui
