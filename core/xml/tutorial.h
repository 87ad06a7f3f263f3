// The emitter XML of a widely copied SDL2 tutorial. docs/tutorial-format.md describes it.
#pragma once

#include <array>

#include "core/xml/effect_file.h"
#include "core/xml/tree.h"

namespace mote {

inline constexpr std::string_view kEmptyTutorialFile =
    "<?xml version=\"1.0\"?>\n<emitters>\n  <particleAtlas name=\"\">\n  </particleAtlas>\n</emitters>\n";

/// Games have one of two sets of elements: the tutorial's final one, or an early one with `maxSpeed`.
enum class TutorialSchema : uint8_t { kFinal, kEarly };

inline constexpr std::array<std::pair<std::string_view, Blend>, 4> kTutorialBlends{
    {{"blend", Blend::kAlpha}, {"add", Blend::kAdd}, {"mod", Blend::kMod}, {"none", Blend::kNone}}};

/// One end of a random range: `value` times `randMin` or `randMax`, in Mote's unit.
inline float tutorial_product(double value, double factor, double unit) {
  return static_cast<float>(value * factor * unit);
}

inline bool is_tutorial_atlas(const xml::Element& element) {
  return element.is("particleAtlas") || element.is("particle_atlas");
}

/// The element whose children are the file's emitters, at any depth. Null if there is none.
xml::Element* find_tutorial_holder(xml::Element& top);

struct TutorialContents {
  EffectFile file;
  std::string atlas{};
  std::vector<size_t> slots{};  ///< The holder's child that each effect came from.
};

TutorialContents read_tutorial(const xml::Element& holder, Report& report);
Effect read_tutorial_effect(const xml::Element& element, const std::string& atlas, Report& report);
TutorialSchema tutorial_schema(const xml::Element& element);

/// Changes the tree as little as it takes to hold `effects`, or as much of them as it can.
void patch_tutorial(xml::Element& holder, const Effects& held, const Effects& effects,
                    const xml::Layout& layout);
/// The same for one `<emitter>`. `old` is what it holds now, or null if it is new.
void patch_tutorial_effect(xml::Element& element, const Effect* old, const Effect& effect,
                           TutorialSchema schema, const xml::Layout& layout);
/// The image that the file would name: the first that any effect uses.
std::string tutorial_atlas(const Effects& effects);

/// The schema that an effect came from, or that suits it.
TutorialSchema tutorial_schema(const Effect& effect);

/// The nearest effect that the schema can hold and the game survives.
Effect fit_to_tutorial(const Effect& effect, TutorialSchema schema);

/// Whether the game reads that emitter property, given as `element.attribute`.
bool tutorial_holds(std::string_view path, TutorialSchema schema);

/// What saving in this dialect would lose, a sentence each.
std::vector<std::string> tutorial_losses(const Effects& effects);

}  // namespace mote
