#include "editor/ui/panels/costs.h"

#include "editor/ui/widgets/basics.h"

namespace mote::ui {

void Costs::measure(Solo& solo, size_t emitters) {
  Surroundings& world = solo.world.surroundings();
  const auto ticks = static_cast<double>(std::exchange(world.ticks_run, 0));
  if (ticks == 0 && microseconds_.size() == emitters) return;
  microseconds_.resize(emitters);
  for (size_t i = 0; i < emitters; ++i) {
    const auto start = std::chrono::steady_clock::now();
    list_.clear();
    list_.add(solo.instance().sight(i, {}), 0);
    list_.write({}, solo.world.library().sprites(), {}, {});
    const std::chrono::duration<double> drawing = std::chrono::steady_clock::now() - start;
    microseconds_[i] =
        (drawing.count() + std::exchange(world.step_seconds[i], 0) / std::max(ticks, 1.0)) * 1e6;
  }
}

void Costs::draw(Context& context, ImVec2 corner) {
  constexpr size_t kMostRows = 24;
  Solo& solo = *context.player.solo();
  const std::vector<Emitter>& emitters = solo.instance().compiled().effect.emitters;
  const size_t count = std::min({emitters.size(), context.workspace.effect()->emitters.size(), kMostRows});
  age_ += context.seconds;
  if (age_ > 0.5 || microseconds_.size() != count) {
    age_ = 0;
    measure(solo, count);
  }
  const float height = ImGui::GetFontSize() + pt(2);
  ImRect row{corner - ImVec2(pt(250), 0), corner + ImVec2(-pt(8), height)};
  canvas().AddRectFilled(row.Min - ImVec2(pt(8), pt(4)),
                         corner + ImVec2(0, height * static_cast<float>(count + 1) + pt(4)),
                         faded(kGutter, 210), pt(4));
  probe("costs", row);
  const auto draw_row = [&](std::string_view name, const std::string& live, const std::string& cost,
                            ImU32 color) {
    draw_text({row.Min, row.Max - ImVec2(pt(136), 0)}, name, color);
    draw_text({row.Min, row.Max - ImVec2(pt(76), 0)}, live, color, 1);
    draw_text(row, cost, color, 1);
    row.TranslateY(height);
  };
  draw_row("Emitter", "live", "µs a frame", kDimText);
  for (size_t i = 0; i < count; ++i) {
    draw_row(emitters[i].name, std::to_string(solo.instance().pool(i).live),
             fmt::format("{:.1f}", microseconds_[i]), kSoftText);
  }
}

}  // namespace mote::ui
