#include "editor/xml/tutorial_write.h"

#include <charconv>

#include "core/effect/text.h"
#include "core/effect/ticks.h"
#include "editor/xml/list_patch.h"
#include "editor/xml/tutorial_fit.h"

namespace mote {
namespace {

/// The number with the fewest digits near `exact` for which `fits` holds.
template <class Fits>
double shortest(double exact, Fits fits) {
  for (int digits = 1; digits < 17; ++digits) {
    std::array<char, 32> text{};
    char* end =
        std::to_chars(text.data(), text.data() + text.size(), exact, std::chars_format::general, digits).ptr;
    if (const double rounded = parse_number({text.data(), end}); fits(rounded)) return rounded;
  }
  return exact;
}

/// The shortest number that gives `target` when multiplied by `other` and `unit`.
double cofactor(float target, double other, double unit) {
  return shortest(target / (other * unit),
                  [&](double x) { return tutorial_product(x, other, unit) == target; });
}

double number_in(const xml::SourceElement& element, const char* key) {
  const xml::SourceAttribute* attribute = element.attribute(key);
  try {
    return attribute == nullptr ? 0 : parse_number(attribute->value);
  } catch (const Error&) {
    return NAN;  // Equal to nothing, so it is rewritten.
  }
}

void put(xml::SourceElement& element, const char* key, double number) {
  if (element.attribute(key) == nullptr || number_in(element, key) != number)
    element.set(key, number_text(number));
}

void put(xml::SourceElement& element, const char* key, float number) {
  put(element, key, cofactor(number, 1, 1));
}
void put(xml::SourceElement& element, const char* key, int number) {
  put(element, key, static_cast<double>(number));
}

void put_factors(xml::SourceElement& element, Range range, double value, double unit) {
  put(element, "value", value);
  for (const auto& [key, target] : {std::pair("randMin", range.from), std::pair("randMax", range.to)}) {
    if (value == 0) {
      if (element.attribute(key) == nullptr) put(element, key, 1);
    } else if (element.attribute(key) == nullptr ||
               tutorial_product(value, number_in(element, key), unit) != target) {
      put(element, key, cofactor(target, value, unit));
    }
  }
}

/// Writes a range as `value` times `randMin` and `randMax`, with `value` as its larger end.
void put_drawn(xml::SourceElement& element, Range range, double unit = 1) {
  const float larger = std::abs(range.from) > std::abs(range.to) ? range.from : range.to;
  put_factors(element, range, cofactor(larger, 1, unit), unit);
}

void put_color(xml::SourceElement& element, Color color) {
  put(element, "r", color.r);
  put(element, "g", color.g);
  put(element, "b", color.b);
  put(element, "a", color.a);
}

/// An emitter's numbers in the dialect's terms, as near as they come.
struct Terms {
  Terms(const Emitter& emitter, TutorialSchema schema)
      : angle(emitter.launch.angle),
        spin(emitter.rotation.spin),
        start_speed(emitter.speed.start),
        end_speed(emitter.speed.end.value_or(start_speed)),
        start_size(emitter.size.start),
        end_size(emitter.size.end.value_or(start_size).at(0.5f)),
        count(emitter.emission.per_tick +
              static_cast<int>(to_ticks(emitter.emission.rate / (kTickRate * kTickRate)))),
        life(static_cast<int>(std::max<int64_t>(to_ticks(emitter.life.seconds.at(0.5f)), 0))),
        rect(emitter.sprite.rects.empty() ? Rect{} : emitter.sprite.rects[0]),
        start_color(emitter.color.over_life.empty() ? Color{} : emitter.color.over_life.front().color),
        end_color(emitter.color.over_life.empty() ? Color{} : emitter.color.over_life.back().color),
        blend(emitter.sprite.blend == Blend::kScreen ? Blend::kAdd : emitter.sprite.blend),
        feels_vortices(emitter.forces.groups.has(1)) {
    // The game's pool has room for emitNumber + emitVariance births a frame, and must not be empty.
    const Range extra = emitter.emission.per_tick_extra;
    const int room = static_cast<int>(std::ceil(std::max(extra.high(), -extra.low())));
    variance = {extra, std::max(room, count == 0 ? 1 : 0)};
    if (emitter.timing.duration > 0) {
      lifetime_ms =
          static_cast<int>(std::max<int64_t>(to_ticks(emitter.timing.duration) - 1, 1) * 1000 / kTickRate);
    }
    if (schema == TutorialSchema::kEarly && !emitter.color.opacity.empty()) {
      end_color.a = static_cast<uint8_t>(std::lround(emitter.color.opacity.back().value * 255));
    }
  }

  Range angle, spin, start_speed, end_speed, start_size;
  float end_size;
  int count;
  std::pair<Range, int> variance;
  int life;
  Rect rect;
  Color start_color, end_color;
  Blend blend;
  int lifetime_ms = -1;
  bool feels_vortices;
};

class EmitterWriter {
 public:
  EmitterWriter(xml::SourceElement& element, const Emitter* old, const Emitter& now, TutorialSchema schema,
                const xml::Layout& layout)
      : element_(element), layout_(layout), early_(schema == TutorialSchema::kEarly), now_(now, schema) {
    if (old != nullptr) old_.emplace(*old, schema);
  }

  void write() {
    using E = xml::SourceElement;
    field("angleRange", &Terms::angle, [](E& e, Range angle) {
      put(e, "min", angle.from);
      put(e, "max", angle.to);
    });
    const auto value = [](E& e, auto number) { put(e, "value", number); };
    if (early_) {
      const auto top = [](E& e, Range range) { put(e, "value", range.to); };
      field("maxSpeed", &Terms::start_speed, top);
      field("maxSize", &Terms::start_size, top);
    } else {
      const auto drawn = [](E& e, Range range) { put_drawn(e, range); };
      field("rotSpeed", &Terms::spin, [](E& e, Range spin) { put_drawn(e, spin, kTickRate); });
      field("startSpeed", &Terms::start_speed, drawn);
      field("endSpeed", &Terms::end_speed, drawn);
      field("startSize", &Terms::start_size, drawn);
      field("endSize", &Terms::end_size, value);
    }
    field("emitNumber", &Terms::count, value);
    field("emitVariance", &Terms::variance, [&](E& e, std::pair<Range, int> variance) {
      early_ ? value(e, variance.second) : put_factors(e, variance.first, variance.second, 1);
    });
    field("maxParticleLife", &Terms::life, value);
    field("textureRect", &Terms::rect, [](E& e, Rect rect) {
      put(e, "x", rect.x);
      put(e, "y", rect.y);
      put(e, "w", rect.width);
      put(e, "h", rect.height);
    });
    field("startColor", &Terms::start_color, put_color);
    field("endColor", &Terms::end_color, put_color);
    field("blendMode", &Terms::blend, [](E& e, Blend blend) {
      const auto* found =
          std::ranges::find(kTutorialBlends, blend, &std::pair<std::string_view, Blend>::second);
      e.set("mode", (found == kTutorialBlends.end() ? kTutorialBlends.front() : *found).first);
    });
    field("lifetime", &Terms::lifetime_ms, value);
    field("vortexSensitive", &Terms::feels_vortices,
          [](E& e, bool on) { e.set("state", on ? "true" : "false"); });
  }

 private:
  /// Writes one element if its value has changed, adding it after the one before if it is missing.
  template <class Member, class Write>
  void field(const char* name, Member Terms::*member, Write write_to) {
    xml::SourceElement* child = element_.child(name);
    if (!old_ || (*old_).*member != now_.*member) {
      if (child == nullptr) child = &element_.insert(place_, element_.make_child(name, layout_), layout_);
      write_to(*child, now_.*member);
    }
    if (child != nullptr) place_ = static_cast<size_t>(child - element_.children.data()) + 1;
  }

  xml::SourceElement& element_;
  const xml::Layout& layout_;
  bool early_;
  std::optional<Terms> old_;
  Terms now_;
  size_t place_ = 0;
};

/// Puts the holder's emitters inside a `<particleAtlas>`, where the game looks for the image.
xml::SourceElement& wrap_in_atlas(xml::SourceElement& holder, const xml::Layout& layout) {
  xml::SourceElement atlas = holder.make_child("particleAtlas", layout);
  std::vector<xml::SourceElement> others;
  for (xml::SourceElement& child : holder.children) {
    child.is("emitter") ? atlas.insert(atlas.children.size(), std::move(child), layout)
                        : others.emplace_back(std::move(child));
  }
  holder.children = std::move(others);
  return holder.insert(holder.children.size(), std::move(atlas), layout);
}

std::string_view type_of(const xml::SourceElement& element) {
  const xml::SourceAttribute* type = element.is("emitter") ? element.attribute("type") : nullptr;
  return type == nullptr ? "" : trimmed(type->value);
}

/// The effect that hides an earlier definition of its name, or null if that effect has been deleted.
using Overridden = const Effect*;

/// Marks each such definition with its place in the list, counted from 1.
std::vector<Overridden> mark_overridden(xml::SourceElement& holder, const TutorialContents& contents,
                                        const Effects& effects) {
  std::map<std::string_view, const Effect*> by_old_name;
  for (size_t i = 0; const size_t source : xml::match_items(contents.file.effects, effects)) {
    if (source != xml::kNewItem) by_old_name[contents.file.effects[source].name] = &effects[i];
    ++i;
  }
  std::vector<Overridden> overridden;
  for (size_t i = 0; i < holder.children.size(); ++i) {
    const std::string_view type = type_of(holder.children[i]);
    if (type.empty() || std::ranges::binary_search(contents.slots, i)) continue;
    overridden.push_back(by_old_name.contains(type) ? by_old_name[type] : nullptr);
    holder.children[i].mark = overridden.size();
  }
  return overridden;
}

/// They would come to life if their effect were renamed, deleted or moved above them, so they go with it.
void keep_overridden(xml::SourceElement& holder, const std::vector<Overridden>& overridden,
                     const xml::Layout& layout) {
  std::map<std::string, size_t> effect_slots;
  for (size_t i = 0; i < holder.children.size(); ++i) {
    xml::SourceElement& element = holder.children[i];
    if (element.mark == 0) {
      effect_slots[std::string(type_of(element))] = i;
      continue;
    }
    const Effect* effect = overridden[element.mark - 1];
    if (effect != nullptr && type_of(element) != effect->name) element.set("type", effect->name);
    if (effect != nullptr && !effect_slots.contains(effect->name)) continue;
    xml::SourceElement lifted = holder.lift(i, layout);
    holder.remove(i);
    if (effect == nullptr) {
      --i;
      continue;
    }
    const size_t place = effect_slots[effect->name];
    holder.insert(place, std::move(lifted), layout);
    for (auto& [name, slot] : effect_slots) slot += slot >= place ? 1 : 0;
  }
}

}  // namespace

std::string tutorial_atlas(const Effects& effects) {
  for (const Effect& effect : effects) {
    if (!effect.emitters.empty() && !effect.emitters[0].sprite.image.empty())
      return effect.emitters[0].sprite.image;
  }
  return {};
}

void patch_tutorial_effect(xml::SourceElement& element, const Effect* old, const Effect& effect,
                           TutorialSchema schema, const xml::Layout& layout) {
  if (old == nullptr || old->name != effect.name) element.set("type", effect.name);
  const Emitter emitter = effect.emitters.empty() ? Emitter{} : effect.emitters[0];
  const bool rewrites = old == nullptr || schema != tutorial_schema(element.plain());
  for (const char* name :
       {"maxSpeed", "maxSize", "rotSpeed", "startSpeed", "endSpeed", "startSize", "endSize"}) {
    while (rewrites && element.child(name) != nullptr) element.remove(xml::slots_named(element, name)[0]);
  }
  EmitterWriter(element, rewrites ? nullptr : old->emitters.data(), emitter, schema, layout).write();
  xml::patch_list(element, "vortex", xml::slots_named(element, "vortex"), element.children.size(),
                  old == nullptr ? std::vector<Vortex>{} : old->vortices, effect.vortices, layout,
                  [](xml::SourceElement& child, const Vortex*, const Vortex& vortex) {
                    put(child, "x", vortex.position.x);
                    put(child, "y", vortex.position.y);
                    put(child, "speed", vortex.speed);
                    put(child, "scale", vortex.scale);
                  });
}

void patch_tutorial(xml::SourceElement& holder, const TutorialContents& old, const Effects& effects,
                    const xml::Layout& layout) {
  const std::vector<Overridden> overridden = mark_overridden(holder, old, effects);
  xml::patch_list(holder, "emitter", old.slots, holder.children.size(), old.file.effects, effects, layout,
                  [&](xml::SourceElement& element, const Effect* was, const Effect& effect) {
                    patch_tutorial_effect(element, was, effect, tutorial_schema(effect), layout);
                  });
  if (!overridden.empty()) keep_overridden(holder, overridden, layout);

  if (const std::string atlas = tutorial_atlas(effects); atlas != old.atlas && !effects.empty()) {
    (is_tutorial_atlas(holder.name) ? holder : wrap_in_atlas(holder, layout)).set("name", atlas);
  }
}

}  // namespace mote
