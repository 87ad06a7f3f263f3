// The emitter XML of a widely copied SDL2 tutorial. docs/tutorial-format.md describes it.
#pragma once

#include <array>

#include "core/xml/effect_file.h"
#include "core/xml/tree.h"

namespace mote {

/// Games have one of two sets of elements: the tutorial's final one, or an early one with `maxSpeed`.
enum class TutorialSchema : uint8_t { kFinal, kEarly };

inline constexpr std::array<std::pair<std::string_view, Blend>, 4> kTutorialBlends{
    {{"blend", Blend::kAlpha}, {"add", Blend::kAdd}, {"mod", Blend::kMod}, {"none", Blend::kNone}}};

/// One end of a random range: `value` times `randMin` or `randMax`, in Mote's unit.
inline float tutorial_product(double value, double factor, double unit) {
  return static_cast<float>(value * factor * unit);
}

inline bool is_tutorial_atlas(std::string_view name) {
  return same_word(name, "particleAtlas") || same_word(name, "particle_atlas");
}

/// The element whose children are the file's emitters, at any depth. Null if there is none.
const xml::Element* find_tutorial_holder(const xml::Element& top);

struct TutorialContents {
  EffectFile file;
  std::string atlas{};
  std::vector<size_t> slots{};  ///< The holder's child that each effect came from.
};

TutorialContents read_tutorial(const xml::Element& holder, Report& report);
Effect read_tutorial_effect(const xml::Element& element, const std::string& atlas, Report& report);
TutorialSchema tutorial_schema(const xml::Element& element);

}  // namespace mote
