#include "editor/document/mutate.h"

#include <cmath>

#include "core/effect/property.h"
#include "core/sim/random.h"
#include "core/sim/transform.h"

namespace mote {
namespace {

/// Turns a colour around the axis of the greys.
Color hue_turned(Color color, float degrees) {
  const Vec2 turn = unit_vector(degrees);
  const std::array<float, 3> rgb{static_cast<float>(color.r), static_cast<float>(color.g),
                                 static_cast<float>(color.b)};
  const float grey = (rgb[0] + rgb[1] + rgb[2]) / 3;
  const auto channel = [&](size_t i) {
    const float value =
        grey + (rgb[i] - grey) * turn.x + (rgb[(i + 2) % 3] - rgb[(i + 1) % 3]) * turn.y / std::sqrt(3.0f);
    return static_cast<uint8_t>(std::lround(std::clamp(value, 0.0f, 255.0f)));
  };
  return {channel(0), channel(1), channel(2), color.a};
}

}  // namespace

Effect mutated(Effect effect, uint32_t seed) {
  const auto either_way = [&](uint32_t key) { return 2 * chance(hash(mix(seed), key)) - 1; };
  const float hue = 180 * std::pow(either_way(0), 3.0f);
  for (Emitter& emitter : effect.emitters) {
    // A section changes by one factor in every emitter, so that the parts still belong together.
    uint32_t key = 0;
    for (const Section<Emitter>& section : table<Emitter>().sections) {
      const float factor = std::exp2(either_way(++key) * 0.7f);
      for (const Property<Emitter>& property : section.properties) {
        Value value = property.get(emitter);
        if (auto* gradient = std::get_if<Gradient>(&value)) {
          for (ColorKey& color : *gradient) color.color = hue_turned(color.color, hue);
        }
        if (property.info.bindable && !section.element.empty()) {
          for_each_number(value, [&](float& number) {
            number = property.info.clamped(std::round(number * factor * 100) / 100);
          });
        }
        if (property.applies_to(emitter)) property.set(emitter, value);
      }
    }
    Range& angle = emitter.launch.angle;
    const float widening = std::round((angle.to - angle.from) * either_way(++key) * 0.4f);
    if (angle.high() - angle.low() < 180) angle = {angle.from - widening, angle.to + widening};
  }
  return effect;
}

}  // namespace mote
