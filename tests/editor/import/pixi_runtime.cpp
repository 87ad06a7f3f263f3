#include <complex>
#include <functional>
#include <map>
#include <nlohmann/json.hpp>

#include "tests/editor/import/runtimes.h"

namespace mote::test {
namespace {

using nlohmann::json;
using Point = std::complex<double>;

/// Each behaviour's config by its type; an old file's keys are first put that way.
json behaviors_of(json& file) {
  json all = json::object();
  for (json& behavior : file["behaviors"]) all[behavior["type"].get<std::string>()] = behavior["config"];
  if (!all.empty()) return all;
  const auto least = [&](const char* list, const char* key) {
    return file[list].value(key, file.value(key, 1.0));
  };
  if (file.contains("alpha")) all["alpha"] = file;
  if (file.contains("color")) all["color"] = file;
  if (file.contains("scale"))
    all["scale"] = {{"scale", file["scale"]}, {"minMult", least("scale", "minimumScaleMultiplier")}};
  json& turn = file["startRotation"];
  json spin = file.value("rotationSpeed", json{{"min", 0}, {"max", 0}});
  const std::string spawn = file["spawnType"];
  all["rotation"] = {{"minStart", spawn == "burst" ? json(0) : turn["min"]},
                     {"maxStart", spawn == "burst" ? json(0) : turn["max"]},
                     {"minSpeed", spin["min"]},
                     {"maxSpeed", spin["max"]},
                     {"accel", file.value("rotationAcceleration", 0.0)}};
  if (file.value("noRotation", false)) all["noRotation"] = json::object();
  if (const json pull = file.value("acceleration", json::object());
      pull.value("x", 0.0) != 0 || pull.value("y", 0.0) != 0) {
    all["moveAcceleration"] = {{"minStart", file["speed"]["start"]},
                               {"maxStart", file["speed"]["start"]},
                               {"accel", pull},
                               {"maxSpeed", file.value("maxSpeed", 0.0)},
                               {"rotate", spin["max"] == 0}};
  } else {
    all["moveSpeed"] = {{"speed", file["speed"]}, {"minMult", least("speed", "minimumSpeedMultiplier")}};
  }
  json& circle = file["spawnCircle"];
  if (spawn == "rect") all["spawnShape"] = {{"type", "rect"}, {"data", file["spawnRect"]}};
  if (spawn == "circle" || spawn == "ring")
    all["spawnShape"] = {{"type", "torus"},
                         {"data",
                          {{"x", circle["x"]},
                           {"y", circle["y"]},
                           {"radius", circle["r"]},
                           {"innerRadius", spawn == "ring" ? circle["minR"] : json(0)},
                           {"affectRotation", spawn == "ring"}}}};
  if (spawn == "burst")
    all["spawnBurst"] = {
        {"start", file["angleStart"]}, {"spacing", file["particleSpacing"]}, {"distance", 0}};
  return all;
}

Point point_of(const json& point) { return {point.value("x", 0.0), point.value("y", 0.0)}; }

/// A list as a function of time. Of colours, the channel that `shift` brings down.
std::function<double(double)> list_of(const json& list, int shift = 0) {
  const auto number = [&](const json& value) {
    if (value.is_number()) return value.get<double>();
    const auto text = value.get<std::string>();
    return (std::stoi(text.substr(text.size() - 6), nullptr, 16) >> shift & 255) / 255.0;
  };
  std::vector<std::pair<double, double>> points;
  if (list.contains("start")) points = {{0, number(list["start"])}, {1, number(list["end"])}};
  for (const json& point : list.value("list", json::array()))
    points.emplace_back(point["time"], number(point["value"]));
  return [points, stepped = list.value("isStepped", false) && points.size() > 2](double time) {
    size_t next = 1;
    while (next + 1 < points.size() && points[next].first < time) ++next;
    const auto [from, to] = std::pair(points[next - 1], points[next]);
    return stepped ? from.second
                   : std::lerp(from.second, to.second, (time - from.first) / (to.first - from.first));
  };
}

struct Grain {
  double age = 0, life = 0, heading = 0, spin = 0, speed = 0, scale = 1, travelled = 0;
  Point start{}, place{}, velocity{};
};

class System {
 public:
  explicit System(json file) : file_(std::move(file)), b_(behaviors_of(file_)) {
    for (const char* mover : {"moveSpeed", "movePath"}) {
      if (b_.contains(mover)) speed_ = list_of((mover_ = b_[mover])["speed"]);
    }
    if (b_.contains("scale")) scale_ = list_of(b_["scale"]["scale"]);
    if (b_.contains("alpha")) color_[3] = list_of(b_["alpha"]["alpha"]);
    for (int c = 0; c < 3 && b_.contains("color"); ++c) color_[c] = list_of(b_["color"]["color"], 16 - 8 * c);
    if (b_.contains("movePath")) {
      const std::map<std::string, std::function<double(double)>> known{
          {"sin(x/10)*20", [](double x) { return std::sin(x / 10) * 20; }},
          {"sin(x / 40) * 50 + pow(x / 30, 2)",
           [](double x) { return std::sin(x / 40) * 50 + x * x / 900; }}};
      path_ = known.at(mover_["path"]);
    }
    for (const json& span : file_["ease"]) ease_.push_back({span["s"], span["cp"], span["e"]});
  }

  Film play(int steps) {
    const double interval = file_["frequency"];
    const double duration = file_.value("emitterLifetime", 0.0);
    const double waves = duration > 0 ? std::ceil(duration / interval - 1e-6) - 1 : INFINITY;
    const size_t most = file_["maxParticles"];
    std::vector<Grain> grains;
    Film film(steps);
    for (int step = 0, wave = 0; step < steps; ++step) {
      for (Grain& grain : grains) advance(grain, kStep);
      std::erase_if(grains, [](const Grain& grain) { return is_over(grain.age, grain.life); });
      for (; wave < waves && wave * interval < (step + 1) * kStep - 1e-9; ++wave) {
        for (int i = 0; i < file_.value("particlesPerWave", 1) && grains.size() < most; ++i) {
          if (dice_.between(0, 1) < file_.value("spawnChance", 1.0))
            advance(grains.emplace_back(born(i)), (step + 1) * kStep - wave * interval);
        }
      }
      for (const Grain& grain : grains) film[step].push_back(seen(grain));
    }
    return film;
  }

 private:
  double draw(const json& from, const char* low, const char* high) {
    return dice_.between(from[low], from[high]);
  }

  Point on_chains(const json& data) {
    std::map<double, std::pair<Point, Point>> by_end;
    double total = 0;
    for (const json& chain : data[0].is_array() ? data : json::array({data})) {
      for (size_t i = 1; i < chain.size(); ++i)
        by_end.emplace(total += std::abs(point_of(chain[i]) - point_of(chain[i - 1])),
                       std::pair(point_of(chain[i - 1]), point_of(chain[i])));
    }
    const auto [from, to] = by_end.lower_bound(dice_.between(0, total))->second;
    return from + (to - from) * dice_.between(0, 1);
  }

  Grain born(int index) {
    Grain p{.life = draw(file_["lifetime"], "min", "max")};
    if (b_.contains("spawnShape")) {
      const json& data = b_["spawnShape"]["data"];
      const std::string type = b_["spawnShape"]["type"];
      const double bearing = dice_.between(0, 360);
      if (type == "polygonalChain") p.start = on_chains(data);
      if (type == "rect")
        p.start = point_of(data) + Point(dice_.between(0, data["w"]), dice_.between(0, data["h"]));
      if (type == "torus")
        p.start = point_of(data) + std::polar(draw(data, "innerRadius", "radius"), bearing * kRadian);
      if (type == "torus" && data["affectRotation"]) p.heading = bearing;
    }
    if (b_.contains("spawnBurst")) {
      const json& burst = b_["spawnBurst"];
      p.heading = burst["spacing"] == 0 ? dice_.between(0, 360)
                                        : burst.value("start", 0.0) + index * burst.value("spacing", 0.0);
      p.start = std::polar(burst.value("distance", 0.0), p.heading * kRadian);
    }
    p.place = p.start += point_of(file_["pos"]);
    if (b_.contains("rotationStatic")) p.heading += draw(b_["rotationStatic"], "min", "max");
    if (b_.contains("rotation")) {
      p.heading += draw(b_["rotation"], "minStart", "maxStart");
      p.spin = draw(b_["rotation"], "minSpeed", "maxSpeed");
    }
    if (b_.contains("moveSpeedStatic")) p.speed = draw(b_["moveSpeedStatic"], "min", "max");
    if (!mover_.is_null()) p.speed = dice_.between(mover_.value("minMult", 1.0), 1);
    if (!pull_.is_null()) p.velocity = std::polar(draw(pull_, "minStart", "maxStart"), p.heading * kRadian);
    if (b_.contains("scale")) p.scale = dice_.between(b_["scale"].value("minMult", 1.0), 1);
    if (b_.contains("scaleStatic")) p.scale = draw(b_["scaleStatic"], "min", "max");
    return p;
  }

  double share(const Grain& p) const {
    if (ease_.empty()) return p.age / p.life;
    const double place = std::min(p.age / p.life, 0.999999) * static_cast<double>(ease_.size());
    const auto [s, cp, e] = ease_[static_cast<size_t>(place)];
    const double u = place - std::floor(place);
    return s + 2 * u * (1 - u) * (cp - s) + u * u * (e - s);
  }

  void advance(Grain& p, double seconds) const {
    p.age += seconds;
    if (pull_.is_null()) {
      p.travelled += p.speed * speed_(share(p)) * seconds;
      p.place = p.start + Point(p.travelled, path_(p.travelled)) * std::polar(1.0, p.heading * kRadian);
      return;
    }
    const Point before = p.velocity;
    p.velocity += point_of(pull_["accel"]) * seconds;
    if (const double most = pull_.value("maxSpeed", 0.0); most > 0)
      p.velocity *= std::min(most / std::abs(p.velocity), 1.0);
    p.place += (before + p.velocity) * (seconds / 2);
  }

  Dot seen(const Grain& p) const {
    const double t = share(p);
    const double angle = !pull_.is_null() && pull_["rotate"]
                             ? std::arg(p.velocity) / kRadian
                             : (keeps_heading_ ? p.heading : 0) + (p.spin + spin_up_ * p.age / 2) * p.age;
    return {p.place.real(),
            p.place.imag(),
            p.scale * scale_(t),
            angle,
            {color_[0](t), color_[1](t), color_[2](t), color_[3](t)}};
  }

  static double one(double) { return 1; }

  json file_;
  json b_;
  json mover_;
  json pull_ = b_.value("moveAcceleration", json());
  double spin_up_ = b_.value("rotation", json::object()).value("accel", 0.0);
  bool keeps_heading_ = !b_.contains("noRotation");
  std::function<double(double)> speed_ = one, scale_ = one, path_ = [](double) { return 0.0; };
  std::array<std::function<double(double)>, 4> color_{one, one, one, one};
  std::vector<std::array<double, 3>> ease_;
  Dice dice_;
};

}  // namespace

std::vector<Film> play_pixi(const std::string& text, int runs, int steps) {
  System system(json::parse(text));
  std::vector<Film> films(runs);
  for (Film& film : films) film = system.play(steps);
  return films;
}

}  // namespace mote::test
