#include "editor/ui/panels/costs.h"

#include "editor/ui/widgets/basics.h"

namespace mote::ui {

void Costs::measure(Solo& solo, size_t emitters) {
  using Time = std::chrono::steady_clock;
  if (std::exchange(solo.world.environment().ticks_run, 0) == 0 && microseconds_.size() == emitters) return;
  microseconds_.resize(emitters);
  // A copy of the effect runs its next tick, an emitter at a time.
  copy_ = solo.instance().state();
  environment_.fixtures = solo.world.environment().fixtures;
  environment_.budget.limit = solo.world.environment().budget.limit;
  environment_.parallel = solo.world.environment().parallel;
  Tick tick(copy_, environment_, {copy_.controls.place}, copy_.load());
  for (const size_t i : copy_.compiled->order) {
    const Time::time_point start = Time::now();
    tick.run_emitter(i);
    if (i >= emitters) continue;
    list_.clear();
    list_.add(solo.instance().view(i, {}), 0);
    list_.write({}, solo.world.library().sprites(), {}, {});
    microseconds_[i] = std::chrono::duration<double, std::micro>(Time::now() - start).count();
  }
}

void Costs::draw(Context& context, ImVec2 corner) {
  constexpr size_t kMostRows = 24;
  Solo& solo = *context.player.solo();
  const std::vector<Program>& emitters = solo.instance().compiled().programs;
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
