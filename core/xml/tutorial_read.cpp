#include <set>

#include "core/effect/text.h"
#include "core/effect/ticks.h"
#include "core/effect/validate.h"
#include "core/xml/tutorial.h"

namespace mote {
namespace {

bool is_emitter(const xml::Element& element) {
  return element.is("emitter") && element.attribute("type") != nullptr;
}

/// Reads one `<emitter>` as the game does, and warns wherever the author may have meant otherwise.
class EmitterReader {
 public:
  EmitterReader(const xml::Element& element, Report& report) : element_(element), report_(report) {}

  Effect read(const std::string& atlas) {
    Effect effect{.name = std::string(trimmed(element_.attribute("type")->value))};
    Emitter& emitter = effect.emitters.emplace_back();
    emitter.name = effect.name;
    emitter.sizing.mode = SizeMode::kSquare;
    emitter.sprite.image = atlas;
    emitter.sprite.filter = Filter::kNearest;
    read_shared(emitter);
    if (tutorial_schema(element_) == TutorialSchema::kEarly) {
      read_early(emitter);
    } else {
      read_final(emitter);
    }
    warn_of_crashes(emitter);
    for (const xml::Element& child : element_.children) {
      if (child.is("vortex")) {
        const auto value = [&](const char* key) { return static_cast<float>(number(&child, key)); };
        effect.vortices.push_back({{value("x"), value("y")}, value("speed"), value("scale")});
        check(effect.vortices.back(), child.line);
      } else {
        warn_if_misspelt(child);
      }
    }
    check(effect, element_.line);
    return effect;
  }

 private:
  void read_shared(Emitter& emitter) {
    const xml::Element* angle = find("angleRange");
    set(emitter, "launch.angle", angle,
        Range(static_cast<float>(number(angle, "min")), static_cast<float>(number(angle, "max"))));

    const xml::Element* count = find("emitNumber");
    set(emitter, "emission.per_tick", count, count_in(count, "value"));

    const xml::Element* life = find("maxParticleLife");
    set(emitter, "life.seconds", life, Range(to_seconds(count_in(life, "value"))));
    if (emitter.life.seconds == 0) warn(life, "maxParticleLife is 0, so nothing shows");

    const xml::Element* rect = find("textureRect");
    const Rect area{whole(rect, "x"), whole(rect, "y"), count_in(rect, "w"), count_in(rect, "h")};
    set(emitter, "sprite.rect", rect, Rects{area});
    if (area.width == 0 || area.height == 0) warn(rect, "textureRect is empty, so nothing shows");

    emitter.color.over_life = {{0, color(find("startColor"))}, {1, color(find("endColor"))}};
    emitter.sprite.blend = blend(find("blendMode"));

    const xml::Element* lifetime = find("lifetime");
    if (const double ms = std::min(number(lifetime, "value"), 1e12); ms > 0) {
      set(emitter, "timing.duration", lifetime,
          to_seconds(static_cast<int64_t>(std::ceil(ms * kTickRate / 1000)) + 1));
    }

    // pugixml's as_bool, which the game uses, looks at the first letter.
    const std::string state(trimmed(text(find("vortexSensitive"), "state")));
    if (state.find_first_of("1tTyY") != 0) emitter.forces.groups.bits = 0;
  }

  void read_final(Emitter& emitter) {
    const auto set_drawn = [&](const char* path, const char* name, double unit = 1) {
      const xml::Element* source = find(name);
      set(emitter, path, source, drawn(source, number(source, "value"), unit));
    };
    set_drawn("speed.start", "startSpeed");
    set_drawn("size.start", "startSize");
    set_drawn("rotation.spin", "rotSpeed", kTickRate);
    emitter.sizing.between_draws = true;

    const xml::Element* end_speed = find("endSpeed");
    set(emitter, "speed.end", end_speed, std::optional(drawn(end_speed, number(end_speed, "value"), 1)));
    const xml::Element* end_size = find("endSize");
    set(emitter, "size.end", end_size, std::optional(Range(static_cast<float>(number(end_size, "value")))));

    const xml::Element* variance = find("emitVariance");
    variance_ = count_in(variance, "value");
    set(emitter, "emission.per_tick_extra", variance, drawn(variance, variance_, 1));
  }

  void read_early(Emitter& emitter) {
    const xml::Element* speed = find("maxSpeed");
    set(emitter, "speed.start", speed, Range(0, static_cast<float>(number(speed, "value"))));

    const xml::Element* size = find("maxSize");
    set(emitter, "size.start", size, Range(0, static_cast<float>(number(size, "value"))));
    emitter.size.end = 0;
    if (emitter.size.start.to < 5) {
      warn(size,
           "maxSize is below 5, so particles are tiny here; some games ignore it and use the sprite's size");
    }

    const xml::Element* variance = find("emitVariance");
    variance_ = count_in(variance, "value");
    const auto spread = static_cast<float>(variance_);
    set(emitter, "emission.per_tick_extra", variance, Range(-spread, spread));

    // Alpha is (1 - t)^2 + t * end, which one Bézier segment holds exactly.
    const float end = static_cast<float>(emitter.color.over_life[1].color.a) / 255;
    emitter.color.opacity = {{0, 1, Slopes{end - 2, end - 2}}, {1, end, Slopes{end, end}}};
    for (ColorKey& key : emitter.color.over_life) key.color.a = 255;
  }

  void warn_of_crashes(const Emitter& emitter) {
    if (emitter.emission.per_tick + variance_ == 0) {
      warn(nullptr, "emitNumber and emitVariance are both 0, which crashes the tutorial's game");
    } else if (emitter.emission.per_tick_extra.high() >= static_cast<float>(variance_ + 1)) {
      warn(element_.child("emitVariance"),
           "randMax above 1 can overrun the game's particle pool and crash it");
    }
  }

  void warn_if_misspelt(const xml::Element& child) {
    const std::string_view meant = nearest_word(child.name, missing_);
    if (meant.empty()) return;
    warn(&child, '<' + child.name + "> looks like a misspelt <" + std::string(meant) +
                     ">; the game skips it and reads 0, and so does Mote");
  }

  const xml::Element* find(const char* name) {
    const xml::Element* found = element_.child(name);
    if (found == nullptr) missing_.emplace_back(name);
    if (found != nullptr && found->name != name) warn_of_case(found, found->name, name);
    return found;
  }

  std::string_view text(const xml::Element* element, const char* key) {
    const xml::Attribute* attribute = element == nullptr ? nullptr : element->attribute(key);
    if (attribute == nullptr) return {};
    if (attribute->name != key) warn_of_case(element, attribute->name, key);
    return attribute->value;
  }

  double number(const xml::Element* element, const char* key) {
    std::string_view written = trimmed(text(element, key));
    if (written.empty()) return 0;
    if (written.size() > 1 && written.ends_with('f') && !written.ends_with("inf")) written.remove_suffix(1);
    double value = 0;
    try {
      value = std::clamp(parse_number(written), -1e15, 1e15);
    } catch (const Error& error) {
      report_.fail(element->attribute(key)->line, '<' + element->name + "> " + key + ": " + error.what());
    }
    if (written.find(',') != std::string_view::npos) {
      warn(element, "read " + in_quotes(written) + " as " + number_text(value) +
                        ", but the game stops at the comma; write a point");
    }
    return value;
  }

  int whole(const xml::Element* element, const char* key) {
    const double value = std::clamp(number(element, key), -2e9, 2e9);
    if (value != std::trunc(value)) {
      warn(element, key + (" is cut to the whole number " + number_text(std::trunc(value))));
    }
    return static_cast<int>(value);
  }

  int count_in(const xml::Element* element, const char* key) {
    const int value = whole(element, key);
    if (value < 0) warn(element, key + std::string(" is negative and reads as 0"));
    return std::max(value, 0);
  }

  Range drawn(const xml::Element* element, double value, double unit) {
    return {tutorial_product(value, number(element, "randMin"), unit),
            tutorial_product(value, number(element, "randMax"), unit)};
  }

  Color color(const xml::Element* element) {
    const auto channel = [&](const char* key) {
      const int value = count_in(element, key);
      if (value > 255)
        warn(element, key + (" is above 255 and wraps around to " + std::to_string(value % 256)));
      return static_cast<uint8_t>(value);
    };
    return {channel("r"), channel("g"), channel("b"), channel("a")};
  }

  Blend blend(const xml::Element* element) {
    const std::string_view mode = text(element, "mode");
    for (const auto& [word, meaning] : kTutorialBlends) {
      if (!same_word(trimmed(mode), word)) continue;
      if (mode != word) warn_of_case(element, mode, word);
      return meaning;
    }
    warn(element, "blend mode " + in_quotes(mode) + " acts as none; use add, blend, mod or none");
    return Blend::kNone;
  }

  void set(Emitter& emitter, const char* path, const xml::Element* source, const Value& value) const {
    const Property<Emitter>& property = *table<Emitter>().find(path);
    try {
      check_value(value, property.info);
    } catch (const Error& error) {
      report_.fail(source->line, '<' + source->name + "> as " + std::string(property.info.label) + " (" +
                                     std::string(property.info.unit) + "): " + error.what());
    }
    property.set(emitter, value);
  }

  template <class Owner>
  void check(const Owner& owner, int line) const {
    try {
      check_values(owner);
    } catch (const Error& error) {
      report_.fail(line, error.what());
    }
  }

  void warn_of_case(const xml::Element* where, std::string_view written, std::string_view right) {
    warn(where, "read " + in_quotes(written) + " as " + std::string(right) +
                    ", but the game needs that exact spelling");
  }

  void warn(const xml::Element* where, const std::string& message) {
    report_.warn((where == nullptr ? &element_ : where)->line,
                 std::string(trimmed(element_.attribute("type")->value)) + ": " + message);
  }

  const xml::Element& element_;
  Report& report_;
  std::vector<std::string_view> missing_;
  int variance_ = 0;
};

/// Other games have files of the same shape with elements of their own, in which nothing would ever show.
void refuse_other_schema(const xml::Element& holder, const Report& report) {
  const std::vector<std::string_view> known = split(
      "angleRange rotSpeed startSpeed endSpeed startSize endSize maxSpeed maxSize emitNumber emitVariance "
      "maxParticleLife textureRect startColor endColor blendMode lifetime vortexSensitive vortex",
      " ");
  std::set<std::string> unknown;
  std::set<std::string> lacking;
  int line = 0;
  for (const xml::Element& element : holder.children) {
    if (!is_emitter(element)) continue;
    std::set<std::string_view> meant;
    for (const xml::Element& child : element.children) {
      const std::string_view word = nearest_word(child.name, known);
      word.empty() ? void(unknown.insert('<' + child.name + '>')) : void(meant.insert(word));
    }
    const bool emits = meant.contains("emitNumber") || meant.contains("emitVariance");
    if (emits && meant.contains("maxParticleLife")) return;
    lacking.insert(emits ? "<maxParticleLife>" : "<emitNumber>");
    if (line == 0) line = element.line;
  }
  if (unknown.empty()) return;
  report.fail(line, "these emitters are of another game's kind than the tutorial's: they have no " +
                        joined(lacking, " or ") + ", and Mote does not understand " +
                        joined(unknown, ", ").substr(0, 400));
}

}  // namespace

const xml::Element* find_tutorial_holder(const xml::Element& top) {
  const auto is_tutorial_emitter = [](const xml::Element& element) {
    return is_emitter(element) &&
           (element.child("angleRange") != nullptr || element.child("emitNumber") != nullptr ||
            element.child("maxParticleLife") != nullptr);
  };
  if (is_tutorial_atlas(top.name) || std::ranges::any_of(top.children, is_tutorial_emitter)) return &top;
  const xml::Element* empty_atlas = nullptr;
  for (const xml::Element& child : top.children) {
    const xml::Element* holder = find_tutorial_holder(child);
    if (holder != nullptr && holder->child("emitter") != nullptr) return holder;
    if (empty_atlas == nullptr) empty_atlas = holder;
  }
  return empty_atlas;
}

TutorialSchema tutorial_schema(const xml::Element& element) {
  const bool early = element.child("startSpeed") == nullptr && element.child("startSize") == nullptr &&
                     (element.child("maxSpeed") != nullptr || element.child("maxSize") != nullptr);
  return early ? TutorialSchema::kEarly : TutorialSchema::kFinal;
}

Effect read_tutorial_effect(const xml::Element& element, const std::string& atlas, Report& report) {
  return EmitterReader(element, report).read(atlas);
}

TutorialContents read_tutorial(const xml::Element& holder, Report& report) {
  refuse_other_schema(holder, report);
  TutorialContents contents{.file = {.dialect = Dialect::kTutorial}};
  if (const xml::Attribute* name = is_tutorial_atlas(holder.name) ? holder.attribute("name") : nullptr) {
    contents.atlas = trimmed(name->value);
    contents.file.image_lines[contents.atlas] = name->line;
  } else {
    report.warn(holder.line,
                "no <particleAtlas name=\"IMAGE\"> holds the emitters, so they show as soft dots");
  }

  std::map<std::string_view, const xml::Element*> last_of_type;
  for (const xml::Element& element : holder.children) {
    if (is_emitter(element)) last_of_type[trimmed(element.attribute("type")->value)] = &element;
  }
  for (size_t i = 0; i < holder.children.size(); ++i) {
    const xml::Element& element = holder.children[i];
    if (!is_emitter(element)) {
      if (element.is("emitter")) report.warn(element.line, "this <emitter> has no type, so it is skipped");
      continue;
    }
    const auto last = last_of_type.find(trimmed(element.attribute("type")->value));
    if (last->second != &element) {
      report.warn(element.line, in_quotes(last->first) + " is defined again on line " +
                                    std::to_string(last->second->line) + ", and the last one wins");
      continue;
    }
    contents.file.effects.push_back(read_tutorial_effect(element, contents.atlas, report));
    contents.file.effect_lines[std::string(last->first)] = element.line;
    contents.slots.push_back(i);
  }
  return contents;
}

}  // namespace mote
