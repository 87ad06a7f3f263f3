// A measurement gives one number. Each runs in a process of its own, so that none warms or crowds another.
#pragma once

#include <array>
#include <chrono>
#include <functional>
#include <map>
#include <string>

#include "core/world/files.h"
#include "mote/mote.hpp"

namespace mote::bench {

/// By name. Each takes one number, such as a count of particles.
using Measurements = std::map<std::string, std::function<double(int)>>;

void add_simulation(Measurements& all);
void add_levels(Measurements& all);
void add_rendering(Measurements& all);
void add_editing(Measurements& all);

/// Those with trails, or with particles that hit each other.
inline constexpr std::array kHeavyPresets{"fireworks", "grinder_sparks", "wisps",
                                          "lightning", "growing_grass",  "ball_pit"};

inline constexpr double kTick = 1.0 / 60;
inline constexpr int kWarmUp = 600;

/// Nanoseconds.
template <class Work>
double time_of(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
}

/// Nanoseconds for each of what `work` returns a count of, over a quarter of a second.
template <class Work>
double time_for_each(Work work) {
  double time = 0;
  double count = 0;
  while (time < 2.5e8) time += time_of([&] { count += static_cast<double>(work()); });
  return time / count;
}

/// A native file with one effect, "fx": a fire of that many particles that live 100 ticks. `in_emitter` holds
/// elements that join or replace the fire's.
std::string fire_file(int particles, const std::string& in_emitter = "", const std::string& in_effect = "");
/// Plays nothing yet. Images come from the presets' folder.
WorldPtr world_of(const std::string& file, const mote_world_options& options = mote_default_world_options());
WorldPtr warmed(const std::string& file, const mote_world_options& options = mote_default_world_options());

inline const Path kPresets = Path(MOTE_SOURCE_DIR) / "presets";

}  // namespace mote::bench
