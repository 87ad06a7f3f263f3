#include "editor/export/love_tables.h"

#include <fmt/format.h>

#include <numbers>

#include "core/effect/ticks.h"
#include "editor/bake/bake_files.h"
#include "editor/export/love_fit.h"
#include "editor/files/png.h"

namespace mote {
namespace {

constexpr float kRadians = std::numbers::pi_v<float> / 180;

std::string lua(std::string_view text) {
  return '"' + escaped(text, [](unsigned byte) { return fmt::format("\\{:03}", byte); }) + '"';
}

std::string lua(Range range, float unit = 1) {
  return fmt::format("{{{}, {}}}", range.from * unit, range.to * unit);
}

/// The arguments of setEmissionArea.
std::string area_of(const Emitter& emitter) {
  using enum ShapeKind;
  const Shape& shape = emitter.shape;
  const char* kind = shape.kind == kPoint ? "none" : shape.edge ? "borderellipse" : "ellipse";
  if (shape.kind == kLine || shape.kind == kRectangle)
    kind = shape.kind == kRectangle && shape.edge ? "borderrectangle" : "uniform";
  const Vec2 half = shape.kind == kLine     ? Vec2{shape.length / 2, 0}
                    : shape.kind == kCircle ? Vec2{shape.radius, shape.radius}
                                            : shape.size * 0.5f;
  return fmt::format("{{\"{}\", {}, {}, {}, {}}}", kind, half.x, half.y, shape.rotation * kRadians,
                     emitter.launch.aim != Aim::kAngle);
}

std::string births_table(const Emitter& emitter, const Program& program) {
  std::vector<std::string> bursts;
  for (const Burst& burst : emitter.bursts) {
    bursts.push_back(fmt::format("{{tick = {}, count = {}, times = {}, interval = {}}}", to_ticks(burst.time),
                                 lua(burst.count), burst.times,
                                 std::max<int64_t>(to_ticks(burst.interval), 1)));
  }
  const Emission& emission = emitter.emission;
  const Launch& launch = emitter.launch;
  const float aim = launch.aim == Aim::kInward ? 180 : 0;
  const Range direction =
      launch.aim == Aim::kAngle ? launch.angle : Range(aim - launch.spread / 2, aim + launch.spread / 2);
  return fmt::format(
      "        delay = {}, duration = {}, period = {}, last = {},\n"
      "        rate = {}, per_tick = {}, extra = {}, cap = {}, bursts = {{{}}},\n"
      "        life = {}, offset = {{{}, {}}}, area = {}, direction = {},\n",
      to_ticks(emitter.timing.delay), to_ticks(emitter.timing.duration), program.births.schedule.period(),
      program.births.schedule.end() == kNever ? "math.huge" : std::to_string(program.births.schedule.end()),
      emission.rate, emission.per_tick, lua(emission.per_tick_extra), emission.cap, fmt::join(bursts, ", "),
      lua(program.life_in_ticks(program.numbers), kTickSeconds), emitter.offset.x, emitter.offset.y,
      area_of(emitter), lua(direction, -kRadians));
}

std::string motion_table(const Emitter& emitter) {
  const Forces& forces = emitter.forces;
  // LÖVE divides by 1 + damping * dt.
  const auto damping = [](float drag) { return std::expm1(drag / kTickRate) * kTickRate; };
  return fmt::format(
      "        speed = {}, end_speed = {}, gravity = {{{}, {}}}, damping = {}, radial = {}, tangential = "
      "{},\n"
      "        angle = {}, spin = {}, face = \"{}\", carried = {},\n",
      lua(emitter.speed.start), emitter.speed.end ? lua(*emitter.speed.end) : "nil", forces.gravity.x,
      forces.gravity.y, lua(Range(damping(forces.drag.from), damping(forces.drag.to))), lua(forces.radial),
      lua(forces.tangential), lua(emitter.rotation.start, kRadians), lua(emitter.rotation.spin, kRadians),
      std::array{"none", "launch", "travel"}[static_cast<size_t>(emitter.rotation.face)],
      emitter.space == Space::kLocal);
}

/// Sizes and colours come from `original`, so that those which do not fit are still approached.
std::string looks_table(const Emitter& emitter, const Emitter& original, const LoadedImage& loaded,
                        const std::string& atlas) {
  const Rects frames =
      loaded.is_stand_in ? Rects{loaded.image.bounds()} : sprite_frames(emitter, loaded.image);
  const auto width = static_cast<float>(std::max(frames[0].width, 1));
  const LoveKeys keys(original);
  std::vector<std::string> quads, sizes, colors;
  for (const Rect& frame : frames)
    quads.push_back(fmt::format("{{{}, {}, {}, {}}}", frame.x, frame.y, frame.width, frame.height));
  const float own_width = static_cast<float>(sprite_frames(emitter, loaded.image)[0].width);
  for (const float size : keys.widths) {
    sizes.push_back(fmt::format(
        "{:.5g}", (emitter.sizing.mode == SizeMode::kPercent ? size * own_width / 100 : size) / width));
  }
  const bool premultiplied = emitter.sprite.blend == Blend::kPremultiplied && !loaded.is_stand_in;
  for (const Rgba& c : keys.colors) {
    const float unit = (premultiplied ? c[3] / 255 : 1) / 255;
    colors.push_back(
        fmt::format("{{{:.4g}, {:.4g}, {:.4g}, {:.4g}}}", c[0] * unit, c[1] * unit, c[2] * unit, c[3] / 255));
  }
  const Blend blend = emitter.sprite.blend;
  return fmt::format(
      "        image = \"{}\", filter = \"{}\", blend = {{\"{}\", \"{}\"}}, visible = {}, pivot = {{{}, "
      "{}}},\n"
      "        quads = {{{}}},\n        sizes = {{{}}},\n        colors = {{{}}},\n",
      loaded.is_stand_in ? "dot.png" : atlas,
      emitter.sprite.filter == Filter::kSmooth || loaded.is_stand_in ? "linear" : "nearest",
      blend == Blend::kAdd    ? "add"
      : blend == Blend::kNone ? "replace"
                              : "alpha",
      premultiplied || blend == Blend::kNone ? "premultiplied" : "alphamultiply", emitter.sprite.visible,
      emitter.sprite.pivot.x * width, emitter.sprite.pivot.y * static_cast<float>(frames[0].height),
      fmt::join(quads, ", "), fmt::join(sizes, ", "), fmt::join(colors, ", "));
}

std::string emitters_table(const Effect& effect, ImageStore& images, const std::string& atlas) {
  const Effect fitted = fit_to_love(effect, images);
  const Library library({fitted}, images);
  const CompiledEffect& compiled = library.effects()[0];
  std::multimap<int, std::string> by_layer;
  for (size_t i = 0; i < effect.emitters.size(); ++i) {
    const Emitter& emitter = fitted.emitters[i];
    by_layer.emplace(
        emitter.layer,
        fmt::format("      {{\n        name = {},\n{}{}{}      }},\n", lua(emitter.name),
                    births_table(emitter, compiled.programs[i]), motion_table(emitter),
                    looks_table(emitter, effect.emitters[i], *images.get(emitter.sprite.image), atlas)));
  }
  std::string table;
  for (const auto& [layer, text] : by_layer) table += text;
  return table;
}

/// At scale 1 if the sheet then fits any graphics card, and otherwise as large as does.
Baked bake_for_love(const Effect& effect, ImageStore& images, const mote_world_options& world,
                    const Progress& progress) {
  const Library library({effect}, images);
  const CompiledEffect& compiled = library.effects()[0];
  BakeOptions options{.loop = compiled.length == kNever && !compiled.replays_from_start(), .for_sheet = true};
  constexpr int64_t kLongestOneShot = 20 * kTickRate;
  if (compiled.length != kNever && compiled.length > kLongestOneShot)
    options.frames = kLongestOneShot / kTickRate * options.fps;
  options.most_pixels = 3500 * 3500;
  return bake(effect, images, options, world, progress);
}

}  // namespace

std::string love_table(const Effect& effect, ImageStore& images, const std::string& atlas, Project& project,
                       const mote_world_options& world, const Progress& progress) {
  std::vector<std::string> losses = love_losses(effect, images);
  std::string table =
      fmt::format("  {{\n    name = {},\n    prewarm = {},\n", lua(effect.name), to_ticks(effect.prewarm));
  try {
    if (!losses.empty()) {
      const Baked baked = bake_for_love(effect, images, world, progress);
      std::string png = encode_png(sheet_image(baked));
      const std::string sheet = fmt::format("baked/{}.png", fingerprint(png));
      project.files["effects/" + sheet] = std::move(png);
      table += fmt::format(
          "    baked = {{image = \"{}\", frames = {}, width = {}, height = {}, origin = {{{}, {}}}, scale "
          "= {}, fps = {}, loops = {}, blend = \"{}\"}},\n",
          sheet, baked.frames.size(), baked.frames[0].width, baked.frames[0].height, baked.origin.x,
          baked.origin.y, baked.scale, baked.fps, Library({effect}, images).effects()[0].length == kNever,
          baked.additive ? "add" : "alpha");
    }
  } catch (const Cancelled&) {
    throw;
  } catch (const Error& error) {
    losses.push_back(std::string("there is no baked animation, because ") + error.what());
  }
  table += "    losses = {";
  for (const std::string& loss : losses) {
    table += "\n      " + lua(loss) + ',';
    project.losses.push_back(effect.name + ": " + loss);
  }
  return table +
         fmt::format("}},\n    emitters = {{\n{}    }},\n  }},\n", emitters_table(effect, images, atlas));
}

}  // namespace mote
