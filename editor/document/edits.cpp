#include "editor/document/edits.h"

#include <map>
#include <set>

#include "editor/effect/uids.h"
#include "editor/files/names.h"

namespace mote {
namespace {

template <class Named>
std::string unused_among(const std::vector<Named>& items, const std::string& name) {
  return first_unused(name, [&](const std::string& candidate) { return index_of(items, candidate) >= 0; });
}

void drop_dangling_links(Effect& effect) {
  for (Emitter& emitter : effect.emitters) {
    std::erase_if(emitter.spawns,
                  [&](const Spawn& spawn) { return index_of(effect.emitters, spawn.emitter) < 0; });
    std::erase_if(emitter.bindings,
                  [&](const Binding& binding) { return index_of(effect.parameters, binding.parameter) < 0; });
  }
}

}  // namespace

Emitter new_emitter(const std::string& name) {
  Emitter emitter{.name = name};
  emitter.emission.rate = 40;
  emitter.life.seconds = {1, 1.5f};
  emitter.launch.angle = {70, 110};
  emitter.speed.start = {80, 160};
  emitter.size.start = {16, 32};
  emitter.color.over_life = {{0, {255, 214, 140, 255}}, {1, {255, 96, 32, 0}}};
  emitter.sprite.blend = Blend::kAdd;
  return emitter;
}

Effect new_effect(const std::string& name) { return {.name = name, .emitters = {new_emitter("emitter")}}; }

size_t insert_emitter(Effect& effect, Emitter emitter, size_t index) {
  index = std::min(index, effect.emitters.size());
  emitter.name = unused_among(effect.emitters, emitter.name);
  emitter.id = 0;
  clear_uids(emitter);
  // A renamed emitter may still hold the id that this name hashes to.
  while (std::ranges::count(effect.emitters, identity(emitter), identity) > 0)
    emitter.id = identity(emitter) + 1;
  effect.emitters.insert(effect.emitters.begin() + static_cast<ptrdiff_t>(index), std::move(emitter));
  return index;
}

Effect emitter_with_relatives(const Effect& effect, size_t index) {
  Effect parts{.emitters = {effect.emitters[index]}};
  std::set<std::string> parameters;
  for (size_t i = 0; i < parts.emitters.size(); ++i) {
    for (const Binding& binding : parts.emitters[i].bindings) parameters.insert(binding.parameter);
    for (const Spawn& spawn : std::vector(parts.emitters[i].spawns)) {
      if (index_of(parts.emitters, spawn.emitter) < 0)
        parts.emitters.push_back(
            effect.emitters[static_cast<size_t>(index_of(effect.emitters, spawn.emitter))]);
    }
  }
  std::ranges::copy_if(effect.parameters, std::back_inserter(parts.parameters),
                       [&](const Parameter& parameter) { return parameters.contains(parameter.name); });
  return parts;
}

size_t insert_emitters(Effect& effect, Effect parts, size_t index) {
  clear_uids(parts);
  std::ranges::copy_if(
      parts.parameters, std::back_inserter(effect.parameters),
      [&](const Parameter& parameter) { return index_of(effect.parameters, parameter.name) < 0; });
  index = std::min(index, effect.emitters.size());
  std::map<std::string, std::string> new_names;
  for (size_t i = 0; i < parts.emitters.size(); ++i)
    new_names[parts.emitters[i].name] =
        effect.emitters[insert_emitter(effect, parts.emitters[i], index + i)].name;
  for (Emitter& emitter : std::span(effect.emitters).subspan(index, parts.emitters.size())) {
    for (Spawn& spawn : emitter.spawns) {
      if (new_names.contains(spawn.emitter)) spawn.emitter = new_names[spawn.emitter];
    }
  }
  return index;
}

void rename_emitter(Effect& effect, size_t index, const std::string& name) {
  Emitter& renamed = effect.emitters[index];
  for (Emitter& emitter : effect.emitters) {
    for (Spawn& spawn : emitter.spawns) {
      if (spawn.emitter == renamed.name) spawn.emitter = name;
    }
  }
  const int kept = identity(renamed);
  renamed.name = name;
  renamed.id = 0;
  if (identity(renamed) != kept) renamed.id = kept;
}

void remove_emitter(Effect& effect, size_t index) {
  effect.emitters.erase(effect.emitters.begin() + static_cast<ptrdiff_t>(index));
  drop_dangling_links(effect);
}

void add_parameter(Effect& effect) {
  effect.parameters.push_back({unused_among(effect.parameters, Parameter{}.name)});
}

void rename_parameter(Effect& effect, size_t index, const std::string& name) {
  for (Emitter& emitter : effect.emitters) {
    for (Binding& binding : emitter.bindings) {
      if (binding.parameter == effect.parameters[index].name) binding.parameter = name;
    }
  }
  effect.parameters[index].name = name;
}

void remove_parameter(Effect& effect, size_t index) {
  effect.parameters.erase(effect.parameters.begin() + static_cast<ptrdiff_t>(index));
  drop_dangling_links(effect);
}

size_t add_sub_emitter(Effect& effect, size_t parent) {
  Emitter child = new_emitter("sparks");
  child.emission.rate = 0;
  child.launch.angle = {0, 360};
  child.life.seconds = {0.4f, 0.8f};
  child.size.start = {6, 12};
  const size_t index = insert_emitter(effect, child, parent + 1);
  effect.emitters[parent].spawns.push_back({.emitter = effect.emitters[index].name, .count = 8});
  return index;
}

void add_binding(Effect& effect, size_t emitter) {
  if (effect.parameters.empty()) add_parameter(effect);
  effect.emitters[emitter].bindings.push_back({effect.parameters[0].name, "emission.rate"});
}

void ensure_corners(Points& points) {
  if (points.empty()) points = {{0, -60}, {60, 40}, {-60, 40}};
}

}  // namespace mote
