#include <fmt/format.h>

#include <chrono>

#include "app/commands.h"

namespace mote {

int run_bench(const Arguments& arguments) {
  using Time = std::chrono::steady_clock;
  Stage stage(arguments, 1);
  Solo& solo = stage.solo;
  const CompiledEffect& compiled = solo.instance().compiled();
  solo.instance().controls().rate = arguments.rate;
  constexpr int64_t kWarmUp = 600;
  if (compiled.length == kNever) stage.seek(compiled.replays_from_start() ? kWarmUp : compiled.horizon);

  std::chrono::duration<double, std::nano> stepping{};
  std::chrono::duration<double, std::nano> drawing{};
  double particle_ticks = 0;
  size_t most = 1;
  ProgressLine line("Timing");
  const Progress progress = line.progress();
  for (int64_t tick = -kWarmUp; tick < arguments.ticks; ++tick) {
    report(progress, static_cast<size_t>(tick + kWarmUp), static_cast<size_t>(arguments.ticks + kWarmUp));
    if (tick == 0 && compiled.length != kNever) solo.seek(0);
    if (solo.instance().is_over()) solo.seek(0);
    const auto start = Time::now();
    solo.update(1.0 / kTickRate);
    const auto stepped = Time::now();
    solo.world.draw_list();
    most = std::max(most, solo.instance().particles());
    if (tick < 0) continue;
    drawing += Time::now() - stepped;
    stepping += stepped - start;
    particle_ticks += static_cast<double>(solo.instance().particles());
  }
  stage.warn_of_budget();

  size_t bytes = 0;
  for (size_t i = 0; i < compiled.programs.size(); ++i) bytes += solo.instance().pool(i).bytes();
  const double per_particle = particle_ticks > 0 ? 1 / particle_ticks : 0;
  const char* layout =
      arguments.json ? "{{\"particles\": {:.0f}, \"step_ns\": {:.4f}, \"draw_list_ns\": {:.4f}, "
                       "\"bytes_per_particle\": {:.1f}}}\n"
                     : "{:.0f} live particles. For each: step {:.3f} ns, draw list {:.3f} ns, {:.1f} bytes\n";
  fmt::print(fmt::runtime(layout), particle_ticks / arguments.ticks, stepping.count() * per_particle,
             drawing.count() * per_particle, static_cast<double>(bytes) / static_cast<double>(most));
  return 0;
}

}  // namespace mote
