// libGDX's ParticleEmitter. Its y runs up, its angles anticlockwise, and its times are milliseconds.
#include <fmt/format.h>

#include <utility>

#include "core/effect/limits.h"
#include "core/effect/text.h"
#include "editor/import/formats.h"
#include "editor/import/libgdx_loop.h"
#include "editor/import/libgdx_text.h"

namespace mote::import {
namespace {

constexpr double kMillisecond = 0.001;
constexpr double kShortLifeTicks = 30.5;
constexpr float kHair = 0.00005f;  ///< Seconds.

std::vector<Sample> samples_of(const GdxSection& section, const std::string& key, size_t channels) {
  const std::vector<double> values = section.list(key);
  const std::vector<double> times = section.list("timeline");
  if (values.size() < channels) section.fail(key + "Count", fmt::format("use at least {}", channels));
  std::vector<Sample> samples(std::min(times.size(), values.size() / channels));
  for (size_t i = 0; i < samples.size(); ++i) {
    samples[i].time = std::clamp(times[i], i == 0 ? 0 : samples[i - 1].time, 1.0);
    std::copy_n(&values[i * channels], channels, samples[i].values.begin());
  }
  return samples;
}

class Gdx {
 public:
  Gdx(const GdxEmitter& text, const Source& source)
      : text_(text), source_(source), options_(section("Options")) {}

  std::vector<GdxLoop> loops() const {
    const auto milliseconds = [](Range range) {
      return Range(std::max(range.from, 0.0f), std::max(range.to, 0.0f));
    };
    // A minimum is kept up by one emitter alone.
    return GdxLoop::of(
        {milliseconds(optional_range("Delay")), milliseconds(range(section("Duration"), "low")),
         options_.flag("continuous"), scaled("Emission")},
        section("Count").number("min") < 1);
  }

  Emitter read(std::string name, const GdxLoop& loop) {
    emitter_ = {.name = std::move(name)};
    if (options_.flag("attached")) emitter_.space = Space::kLocal;
    read_births(loop);
    read_life(loop);
    read_motion();
    read_shape(loop);
    read_colors();
    read_sprite();
    return std::move(emitter_);
  }

 private:
  bool has(std::string_view heading) const { return text_.sections.contains(lowercase(heading)); }
  bool is_active(std::string_view heading) const { return has(heading) && section(heading).is_active(); }

  const GdxSection& section(std::string_view heading) const {
    if (!has(heading))
      source_.report.fail(text_.name.number, fmt::format("this emitter lacks its section - {} -", heading));
    return text_.sections.at(lowercase(heading));
  }

  static Range range(const GdxSection& from, const std::string& key) {
    return {narrowed(from.number(key + "Min")), narrowed(from.number(key + "Max"))};
  }
  Range optional_range(std::string_view heading) const {
    return is_active(heading) ? range(section(heading), "low") : Range{};
  }

  Scaled scaled(std::string_view heading) const {
    const GdxSection& from = section(heading);
    return {range(from, "low"), range(from, "high"), from.flag("relative"), samples_of(from, "scaling", 1)};
  }
  Scaled optional_scaled(std::string_view heading) const {
    return is_active(heading) ? scaled(heading) : Scaled{};
  }

  void read_births(const GdxLoop& loop) {
    emitter_.timing = loop.timing;
    const int most = whole(section("Count").number("max"));
    if (most <= 0) return;
    Emission& emission = emitter_.emission = loop.emission;
    emission.minimum = std::clamp(whole(section("Count").number("min")), 0, most);
    emission.cap = most;
    if (emission.rate == 0 && emission.minimum == 0) {
      emitter_.bursts = {{.count = 1}};
      emitter_.timing.loop = false;
    }
  }

  void read_life(const GdxLoop& loop) {
    Life& life = emitter_.life;
    std::tie(life.seconds, life.over_time) =
        loop.over_time(scaled("Life").by(kMillisecond)).range_and_curve();
    std::tie(life.start_age, life.start_age_over_time) =
        loop.over_time(optional_scaled("Life Offset").by(kMillisecond)).range_and_curve();
    life.start_age = {std::max(life.start_age.from, 0.0f), std::max(life.start_age.to, 0.0f)};
    const GdxSection& random =
        section(life.seconds.varies() || !life.start_age.varies() ? "Life" : "Life Offset");
    life.shared = (life.seconds.varies() || life.start_age.varies()) && emitter_.timing.duration > 0 &&
                  !(random.has("independent") && random.flag("independent"));
    // libGDX does not show the frame on which a life runs out, and Mote does unless the particle is a hair
    // older. In a short life that frame counts.
    const double ticks = static_cast<double>(life.seconds.from) * kTickRate;
    if (!life.seconds.varies() && life.over_time.empty() && life.start_age == 0 && ticks > 0 &&
        ticks < kShortLifeTicks && std::round(ticks) > ticks - 0.01)
      life.start_age = kHair;
  }

  /// Whether the heading is added to the sprite's angle. `aligned` alone does not say: libGDX adds it only
  /// in some of the places where it sets that angle.
  bool faces_heading() const {
    if (!options_.flag("aligned")) return false;
    const bool steers = optional_scaled("Angle").has_curve();
    const bool turns = optional_scaled("Rotation").has_curve();
    return is_active("Velocity") ? !steers || turns : is_active("Rotation") && !steers && !turns;
  }

  void read_motion() {
    const Ramp angle = optional_scaled("Angle").ramp(false);
    emitter_.launch.angle = angle.start;
    emitter_.steering = {angle.end, angle.ease, angle.relative};
    const Ramp turn = optional_scaled("Rotation").by(-1).ramp(false);
    emitter_.rotation = {.start = turn.start,
                         .end = turn.end,
                         .ease = turn.ease,
                         .relative = turn.relative,
                         .face = faces_heading() ? Facing::kLaunch : Facing::kNone};
    if (!is_active("Velocity")) return;
    emitter_.speed = scaled("Velocity").ramp(true);
    // Wind and gravity are velocities here.
    const auto drift = [](const Scaled& value, Ramp& axis, float& wind) {
      axis = value.ramp(false);
      if (!axis.end && !axis.start.varies()) wind = std::exchange(axis, {}).start.from;
    };
    drift(optional_scaled("Wind"), emitter_.drift_x, emitter_.forces.wind.x);
    drift(optional_scaled("Gravity").by(-1), emitter_.drift_y, emitter_.forces.wind.y);
  }

  void read_shape(const GdxLoop& loop) {
    const Range across = optional_range("X Offset");
    const Range up = optional_range("Y Offset");
    emitter_.offset = {across.at(0.5f), 0 - up.at(0.5f)};
    const Vec2 scatter{across.high() - across.low(), up.high() - up.low()};

    const GdxSection& kind = section("Spawn Shape");
    const std::string word = kind.word("shape");
    if (word != "point" && word != "line" && word != "square" && word != "ellipse")
      kind.fail("shape", in_quotes(word) + " is not known; use point, line, square or ellipse");
    const auto [widths, width_curve] = loop.over_time(scaled("Spawn Width")).range_and_curve();
    const auto [heights, height_curve] = loop.over_time(scaled("Spawn Height")).range_and_curve();
    const Vec2 extent{widths.at(0.5f), heights.at(0.5f)};
    Shape& shape = emitter_.shape;
    if (word == "point" || extent == Vec2{} || (word == "ellipse" && (extent.x == 0 || extent.y == 0))) {
      if (scatter != Vec2{}) shape = {.kind = ShapeKind::kRectangle, .size = scatter};
      return;
    }

    const Vec2 size{std::abs(extent.x), std::abs(extent.y)};
    if (word == "line") {
      shape = {.kind = ShapeKind::kLines, .points = {{0, 0}, {extent.x, 0 - extent.y}}};
    } else if (word == "ellipse" && kind.flag("edges")) {
      read_rim(size, kind.word("side"));
    } else {
      shape = {.kind = word == "square" ? ShapeKind::kRectangle : ShapeKind::kEllipse, .size = size};
    }
    shape.scatter = scatter;
    shape.over_time = width_curve;
    if (height_curve != width_curve)
      shape.height_over_time = height_curve.empty() ? Curve{{0, 1}} : height_curve;
    shape.per_loop = ratio(size.x >= size.y ? widths : heights);
    if (size.x > 0 && size.y > 0 && ratio(widths) != ratio(heights))
      source_.report.warn(
          text_.name.number,
          emitter_.name +
              ": Spawn Width and Spawn Height vary together from cycle to cycle, not each by its own range");
  }

  void read_rim(Vec2 size, const std::string& side) {
    Shape& shape = emitter_.shape;
    shape = {.kind = ShapeKind::kCircle,
             .radius = size.x / 2,
             .edge = true,
             .squash = narrowed(static_cast<double>(size.y) / size.x)};
    if (side == "top" || side == "bottom") {
      shape.kind = ShapeKind::kArc;
      shape.arc = side == "top" ? Range(-179, 0) : Range(0, 179);
    }
    if (optional_scaled("Angle").has_curve() || !is_active("Velocity")) return;
    emitter_.launch = {.aim = Aim::kOutward};
    emitter_.steering = {};
  }

  void read_opacity() {
    Scaled opacity = scaled("Transparency");
    opacity.relative = false;
    // Random ends with a straight line between them are a channel's.
    const std::vector<Sample>& keys = opacity.scaling;
    if (opacity.low != 0 && (opacity.low.varies() || opacity.high.varies()) && keys.size() == 2 &&
        keys[0].time == 0 && keys[1].time == 1 && keys[0].values[0] + keys[1].values[0] == 1 &&
        keys[0].values[0] * keys[1].values[0] == 0) {
      emitter_.channels.alpha = opacity.at(keys[0].values[0]);
      emitter_.channels.end_alpha = opacity.at(keys[1].values[0]);
      return;
    }
    auto [peak, curve] = opacity.range_and_curve();
    if (peak.varies()) emitter_.channels.alpha = std::exchange(peak, 1);
    if (curve.empty() && peak != 1) curve = {{0, 1}};
    for (CurveKey& key : curve)
      key.value = std::clamp(narrowed(static_cast<double>(key.value) * peak.from), 0.0f, 1.0f);
    emitter_.color.opacity = curve;
  }

  void read_colors() {
    emitter_.color.over_life = gradient_of(samples_of(section("Tint"), "colors", 3));
    read_opacity();
    Sprite& sprite = emitter_.sprite;
    const bool additive = options_.flag("additive");
    if (options_.has("premultipliedAlpha") && options_.flag("premultipliedAlpha")) {
      sprite.blend = additive ? Blend::kCustom : Blend::kPremultiplied;
      sprite.premultiply_color = additive;
    } else if (additive) {
      sprite.blend = Blend::kAdd;
    }
  }

  void read_sprite() {
    const std::string mode = options_.has("spriteMode") ? options_.word("spriteMode") : "single";
    if (mode != "single" && mode != "random" && mode != "animated")
      options_.fail("spriteMode", in_quotes(mode) + " is not known; use single, random or animated");
    std::vector<Textures::Frame> frames;
    Vec2 largest{1, 1};
    for (const Line& image : text_.images) {
      if (mode == "single" && !frames.empty()) break;
      const Rect rect = frames
                            .emplace_back(source_.textures.from_file(
                                image.text.substr(image.text.find_last_of("/\\") + 1), image.number))
                            .rect;
      largest = {std::max(largest.x, static_cast<float>(rect.width)),
                 std::max(largest.y, static_cast<float>(rect.height))};
    }
    // An animation's sizes are its first frame's, and Mote's are the largest one's.
    Vec2 factor{1, 1};
    if (mode == "animated" && !frames.empty())
      factor = {largest.x / static_cast<float>(frames[0].rect.width),
                largest.y / static_cast<float>(frames[0].rect.height)};
    if (mode == "random" && frames.size() > 1) {
      emitter_.flipbook.play = Playback::kStill;
      emitter_.sizing.each_frame = true;
    }
    source_.textures.assign(emitter_, std::move(frames));

    read_size(factor);
  }

  void read_size(Vec2 factor) {
    bool changes_sign = false;
    // A scale below 0 mirrors the sprite.
    const auto size = [&](const Scaled& scale, Flip& flip) {
      const auto reaches = [&](double sign) {
        return std::ranges::any_of(scale.scaling, [&](const Sample& key) {
          return times(scale.at(key.values[0]), sign).high() > 0;
        });
      };
      changes_sign = changes_sign || (reaches(-1) && reaches(1));
      if (reaches(-1) && !reaches(1)) flip = Flip::kAlways;
      return scale.by(flip == Flip::kAlways ? -1 : 1).ramp(true);
    };
    Sprite& sprite = emitter_.sprite;
    emitter_.size = size(scaled(has("Scale") ? "Scale" : "X Scale").by(factor.x), sprite.flip_x);
    emitter_.sizing.separate_height = is_active("Y Scale");
    if (is_active("Y Scale")) {
      emitter_.height = size(scaled("Y Scale").by(factor.y), sprite.flip_y);
    } else {
      sprite.flip_y = sprite.flip_x;
    }
    if (changes_sign)
      source_.report.warn(
          text_.name.number,
          emitter_.name + ": a Scale that passes below 0 hides a particle instead of mirroring it");
  }

  const GdxEmitter& text_;
  const Source& source_;
  const GdxSection& options_;
  Emitter emitter_;
};

}  // namespace

std::vector<Emitter> read_libgdx(std::string_view text, const Source& source) {
  std::vector<Emitter> emitters;
  std::map<std::string, int> uses;
  const auto unique = [&](const std::string& wanted) {
    std::string name = wanted;
    while (!uses.emplace(name, 1).second) name = fmt::format("{} {}", wanted, ++uses[wanted]);
    return name;
  };
  for (const GdxEmitter& written : parse_libgdx(text, source.report)) {
    const std::string wanted =
        printable(written.name.text).empty() ? kOnlyEmitter : printable(written.name.text);
    Gdx reader(written, source);
    const std::vector<GdxLoop> loops = reader.loops();
    for (const GdxLoop& loop : loops)
      emitters.push_back(
          reader.read(unique(&loop == &loops.back() ? wanted : wanted + " first cycle"), loop));
  }
  if (emitters.size() > kMaxEmitters)
    source.report.fail(0, fmt::format("the file makes more emitters than the limit of {}", kMaxEmitters));
  return emitters;
}

}  // namespace mote::import
