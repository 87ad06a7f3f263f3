#include "editor/import/designer.h"

#include <fmt/format.h>

#include "core/effect/blending.h"
#include "core/effect/property_limits.h"
#include "core/effect/text.h"
#include "core/effect/ticks.h"
#include "editor/import/flip.h"
#include "editor/import/keys.h"
#include "editor/import/packed_image.h"

namespace mote::import {
namespace {

/// In a plist, this end size or radius keeps the one at birth.
constexpr double kAsAtBirth = -1;

/// cocos2d's first particle comes after one interval, and Mote's at once.
double ticks_before_first(double rate) {
  if (rate > kTickRate) return std::round(kTickRate / rate);
  // Summed as cocos2d sums it, since rounding decides an interval of whole steps.
  constexpr double kStep = 1.0 / kTickRate;
  const double interval = std::min<double>(1 / rate, kMaxSeconds);
  int ticks = 0;
  double elapsed = kStep;
  for (; elapsed <= interval; ++ticks) elapsed += kStep;
  return ticks;
}

class Designer {
 public:
  Designer(const DesignerFields& fields, Runtime runtime, const Source& source)
      : fields_(fields),
        cocos_(runtime == Runtime::kCocos),
        report_(source.report),
        textures_(source.textures) {}

  Emitter read() {
    read_births();
    const double type = number("emitterType");
    if (type != 0 && type != 1)
      fail("emitterType", fmt::format("{} is not known; use 0 for gravity or 1 for radius", type));
    type == 0 ? read_gravity_mode() : read_radius_mode();
    read_size_and_angle(type == 0);
    read_colors();
    read_blend();
    read_texture();
    return std::move(emitter_);
  }

 private:
  DesignerField field(std::string_view name) const {
    const auto found = fields_.find(lowercase(name));
    return found == fields_.end() ? DesignerField{} : found->second;
  }

  [[noreturn]] void fail(std::string_view name, const std::string& text) const {
    report_.fail(field(name).line, field(name).name + ": " + text);
  }

  double number(std::string_view name, double if_absent = 0) const {
    const std::string text = lowercase(trimmed(field(name).text));
    if (text.empty()) return if_absent;
    if (text == "true" || text == "false") return text == "true" ? 1 : 0;
    try {
      return parse_number(text);
    } catch (const Error& error) {
      fail(name, error.what());
    }
  }

  Range varied(const std::string& name) const { return varied(name, name + "Variance"); }
  Range varied(std::string_view name, std::string_view variance) const {
    return around(number(name), number(variance));
  }

  void read_births() {
    const int most = std::max(whole(number("maxParticles")), 0);
    const double life = number("particleLifespan");
    emitter_.life.seconds = varied("particleLifespan");
    if (most == 0)
      return report_.warn(field("maxParticles").line, "maxParticles is 0 or missing, so nothing shows");

    Emission& emission = emitter_.emission;
    emission.cap = most;
    // A plist's emissionRate is not read, as cocos2d-x does not read it.
    double rate = !cocos_ ? std::max(most - 1, 1) / std::max(life, 0.01) : life > 0 ? most / life : INFINITY;
    const bool refills = rate / kTickRate >= most;
    double wait = cocos_ && !refills ? ticks_before_first(rate) : 0;
    if (const double duration = number("duration", -1); duration >= 0) {
      // A step that starts within the duration emits in full; authors make bursts that way.
      const double steps = std::floor(duration * kTickRate + 1e-6) + 1;
      wait = std::min(wait, steps - 1);
      const double seconds = (steps - wait) / kTickRate;
      if (cocos_ && !refills) {
        // The wait is whole ticks, which must not change how many are born.
        const double births = std::ceil(rate * steps / kTickRate - 1e-6) - 1;
        if (births < 1) return;
        rate = std::clamp(rate, (births - 0.9) / seconds, (births - 0.1) / seconds);
      }
      emitter_.timing.duration = narrowed(seconds);
    }
    emitter_.timing.delay = narrowed(wait / kTickRate);
    if (refills) {
      emission.minimum = most;
    } else {
      emission.rate = narrowed(rate);
      emission.on_tick = cocos_;
    }
  }

  /// Whether the file's y runs up. Starling's does not, but files that say 1 were made so.
  bool y_is_up() const { return cocos_ || number("yCoordFlipped") == 1; }
  bool is_flipped() const { return cocos_ && number("yCoordFlipped") == -1; }

  void read_gravity_mode() {
    const Vec2 box{narrowed(std::abs(2 * number("sourcePositionVariancex"))),
                   narrowed(std::abs(2 * number("sourcePositionVariancey")))};
    if (box != Vec2{}) emitter_.shape = {.kind = ShapeKind::kRectangle, .size = box};
    // cocos2d-x negates both components of each move.
    const double sense = is_flipped() ? -1 : 1;
    const double up = y_is_up() ? 1 : -1;
    emitter_.launch.angle = around(up * number("angle") + (is_flipped() ? 180 : 0), number("angleVariance"));
    emitter_.speed.start = varied("speed");
    Forces& forces = emitter_.forces;
    forces.gravity = {narrowed(sense * number("gravityx")), narrowed(-up * sense * number("gravityy"))};
    forces.radial = around(sense * number("radialAcceleration"), number("radialAccelVariance"));
    forces.tangential =
        around(-up * sense * number("tangentialAcceleration"), number("tangentialAccelVariance"));
  }

  void read_radius_mode() {
    const double up = y_is_up() && !is_flipped() ? 1 : -1;
    Launch& launch = emitter_.launch;
    launch.angle = around(up * number("angle") + 180, number("angleVariance"));
    launch.distance = varied("maxRadius");
    if (!cocos_ || number("minRadius") != kAsAtBirth) launch.end_distance = varied("minRadius");
    emitter_.forces.orbit = around(-up * number("rotatePerSecond"), number("rotatePerSecondVariance"));
    if (!cocos_) emitter_.space = Space::kLocal;
  }

  void read_size_and_angle(bool may_face_launch) {
    Ramp& size = emitter_.size;
    size.start = varied("startParticleSize");
    const Range end = varied("finishParticleSize");
    if ((!cocos_ || number("finishParticleSize") != kAsAtBirth) && (end.varies() || end != size.start))
      size.end = end;
    emitter_.sizing.clamp_ends = size.end && std::min(size.start.low(), end.low()) < 0;
    if (cocos_) emitter_.sizing.mode = SizeMode::kSquare;

    Rotation& rotation = emitter_.rotation;
    rotation.start = varied("rotationStart");
    if (const Range last = varied("rotationEnd"); last.varies() || last != rotation.start)
      rotation.end = last;
    if (!cocos_ || !may_face_launch || number("rotationIsDir") == 0) return;
    // The turn between the two random values stays, from the launch direction on.
    if (rotation.end) rotation.end = sum(*rotation.end, negated(rotation.start));
    const bool backwards = (emitter_.speed.start.at(0.5f) < 0) != is_flipped();
    rotation = {.start = backwards ? 180.0f : 0.0f,
                .end = rotation.end,
                .relative = rotation.end.has_value(),
                .face = Facing::kLaunch};
  }

  /// A channel with no random value goes into the gradient, where it is easiest to edit.
  void read_colors() {
    Channels& channels = emitter_.channels;
    Color first;
    Color last;
    const auto read = [&](const std::string& name, uint8_t Color::*byte, Range& start,
                          std::optional<Range>& end) {
      const Range from = varied("startColor" + name, "startColorVariance" + name);
      const Range to = varied("finishColor" + name, "finishColorVariance" + name);
      const bool within = std::min(from.low(), to.low()) >= 0 && std::max(from.high(), to.high()) <= 1;
      if (!from.varies() && !to.varies() && (within || cocos_)) {
        first.*byte = to_byte(from.from);
        last.*byte = to_byte(to.from);
        return;
      }
      start = from;
      end = to;
      channels.clamp_ends = cocos_;
    };
    read("Red", &Color::r, channels.red, channels.end_red);
    read("Green", &Color::g, channels.green, channels.end_green);
    read("Blue", &Color::b, channels.blue, channels.end_blue);
    read("Alpha", &Color::a, channels.alpha, channels.end_alpha);
    if (first != Color{} || last != Color{}) emitter_.color.over_life = {{0, first}, {1, last}};
  }

  /// From OpenGL's number. The screen is opaque, which settles the factors that ask for its alpha.
  BlendFactor factor(std::string_view name, int if_absent) const {
    using enum BlendFactor;
    static const std::map<int, BlendFactor> known{{0, kZero},
                                                  {1, kOne},
                                                  {768, kSourceColor},
                                                  {769, kOneMinusSourceColor},
                                                  {770, kSourceAlpha},
                                                  {771, kOneMinusSourceAlpha},
                                                  {772, kOne},
                                                  {773, kZero},
                                                  {774, kDestinationColor},
                                                  {775, kOneMinusDestinationColor},
                                                  {776, kZero}};
    const auto found = known.find(whole(number(name, if_absent)));
    if (found != known.end()) return found->second;
    report_.warn(field(name).line, fmt::format("{} {} is not a blend factor, so it is taken as {}", name,
                                               number(name), if_absent));
    return known.at(if_absent);
  }

  /// Both runtimes premultiply the texture, and the colour only for the default pair.
  void read_blend() {
    Sprite& sprite = emitter_.sprite;
    sprite.premultiply_image = true;
    sprite.blend = Blend::kPremultiplied;
    if (number("blendFuncSource", 1) == 1 && number("blendFuncDestination", 771) == 771) return;
    const std::pair factors(factor("blendFuncSource", 1), factor("blendFuncDestination", 771));
    for (const Blend named : {Blend::kAlpha, Blend::kAdd, Blend::kMod, Blend::kNone}) {
      sprite.blend = named;
      if (blend_factors(sprite) == factors) return;
    }
    sprite.blend = Blend::kCustom;
    std::tie(sprite.source, sprite.destination) = factors;
  }

  void read_texture() {
    const DesignerField name = field("textureFileName");
    const DesignerField data = field("textureImageData");
    const bool has_file = textures_.has_file(name.text);
    // Many pex files share one file name but not its picture.
    if (!trimmed(data.text).empty() && !(cocos_ && has_file && textures_.is_readable(name.text))) {
      try {
        Image image = data.is_bytes ? unpack_image_bytes(data.text) : unpack_image(data.text);
        return textures_.assign(emitter_, {textures_.from_pixels(std::move(image), name.text)});
      } catch (const OverLimit& error) {
        report_.fail(data.line, std::string("the embedded texture cannot be read: ") + error.what());
      } catch (const Error& error) {
        report_.warn(data.line, fmt::format("the embedded texture cannot be read: {}; {} stands in",
                                            error.what(), has_file ? "the file of its name" : "a soft dot"));
        if (!has_file) return;
      }
    }
    if (trimmed(name.text).empty()) return textures_.assign(emitter_, {});
    textures_.assign(emitter_, {textures_.from_file(name.text, name.line)});
  }

  const DesignerFields& fields_;
  bool cocos_;
  Report& report_;
  Textures& textures_;
  Emitter emitter_{.name = kOnlyEmitter};
};

}  // namespace

Emitter read_designer(const DesignerFields& fields, Runtime runtime, const Source& source) {
  return Designer(fields, runtime, source).read();
}

}  // namespace mote::import
