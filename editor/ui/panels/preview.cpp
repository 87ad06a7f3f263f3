#include "editor/ui/panels/preview.h"

#include "editor/preview/extent.h"
#include "editor/preview/fill.h"
#include "editor/ui/panels/gizmos.h"
#include "editor/ui/widgets/basics.h"

namespace mote::ui {
namespace {

/// The longest that drawing the particles may take. Beyond it only some are drawn.
constexpr double kDrawingSeconds = 0.08;

void draw_grid(const Camera& camera) {
  const float step = std::pow(10.0f, std::ceil(std::log10(pt(12) / camera.zoom)));
  const Vec2 first = camera.corner() * (1 / step);
  const Vec2 last = camera.to_world(camera.view.Max) * (1 / step);
  const auto shade = [](int line) {
    return IM_COL32(140, 150, 170, line == 0 ? 130 : line % 10 == 0 ? 70 : 28);
  };
  for (auto line = static_cast<int>(std::ceil(first.x)); static_cast<float>(line) <= last.x; ++line) {
    const float x = std::floor(camera.to_screen({static_cast<float>(line) * step, 0}).x);
    canvas().AddLine({x, camera.view.Min.y}, {x, camera.view.Max.y}, shade(line));
  }
  for (auto line = static_cast<int>(std::ceil(first.y)); static_cast<float>(line) <= last.y; ++line) {
    const float y = std::floor(camera.to_screen({0, static_cast<float>(line) * step}).y);
    canvas().AddLine({camera.view.Min.x, y}, {camera.view.Max.x, y}, shade(line));
  }
}

}  // namespace

void Preview::draw(Context& context) {
  const Scope scope("preview");
  draw_bar(context);
  ImGui::BeginChild("view", {0, 0}, 0, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  camera_.view = {ImGui::GetCursorScreenPos(),
                  ImGui::GetCursorScreenPos() + ImMax(ImGui::GetContentRegionAvail(), {8, 8})};
  const bool asked = std::exchange(context.wants_frame_all, false);
  if (std::exchange(framed_choice_, context.workspace.choices()) != context.workspace.choices() || asked)
    frame_effect(context, asked);
  if (pixel_art_) camera_.zoom = std::max(std::round(camera_.zoom), 1.0f);
  camera_.whole_pixels = pixel_art_;
  travel(context);

  captions_.clear();
  draw_backdrop(context);
  draw_particles(context);
  if (grid_) draw_grid(camera_);
  if (arrows_) draw_force_arrows(context, camera_);
  if (context.staging.tutorial_vortex) draw_tutorial_scene(camera_);
  if (handles_) draw_gizmos(context, camera_);
  take_mouse(context);

  if (shows_costs_) costs_.draw(context, {camera_.view.Max.x - pt(8), camera_.view.Min.y + pt(12)});
  ImGui::SetCursorScreenPos(camera_.view.Min + ImVec2(pt(10), pt(8)));
  ImGui::BeginGroup();
  for (const std::string& caption : captions_) {
    wrapped_text(caption, kWarning);
    probe(caption);
  }
  ImGui::EndGroup();
  ImGui::EndChild();
}

void Preview::frame_effect(Context& context, bool asked) {
  const std::vector<Emitter>& emitters = context.workspace.effect()->emitters;
  if (!asked) {
    // An effect that gives birth as it travels shows nothing while it stands.
    const bool travels = std::ranges::any_of(
        emitters, [](const Emitter& emitter) { return emitter.emission.per_distance > 0; });
    course_ = travels ? Course::kEight : Course::kStill;
    pixel_art_ = std::ranges::any_of(emitters, [](const Emitter& emitter) { return emitter.sprite.snap; });
    if (!context.staging.tutorial_vortex) context.player.move_to({}, true);
  }
  Bounds bounds = typical_extent(context.player.library());
  const Vec2 place = context.player.place().from({});
  bounds = {bounds.low + place, bounds.high + place};
  if (course_ != Course::kStill) bounds = {{-320, -220}, {320, 220}};
  if (context.staging.tutorial_vortex) bounds = {{}, kTutorialWindow};
  camera_.natural = natural_zoom(context.player.library()->effects()[0]);
  camera_.frame(bounds, asked || pixel_art_ ? pt(8) : std::max(pt(1), 1.0f));
  if (pixel_art_) camera_.zoom = std::floor(camera_.zoom);
}

void Preview::travel(Context& context) {
  if (course_ == Course::kStill || !context.player.playing) return;
  course_time_ += context.seconds * context.player.speed;
  const double turn = course_time_ * 2;
  const double y = course_ == Course::kCircle  ? -std::cos(turn) * 200
                   : course_ == Course::kEight ? std::sin(2 * turn) * 100
                                               : 0;
  context.player.move_to({std::sin(turn) * 200, y});
}

void Preview::draw_backdrop(Context& context) {
  canvas().AddRectFilled(camera_.view.Min, camera_.view.Max, faded(to_imgui(color_), 255));
  if (backdrop_ == Backdrop::kCheckerboard) draw_checkerboard(camera_.view, pt(24));
  if (backdrop_ == Backdrop::kImage && screenshot_) {
    const Vec2 half =
        Vec2{static_cast<float>(screenshot_->image.width), static_cast<float>(screenshot_->image.height)} *
        0.5f;
    const Vec2 centre = context.staging.tutorial_vortex ? half : Vec2{};
    canvas().AddImage(context.textures.of(*screenshot_), camera_.to_screen(centre - half),
                      camera_.to_screen(centre + half));
  }
}

void Preview::draw_particles(Context& context) {
  mote_world& world = context.player.solo()->world;
  world.camera.move_to({camera_.corner().x, camera_.corner().y}, camera_.zoom);
  const mote_draw_data& list = world.draw_list();
  float share = 1;
  if (overdraw_) {
    const float cell = pt(2);
    const auto columns = static_cast<int>(camera_.view.GetWidth() / cell) + 1;
    const auto rows = static_cast<int>(camera_.view.GetHeight() / cell) + 1;
    share = affordable_share(list, camera_.view.GetArea(), 1e8, 1000);

    const std::vector<int> layers = count_overdraw(ThinnedList(list, share).list(), columns, rows, cell);
    const Image map = heat_map(layers, columns, rows);
    heat_ = upload_texture({0, columns, rows, map.pixels.data(), false});
    canvas().AddImage(
        texture_id(heat_), camera_.view.Min,
        camera_.view.Min + ImVec2(static_cast<float>(columns), static_cast<float>(rows)) * cell);
    captions_.push_back(fmt::format("Overdraw: blue is 1 layer and white is {}. The most here is {}.",
                                    kHottest, std::ranges::max(layers)));
  } else {
    share = context.painter.draw(list, camera_.view, kDrawingSeconds,
                                 pixel_art_ ? static_cast<int>(camera_.zoom) : 1);
  }

  const auto too_large = [side = largest_texture_side()](const mote_texture& texture) {
    return std::max(texture.width, texture.height) > side;
  };
  if (std::any_of(list.textures, list.textures + list.texture_count, too_large)) {
    captions_.push_back(fmt::format("An image is not shown: this graphics card's limit is {} px a side.",
                                    largest_texture_side()));
  }
  if (world.environment().budget.dropped > 0) {
    captions_.push_back(fmt::format("Capped at {} live particles; further births are dropped.",
                                    world.environment().budget.limit));
  }
  if (share < 1)
    captions_.push_back(
        fmt::format("Too much to draw here at once: showing 1 particle in {:.0f}.", std::ceil(1 / share)));
  if (context.player.is_replaying()) captions_.emplace_back("Replaying…");
}

void Preview::take_mouse(Context& context) {
  const ImGuiIO& io = ImGui::GetIO();
  ImGui::SetCursorScreenPos(camera_.view.Min);
  ImGui::InvisibleButton("picture", camera_.view.GetSize(),
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                             ImGuiButtonFlags_MouseButtonMiddle);
  probe("picture");
  if (ImGui::IsItemActive() && !ImGui::IsItemActivated())
    camera_.centre = camera_.centre - from_imgui(io.MouseDelta) * (1 / camera_.zoom);
  if (ImGui::IsWindowHovered() && io.MouseWheel != 0) {
    camera_.zoom_about(io.MousePos, pixel_art_
                                        ? std::max(camera_.zoom + (io.MouseWheel > 0 ? 1.0f : -1.0f), 1.0f)
                                        : camera_.zoom * std::pow(1.15f, io.MouseWheel));
  }
  const bool clicked =
      ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(0) && io.MouseDragMaxDistanceSqr[0] < 9;
  if (clicked && context.player.length() != kNever) {
    const Vec2 place = camera_.to_world(io.MousePos);
    context.player.seek(0);
    context.player.move_to({std::round(place.x), std::round(place.y)}, true);
    context.player.playing = true;
  }
}

}  // namespace mote::ui
