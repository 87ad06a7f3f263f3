// Writing an effect and reading it back is the one definition of what fits.
#include "editor/xml/tutorial_fit.h"

#include "core/effect/ticks.h"
#include "editor/effect/differences.h"
#include "editor/effect/uids.h"
#include "editor/xml/tutorial_write.h"

namespace mote {
namespace {

/// Spells a few things the way the dialect does, where that makes no difference to the particles.
Emitter normalized(Emitter emitter, const Emitter& fitted) {
  if (identity(emitter) == identity(fitted)) emitter.id = fitted.id;
  emitter.name = fitted.name;
  emitter.timing.duration = to_seconds(to_ticks(emitter.timing.duration));
  emitter.life.seconds = {to_seconds(to_ticks(emitter.life.seconds.from)),
                          to_seconds(to_ticks(emitter.life.seconds.to))};
  if (!emitter.size.start.varies()) emitter.sizing.between_draws = fitted.sizing.between_draws;
  for (Ramp* ramp : {&emitter.size, &emitter.speed}) {
    if (!ramp->end && !ramp->start.varies() && fitted.speed.end) ramp->end = ramp->start;
  }
  Gradient& colors = emitter.color.over_life;
  if (colors.size() < 2) {
    const Color color = colors.empty() ? Color{} : colors[0].color;
    colors = {{0, color}, {1, color}};
  }
  const Rects& rects = emitter.sprite.rects;
  if (emitter.sizing.mode == SizeMode::kWidth && rects.size() == 1 && rects[0].width == rects[0].height) {
    emitter.sizing.mode = SizeMode::kSquare;
  }
  return emitter;
}

}  // namespace

TutorialSchema tutorial_schema(const Effect& effect) {
  if (effect.emitters.empty()) return TutorialSchema::kFinal;
  const Emitter& emitter = effect.emitters[0];
  const Curve& opacity = emitter.color.opacity;
  const bool early = !emitter.sizing.between_draws && opacity.size() == 2 && opacity[0].slopes &&
                     opacity[0].slopes->out == opacity[1].value - 2;
  return early ? TutorialSchema::kEarly : TutorialSchema::kFinal;
}

Effect fit_to_tutorial(const Effect& effect, TutorialSchema schema) {
  xml::SourceElement element{.name = "emitter"};
  patch_tutorial_effect(element, nullptr, effect, schema, {});
  Report unheard(effect.name);
  Effect fitted = read_tutorial_effect(element.plain(), tutorial_atlas({effect}), unheard);
  copy_uids(effect, fitted);
  return fitted;
}

bool tutorial_holds(std::string_view path, TutorialSchema schema) {
  const auto among = [&](std::string_view paths) { return std::ranges::count(split(paths, " "), path) > 0; };
  return among(
             "timing.duration emission.per_tick emission.per_tick_extra life.seconds launch.angle "
             "speed.start "
             "size.start color.over_life sprite.image sprite.rect sprite.blend forces.groups") ||
         among(schema == TutorialSchema::kEarly ? "color.opacity" : "speed.end size.end rotation.spin");
}

std::vector<std::string> tutorial_losses(const Effects& effects) {
  const std::string atlas = tutorial_atlas(effects);
  std::vector<std::string> losses;
  for (Effect effect : effects) {
    Effect fitted = fit_to_tutorial(effect, tutorial_schema(effect));
    fitted.emitters[0].sprite.image = atlas;
    std::vector<std::string> found;
    if (!effect.emitters.empty()) {
      if (identity(effect.emitters[0]) != identity(fitted.emitters[0]) && effect.emitters[0].id == 0) {
        found.push_back("emitter " + in_quotes(effect.emitters[0].name) +
                        " would take the effect's name, and with it other random values");
      }
      effect.emitters[0] = normalized(effect.emitters[0], fitted.emitters[0]);
    }
    list_differences(effect, fitted, found);
    for (const std::string& loss : found) losses.push_back(effect.name + ": " + loss);
  }
  return losses;
}

}  // namespace mote
