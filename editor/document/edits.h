// Edits that take more than setting one property, because names or references must follow.
#pragma once

#include "core/effect/property.h"

namespace mote {

/// Something to see at once, and to start from.
Emitter new_emitter(const std::string& name);
Effect new_effect(const std::string& name);

/// Adds the emitter as a new item, under an unused name and with random values of its own. Returns its index.
size_t insert_emitter(Effect& effect, Emitter emitter, size_t index);
/// An emitter, then all that it spawns, with the parameters that they are bound to.
Effect emitter_with_relatives(const Effect& effect, size_t index);
/// Adds the emitters of `parts` from `index` on, still linked to each other, and the parameters that the
/// effect lacks. Returns the first one's index.
size_t insert_emitters(Effect& effect, Effect parts, size_t index);
/// Keeps its random values.
void rename_emitter(Effect& effect, size_t index, const std::string& name);
void remove_emitter(Effect& effect, size_t index);

void add_parameter(Effect& effect);
void rename_parameter(Effect& effect, size_t index, const std::string& name);
void remove_parameter(Effect& effect, size_t index);

/// Adds a new emitter that gives birth only when `parent`'s particles die. Returns its index.
size_t add_sub_emitter(Effect& effect, size_t parent);
/// Binds the emitter's rate to the effect's first parameter, adding one if there is none.
void add_binding(Effect& effect, size_t emitter);

/// Gives a polygon that has no corners yet a few to drag.
void ensure_corners(Points& points);

}  // namespace mote
