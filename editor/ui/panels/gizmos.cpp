#include "editor/ui/panels/gizmos.h"

#include <numbers>

#include "editor/preview/particles.h"
#include "editor/ui/widgets/basics.h"

namespace mote::ui {
namespace {

Vec2 whole(Vec2 point) { return {std::round(point.x), std::round(point.y)}; }
float degrees_of(Vec2 arm) { return std::round(std::atan2(arm.y, arm.x) * 180 / std::numbers::pi_v<float>); }

Vec2 origin_of(const Player& player) { return player.place().from({}); }

void draw_swirl(ImVec2 centre, float radius, float speed, ImU32 color) {
  for (int arm = 0; arm < 3; ++arm) {
    for (int step = 0; step <= 12; ++step) {
      const auto degrees = static_cast<float>(arm * 120 + step * (speed < 0 ? -10 : 10));
      canvas().PathLineTo(centre + to_imgui(unit_vector(degrees)) *
                                       (radius * (0.45f + static_cast<float>(step) * 0.05f)));
    }
    canvas().PathStroke(color, 0, pt(1.5f));
  }
}

class Gizmos {
 public:
  Gizmos(Context& context, const Camera& camera)
      : context_(context), workspace_(context.workspace), camera_(camera), effect_(workspace_.effect()) {}

  void draw() {
    const Vec2 origin = origin_of(context_.player);
    const Vec2 fixtures_origin = context_.staging.pin_forces ? Vec2{} : origin;
    draw_origin(origin);
    draw_all(Part::kVortex, "vortex", &Effect::vortices, fixtures_origin);
    draw_all(Part::kAttractor, "attractor", &Effect::attractors, fixtures_origin);
    draw_all(Part::kCollider, "collider", &Effect::colliders, fixtures_origin);
    draw_all(Part::kEmitter, "emitter", &Effect::emitters, origin);
  }

 private:
  /// The effect's own handle sits beside its origin, which an emitter usually covers.
  void draw_origin(Vec2 origin) {
    const ImVec2 arm{-pt(20), pt(20)};
    const ImVec2 grip = camera_.to_screen(origin) + arm;
    if (const auto to = grab("origin", grip, pt(10))) {
      const Vec2 place = whole(camera_.to_world(*to - arm));
      context_.player.move_to({place.x, place.y});
    }
    tooltip("Drag to move the whole effect, as a game would");
    const ImVec2 half{pt(10), pt(10)};
    draw_text({grip - half, grip + half}, icon::kPath, ImGui::IsItemHovered() ? kText : faded(kText, 130),
              0.5f);
  }

  /// An item at a point on screen. While it is dragged, returns where that point should be.
  static std::optional<ImVec2> grab(const char* name, ImVec2 at, float reach) {
    static ImVec2 hold;
    ImGui::SetCursorScreenPos(at - ImVec2(reach, reach));
    drag_area(name, {2 * reach, 2 * reach});
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (ImGui::IsItemActivated()) hold = at - ImGui::GetMousePos();
    return ImGui::IsItemActive() && ImGui::IsMouseDragging(0, 2) ? std::optional(ImGui::GetMousePos() + hold)
                                                                 : std::nullopt;
  }

  template <class Item>
  void draw_all(Part::Kind kind, const char* name, std::vector<Item> Effect::*list, Vec2 origin) {
    const std::vector<Item>& items = (*effect_).*list;
    for (size_t i = 0; i < items.size(); ++i) {
      part_ = {kind, i};
      selected_ = workspace_.part() == part_;
      if (kind == Part::kEmitter && !selected_) continue;
      const Scope scope(fmt::format("{} {}", name, i));
      color_ = faded(kind == Part::kEmitter ? kAccent : kGuide, selected_ ? 230 : 130);
      Item edited = items[i];
      place_ = {.origin = origin};
      edit(edited);
      if (edited != items[i])
        workspace_.edit(fmt::format("Drag {}", name), [&](Effect& effect) { (effect.*list)[i] = edited; });
    }
  }

  ImVec2 on_screen(Vec2 local) const { return camera_.to_screen(place_.point(local)); }

  /// Returns where, in the part's own space, the handle has been dragged to.
  std::optional<Vec2> handle(const std::string& name, Vec2 local, bool is_main = false) {
    if (!selected_ && !is_main) return std::nullopt;
    const ImVec2 at = on_screen(local);
    const auto to = grab(name.c_str(), at, pt(is_main ? 9 : 7));
    if (ImGui::IsItemActivated()) workspace_.select(part_);
    const float radius = pt(is_main ? 5 : 4) + (ImGui::IsItemHovered() ? pt(1) : 0);
    canvas().AddCircleFilled(at, radius + pt(1), faded(kGutter, 200));
    canvas().AddCircleFilled(at, radius, is_main ? faded(color_, 255) : kText);
    return to ? std::optional(place_.inverse().point(camera_.to_world(*to))) : std::nullopt;
  }

  /// Moves on into the space of what stands at `position`.
  void position_handle(Vec2& position) {
    if (const auto to = handle("position", position, true)) position = whole(*to);
    place_.origin = place_.point(position);
  }

  void circle(float& radius, const char* name, float from = 0, float to = 360, float squash = 1) {
    const auto rim = [&](float degrees) {
      return Vec2{unit_vector(-degrees).x, unit_vector(-degrees).y * squash};
    };
    for (int step = 0; step <= 64; ++step)
      canvas().PathLineTo(on_screen(rim(Range(from, to).at(static_cast<float>(step) / 64)) * radius));
    canvas().PathStroke(color_, 0, pt(1));
    if (const auto dragged = handle(name, rim(from) * radius))
      radius = std::round(length(*dragged) / std::max(length(rim(from)), 0.01f));
  }

  void outline(std::span<const Vec2> corners) const {
    for (const Vec2 corner : corners) canvas().PathLineTo(on_screen(corner));
    canvas().PathStroke(color_, ImDrawFlags_Closed, pt(1));
  }

  void box(Vec2& size, bool round = false) {
    Points corners;
    for (int step = 0; step < 64; ++step) {
      const Vec2 unit = unit_vector(static_cast<float>(step) * 360 / 64);
      corners.push_back({unit.x * size.x / 2, unit.y * size.y / 2});
    }
    round ? outline(corners) : outline(box_corners(size));
    if (const auto to = handle("size", size * 0.5f)) size = whole({std::abs(to->x) * 2, std::abs(to->y) * 2});
  }

  void line(float& span, float& rotation) {
    canvas().AddLine(on_screen({-span / 2, 0}), on_screen({span / 2, 0}), color_, pt(2));
    if (const auto to = handle("end", {span / 2, 0})) {
      span = std::round(length(*to) * 2);
      rotation = degrees_of(place_.vector(*to));
    }
  }

  void polygon(Points& points, bool as_lines = false) {
    if (!as_lines) outline(points);
    for (size_t i = 1; as_lines && i < points.size(); i += 2)
      canvas().AddLine(on_screen(points[i - 1]), on_screen(points[i]), color_, pt(1));
    for (size_t i = 0; i < points.size(); ++i) {
      if (const auto to = handle(fmt::format("corner {}", i), points[i])) points[i] = whole(*to);
    }
  }

  void edit(Vortex& vortex) {
    position_handle(vortex.position);
    draw_swirl(on_screen({}), pt(18), vortex.speed, color_);
    // Four times the distance at which it has half its strength is about as far as it shows.
    const float shown = 4 * std::sqrt(vortex.scale);
    float reach = shown;
    if (selected_) circle(reach, "reach");
    if (reach != shown) vortex.scale = std::round(reach * reach / 16);
  }

  void edit(Attractor& attractor) {
    position_handle(attractor.position);
    canvas().AddCircle(on_screen({}), pt(11), color_, 0, pt(1.5f));
    if (selected_ && attractor.radius > 0) circle(attractor.radius, "reach");
    if (selected_ && attractor.kill_radius > 0) circle(attractor.kill_radius, "swallow", 90, 450);
  }

  void edit(Collider& collider) {
    position_handle(collider.position);
    place_ = Transform::of(place_.origin, collider.rotation);
    if (collider.shape == ColliderShape::kLine) line(collider.length, collider.rotation);
    if (collider.shape == ColliderShape::kBox) box(collider.size);
    if (collider.shape == ColliderShape::kCircle) circle(collider.radius, "radius");
    if (collider.shape == ColliderShape::kPolygon) polygon(collider.points);
  }

  void edit(Emitter& emitter) {
    using enum ShapeKind;
    if (!workspace_.restriction()) position_handle(emitter.offset);
    if (emitter.launch.aim == Aim::kAngle && emitter.speed.start != 0) launch_cone(emitter.launch.angle);
    Shape& shape = emitter.shape;
    place_ = Transform::of(place_.origin, shape.rotation);
    const Range arc = shape.kind == kArc ? shape.arc : Range(0, 360);
    if (shape.kind == kLine) line(shape.length, shape.rotation);
    if (shape.kind == kRectangle || shape.kind == kEllipse || shape.kind == kImage)
      box(shape.size, shape.kind == kEllipse);
    if (shape.kind == kCircle || shape.kind == kRing || shape.kind == kArc)
      circle(shape.radius, "radius", arc.from, arc.to, shape.squash);
    if (shape.kind == kRing || shape.kind == kArc)
      circle(shape.inner_radius, "inner radius", arc.to, arc.from, shape.squash);
    if (shape.kind == kPolygon || shape.kind == kLines) polygon(shape.points, shape.kind == kLines);
  }

  void launch_cone(Range& angle) {
    for (const auto& [name, degrees] :
         {std::pair("cone to", &angle.to), std::pair("cone from", &angle.from)}) {
      const Vec2 tip = unit_vector(-*degrees) * (pt(70) / camera_.zoom);
      canvas().AddLine(on_screen({}), on_screen(tip), faded(color_, 150), pt(1));
      if (const auto to = handle(name, tip)) *degrees += std::remainder(-degrees_of(*to) - *degrees, 360.0f);
    }
    const float radians = -std::numbers::pi_v<float> / 180;
    canvas().PathArcTo(on_screen({}), pt(70), angle.from * radians,
                       std::clamp(angle.to, angle.from - 360, angle.from + 360) * radians, 48);
    canvas().PathStroke(faded(color_, 90), 0, pt(1));
  }

  Context& context_;
  Workspace& workspace_;
  const Camera& camera_;
  std::shared_ptr<const Effect> effect_;

  // The part that is being drawn.
  Part part_;
  bool selected_ = false;
  ImU32 color_ = 0;
  Transform place_;
};

}  // namespace

void draw_gizmos(Context& context, const Camera& camera) { Gizmos(context, camera).draw(); }

void draw_force_arrows(Context& context, const Camera& camera) {
  constexpr int64_t kTicksPushed = 10;
  Workspace& workspace = context.workspace;
  if (workspace.part().kind != Part::kEmitter) return;
  const int64_t frame = context.player.frame();
  const int64_t prewarm = to_ticks(workspace.effect()->prewarm);
  Solo solo(force_probe(*workspace.effect(), workspace.part().index, frame + prewarm),
            workspace.document().images());
  if (context.staging.tutorial_vortex)
    solo.world.add_fixture(compile(kTutorialVortex), {-context.player.place().x, -context.player.place().y});
  solo.seek(frame + 1);
  const std::vector<Particle> before = list_particles(solo.instance());
  solo.seek(frame + kTicksPushed);
  const std::vector<Particle> after = list_particles(solo.instance());
  for (size_t i = 0; i < std::min(before.size(), after.size()); ++i) {
    const Vec2 push{after[i].x - before[i].x, after[i].y - before[i].y};
    if (length(push) < 0.05f) continue;
    const ImVec2 direction = to_imgui(push * (1 / length(push)));
    const ImVec2 side = ImVec2(-direction.y, direction.x) * pt(2.5f);
    const ImVec2 tail = camera.to_screen(origin_of(context.player) + Vec2{before[i].x, before[i].y});
    const ImVec2 head = tail + direction * std::min(pt(4) + pt(4) * std::sqrt(length(push)), pt(28));
    canvas().AddLine(tail, head, faded(kGuide, 140), pt(1));
    canvas().AddTriangleFilled(head + direction * pt(4), head + side, head - side, faded(kGuide, 190));
  }
}

void draw_tutorial_scene(const Camera& camera) {
  canvas().AddRect(camera.to_screen({}), camera.to_screen(kTutorialWindow), kHovered, 0, 0, pt(1));
  draw_swirl(camera.to_screen(kTutorialVortex.position), pt(18), kTutorialVortex.speed, kGuide);
}

}  // namespace mote::ui
