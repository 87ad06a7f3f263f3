#include "editor/import/import.h"

#include <fmt/format.h>

#include "core/effect/text.h"
#include "core/effect/validate.h"
#include "editor/files/any_image.h"
#include "editor/files/encodings.h"
#include "editor/import/flip.h"
#include "editor/import/formats.h"
#include "editor/import/keys.h"

namespace mote {
namespace {

using namespace import;

struct Imported {
  Format format;
  std::vector<Emitter> emitters;
};

/// A few stray letters may come before the declaration.
bool starts_as_xml(std::string_view text) {
  constexpr size_t kMostStrayBytes = 64;
  const std::string_view start = trimmed(text);
  const size_t first = start.find_first_of("<{");
  return start.starts_with('<') || (first <= kMostStrayBytes && start.substr(first).starts_with("<?xml"));
}

std::optional<Imported> import_xml(const xml::Document& document, const Source& source) {
  for (const xml::Element& root : document.top.children) {
    if (root.is("particleEmitterConfig") || root.is("lanicaAnimoParticles"))
      return Imported{Format::kPex, {read_pex(root, source)}};
    if (is_plist(root)) return Imported{Format::kPlist, {read_plist(root, source)}};
  }
  return std::nullopt;
}

Imported import_other(std::string_view text, const Source& source) {
  const Report& report = source.report;
  if (text.empty()) report.fail(1, "the file is empty");
  if (is_libgdx(text)) return {Format::kLibgdx, read_libgdx(text, source)};
  if (text.find('\0') != std::string_view::npos) report.refuse(1, "this is binary data, not an effect file");
  if (!trimmed(text).starts_with('{') && !trimmed(text).starts_with("//")) {
    report.refuse(
        1,
        "this text is not an effect file; expected XML, JSON, or libGDX's \"- Delay -\" on the second line");
  }
  const Json root = Json::parse(text, report);
  if (is_plist(root)) return {Format::kPlist, {read_plist(root, source)}};
  if (is_pixi(root)) return {Format::kPixi, {read_pixi(root, source)}};
  report.refuse(1, root["frames"] ? "this JSON describes a sprite sheet, not an effect"
                                  : "this JSON holds no effect; expected pixi's lifetime and frequency, or "
                                    "cocos2d's maxParticles and particleLifespan");
}

/// Brings each value within what its property allows, and says so.
void hold_to_limits(Emitter& emitter, Report& report) {
  for (const Section<Emitter>& section : table<Emitter>().sections) {
    for (const Property<Emitter>& property : section.properties) {
      Value value = property.get(emitter);
      const PropertyInfo& info = property.info;
      const auto clamp = [&](float& number) {
        number = std::isnan(number) ? info.clamped(0) : info.clamped(number);
      };
      for_each_number(value, clamp);
      std::visit(
          Overloaded{[&](int& number) {
                       number = static_cast<int>(std::clamp<double>(number, info.valid.min, info.valid.max));
                     },
                     [&](Curve& curve) {
                       for (CurveKey& key : curve) clamp(key.value);
                     },
                     [&](Points& points) {
                       for (Vec2& point : points) {
                         clamp(point.x);
                         clamp(point.y);
                       }
                     },
                     [](auto&) {}},
          value);
      if (value == property.get(emitter)) continue;
      report.warn(0, fmt::format("{}: {} cannot be kept whole; it is held to the limits of {} to {}",
                                 emitter.name, section.path(property), info.valid.min, info.valid.max));
      property.set(emitter, value);
    }
  }
}

/// Takes whole turns off the launch angle, so that it lies where the dial shows it.
void unwind(Emitter& emitter) {
  const float turns = 360 * std::floor(emitter.launch.angle.at(0.5f) / 360);
  const auto unwound = [&](Range range) { return sum(range, -turns); };
  if (turns == 0) return;
  emitter.launch.angle = unwound(emitter.launch.angle);
  if (emitter.steering.end && !emitter.steering.relative)
    emitter.steering.end = unwound(*emitter.steering.end);
}

std::string effect_name(const Path& path) {
  const std::string name = printable(path_text(path.stem()));
  return name.empty() ? "effect" : name;
}

}  // namespace

OpenedFile open_effects(const Path& path, const ImportOptions& options) {
  return open_bytes(path, read_file(path), options);
}

OpenedFile open_bytes(const Path& path, std::string bytes, const ImportOptions& options) {
  Report report(path_text(path));
  OpenedFile file{{path, std::move(bytes), {}, ImageStore::of_file(path, decode_any_image), {}}};
  Textures textures(file, options.images, report);
  const Source source{report, textures};
  std::optional<Imported> imported;
  if (is_binary_plist(file.bytes)) {
    imported = {Format::kPlist, {read_binary_plist(file.bytes, source)}};
  } else if (const std::string decoded = decode_declared(file.bytes, report),
             text = plain_text(decoded, report);
             !is_libgdx(text) && (starts_as_xml(text) || text.find("<mote") != std::string::npos)) {
    const xml::Document document = xml::Document::parse(decoded, report);
    imported = import_xml(document, source);
    if (!imported) file.contents = read_effects(document, report);
    if (file.contents.dialect == Dialect::kTutorial) file.format = Format::kTutorial;
  } else {
    imported = import_other(trimmed(text).empty() ? std::string_view() : text, source);
  }

  if (imported) {
    Effect effect{.name = effect_name(path), .emitters = std::move(imported->emitters)};
    for (Emitter& emitter : effect.emitters) {
      unwind(emitter);
      hold_to_limits(emitter, report);
    }
    if (options.flip) flip_vertically(effect);
    try {
      check_values(effect);
      check_references(effect);
    } catch (const Error& error) {
      report.fail(0, error.what());
    }
    file.format = imported->format;
    file.contents.effects = {std::move(effect)};
  }
  load_images(file, report);
  return file;
}

}  // namespace mote
