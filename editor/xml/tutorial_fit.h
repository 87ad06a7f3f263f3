// What the tutorial's dialect can hold.
#pragma once

#include "core/xml/tutorial.h"

namespace mote {

/// The schema that an effect came from, or that suits it.
TutorialSchema tutorial_schema(const Effect& effect);

/// The nearest effect that the schema can hold and the game survives.
Effect fit_to_tutorial(const Effect& effect, TutorialSchema schema);

/// Whether the game reads that emitter property, given as `element.attribute`.
bool tutorial_holds(std::string_view path, TutorialSchema schema);

/// What saving in this dialect would lose, a sentence each.
std::vector<std::string> tutorial_losses(const Effects& effects);

}  // namespace mote
