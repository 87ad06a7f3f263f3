// Times the C API on one thread, births and deaths included, beside LÖVE's update of a plain fire.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <array>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <map>
#include <random>

#include "mote/mote.hpp"

namespace {

using Time = std::chrono::steady_clock;

struct Work {
  const char* name;
  const char* in_emitter;  ///< Elements that join or replace those of the fire.
  const char* in_effect = "";
};

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kFire{{
    {"life", R"(seconds="1.6666666")"},
    {"launch", R"(angle="80..110")"},
    {"speed", R"(start="0..200" end="0..200")"},
    {"size", R"(start="0..200" end="80" between_draws="true")"},
    {"color", R"(over_life="0 #ff6400; 1 #d2d2d200")"},
    {"sprite", R"(blend="add")"},
}};

const std::vector<Work> kFeatures{
    {"random_life", R"(<life seconds="0.8..2.5"/>)"},
    {"curves", R"(<size start="0..200" over_life="0 0 0; 0.3 1 0; 0.6 0.5 0; 1 0 0"/>
                  <color over_life="0 #ffffff; 0.3 #ff8000; 0.6 #ff0000; 1 #000000" opacity="0 0; 0.2 1; 1 0"/>)"},
    {"random_tint", R"(<color palette="0 #ff0000; 1 #0000ff"/>)"},
    {"circle", R"(<shape kind="circle"/>)"},
    {"polygon", R"(<shape kind="polygon" points="0 0; 90 0; 90 30; 30 30; 30 90; 0 90"/>)"},
    {"spin", R"(<rotation start="0..360" spin="-90..90"/>)"},
    {"facing_and_stretch", R"(<rotation face="travel"/><size start="0..200" stretch="0.1"/>)"},
    {"flipbook", R"(<flipbook columns="4" rows="4" play="loop" fps="20" random_start="true"/>)"},
    {"gravity", R"(<forces gravity="0 100"/>)"},
    {"drag", R"(<forces drag="1"/>)"},
    {"wind_and_speed_curve", R"(<forces wind="20 0"/><speed start="0..200" over_life="0 1; 1 0"/>)"},
    {"radial_and_tangential", R"(<forces radial="10..20" tangential="10..20"/>)"},
    {"orbit", R"(<forces orbit="90"/>)"},
    {"attractor", "", R"(<attractor position="0 -100"/>)"},
    {"noise", R"(<noise strength="50"/>)"},
    {"vortex", "", R"(<vortex position="40 -100"/>)"},
    {"four_emitted_vortices", "",
     R"(<emitter name="eddies"><emission rate="4"/><speed start="90"/><stir on="true"/></emitter>)"},
    {"line_collider", R"(<collision response="bounce"/>)", R"(<collider position="0 -100"/>)"},
    {"box_and_circle", R"(<collision response="bounce"/>)",
     R"(<collider shape="box" position="-60 -150"/><collider shape="circle" position="60 -150"/>)"},
    {"hit_each_other",
     R"(<shape kind="rectangle" size="3000 3000"/><collision radius="2" each_other="true"/>)"},
    {"sub_emitter", R"(<spawn emitter="child"/>)", R"(<emitter name="child"><speed start="50"/></emitter>)"},
    {"trail_of_8_points", R"(<trail kind="ribbon" points="8"/>)"},
};

mote::LibraryPtr load(const Work& work, int64_t particles) {
  std::string emitter = fmt::format(R"(<emission rate="{}"/>{})", particles * 6 / 10, work.in_emitter);
  for (const auto& [element, attributes] : kFire) {
    if (emitter.find(fmt::format("<{} ", element)) == std::string::npos)
      emitter += fmt::format("<{} {}/>", element, attributes);
  }
  const auto path =
      std::filesystem::temp_directory_path() / fmt::format("mote-bench-{}.xml", std::random_device()());
  std::ofstream(path) << fmt::format(
      R"(<mote version="1"><effect name="fire"><emitter name="fire">{}</emitter>{}</effect></mote>)", emitter,
      work.in_effect);
  mote::LibraryPtr library = mote::load_library(path.string());
  std::filesystem::remove(path);
  return library;
}

/// Nanoseconds per live particle per update; 0 if LÖVE did not run.
double love_update(int64_t particles) {
  static std::map<int64_t, double> known;
  const auto [entry, is_new] = known.emplace(particles, 0);
  if (is_new) {
    const mote::Owned<std::FILE, pclose> output(
        popen(fmt::format("xvfb-run -a love '{}' {}", LOVE_PEER, particles).c_str(), "r"));
    if (!output || std::fscanf(output.get(), "%lf", &entry->second) != 1) entry->second = 0;
  }
  return entry->second;
}

void measure(benchmark::State& state, const Work& work) {
  const double love = love_update(state.range(0));
  if (love == 0) return state.SkipWithError("LÖVE did not run: it needs love and xvfb-run");
  const mote::WorldPtr world = mote::create_world(load(work, state.range(0)));
  mote_play(world.get(), "fire", 0, 0);
  for (int tick = 0; tick < 600; ++tick) mote_update(world.get(), 1.0 / 60);
  mote_draw_list(world.get());

  std::chrono::duration<double, std::nano> step{};
  std::chrono::duration<double, std::nano> draw{};
  double particles = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    const Time::time_point start = Time::now();
    mote_update(world.get(), 1.0 / 60);
    const Time::time_point stepped = Time::now();
    particles += static_cast<double>(mote_draw_list(world.get())->particle_count);
    draw += Time::now() - stepped;
    step += stepped - start;
  }
  state.counters = {{"live", particles / static_cast<double>(state.iterations())},
                    {"ns_step", step.count() / particles},
                    {"ns_list", draw.count() / particles},
                    {"ns_love", love},
                    {"times_love", love * particles / (step + draw).count()}};
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::RegisterBenchmark("fire", measure, Work{"fire", ""})
      ->Arg(2'000)
      ->Arg(100'000)
      ->Arg(1'000'000)
      ->Unit(benchmark::kMicrosecond);
  for (const Work& work : kFeatures)
    benchmark::RegisterBenchmark(work.name, measure, work)->Arg(100'000)->Unit(benchmark::kMicrosecond);
  benchmark::Initialize(&argc, argv);
  return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 1;
}
