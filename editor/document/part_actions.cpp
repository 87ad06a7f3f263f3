#include "editor/document/part_actions.h"

#include <set>

#include "core/effect/text.h"
#include "editor/document/edits.h"
#include "editor/effect/uids.h"
#include "editor/files/names.h"
#include "editor/files/relocate.h"
#include "editor/xml/write_effects.h"

namespace mote {
namespace {

/// The effect that holds copied parts. Pasting it adds them to the current effect.
constexpr const char* kPartsName = "(copied parts)";

template <class List>
using ItemOf = typename std::remove_cvref_t<decltype(Effect{}.*List{})>::value_type;

template <class List>
std::string step_name(const char* verb, List) {
  return verb + (' ' + lowercase(table<ItemOf<List>>().label));
}

/// Inserts the parts of one kind from `index` on, and returns where the first is.
template <class Item>
size_t insert(Effect& effect, const Effect& parts, std::vector<Item> Effect::*list, size_t index) {
  if constexpr (std::is_same_v<Item, Emitter>) return insert_emitters(effect, parts, index);
  std::vector<Item>& items = effect.*list;
  index = std::min(index, items.size());
  items.insert(items.begin() + static_cast<ptrdiff_t>(index), (parts.*list).begin(), (parts.*list).end());
  return index;
}

template <class Item>
void move_within(std::vector<Item>& items, size_t from, size_t to) {
  Item moved = std::move(items[from]);
  items.erase(items.begin() + static_cast<ptrdiff_t>(from));
  items.insert(items.begin() + static_cast<ptrdiff_t>(std::min(to, items.size())), std::move(moved));
}

void edit_once(Workspace& workspace, const std::string& name, const std::function<void(Effect&)>& change) {
  workspace.document().end_gesture();
  workspace.edit(name, change);
  workspace.document().end_gesture();
}

/// A collider that nothing reacts to would look broken.
void make_colliders_felt(Effect& effect) {
  const auto ignores = [](const Emitter& emitter) { return emitter.collision.response == Response::kNone; };
  if (!std::ranges::all_of(effect.emitters, ignores)) return;
  for (Emitter& emitter : effect.emitters) emitter.collision.response = Response::kBounce;
}

/// Inserts `parts` of one kind from `index` on, as new items, and selects the first.
void insert_parts(Workspace& workspace, const char* verb, Effect parts, Part::Kind kind, size_t index) {
  clear_uids(parts);
  with_list(kind, [&](auto list) {
    if ((parts.*list).empty()) return;
    if (kind != Part::kVortex && workspace.restriction()) {
      workspace.unrestricted = true;
      workspace.tell("The tutorial's format cannot hold this; Save will offer Mote's own.");
    }
    const auto before = workspace.effect();
    edit_once(workspace, step_name(verb, list), [&](Effect& effect) {
      index = insert(effect, parts, list, index);
      if (kind == Part::kCollider) make_colliders_felt(effect);
    });
    if (workspace.effect() != before) workspace.select({kind, index});
  });
}

Effect selected_part_alone(const Workspace& workspace) {
  const Effect& effect = *workspace.effect();
  Effect parts{.name = kPartsName};
  with_list(workspace.part().kind,
            [&](auto list) { (parts.*list).push_back((effect.*list)[workspace.part().index]); });
  return parts;
}

}  // namespace

bool add_effects(Workspace& workspace, Effects effects, ImageStore& images, const std::string& step_name) {
  Document& document = workspace.document();
  Document::State state = document.state();
  const size_t first = std::min(workspace.effect_index() + 1, state.size());
  document.images().share_embedded(images);
  ImageFinder here(document.images().folder());
  std::set<std::string> names;
  for (const auto& effect : state) names.insert(effect->name);
  Document::State added;
  for (Effect& effect : effects) {
    if (&images != &document.images()) relocate(effect, images, here);
    clear_uids(effect);
    // A tutorial's emitter has no name but its effect's.
    const bool shares_name =
        document.format() == Format::kTutorial && index_of(effect.emitters, effect.name) == 0;
    effect.name =
        *names
             .insert(first_unused(effect.name, [&](const std::string& name) { return names.contains(name); }))
             .first;
    if (shares_name && effect.emitters.size() == 1) effect.emitters[0].name = effect.name;
    added.push_back(std::make_shared<const Effect>(std::move(effect)));
  }
  state.insert(state.begin() + static_cast<ptrdiff_t>(first), added.begin(), added.end());
  if (!workspace.rearrange(step_name, first, std::move(state))) return false;
  if (document.format() == Format::kTutorial) {
    workspace.tell("The game loads only the effect names that are in its code: add this one there too.");
  }
  return true;
}

void add_part(Workspace& workspace, Part::Kind kind) {
  Document& document = workspace.document();
  if (kind != Part::kEffect) {
    const Effect fresh{.emitters = {new_emitter("emitter")},
                       .vortices = {{.position = {50, -110}}},
                       .attractors = {{.position = {120, -140}}},
                       .colliders = {{.position = {0, 100}}}};
    return insert_parts(workspace, "Add", fresh, kind, SIZE_MAX);
  }
  Effect effect = new_effect(unused_name(document.state(), "effect"));
  if (const auto schema = workspace.restriction()) {
    effect.emitters[0].sprite = workspace.effect()->emitters[0].sprite;
    effect = fit_to_tutorial(effect, *schema);
  }
  add_effects(workspace, {effect}, document.images(), "Add effect");
}

void duplicate_selection(Workspace& workspace) {
  if (!workspace.effect()) return;
  const Part part = workspace.part();
  const bool restricted = workspace.restriction().has_value();
  if (part.kind != Part::kEffect && !(restricted && part.kind == Part::kEmitter)) {
    return insert_parts(workspace, "Duplicate", selected_part_alone(workspace), part.kind, part.index + 1);
  }
  add_effects(workspace, {*workspace.effect()}, workspace.document().images(), "Duplicate effect");
}

void delete_selection(Workspace& workspace) {
  if (!workspace.effect()) return;
  const Part part = workspace.part();
  if (part.kind == Part::kEffect || (part.kind == Part::kEmitter && workspace.restriction())) {
    Document::State state = workspace.document().state();
    state.erase(state.begin() + static_cast<ptrdiff_t>(workspace.effect_index()));
    workspace.rearrange("Delete effect", workspace.effect_index(), std::move(state));
    return;
  }
  with_list(part.kind, [&](auto list) {
    edit_once(workspace, step_name("Delete", list), [&](Effect& effect) {
      if (part.kind == Part::kEmitter) return remove_emitter(effect, part.index);
      (effect.*list).erase((effect.*list).begin() + static_cast<ptrdiff_t>(part.index));
    });
  });
}

void move_selection(Workspace& workspace, size_t index) {
  if (!workspace.effect()) return;
  const Part part = workspace.part();
  if (part.kind == Part::kEffect) {
    Document::State state = workspace.document().state();
    index = std::min(index, state.size() - 1);
    move_within(state, workspace.effect_index(), index);
    workspace.rearrange("Move effect", index, std::move(state));
  }
  with_list(part.kind, [&](auto list) {
    edit_once(workspace, step_name("Move", list),
              [&](Effect& effect) { move_within(effect.*list, part.index, index); });
  });
  workspace.select({part.kind, index});
}

std::string copy_selection(Workspace& workspace) {
  if (!workspace.effect()) return {};
  Effect copy = workspace.part().kind == Part::kEffect ? *workspace.effect() : selected_part_alone(workspace);
  if (workspace.part().kind == Part::kEmitter) {
    copy = emitter_with_relatives(*workspace.effect(), workspace.part().index);
    copy.name = kPartsName;
  }
  for_each_image(copy, [&](std::string& name) {
    ImageStore& images = workspace.document().images();
    if (!images.get(name)->is_embedded) name = path_text(images.stated_path(name));
  });
  return write_effects({copy}, Format::kNative);
}

void paste(Workspace& workspace, const std::string& text) {
  workspace.attempt([&] {
    Report report("the clipboard");
    Effects effects = read_effects(text, report).effects;
    for (Effect& effect : effects) {
      for_each_image(effect, [&](std::string& name) {
        if (to_path(name).is_absolute())
          name = image_name(to_path(name), workspace.document().images().folder());
      });
    }
    if (effects.size() != 1 || effects[0].name != kPartsName || !workspace.effect()) {
      add_effects(workspace, std::move(effects), workspace.document().images(), "Paste");
      return;
    }
    for (const Part::Kind kind : {Part::kEmitter, Part::kVortex, Part::kAttractor, Part::kCollider}) {
      insert_parts(workspace, "Paste", effects[0], kind, SIZE_MAX);
    }
  });
}

}  // namespace mote
