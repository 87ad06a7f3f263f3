// libGDX's ParticleEmitter. Its y runs up, its angles anticlockwise, and its times are milliseconds.
#include <fmt/format.h>

#include <utility>

#include "core/effect/text.h"
#include "core/effect/ticks.h"
#include "editor/import/formats.h"
#include "editor/import/keys.h"
#include "editor/import/libgdx_text.h"

namespace mote::import {
namespace {

constexpr double kMillisecond = 0.001;

/// low + (high - low) * scaling(time), with low and high drawn apart; if relative, low + high *
/// scaling(time).
struct Scaled {
  Range low{};
  Range high{};
  bool relative = false;
  std::vector<Sample> scaling{{0, {1}}};

  Range at(double share) const { return sum(times(low, relative ? 1 : 1 - share), times(high, share)); }
  Scaled by(double factor) const { return {times(low, factor), times(high, factor), relative, scaling}; }

  Peaked mean() const {
    std::vector<Sample> means = scaling;
    for (Sample& sample : means) sample.values[0] = at(sample.values[0]).at(0.5f);
    return peaked(means);
  }

  /// Exactly, in the plainest way that there is.
  Ramp ramp(bool has_life_curve) const {
    const Peaked shares = peaked(scaling);
    const bool both_vary =
        low.varies() && high.varies() && shares.peak != 0 && (relative || shares.peak != 1);
    if (shares.curve.empty() && !both_vary) return {.start = at(shares.peak)};
    const Peaked means = mean();
    const bool keeps_sign =
        std::ranges::all_of(means.curve, [](const CurveKey& key) { return key.value >= 0; });
    if (has_life_curve && keeps_sign && low == 0 && high.at(0.5f) != 0)
      return {.start = at(shares.peak), .over_life = shares.curve};
    if (has_life_curve && keeps_sign && !low.varies() && !high.varies())
      return {.start = narrowed(means.peak), .over_life = means.curve};
    return {.start = low, .end = high, .ease = curve_of(scaling), .relative = relative};
  }

  /// As one draw times a curve: the mean is exact throughout, and the spread where the mean is largest.
  std::pair<Range, Curve> draw_and_curve() const {
    const auto mean_at = [&](const Sample& sample) { return std::abs(at(sample.values[0]).at(0.5f)); };
    Curve curve = mean().curve;
    for (CurveKey& key : curve) key.value = std::max(key.value, 0.0f);
    return {at(std::ranges::max(scaling, {}, mean_at).values[0]), curve};
  }
};

/// Of a draw to its mean.
Range ratio(Range range) {
  return range.varies() && range.at(0.5f) != 0 ? Range(std::max(times(range, 1 / range.at(0.5f)).low(), 0.0f),
                                                       times(range, 1 / range.at(0.5f)).high())
                                               : Range(1);
}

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

  Emitter read(std::string name) {
    emitter_.name = std::move(name);
    if (options_.flag("attached")) emitter_.space = Space::kLocal;
    read_timing();
    read_births();
    read_motion();
    read_shape();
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

  /// A cycle of no length is always at the end of its curves.
  std::pair<Range, Curve> over_cycle(Scaled value) const {
    if (instant_) value.scaling = {value.scaling.back()};
    return value.draw_and_curve();
  }

  void read_timing() {
    const Range delay = times(optional_range("Delay"), kMillisecond);
    const Range duration = times(range(section("Duration"), "low"), kMillisecond);
    Timing& timing = emitter_.timing;
    timing.delay = std::max(delay.low(), 0.0f);
    timing.extra_wait = narrowed(std::max(delay.high(), 0.0f) - timing.delay);
    timing.loop = options_.flag("continuous");
    if (timing.loop) timing.pause = timing.delay;
    instant_ = duration.high() <= 0;
    if (instant_ && timing.loop && delay.high() <= 0) {
      timing = {};
      return;
    }
    // A step that starts within the duration emits in full.
    timing.duration = narrowed(std::max(std::ceil(duration.low() * kTickRate - 1e-3), 1.0) / kTickRate);
    timing.extra_duration = narrowed(std::max(duration.high() - std::max(duration.low(), 0.0f), 0.0f));
  }

  void read_births() {
    Scaled rate = scaled("Emission");
    for (Range* end : {&rate.low, &rate.high})
      *end = end->varies()
                 ? Range(std::trunc(end->low()), std::max(std::ceil(end->high()) - 1, std::trunc(end->low())))
                 : Range(std::trunc(end->from));
    Emission& emission = emitter_.emission;
    Timing& timing = emitter_.timing;
    const int most = whole(section("Count").number("max"));
    const int least = std::min(whole(section("Count").number("min")), most);
    if (most > 0 && !(instant_ && !options_.flag("continuous"))) {
      const auto [draw, curve] = over_cycle(rate);
      if (draw.at(0.5f) > 0)
        emission = {.rate = draw.at(0.5f), .over_time = curve, .per_loop = ratio(draw), .on_tick = true};
      emission.minimum = least > 0 ? least : 0;
    }
    emission.cap = std::max(most, 0);
    // One extra particle comes at the very start. Mote's first birth by rate is that one, so a birth that
    // falls exactly on the end must still be let in.
    const float births = emission.rate * timing.duration;
    if (!timing.loop && births > 0 && births < 100 && std::abs(births - std::round(births)) < 1e-3f)
      emission.rate += 0.01f;
    if (most > 0 && emission.rate == 0 && emission.minimum == 0) {
      emitter_.bursts = {{.count = 1}};
      timing.loop = false;
    }

    Life& life = emitter_.life;
    std::tie(life.seconds, life.over_time) = over_cycle(scaled("Life").by(kMillisecond));
    std::tie(life.start_age, life.start_age_over_time) =
        over_cycle(optional_scaled("Life Offset").by(kMillisecond));
    life.start_age = {std::max(life.start_age.from, 0.0f), std::max(life.start_age.to, 0.0f)};
    const GdxSection& drawn =
        section(life.seconds.varies() || !life.start_age.varies() ? "Life" : "Life Offset");
    life.shared = (life.seconds.varies() || life.start_age.varies()) && timing.duration > 0 &&
                  !(drawn.has("independent") && drawn.flag("independent"));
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
                         .face = options_.flag("aligned") ? Facing::kLaunch : Facing::kNone};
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

  void read_shape() {
    const Range across = optional_range("X Offset");
    const Range up = optional_range("Y Offset");
    emitter_.offset = {across.at(0.5f), 0 - up.at(0.5f)};
    const Vec2 scatter{across.high() - across.low(), up.high() - up.low()};

    const GdxSection& kind = section("Spawn Shape");
    const std::string word = kind.word("shape");
    if (word != "point" && word != "line" && word != "square" && word != "ellipse")
      kind.fail("shape", in_quotes(word) + " is not known; use point, line, square or ellipse");
    const auto [widths, width_curve] = over_cycle(scaled("Spawn Width"));
    const auto [heights, height_curve] = over_cycle(scaled("Spawn Height"));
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
    if (optional_scaled("Angle").scaling.size() > 1) return;
    emitter_.launch = {.aim = Aim::kOutward};
    emitter_.steering = {};
  }

  void read_colors() {
    emitter_.color.over_life = gradient_of(samples_of(section("Tint"), "colors", 3));
    Scaled opacity = scaled("Transparency");
    opacity.relative = false;
    auto [draw, curve] = opacity.draw_and_curve();
    if (draw.varies()) emitter_.channels.alpha = std::exchange(draw, 1);
    if (curve.empty() && draw != 1) curve = {{0, 1}};
    for (CurveKey& key : curve)
      key.value = std::clamp(narrowed(static_cast<double>(key.value) * draw.from), 0.0f, 1.0f);
    emitter_.color.opacity = curve;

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

    emitter_.size = scaled(has("Scale") ? "Scale" : "X Scale").by(factor.x).ramp(true);
    emitter_.sizing.separate_height = is_active("Y Scale");
    if (is_active("Y Scale")) emitter_.height = scaled("Y Scale").by(factor.y).ramp(true);
    if (std::min(emitter_.size.start.low(), emitter_.height.start.low()) < 0)
      source_.report.warn(text_.name.number,
                          emitter_.name + ": a Scale below 0 hides a particle instead of mirroring it");
  }

  const GdxEmitter& text_;
  const Source& source_;
  const GdxSection& options_;
  bool instant_ = false;  ///< Whether a cycle has no length.
  Emitter emitter_;
};

}  // namespace

std::vector<Emitter> read_libgdx(std::string_view text, const Source& source) {
  std::vector<Emitter> emitters;
  std::map<std::string, int> uses;
  for (const GdxEmitter& written : parse_libgdx(text, source.report)) {
    const std::string wanted =
        printable(written.name.text).empty() ? kOnlyEmitter : printable(written.name.text);
    std::string name = wanted;
    while (!uses.emplace(name, 1).second) name = fmt::format("{} {}", wanted, ++uses[wanted]);
    emitters.push_back(Gdx(written, source).read(name));
  }
  return emitters;
}

}  // namespace mote::import
