#include <fmt/compile.h>

#include "app/commands.h"
#include "editor/preview/particles.h"

namespace mote {
namespace {

void play_to(Solo& solo, int64_t frame, double frames_per_second) {
  const double seconds = static_cast<double>(frame) / kTickRate;
  const auto whole_frames = static_cast<int64_t>(seconds * frames_per_second);
  ProgressLine line("Playing");
  const Progress progress = line.progress();
  solo.seek(0);
  for (int64_t i = 0; i < whole_frames; ++i) {
    report(progress, static_cast<size_t>(i), static_cast<size_t>(whole_frames));
    solo.update(1 / frames_per_second);
  }
  solo.update(std::max(seconds - static_cast<double>(whole_frames) / frames_per_second, 0.0));
}

}  // namespace

int run_dump(const Arguments& arguments) {
  Stage stage(arguments);
  for (const Vortex& vortex : arguments.vortices) stage.solo.world.add_fixture(compile(vortex), {});
  const int64_t frame = arguments.frame.value_or(0);
  arguments.play_at ? play_to(stage.solo, frame, *arguments.play_at) : stage.seek(frame);
  stage.warn_of_budget();

  const Instance& instance = stage.solo.instance();
  std::vector<std::string> names;
  for (const Program& emitter : instance.compiled().programs) names.push_back(json_text(emitter.name));
  fmt::print("{{\"particles\": [");
  const char* separator = "";
  fmt::memory_buffer line;
  for (const Particle& p : list_particles(instance)) {
    line.clear();
    fmt::format_to(
        fmt::appender(line),
        FMT_COMPILE(
            "{}\n{{\"emitter\": {}, \"x\": {}, \"y\": {}, \"width\": {}, \"height\": {}, \"angle\": {}, "
            "\"r\": {}, \"g\": {}, \"b\": {}, \"a\": {}, \"age\": {}, \"life\": {}}}"),
        separator, names[p.emitter], p.x, p.y, std::abs(p.width), std::abs(p.height), p.angle, p.r, p.g, p.b,
        p.a, p.age, p.life);
    std::fwrite(line.data(), 1, line.size(), stdout);
    separator = ",";
  }
  fmt::print("\n]}}\n");
  return 0;
}

}  // namespace mote
