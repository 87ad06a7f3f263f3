// The four formats played step by step by their own formulas, with nothing of Mote's in between.
#pragma once

#include <array>
#include <cmath>
#include <numbers>
#include <random>
#include <string>
#include <vector>

namespace mote::test {

/// A particle on the screen: y down, degrees clockwise, colours from 0 to 1.
struct Dot {
  double x = 0;
  double y = 0;
  double size = 0;  ///< Its width; for pixi, its scale.
  double angle = 0;
  std::array<double, 4> color{1, 1, 1, 1};
};

/// The dots after each step.
using Film = std::vector<std::vector<Dot>>;

class Dice {
 public:
  double between(double from, double to) {
    return from + (to - from) * static_cast<double>(engine_() >> 11) * 0x1p-53;
  }

 private:
  std::mt19937_64 engine_{7};  // NOLINT(cert-msc51-cpp): the same run every time
};

inline constexpr double kStep = 1.0 / 60;
inline constexpr double kRadian = std::numbers::pi / 180;

/// A life of whole steps may end on either side of its last one, as rounding has it; here it is after.
inline bool is_over(double age, double life) { return age > life + 1e-6; }

/// Each returns that many runs of that many steps.
std::vector<Film> play_designer(const std::string& text, bool cocos, int runs, int steps);
std::vector<Film> play_libgdx(const std::string& text, int runs, int steps);
std::vector<Film> play_pixi(const std::string& text, int runs, int steps);

}  // namespace mote::test
