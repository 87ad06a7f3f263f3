// What an emitter's live particles come to at a frame, in Mote and in tables of what other runtimes gave.
#pragma once

#include <array>

#include "editor/import/import.h"
#include "tests/support/support.h"

namespace mote::test {

/// Colours are from 0 to 255, and the angle is its cosine and sine.
enum ParticleValue : uint8_t {
  kPlaceX,
  kPlaceY,
  kSizeX,
  kSizeY,
  kRed,
  kGreen,
  kBlue,
  kOpacity,
  kCos,
  kSin,
  kValueCount
};

/// Over the particles of several runs.
struct Statistics {
  double count = 0;  ///< In one run, on average.
  std::array<double, kValueCount> mean{};
  std::array<double, kValueCount> deviation{};
};

/// Of all the effect's emitters, with the seeds from 0 up to `runs`.
Statistics statistics_at(OpenedFile file, int frame, int runs = 1);

/// A row of a table. A value that it leaves out is NaN.
struct Recorded {
  int frame;
  size_t emitter;
  int runs;
  Statistics statistics;
};

/// By file. The columns are file, frame, emitter, runs, count, then each value's mean and deviation.
std::map<std::string, std::vector<Recorded>> read_recorded(const Path& table);

/// One figure in Mote beside the recorded one.
struct Gap {
  int frame;
  std::string what;
  double size;   ///< As a fraction of the figure's scale.
  double noise;  ///< How much of it sampling may explain.

  double beyond_noise() const { return std::max(size - noise, 0.0); }
};

/// For every figure of the rows, the widest beyond noise first. An emitter without an image gets one of 64
/// px.
std::vector<Gap> gaps_from(OpenedFile file, const std::vector<Recorded>& rows);

}  // namespace mote::test
