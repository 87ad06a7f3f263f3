// Prints the table of docs/performance.md, or the rows whose titles hold the argument. With a measurement's
// name and its number, prints that one result.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "editor/preview/simd_limit.h"
#include "tests/bench/measure.h"

namespace mote::bench {
namespace {

enum class Goal : uint8_t {
  kTimesAsFast,  ///< The peer's figure over Mote's is at least the target.
  kTimesAsLong,  ///< Mote's over the peer's is at most the target.
  kAtMost,       ///< Mote's own is.
  kNone,
};

/// `mote` and `peer` are shell commands in which "bench" is this program and "love" is LÖVE's side.
struct Row {
  std::string title;
  const char* unit;
  std::string mote;
  std::string peer;
  Goal goal;
  double target;
};

std::vector<Row> rows() {
  using enum Goal;
  const std::string plain = "love fire 100000";
  // clang-format off
  std::vector<Row> all{
    {"Level: 50 of a preset, the median of all, against LÖVE's fire", "ns", "bench presets 50", plain, kTimesAsFast, 2.5},
    {"Level: 20 spark emitters among 5,000 colliders, against the 8 near them", "µs", "bench sparks_among 5000", "bench sparks_among 8", kTimesAsLong, 2},
    {"Level: 20 campfires among 5,000 colliders, against none", "µs", "bench fires_among 5000", "bench fires_among 0", kTimesAsLong, 1.1},
    {"Level: 10,000 campfires with 12 in view, against those 12", "µs", "bench campfires 10000", "bench campfires 12", kTimesAsLong, 2},
    {"Level: a camera cut to 12 of them that slept, against a plain frame", "µs", "bench camera_cut 10000", "bench campfires 12", kTimesAsLong, NAN},
    {"Level: 2,000 mixed presets on two threads, against one", "µs", "bench mixed_threads 2", "bench mixed_threads 1", kTimesAsFast, 1.7},
    {"Level: `mote_save` of 300 campfires, against their frame", "µs", "bench campfire_save 300", "bench campfire_frame 300", kTimesAsLong, 0.17},
    {"Level: a platformer with a viewport, against without", "µs", "bench platformer 1", "bench platformer 0", kTimesAsFast, NAN},
    {"Level: allocations in a frame of 200 mixed presets, once warm", "", "bench preset_allocations 200", "", kAtMost, 0},
    {"Fire, 2,000 particles, against LÖVE's update", "ns", "bench fire 2000", "love fire 2000", kTimesAsFast, 7},
    {"Fire, 100,000", "ns", "bench fire 100000", plain, kTimesAsFast, 10},
    {"Fire, 1,000,000", "ns", "bench fire 1000000", "love fire 1000000", kTimesAsFast, 7},
    {"All that LÖVE can do at once", "ns", "bench all_of_love 100000", "love everything 100000", kTimesAsFast, 5},
    {"2,000 effects of 50, half of them one-shots", "ns", "bench swarm 2000", "love swarm 2000", kTimesAsFast, 4},
    {"2,000 effects: batches", "", "bench swarm_batches 2000", "", kAtMost, 1},
    {"Noise, 4 vortices and 8 colliders, against LÖVE's fire", "ns", "bench obstacles 100000", plain, kTimesAsFast, 1},
    {"Sub-emitters, against LÖVE's fire", "ns", "bench sub_emitter 100000", plain, kTimesAsFast, 1},
    {"Trails, for each point, against LÖVE's fire", "ns", "bench trails 12500", plain, kTimesAsFast, 1},
    {"Two threads against one, 1,000,000 with noise", "ns", "bench threads 2", "bench threads 1", kTimesAsFast, 1.7},
    {"Memory for each particle of the fire", "B", "bench pool_bytes 100000", "", kAtMost, 48},
    {"A seek to 10 s, against a step", "ns", "bench seek 10", "bench step 100000", kTimesAsLong, 100},
    {"A seek to 1 hour, against a step", "ns", "bench seek 3600", "bench step 100000", kTimesAsLong, 100},
    {"A paused edit at 10 s, against a step", "ns", "bench paused_edit 10", "bench step 100000", kTimesAsLong, 100},
    {"A paused edit at 1 hour, against a step", "ns", "bench paused_edit 3600", "bench step 100000", kTimesAsLong, 100},
    {"The editor's frame outside of drawing, 100,000 playing", "ms", "bench editor_playing 100000", "", kAtMost, 16.7},
    {"The editor's frame while a slider is dragged", "ms", "bench editor_editing 100000", "", kAtMost, 16.7},
    {"SDL renderer before the flush, against SDL_RenderCopyEx", "ns", "bench sdl_queue 20000", "bench sdl_copy_loop 20000", kTimesAsFast, 2},
    {"OpenGL on a graphics card, 2,000,000", "ms", "bench graphics_card 2000000", "", kAtMost, 16.7},
  };
  for (const char* name : kHeavyPresets)
    all.insert(all.begin() + 1, {fmt::format("Level: 50 of `{}`", name), "ns", fmt::format("bench {} 50", name), "", kNone, NAN});
  for (const auto& [scene, count] : {std::pair("2,000 of 90 px", "2000"), {"20,000 of 4 px", "20000"}}) {
    const auto add = [&, scene = scene, count = count](const char* peer_name, const char* mote, const char* peer, double target) {
      all.push_back({fmt::format("Rasteriser, {}, against {}", scene, peer_name), "ms", fmt::format("bench {} {}", mote, count),
                     fmt::format("{} {}", peer, count), kTimesAsFast, target});
    };
    add("llvmpipe, one thread", "raster", "LP_NUM_THREADS=0 bench llvmpipe", 2);
    add("llvmpipe, two threads", "raster_two_threads", "LP_NUM_THREADS=2 bench llvmpipe", 2);
    add("SDL's software renderer", "raster", "bench sdl_software", 8);
  }
  // Ten times the size may take ten times as long, and a frame no longer; a fifth more allows for noise.
  for (const auto& [title, name, target] : {std::tuple("Opening", "open", 12.0), {"Saving", "save", 12.0}, {"Converting", "convert", 12.0},
       {"Exporting", "export", 12.0}, {"The editor's first frame with", "first_frame", 12.0}, {"The editor's frame with", "editor_frame", 1.2}}) {
    all.push_back({fmt::format("{} 1,000 effects, against 100", title), "ms", fmt::format("bench {} 1000", name),
                   fmt::format("bench {} 100", name), kTimesAsLong, target});
  }
  for (const auto& [title, name] : {std::pair("random life", "random_life"), {"random channels", "random_channels"}, {"a flipbook", "flipbook"},
       {"drag", "drag"}, {"facing and stretch", "facing"}, {"steering and drift", "steering"}, {"orbit", "orbit"}, {"a vortex", "vortex"},
       {"a collider", "collider"}, {"noise", "noise"}, {"particles that hit each other", "each_other"}}) {
    all.push_back({fmt::format("The fire with {}", title), "ns", fmt::format("bench {} 100000", name), "", kNone, 0});
  }
  // clang-format on
  return all;
}

double result_of(std::string command, const std::string& program) {
  if (command.empty()) return NAN;
  if (command.starts_with("love "))
    command.replace(0, 4, "love '" MOTE_SOURCE_DIR "/tests/bench/love'");
  else
    command.replace(command.find("bench "), 5, "'" + program + "'");
  const Owned<std::FILE, pclose> output(popen(("SDL_VIDEODRIVER=offscreen " + command).c_str(), "r"));
  double result = 0;
  if (!output || std::fscanf(output.get(), "%lf", &result) != 1)
    throw std::runtime_error("this gave no result: " + command);
  return result;
}

/// Each side's median of three, taken in turns.
std::pair<double, double> results_of(const Row& row, const std::string& program) {
  std::array<double, 3> mote{};
  std::array<double, 3> peer{};
  for (size_t i = 0; i < mote.size(); ++i) {
    mote[i] = result_of(row.mote, program);
    peer[i] = result_of(row.peer, program);
  }
  const auto median = [](const std::array<double, 3>& a) {
    return std::max(std::min(a[0], a[1]), std::min(std::max(a[0], a[1]), a[2]));
  };
  return {median(mote), median(peer)};
}

void print_row(const Row& row, const std::string& program) {
  const auto [mote, peer] = results_of(row, program);
  const auto figure = [&](double value) {
    return std::isnan(value) ? std::string()
                             : fmt::format("{:.{}g} {}", value < 999 ? value : std::round(value),
                                           value < 999 ? 3 : 9, row.unit);
  };
  const bool faster = row.goal == Goal::kTimesAsFast;
  const double ratio = faster ? peer / mote : mote / peer;
  const double judged = row.goal == Goal::kAtMost ? mote : ratio;
  const char* verdict = std::isnan(judged)                                       ? "not measured"
                        : (faster ? judged >= row.target : judged <= row.target) ? "met"
                                                                                 : "**missed**";
  fmt::print("| {} | {} | {} | {} | {} |\n", row.title, figure(mote), figure(peer),
             std::isnan(ratio) ? "" : fmt::format("{:.3g}× as {}", ratio, faster ? "fast" : "long"),
             row.goal == Goal::kNone || std::isnan(row.target)
                 ? ""
                 : fmt::format("{}{}: {}", faster ? "" : "at most ", row.target, verdict));
  std::fflush(stdout);
}

}  // namespace
}  // namespace mote::bench

int main(int argc, char** argv) try {
  using namespace mote::bench;
  mote::limit_simd();
  if (argc == 3) {
    Measurements all;
    for (const auto add : {add_simulation, add_levels, add_rendering, add_editing}) add(all);
    fmt::print("{}\n", all.at(argv[1])(std::stoi(argv[2])));
    return 0;
  }
  fmt::print("| Work | Mote | Peer | Ratio | Target |\n|---|---|---|---|---|\n");
  for (const Row& row : rows()) {
    if (argc < 2 || row.title.find(argv[1]) != std::string::npos) print_row(row, argv[0]);
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
