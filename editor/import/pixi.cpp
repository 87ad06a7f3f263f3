// pixi's particle-emitter: the behaviours of version 5, and the keys of older files. Its y runs down and its
// angles clockwise.
#include <fmt/format.h>

#include "core/effect/property_limits.h"
#include "core/effect/text.h"
#include "core/effect/ticks.h"
#include "editor/import/flip.h"
#include "editor/import/pixi_parts.h"

namespace mote::import {
namespace {

Range range_of(const Json& from, const Json& to) {
  return {narrowed(from.number(0)), narrowed(to.number(from.number(0)))};
}
Range range_of(const Json& both) { return range_of(both["min"], both["max"]); }
Vec2 point_of(const Json& point) { return {narrowed(point["x"].number(0)), narrowed(point["y"].number(0))}; }

class Pixi {
 public:
  Pixi(const Json& root, const Source& source) : root_(root), source_(source) {}

  Emitter read() {
    emitter_.size.start = 100;
    emitter_.sizing.mode = SizeMode::kPercent;
    emitter_.offset = point_of(root_["pos"]);
    emitter_.sprite.newest_behind = root_["addAtBack"].flag();
    emitter_.rotation.face = Facing::kLaunch;
    set_blend("normal");
    read_births();
    root_["behaviors"] ? read_behaviors() : read_old_keys();
    if (!has_textures_) source_.textures.assign(emitter_, {});
    if (!root_["behaviors"] && root_["orderedArt"].flag()) emitter_.flipbook.play = Playback::kInTurn;

    // One angle is both the heading and the sprite's.
    Launch& launch = emitter_.launch;
    if (launch.aim == Aim::kAngle) {
      launch.angle = negated(start_angle_);
    } else {
      launch.turn = 0 - start_angle_.at(0.5f);
      launch.spread = std::min(start_angle_.high() - start_angle_.low(), 360.0f);
    }
    if (faces_velocity_) emitter_.rotation = {.face = Facing::kTravel};
    return std::move(emitter_);
  }

 private:
  void read_births() {
    emitter_.life.seconds = range_of(root_["lifetime"]["min"], root_["lifetime"]["max"]);
    if (!root_["lifetime"]["min"] || !root_["lifetime"]["max"])
      root_["lifetime"].fail("this needs a min and a max");
    const auto above_zero = [&](const char* key, double otherwise) {
      return root_[key].number(0) > 0 ? root_[key].number() : otherwise;
    };
    const double interval = above_zero("frequency", 1);
    Emission& emission = emitter_.emission;
    emission.rate = narrowed(1 / interval);
    emission.wave = std::max(whole(above_zero("particlesPerWave", 1)), 1);
    emission.chance = narrowed(std::min(above_zero("spawnChance", 1), 1.0));
    emission.cap = std::max(whole(above_zero("maxParticles", 1000)), 1);

    const double duration = above_zero("emitterLifetime", 0);
    if (duration == 0) return;
    // The duration is chosen so that the waves come to the same number.
    const double waves = std::max(std::ceil(duration / interval - 1e-6) - 1, 0.0);
    const bool many_in_a_tick = interval * kTickRate < 2;
    const double ticks =
        std::max(std::round((many_in_a_tick ? waves : waves - 0.5) * interval * kTickRate), 1.0);
    emitter_.timing.duration = narrowed(ticks / kTickRate);
    if (many_in_a_tick || waves == 0)
      emission.rate = narrowed(std::floor(waves * kTickRate / ticks * 10) / 10);
  }

  void read_behaviors() {
    for (const Json& behavior : root_["behaviors"].items()) {
      const std::string type = lowercase(trimmed(behavior["type"].text()));
      const Json config = behavior["config"];
      if (read_pixi_textures(type, config, emitter_, source_)) {
        has_textures_ = true;
      } else if (!read_looks(type, config) && !read_motion(type, config) && !read_spawn(type, config)) {
        warn(behavior, "the behaviour " + in_quotes(printable(behavior["type"].text())) +
                           " is not known, and is left out");
      }
    }
  }

  bool read_looks(const std::string& type, const Json& config) {
    if (type == "alpha" || type == "alphastatic") {
      set_alpha(config["alpha"]);
    } else if (type == "color" || type == "colorstatic") {
      set_color(config["color"]);
    } else if (type == "scale") {
      set_scale(config["scale"], config["minMult"].number(1));
    } else if (type == "scalestatic") {
      emitter_.size.start = times(range_of(config), 100);
    } else if (type == "blendmode") {
      set_blend(config["blendMode"].text());
    } else if (type == "rotation") {
      start_angle_ = sum(start_angle_, range_of(config["minStart"], config["maxStart"]));
      emitter_.rotation.spin = range_of(config["minSpeed"], config["maxSpeed"]);
      emitter_.rotation.acceleration = narrowed(config["accel"].number(0));
    } else if (type == "rotationstatic") {
      start_angle_ = sum(start_angle_, range_of(config));
    } else if (type == "norotation") {
      emitter_.rotation.face = Facing::kNone;
      emitter_.rotation.start = narrowed(config["rotation"].number(0));
    } else {
      return false;
    }
    return true;
  }

  bool read_motion(const std::string& type, const Json& config) {
    if (type == "movespeed" || type == "movepath") {
      set_speed(config["speed"], config["minMult"].number(1));
      if (type == "movepath") set_path(config["path"]);
    } else if (type == "movespeedstatic") {
      emitter_.speed.start = range_of(config);
    } else if (type == "moveacceleration") {
      emitter_.speed.start = range_of(config["minStart"], config["maxStart"]);
      set_acceleration(config["accel"], config["maxSpeed"]);
      faces_velocity_ = config["rotate"].flag();
    } else {
      return false;
    }
    return true;
  }

  bool read_spawn(const std::string& type, const Json& config) {
    if (type == "spawnburst") {
      set_burst(config["start"].number(0), config["spacing"].number(0), config["distance"].number(0));
    } else if (type == "spawnshape") {
      const std::string shape = lowercase(trimmed(config["type"].text()));
      const Json data = config["data"];
      if (shape == "rect") {
        set_box(data);
      } else if (shape == "torus" || shape == "circle") {
        set_ring(data, data["radius"].number(0), data["innerRadius"].number(0),
                 data["affectRotation"].flag());
      } else if (shape == "polygonalchain") {
        set_chains(data);
      } else {
        warn(config,
             "the shape " + in_quotes(printable(shape)) + " is not known; particles start from a point");
      }
    }
    return type == "spawnburst" || type == "spawnshape" || type == "spawnpoint";
  }

  /// Version 4 prefers the key at the root, and takes 0 as 1.
  double old_multiplier(const char* list, const char* key) const {
    const double least = (root_[key] ? root_[key] : root_[list][key]).number(1);
    return least == 0 ? 1 : least;
  }

  void read_old_keys() {
    set_alpha(root_["alpha"]);
    set_color(root_["color"]);
    // Version 4 multiplies a scale only as it updates it.
    if (const Json scale = root_["scale"])
      set_scale(scale, pixi_is_constant(scale) ? 1 : old_multiplier("scale", "minimumScaleMultiplier"));
    set_blend(root_["blendMode"].text());
    read_old_motion();
    read_old_spawn();
  }

  void read_old_motion() {
    start_angle_ = range_of(root_["startRotation"]);
    Rotation& rotation = emitter_.rotation;
    rotation.spin = range_of(root_["rotationSpeed"]);
    rotation.acceleration = narrowed(root_["rotationAcceleration"].number(0));
    if (root_["noRotation"].flag() && start_angle_ != 0) rotation.face = Facing::kNone;
    // A sprite that does not spin is turned along its velocity.
    const bool follows = rotation.face != Facing::kNone && rotation.spin == 0 && rotation.acceleration == 0;

    const double least_speed = old_multiplier("speed", "minimumSpeedMultiplier");
    set_speed(root_["speed"], least_speed);
    if (point_of(root_["acceleration"]) != Vec2{}) {
      const double start = root_["speed"] ? pixi_numbers(root_["speed"], root_["ease"])[0].values[0] : 0;
      emitter_.speed = {.start = multiplied(start, least_speed)};
      set_acceleration(root_["acceleration"], root_["maxSpeed"]);
      faces_velocity_ = follows;
      return;
    }
    if (follows && emitter_.speed.start == 0) rotation.face = Facing::kNone;
    if (follows && emitter_.speed.start.high() < 0) rotation.start = 180;
    if (root_["extraData"]["path"]) set_path(root_["extraData"]["path"]);
  }

  void read_old_spawn() {
    const std::string spawn = lowercase(trimmed(root_["spawnType"].text()));
    const Json circle = root_["spawnCircle"];
    if (spawn == "rect") {
      set_box(root_["spawnRect"]);
    } else if (spawn == "circle" || spawn == "ring") {
      set_ring(circle, circle["r"].number(0), spawn == "ring" ? circle["minR"].number(0) : 0,
               spawn == "ring");
    } else if (spawn == "polygonalchain") {
      set_chains(root_["spawnPolygon"]);
    } else if (spawn == "burst") {
      set_burst(root_["angleStart"].number(0), root_["particleSpacing"].number(0), 0);
      start_angle_ = 0;
    } else if (!spawn.empty() && spawn != "point") {
      warn(root_["spawnType"], in_quotes(printable(spawn)) + " is not known; particles start from a point");
    }
  }

  void warn(const Json& where, const std::string& text) const {
    source_.report.warn(0, where.path() + ": " + text);
  }

  /// The value times one random value from `least` to 1.
  static Range multiplied(double value, double least) { return {narrowed(value * least), narrowed(value)}; }

  void set_alpha(const Json& list) {
    if (!list) return;
    Curve curve = curve_of(pixi_numbers(list, root_["ease"]));
    for (CurveKey& key : curve) key.value = std::clamp(key.value, 0.0f, 1.0f);
    if (std::ranges::count(curve, 1.0f, &CurveKey::value) != std::ssize(curve))
      emitter_.color.opacity = curve;
  }

  void set_color(const Json& list) {
    if (list) emitter_.color.over_life = gradient_of(pixi_colors(list, root_["ease"]));
  }

  void set_scale(const Json& list, double least) {
    if (!list) return;
    const auto [peak, curve] = peaked(pixi_numbers(list, root_["ease"]));
    emitter_.size = {.start = multiplied(std::abs(peak) * 100, least), .over_life = curve};
    if (peak < 0) emitter_.sprite.flip_x = emitter_.sprite.flip_y = Flip::kAlways;
  }

  void set_speed(const Json& list, double least) {
    if (!list) return;
    const auto [peak, curve] = peaked(pixi_numbers(list, root_["ease"]));
    emitter_.speed = {.start = multiplied(peak, least), .over_life = curve};
  }

  void set_acceleration(const Json& acceleration, const Json& most_speed) {
    emitter_.forces.gravity = point_of(acceleration);
    emitter_.forces.speed_limit = narrowed(std::max(most_speed.number(0), 0.0));
    emitter_.forces.true_arc = true;
  }

  void set_path(const Json& path) {
    Steering& steering = emitter_.steering;
    const std::string formula = path.text();
    steering.sway_length = narrowed(std::clamp<double>(
        std::ceil(emitter_.speed.start.high() * emitter_.life.seconds.high()), 1, kAnyAmount.max));
    try {
      steering.sway = pixi_path(formula.empty() ? "x" : formula, steering.sway_length);
    } catch (const Error& error) {
      steering = {};
      warn(path, fmt::format("{} cannot be kept, so particles go straight: {}", in_quotes(printable(formula)),
                             error.what()));
    }
  }

  /// pixi premultiplies textures and colours, which for adding comes to the same as not doing so.
  void set_blend(std::string_view name) {
    const std::string mode = lowercase(trimmed(name));
    Sprite& sprite = emitter_.sprite;
    sprite.blend = mode == "add"        ? Blend::kAdd
                   : mode == "multiply" ? Blend::kMultiply
                   : mode == "screen"   ? Blend::kScreen
                                        : Blend::kPremultiplied;
    sprite.premultiply_image = sprite.blend == Blend::kPremultiplied;
  }

  void set_box(const Json& box) {
    const Vec2 size{narrowed(box["w"].number(0)), narrowed(box["h"].number(0))};
    emitter_.offset = emitter_.offset + point_of(box) + size * 0.5f;
    emitter_.shape = {.kind = ShapeKind::kRectangle, .size = {std::abs(size.x), std::abs(size.y)}};
  }

  void set_ring(const Json& centre, double radius, double inner_radius, bool aims) {
    emitter_.offset = emitter_.offset + point_of(centre);
    emitter_.shape = {.kind = inner_radius == 0 ? ShapeKind::kCircle : ShapeKind::kRing,
                      .radius = narrowed(std::abs(radius)),
                      .inner_radius = narrowed(std::abs(inner_radius)),
                      .by_radius = true};
    if (aims) emitter_.launch.aim = Aim::kOutward;
  }

  void set_chains(const Json& data) {
    const std::vector<Json> items = data.items();
    Points points;
    for (const Json& chain : !items.empty() && items[0].is_array() ? items : std::vector{data}) {
      const std::vector<Json> corners = chain.items();
      for (size_t i = 1; i < corners.size(); ++i)
        points.insert(points.end(), {point_of(corners[i - 1]), point_of(corners[i])});
      if (points.size() > kMaxListItems)
        data.fail(fmt::format("there are more lines than the limit of {}", kMaxListItems / 2));
    }
    if (!points.empty()) emitter_.shape = {.kind = ShapeKind::kLines, .points = points};
  }

  void set_burst(double start, double spacing, double distance) {
    emitter_.launch.aim = distance < 0 ? Aim::kInward : Aim::kOutward;
    Shape& shape = emitter_.shape;
    shape = {.kind = ShapeKind::kCircle, .radius = narrowed(std::abs(distance)), .edge = true};
    if (spacing == 0) return;
    shape.kind = ShapeKind::kArc;
    shape.places = emitter_.emission.wave;
    // An arc of a full turn or more has no place at its end.
    const int gaps = std::abs(spacing) * (shape.places - 1) >= 360 ? shape.places : shape.places - 1;
    if (distance < 0) start += 180;
    shape.arc = {narrowed(-start), narrowed(-start - spacing * gaps)};
  }

  const Json& root_;
  const Source& source_;
  Emitter emitter_{.name = kOnlyEmitter};
  Range start_angle_{};
  bool faces_velocity_ = false;
  bool has_textures_ = false;
};

}  // namespace

bool is_pixi(const Json& root) {
  return root["lifetime"].is_object() && (root["frequency"] || root["behaviors"] || root["spawnType"]);
}

Emitter read_pixi(const Json& root, const Source& source) { return Pixi(root, source).read(); }

}  // namespace mote::import
