#include <map>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "core/effect/text.h"
#include "tests/editor/import/runtimes.h"

namespace mote::test {
namespace {

using Numbers = std::map<std::string, double>;

Numbers numbers_in(const std::string& text) {
  Numbers numbers{{"duration", -1}};
  pugi::xml_document document;
  if (!document.load_string(text.c_str())) {
    const auto json = nlohmann::json::parse(text);
    for (const auto& member : json.items()) {
      if (member.value().is_number()) numbers[lowercase(member.key())] = member.value();
    }
  }
  for (const pugi::xml_node key : document.child("plist").child("dict").children("key"))
    numbers[lowercase(key.text().get())] = key.next_sibling().text().as_double();
  for (const pugi::xml_node field : document.document_element()) {
    for (const pugi::xml_attribute part : field.attributes())
      numbers[lowercase(field.name()) + (same_word(part.name(), "value") ? "" : part.name())] =
          part.as_double();
  }
  return numbers;
}

struct Grain {
  double age, life, x, y, vx, vy, radial, tangential, bearing, orbit;
  std::array<double, 2> radius, size, angle;
  std::array<std::array<double, 2>, 4> color;
};

class System {
 public:
  System(Numbers& file, bool cocos, Dice& dice) : f_(file), cocos_(cocos), dice_(dice) {}

  std::vector<Dot> step(int index) {
    const auto most = static_cast<size_t>(f_["maxparticles"]);
    const double life = f_["particlelifespan"];
    const bool emits = f_["duration"] < 0 || index <= std::floor(f_["duration"] * 60 + 1e-6);
    if (cocos_ && emits && grains_.size() < most) {
      due_ = life > 0 ? due_ + static_cast<double>(most) / life * kStep : static_cast<double>(most);
      for (; due_ >= 1 && grains_.size() < most; --due_) grains_.push_back(born());
    }
    for (Grain& grain : grains_) advance(grain, kStep);
    std::erase_if(grains_, [](const Grain& grain) { return is_over(grain.age, grain.life); });
    const double interval = std::max(life, 0.01) / static_cast<double>(most - 1);
    for (due_ += cocos_ ? 0 : kStep; !cocos_ && emits && due_ > 0; due_ -= interval) {
      if (Grain grain = born(); grain.life > due_ && grains_.size() < most)
        advance(grains_.emplace_back(grain), due_);
    }
    std::vector<Dot> dots;
    dots.reserve(grains_.size());
    for (const Grain& grain : grains_) dots.push_back(seen(grain));
    return dots;
  }

 private:
  double draw(const std::string& name, const std::string& variance = "") {
    return f_[name] + f_[variance.empty() ? name + "variance" : variance] * dice_.between(-1, 1);
  }

  Grain born() {
    const double bearing = draw("angle") * kRadian;
    const double speed = draw("speed");
    Grain grain{0,
                draw("particlelifespan"),
                draw("", "sourcepositionvariancex"),
                draw("", "sourcepositionvariancey"),
                speed * std::cos(bearing),
                speed * std::sin(bearing),
                draw("radialacceleration", "radialaccelvariance"),
                draw("tangentialacceleration", "tangentialaccelvariance"),
                bearing,
                draw("rotatepersecond") * kRadian,
                {draw("maxradius"), draw("minradius")},
                {std::max(draw("startparticlesize"), 0.0), std::max(draw("finishparticlesize"), 0.0)},
                {draw("rotationstart"), draw("rotationend")},
                {}};
    if (cocos_ && f_["finishparticlesize"] == -1) grain.size[1] = grain.size[0];
    size_t channel = 0;
    for (const std::string name : {"red", "green", "blue", "alpha"}) {
      auto& ends = grain.color[channel++] = {draw("startcolor" + name, "startcolorvariance" + name),
                                             draw("finishcolor" + name, "finishcolorvariance" + name)};
      for (double& end : ends) end = cocos_ ? std::clamp(end, 0.0, 1.0) : end;
    }
    return grain;
  }

  void advance(Grain& p, double seconds) const {
    p.age += seconds;
    const double distance = std::max(std::hypot(p.x, p.y), 1e-9);
    p.vx += (gravity_x_ + (p.radial * p.x - p.tangential * p.y) / distance) * seconds;
    p.vy += (gravity_y_ + (p.radial * p.y + p.tangential * p.x) / distance) * seconds;
    p.x += p.vx * seconds * flip_;
    p.y += p.vy * seconds * flip_;
  }

  Dot seen(const Grain& p) const {
    const auto now = [&](const std::array<double, 2>& ends) {
      return std::lerp(ends[0], ends[1], p.age / p.life);
    };
    Dot dot{p.x, p.y, now(p.size), now(p.angle)};
    if (orbits_) {
      dot.x = -now(p.radius) * std::cos(p.bearing + p.orbit * p.age);
      dot.y = -now(p.radius) * std::sin(p.bearing + p.orbit * p.age) * flip_;
    }
    if (y_up_) dot.y = -dot.y;
    for (size_t c = 0; c < 4; ++c) dot.color[c] = std::clamp(now(p.color[c]), 0.0, 1.0);
    return dot;
  }

  Numbers& f_;
  bool cocos_;
  Dice& dice_;
  double gravity_x_ = f_["gravityx"];
  double gravity_y_ = f_["gravityy"];
  double flip_ = cocos_ && f_["ycoordflipped"] == -1 ? -1 : 1;
  bool y_up_ = cocos_ || f_["ycoordflipped"] == 1;
  bool orbits_ = f_["emittertype"] == 1;
  double due_ = 0;
  std::vector<Grain> grains_;
};

}  // namespace

std::vector<Film> play_designer(const std::string& text, bool cocos, int runs, int steps) {
  Numbers file = numbers_in(text);
  Dice dice;
  std::vector<Film> films(runs);
  for (Film& film : films) {
    System system(file, cocos, dice);
    for (int i = 0; i < steps; ++i) film.push_back(system.step(i));
  }
  return films;
}

}  // namespace mote::test
