#include <algorithm>
#include <map>

#include "core/effect/text.h"
#include "tests/editor/import/runtimes.h"

namespace mote::test {
namespace {

struct Block {
  std::map<std::string, std::string> words;
  std::vector<double> times, values;

  double operator[](const std::string& key) const {
    return words.contains(key) ? std::stod(words.at(key)) : 0;
  }
  bool says(const std::string& key, const char* word = "true") const {
    return words.contains(key) && words.at(key) == word;
  }

  double curve(double time, size_t channel = 0, size_t channels = 1) const {
    if (times.empty()) return 0;
    const auto next =
        static_cast<size_t>(std::upper_bound(times.begin() + 1, times.end(), time) - times.begin());
    const double before = values[(next - 1) * channels + channel];
    if (next == times.size()) return before;
    return std::lerp(before, values[next * channels + channel],
                     (time - times[next - 1]) / (times[next] - times[next - 1]));
  }
};

using Blocks = std::map<std::string, Block>;

std::vector<Blocks> emitters_in(const std::string& text) {
  std::vector<Blocks> emitters;
  Block* block = nullptr;
  for (const std::string_view line : split(text, "\n")) {
    if (line == "- Delay -") emitters.emplace_back();
    const std::string heading(line.starts_with("- ") ? split(line, "-")[0] : "");
    if (!heading.empty()) block = &emitters.back()[heading == "Scale" ? "X Scale" : heading];
    const auto parts = split(line, ":");
    if (block == nullptr || parts.size() != 2) continue;
    block->words[std::string(parts[0])] = parts[1];
    if (parts[0].ends_with("Count")) continue;
    if (parts[0].starts_with("timeline")) block->times.push_back(parse_number(parts[1]));
    if (parts[0].starts_with("scaling") || parts[0].starts_with("colors"))
      block->values.push_back(parse_number(parts[1]));
  }
  return emitters;
}

/// A scaled value with its two draws made.
struct Drawn {
  const Block* block = nullptr;
  double low = 0;
  double rise = 0;

  double at(double time) const { return low + rise * block->curve(time); }
};

struct Grain {
  double age, life, x, y;
  Drawn speed, heading, rotation, wind, gravity, size, opacity;
};

class System {
 public:
  System(Blocks& file, Dice& dice) : f_(file), dice_(dice) { restart(); }

  void step(std::vector<Dot>& dots) {
    emit();
    for (Grain& grain : grains_) advance(grain, kStep);
    std::erase_if(grains_, [](const Grain& grain) { return is_over(grain.age, grain.life); });
    const Block& tint = f_["Tint"];
    const bool aligned = f_["Options"].says("aligned");
    for (const Grain& p : grains_) {
      const double t = p.age / p.life;
      dots.push_back({p.x,
                      -p.y,
                      p.size.at(t),
                      -p.rotation.at(t) - (aligned ? p.heading.at(t) : 0),
                      {tint.curve(t, 0, 3), tint.curve(t, 1, 3), tint.curve(t, 2, 3), p.opacity.at(t)}});
    }
  }

 private:
  Drawn draw(const std::string& heading, bool whole = false) {
    const Block& block = f_[heading];
    const auto one = [&](const std::string& end) {
      const double value = dice_.between(block[end + "Min"], block[end + "Max"]);
      return whole ? std::trunc(value) : value;
    };
    const double low = one("low");
    return {&block, low, one("high") - (block.says("relative") && heading != "Transparency" ? 0 : low)};
  }

  void restart() {
    wait_ = draw("Delay").low / 1000;
    duration_ = draw("Duration").low / 1000;
    elapsed_ = 0;
    rate_ = draw("Emission", true);
    life_ = draw("Life");
    offset_ = draw("Life Offset");
    width_ = draw("Spawn Width");
    height_ = draw("Spawn Height");
  }

  void emit() {
    constexpr double kHair = 1e-6;
    if (elapsed_ >= duration_ - kHair && !is_first_) {
      if (!f_["Options"].says("continuous")) return;
      restart();
    }
    if (wait_ > kStep / 2) {
      wait_ -= kStep;
      return;
    }
    const double cycle = duration_ > 0 ? std::min((elapsed_ + kStep / 2) / duration_, 1.0) : 1;
    elapsed_ += kStep;
    due_ += std::max(rate_.at(cycle), 0.0) * kStep + (is_first_ ? 1 : 0);
    is_first_ = false;
    for (; due_ >= 1 - kHair; --due_) give_birth(cycle);
    for (auto count = static_cast<double>(grains_.size()); count < f_["Count"]["min"]; ++count)
      give_birth(cycle);
  }

  void give_birth(double cycle) {
    if (static_cast<double>(grains_.size()) >= f_["Count"]["max"]) return;
    const auto timed = [&](const char* heading, const Drawn& shared) {
      return (f_[heading].says("independent") ? draw(heading) : shared).at(cycle) / 1000;
    };
    Grain p{0,
            timed("Life", life_),
            draw("X Offset").low,
            draw("Y Offset").low,
            draw("Velocity"),
            draw("Angle"),
            draw("Rotation"),
            draw("Wind"),
            draw("Gravity"),
            draw("X Scale"),
            draw("Transparency")};
    const Block& shape = f_["Spawn Shape"];
    double across = dice_.between(-0.5, 0.5);
    double up = dice_.between(-0.5, 0.5);
    if (shape.says("shape", "line")) up = across += 0.5;
    if (shape.says("shape", "ellipse")) {
      const double degrees = !shape.says("edges") || shape.says("side", "both")
                                 ? dice_.between(0, 360)
                                 : dice_.between(0, shape.says("side", "top") ? -179 : 179);
      const double reach = width_.at(cycle) * height_.at(cycle) == 0 ? 0
                           : shape.says("edges")                     ? 0.5
                                                                     : std::sqrt(dice_.between(0, 0.25));
      across = reach * std::cos(degrees * kRadian);
      up = reach * std::sin(degrees * kRadian);
      if (reach > 0 && shape.says("edges") && p.heading.block->times.size() <= 1)
        p.heading = {p.heading.block, degrees, 0};
    }
    if (!shape.says("shape", "point")) {
      p.x += across * width_.at(cycle);
      p.y += up * height_.at(cycle);
    }
    advance(p, std::min(timed("Life Offset", offset_), p.life - 0.001));
    grains_.push_back(p);
  }

  static void advance(Grain& p, double seconds) {
    p.age += seconds;
    if (!p.speed.block->says("active")) return;
    const double t = p.age / p.life;
    p.x += (p.speed.at(t) * std::cos(p.heading.at(t) * kRadian) + p.wind.at(t)) * seconds;
    p.y += (p.speed.at(t) * std::sin(p.heading.at(t) * kRadian) + p.gravity.at(t)) * seconds;
  }

  Blocks& f_;
  Dice& dice_;
  double wait_ = 0, duration_ = 0, elapsed_ = 0, due_ = 0;
  bool is_first_ = true;
  Drawn rate_, life_, offset_, width_, height_;
  std::vector<Grain> grains_;
};

}  // namespace

std::vector<Film> play_libgdx(const std::string& text, int runs, int steps) {
  Dice dice;
  std::vector<Film> films(runs, Film(steps));
  for (Blocks& emitter : emitters_in(text)) {
    for (Film& film : films) {
      System system(emitter, dice);
      for (std::vector<Dot>& dots : film) system.step(dots);
    }
  }
  return films;
}

}  // namespace mote::test
