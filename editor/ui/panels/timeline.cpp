#include "editor/ui/panels/timeline.h"

#include "core/sim/random.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/sliders.h"

namespace mote::ui {
namespace {

void draw_transport(Context& context) {
  Player& player = context.player;
  if (icon_button(icon::kRestart, "Restart (Home)")) player.seek(0);
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kStepBack, "Step back (Left)")) step_frames(player, -1);
  ImGui::SameLine(0, pt(2));
  if (button("play", player.playing ? icon::kPause : icon::kPlay, Look::kPrimary, pt(40)))
    toggle_playing(player);
  tooltip("Play or pause (Space)");
  ImGui::SameLine(0, pt(2));
  if (icon_button(icon::kStepForward, "Step forward (Right)")) step_frames(player, 1);

  ImGui::SameLine(0, pt(12));
  ImGui::AlignTextToFramePadding();
  text("Frame", kDimText);
  ImGui::SameLine();
  if (auto frame = static_cast<int>(player.frame());
      number_field("frame", frame, {0, Clock::kLastTick}, pt(62))) {
    step_frames(player, frame - player.frame());
  }
  if (ImGui::IsItemActivated()) step_frames(player, 0);
  ImGui::SameLine();
  draw_text(drag_area("time", {pt(58), ImGui::GetFrameHeight()}),
            fmt::format("{:.2f} s", to_seconds(player.frame())), kDimText);

  ImGui::SameLine();
  constexpr std::array<std::string_view, 6> kSpeeds{"0.1×", "0.25×", "0.5×", "1×", "2×", "4×"};
  constexpr std::array kFactors{0.1f, 0.25f, 0.5f, 1.0f, 2.0f, 4.0f};
  if (const auto picked = combo(fmt::format("{}×", player.speed), kSpeeds, pt(68)))
    player.speed = kFactors[*picked];
  ImGui::SameLine();
  if (icon_button(icon::kLoop, "Loop a range", player.loop ? Look::kOn : Look::kQuiet)) {
    const auto [first, last] = player.span();
    player.loop = player.loop
                      ? std::nullopt
                      : std::optional(std::pair(first + (last - first) / 4, last - (last - first) / 4));
  }
  if (context.workspace.restriction()) return;
  ImGui::SameLine();
  if (button("seed", fmt::format("{} Seed {}", icon::kRandom, context.workspace.effect()->seed),
             Look::kQuiet)) {
    context.workspace.edit("Seed", [](Effect& effect) {
      effect.seed = static_cast<int>((effect.seed + 1 + hash(mix(effect.seed), 0) % 9998) % 10'000);
    });
  }
  tooltip("Roll another seed");
}

class Tracks {
 public:
  explicit Tracks(Context& context)
      : context_(context),
        player_(context.player),
        effect_(context.workspace.effect()),
        prewarm_(to_ticks(effect_->prewarm)) {
    // Dragging a bar changes the effect's length, which must not move the ruler under the mouse.
    static std::pair<int64_t, int64_t> held;
    if (!ImGui::IsMouseDown(0) || held.second == 0) held = player_.span();
    std::tie(first_, last_) = held;
    left_ = ImGui::GetCursorScreenPos().x + pt(96);
    right_ = ImGui::GetCursorScreenPos().x + width_left() - pt(14);
  }

  void draw() {
    const float top = ImGui::GetCursorScreenPos().y;
    draw_ruler();
    ImGui::BeginChild("bars");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, pt(2)});
    for (size_t i = 0; i < effect_->emitters.size(); ++i) draw_bar(i);
    ImGui::PopStyleVar();
    const float x = std::floor(x_of(player_.frame()));
    canvas().PushClipRect({left_ - pt(8), top},
                          {right_ + pt(8), ImGui::GetWindowPos().y + ImGui::GetWindowHeight()});
    canvas().AddRectFilled({x, top}, {x + pt(1), FLT_MAX}, kText);
    canvas().AddTriangleFilled({x - pt(5), top}, {x + pt(6), top}, {x + 0.5f, top + pt(7)}, kText);
    canvas().PopClipRect();
    ImGui::EndChild();
  }

 private:
  float x_of(int64_t frame) const {
    return ImLerp(left_, right_, static_cast<float>(frame - first_) / static_cast<float>(last_ - first_));
  }
  int64_t frames_in(float width) const {
    return std::lround(width / (right_ - left_) * static_cast<float>(last_ - first_));
  }
  int64_t frame_under_mouse() const {
    return std::clamp(first_ + frames_in(ImGui::GetMousePos().x - left_), first_, last_);
  }

  void draw_ruler() {
    const ImVec2 start = ImGui::GetCursorScreenPos();
    const ImRect ruler{{left_, start.y}, {right_, start.y + pt(46)}};
    canvas().AddRectFilled(ruler.Min, ruler.Max, kWell, pt(3));
    draw_counts(ruler);
    int64_t step = 1;
    for (const int64_t candidate : {6, 15, 30, 60, 120, 300, 600}) {
      if (x_of(first_ + step) - left_ < pt(48)) step = candidate;
    }
    for (int64_t frame = (first_ + step - 1) / step * step; frame <= last_; frame += step) {
      const float x = std::floor(x_of(frame));
      canvas().AddLine({x, ruler.Min.y}, {x, ruler.Max.y}, kRaised);
      if (right_ - x > pt(40))
        canvas().AddText({x + pt(4), ruler.Min.y}, kDimText,
                         fmt::format("{:g} s", to_seconds(frame)).c_str());
    }
    if (player_.loop) draw_loop(ruler);
    ImGui::SetCursorScreenPos(ruler.Min);
    drag_area("ruler", ruler.GetSize());
    if (ImGui::IsItemActive() && (player_.playing || frame_under_mouse() != player_.frame()))
      step_frames(player_, frame_under_mouse() - player_.frame());
  }

  void draw_counts(const ImRect& ruler) const {
    const std::vector<float>& counts = player_.counts();
    if (counts.empty()) return;
    const float most = std::max(std::ranges::max(counts), 1.0f);
    const ImRect label{ruler.Min - ImVec2(pt(96), 0), {left_ - pt(8), ruler.GetCenter().y + pt(2)}};
    draw_text(label, "Particles", kSoftText);
    draw_text({label.Min + ImVec2(0, pt(17)), label.Max + ImVec2(0, pt(17))},
              fmt::format("up to {:.0f}", most), kDimText);
    for (int column = 0; static_cast<float>(column) < ruler.GetWidth(); ++column) {
      const auto frame = static_cast<size_t>(frames_in(static_cast<float>(column)));
      if (frame >= counts.size()) break;
      const float x = left_ + static_cast<float>(column);
      canvas().AddRectFilled({x, ruler.Max.y - counts[frame] / most * (ruler.GetHeight() - pt(18))},
                             {x + 1, ruler.Max.y}, faded(kGuide, 70));
    }
  }

  void draw_loop(const ImRect& ruler) {
    auto& [from, to] = *player_.loop;
    const auto clamped_x = [&](int64_t frame) { return std::clamp(x_of(frame), left_, right_); };
    canvas().AddRectFilled({clamped_x(from), ruler.Min.y}, {clamped_x(to), ruler.Max.y}, faded(kAccent, 30));
    for (const auto& [name, frame] : {std::pair("loop start", &from), std::pair("loop end", &to)}) {
      ImGui::SetCursorScreenPos({clamped_x(*frame) - pt(4), ruler.Min.y});
      const ImRect grip = drag_area(name, {pt(8), ruler.GetHeight()});
      if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
      if (ImGui::IsItemActive())
        *frame =
            frame == &from ? std::min(frame_under_mouse(), to - 1) : std::max(frame_under_mouse(), from + 1);
      canvas().AddRectFilled(grip.Min + ImVec2(pt(3), 0), grip.Max - ImVec2(pt(3), 0), kAccent);
    }
  }

  void draw_bar(size_t index) {
    const Emitter& emitter = effect_->emitters[index];
    const Scope scope(emitter.name);
    const Part part{Part::kEmitter, index};
    const bool selected = context_.workspace.part() == part;
    draw_text(drag_area("name", {pt(90), pt(17)}), emitter.name, selected ? kAccent : kSoftText);
    if (ImGui::IsItemClicked()) context_.workspace.select(part);
    if (!ImGui::IsItemVisible()) return;
    const ImRect lane{{left_, ImGui::GetItemRectMin().y}, {right_, ImGui::GetItemRectMax().y}};
    canvas().AddRectFilled(lane.Min, lane.Max, kWell, pt(3));

    const Schedule schedule({.timing = emitter.timing, .emission = {.rate = 1}, .bursts = emitter.bursts});
    const uint32_t key = emitter_key(context_.workspace.effect()->seed, identity(emitter));
    const bool streams = Schedule({.emission = emitter.emission}).end() > 0;
    const ImU32 color = faded(selected ? kAccent : kSoftText, streams ? 90 : 24);
    int64_t run_start = first_;
    for (int64_t frame = first_; frame <= last_; ++frame) {
      const int64_t tick = frame < last_ ? schedule.at(frame + prewarm_, key).tick : -1;
      const auto fires = [&](const Schedule::TimedBurst& burst) { return burst.fires(tick); };
      if (tick <= 0 && frame > run_start)
        canvas().AddRectFilled({x_of(run_start), lane.Min.y + pt(2)}, {x_of(frame) - 1, lane.Max.y - pt(2)},
                               color, pt(3));
      if (tick <= 0) run_start = frame + (tick < 0 ? 1 : 0);
      if (std::ranges::any_of(schedule.bursts(), fires))
        canvas().AddNgonFilled({x_of(frame), lane.GetCenter().y}, pt(5), kText, 4);
    }
    drag_bar(emitter.timing, lane, part);
  }

  void drag_bar(const Timing& timing, const ImRect& lane, Part part) {
    static Timing grabbed;
    const int64_t start = to_ticks(timing.delay) - prewarm_;
    const float end =
        timing.duration > 0 ? std::clamp(x_of(start + to_ticks(timing.duration)), left_, right_) : right_;
    const auto drag = [&](const char* name, float from, float to) {
      ImGui::SetCursorScreenPos({from, lane.Min.y});
      drag_area(name, {to - from, lane.GetHeight()});
      if (ImGui::IsItemActivated()) context_.workspace.select(part);
      if (ImGui::IsItemActivated()) grabbed = timing;
      return ImGui::IsItemActive() && ImGui::IsMouseDragging(0, 2);
    };
    const auto set = [&](const char* name, float Timing::*member, int64_t ticks) {
      context_.workspace.edit(name, [&](Effect& effect) {
        effect.emitters[part.index].timing.*member = rounded_for(to_seconds(ticks), 0.1f);
      });
    };
    if (drag("end", end - pt(5), end + pt(5))) {
      set("Emitter life", &Timing::duration,
          std::max<int64_t>(first_ + frames_in(ImGui::GetMousePos().x - left_) - start, 1));
    }
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    tooltip("Drag to set how long it emits");
    canvas().AddRectFilled({end - pt(3), lane.Min.y + pt(2)}, {end, lane.Max.y - pt(2)},
                           ImGui::IsItemHovered() ? kText : kDimText, pt(2));
    if (drag("bar", std::clamp(x_of(start), left_, right_), end) && !context_.workspace.restriction()) {
      set("Delay", &Timing::delay,
          std::max<int64_t>(to_ticks(grabbed.delay) + frames_in(ImGui::GetMouseDragDelta(0, 0).x), 0));
    }
  }

  Context& context_;
  Player& player_;
  std::shared_ptr<const Effect> effect_;
  int64_t prewarm_;
  int64_t first_ = 0;
  int64_t last_ = 0;
  float left_;
  float right_;
};

}  // namespace

void step_frames(Player& player, int64_t frames) {
  player.playing = false;
  player.seek(player.frame() + frames);
}

void toggle_playing(Player& player) {
  player.playing = !player.playing;
  player.settle();
}

void draw_timeline(Context& context) {
  const Scope scope("timeline");
  draw_transport(context);
  Tracks(context).draw();
}

}  // namespace mote::ui
