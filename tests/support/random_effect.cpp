#include "tests/support/random_effect.h"

#include <rapidcheck.h>

#include "core/effect/text.h"
#include "core/effect/validate.h"

namespace mote::test {
namespace {

float pick_within(Limits limits) {
  return static_cast<float>(limits.min + (limits.max - limits.min) * pick_below(1001) / 1000);
}
uint8_t pick_byte() { return static_cast<uint8_t>(pick_below(256)); }

struct Picker {
  const PropertyInfo& info;
  bool extreme = false;

  void operator()(bool& flag) const { flag = pick_below(2) == 1; }
  void operator()(std::string&) const {}
  void operator()(Choice& choice) const {
    choice.index = pick_below(static_cast<int>(split(info.choices, " ").size()));
  }
  void operator()(Groups& groups) const { groups.bits = pick_byte(); }
  void operator()(int& number) const { number = static_cast<int>(pick_within(info.slider)); }

  void operator()(float& number) const {
    number = pick_within(info.slider);
    if (extreme && pick_below(2) == 0)
      number = info.clamped(std::array{-1e30f, 1e30f, 0.0f, 1e-30f}[pick_below(4)]);
  }

  void operator()(Vec2& point) const {
    (*this)(point.x);
    (*this)(point.y);
  }

  void operator()(Range& range) const {
    (*this)(range.from);
    range.to = range.from;
    if (pick_below(2) == 1) (*this)(range.to);
  }

  void operator()(std::optional<Range>& range) const { (*this)(range.emplace()); }
  void operator()(Rect& rect) const {
    rect = {pick_below(500), pick_below(500), pick_below(200), pick_below(200)};
  }
  void operator()(ColorKey& key) const {
    key = {pick_within({0, 1}), {pick_byte(), pick_byte(), pick_byte(), pick_byte()}};
  }

  void operator()(CurveKey& key) const {
    key.time = extreme ? std::array{0.0f, 2e-5f, 0.5f, 1.0f}[pick_below(4)] : pick_within({0, 1});
    (*this)(key.value);
    const Limits slopes = extreme ? Limits{-1e6, 1e6} : Limits{-3, 3};
    if (pick_below(2) == 1) key.slopes = Slopes{pick_within(slopes), pick_within(slopes)};
  }

  template <class Item>
  void operator()(std::vector<Item>& items) const {
    items.assign(info.role == Role::kOneRect ? 1 : 1 + pick_below(4), {});
    for (Item& item : items) (*this)(item);
    if constexpr (requires { &Item::time; }) std::ranges::stable_sort(items, {}, &Item::time);
  }
};

template <class Owner>
Owner pick_owner(bool extreme, int one_in = 2) {
  Owner owner;
  for (const Section<Owner>& section : table<Owner>().sections) {
    for (const Property<Owner>& property : section.properties) {
      if (pick_below(one_in) != one_in - 1) continue;
      Value value = property.get(owner);
      std::visit(Picker{property.info, extreme}, value);
      property.set(owner, value);
    }
  }
  return owner;
}

template <class Item>
void pick_list(std::vector<Item>& items, int most, bool extreme) {
  for (int count = pick_below(most + 1); count > 0; --count) items.push_back(pick_owner<Item>(extreme));
}

Emitter pick_emitter(int index, int count, bool extreme) {
  // Some emitters use few features, so that the kernels' quick ways are taken too.
  auto emitter = pick_owner<Emitter>(extreme, pick_below(2) == 0 ? 12 : 3);
  emitter.name = "<e&'\"" + std::to_string(index) + "é>";
  if (pick_below(2) == 1) emitter.sprite.image = emitter.shape.image = "atlas.png";
  if (pick_below(4) > 0) emitter.emission.cap = 0;
  if (pick_below(4) > 0) emitter.collision.each_other = false;
  emitter.timing.delay /= 8;
  emitter.emission.per_tick /= 30;
  emitter.emission.per_tick_extra = {emitter.emission.per_tick_extra.from / 30,
                                     emitter.emission.per_tick_extra.to / 30};
  emitter.emission.rate = emitter.emission.rate / 8 + 20;
  emitter.life.seconds = {emitter.life.seconds.from / 4, emitter.life.seconds.to / 4};
  pick_list(emitter.bursts, 2, extreme);
  if (index + 1 < count) pick_list(emitter.spawns, 2, extreme);
  for (Spawn& spawn : emitter.spawns) {
    spawn.emitter = "<e&'\"" + std::to_string(index + 1 + pick_below(count - index - 1)) + "é>";
    spawn.count = {spawn.count.from / 60 + 0.5f, spawn.count.to / 60 + 0.5f};
    spawn.rate /= 30;
  }
  for (Burst& burst : emitter.bursts)
    burst = {burst.time / 4, {burst.count.from / 20, burst.count.to / 20}, burst.times, burst.interval};
  for (const Section<Emitter>& section : table<Emitter>().sections) {
    for (const Property<Emitter>& property : section.properties) {
      if (property.info.bindable && pick_below(40) == 39)
        emitter.bindings.push_back({"dial", section.path(property), {0.5f, 1.5f}});
    }
  }
  return emitter;
}

}  // namespace

int pick_below(int count) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, count)); }

Value pick_value(const Value& like, const PropertyInfo& info) {
  Value value = like;
  std::visit(Picker{info}, value);
  return value;
}

Effect pick_effect(bool extreme) {
  auto effect = pick_owner<Effect>(false);
  effect.prewarm /= 10;
  effect.parameters = {{"dial", pick_within({0, 1})}};
  for (int i = 0, count = 1 + pick_below(3); i < count; ++i)
    effect.emitters.push_back(pick_emitter(i, count, extreme));
  if (pick_below(3) > 0) {
    pick_list(effect.vortices, 2, extreme);
    pick_list(effect.attractors, 2, extreme);
    pick_list(effect.colliders, 3, extreme);
  }
  check_values(effect);
  check_references(effect);
  return effect;
}

}  // namespace mote::test
