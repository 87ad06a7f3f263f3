// What makes an effect fit to play. Readers and the editor check here; the simulation trusts it.
#pragma once

#include "core/effect/error.h"
#include "core/effect/property.h"

namespace mote {

/// Throws Error unless the value is within its row's limits.
void check_value(const Value& value, const PropertyInfo& info);

/// Checks every property of `owner` and of what it lists.
template <class Owner>
void check_values(const Owner& owner) {
  for (const Section<Owner>& section : table<Owner>().sections) {
    for (const Property<Owner>& property : section.properties) {
      try {
        check_value(property.get(owner), property.info);
      } catch (const Error& error) {
        throw Error(std::string(property.info.label) + ": " + error.what());
      }
    }
  }
  for_each_list<Owner>([&](auto list) {
    for (const auto& item : owner.*list) check_values(item);
  });
}

/// A fault that lies with one emitter of an effect.
class EmitterError : public Error {
 public:
  EmitterError(size_t index, const std::string& text) : Error(text), emitter(index) {}

  size_t emitter;
};

/// Throws Error or EmitterError for a name used twice, a reference to nothing, too long a list, or
/// sub-emitters that form a cycle or nest too deeply.
void check_references(const Effect& effect);

/// The emitters' indices, each after all that spawn it. Throws as check_references does.
std::vector<size_t> parents_first(const Effect& effect);

}  // namespace mote
