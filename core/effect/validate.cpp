#include "core/effect/validate.h"

#include <map>
#include <set>

#include "core/effect/property_limits.h"
#include "core/effect/text.h"

namespace mote {
namespace {

void check_number(double number, Limits valid, const char* what = "") {
  // Limits such as 0.01 are compared as the floats that hold them.
  const auto within = [&](auto min, auto max) { return number >= min && number <= max; };
  if (within(valid.min, valid.max) || within(static_cast<float>(valid.min), static_cast<float>(valid.max))) {
    return;
  }
  throw Error(what + number_text(static_cast<float>(number)) + " is out of range; use " +
              number_text(valid.min) + " to " + number_text(valid.max));
}

template <class Key>
void check_times(const std::vector<Key>& keys) {
  for (const Key& key : keys) check_number(key.time, kFraction, "key time ");
  if (!std::ranges::is_sorted(keys, {}, &Key::time)) throw Error("keys are out of order; sort them by time");
}

struct ValueCheck {
  const PropertyInfo& info;

  void operator()(bool) const {}
  void operator()(Groups) const {}
  void operator()(Choice) const {}
  void operator()(int number) const { check_number(number, info.valid); }
  void operator()(float number) const { check_number(number, info.valid); }
  void operator()(Vec2 point) const { (*this)(Range(point.x, point.y)); }
  void operator()(const Gradient& gradient) const { check_times(gradient); }
  void operator()(const Points& points) const { std::ranges::for_each(points, *this); }

  void operator()(Range range) const {
    (*this)(range.from);
    (*this)(range.to);
  }

  void operator()(const std::optional<Range>& range) const {
    if (range) (*this)(*range);
  }

  void operator()(const std::string& text) const {
    if (info.role == Role::kName && trimmed(text).empty()) throw Error("a name cannot be empty");
    if (std::ranges::any_of(text, [](unsigned char letter) { return letter < ' '; })) {
      throw Error("control characters are not allowed");
    }
    if (!is_utf8(text))
      throw Error("the text is not UTF-8; save the file as UTF-8, or declare its encoding in <?xml ?>");
    if (text.size() > kMaxValueBytes) throw Error("the value is longer than the limit of 1 MiB");
  }

  void operator()(const Curve& curve) const {
    check_times(curve);
    for (const CurveKey& key : curve) {
      (*this)(key.value);
      if (!key.slopes) continue;
      for (const float slope : {key.slopes->in, key.slopes->out}) check_number(slope, kAnyAmount, "slope ");
    }
  }

  void operator()(const Rects& rects) const {
    if (info.role == Role::kOneRect && rects.size() > 1) throw Error("only one rectangle is allowed");
    for (const Rect& rect : rects) {
      for (const int corner : {rect.x, rect.y}) (*this)(corner);
      for (const int side : {rect.width, rect.height}) check_number(side, kPositiveAmount, "size ");
    }
  }
};

/// Orders emitters by a depth-first walk over their sub-emitters.
class SpawnWalk {
 public:
  explicit SpawnWalk(const Effect& effect) : emitters_(effect.emitters), depth_(emitters_.size(), -1) {
    for (size_t i = 0; i < emitters_.size(); ++i) {
      if (!index_.emplace(emitters_[i].name, i).second) {
        throw EmitterError(i, "two emitters are named " + in_quotes(emitters_[i].name) + "; rename one");
      }
    }
  }

  std::vector<size_t> parents_first() {
    for (size_t i = emitters_.size(); i-- > 0;) visit(i);
    return {finished_.rbegin(), finished_.rend()};
  }

 private:
  void visit(size_t emitter) {
    const std::string& name = emitters_[emitter].name;
    if (const auto again = std::ranges::find(path_, name); again != path_.end()) {
      throw EmitterError(
          emitter, "sub-emitters form a cycle: " + joined(std::vector(again, path_.end()), " -> ") + " -> " +
                       name + "; remove one link");
    }
    if (static_cast<int>(path_.size()) + std::max(depth_[emitter], 0) > kMaxSpawnDepth) {
      throw EmitterError(emitter,
                         "sub-emitters nest deeper than the limit of " + std::to_string(kMaxSpawnDepth));
    }
    if (depth_[emitter] >= 0) return;
    path_.emplace_back(name);
    int depth = 0;
    for (const Spawn& spawn : emitters_[emitter].spawns) {
      const auto child = index_.find(spawn.emitter);
      if (child == index_.end()) {
        throw EmitterError(emitter, in_quotes(name) + " spawns " + in_quotes(spawn.emitter) +
                                        ", which is not an emitter of this effect");
      }
      visit(child->second);
      depth = std::max(depth, depth_[child->second] + 1);
    }
    path_.pop_back();
    depth_[emitter] = depth;
    finished_.push_back(emitter);
  }

  const std::vector<Emitter>& emitters_;
  std::map<std::string_view, size_t> index_;
  std::vector<int> depth_;  ///< Generations below each emitter; -1 until known.
  std::vector<std::string_view> path_;
  std::vector<size_t> finished_;
};

void check_count(size_t count, size_t limit, std::string_view what) {
  if (count > limit)
    throw Error("there are more " + std::string(what) + " than the limit of " + std::to_string(limit));
}

template <class Owner>
void check_list_lengths(const Owner& owner) {
  for_each_list<Owner>([&]<class Item>(std::vector<Item> Owner::*list) {
    const size_t limit = std::is_same_v<Item, Emitter>     ? kMaxEmitters
                         : std::is_same_v<Item, Parameter> ? kMaxParameters
                                                           : kMaxListItems;
    check_count((owner.*list).size(), limit, '<' + std::string(table<Item>().element) + "> elements");
    for (const Item& item : owner.*list) check_list_lengths(item);
  });
}

void check_emitter(const Effect& effect, size_t index) {
  const Emitter& emitter = effect.emitters[index];
  for (const Binding& binding : emitter.bindings) {
    if (index_of(effect.parameters, binding.parameter) < 0) {
      throw EmitterError(index, in_quotes(binding.parameter) + " is not a parameter of this effect");
    }
    const Property<Emitter>* property = table<Emitter>().find(binding.property);
    if (property == nullptr || !property->info.bindable) {
      throw EmitterError(index, in_quotes(binding.property) +
                                    " is not a property that can be bound; use one such as emission.rate");
    }
  }
  const size_t cells = static_cast<size_t>(emitter.flipbook.columns) * emitter.flipbook.rows;
  if (cells * std::max<size_t>(emitter.sprite.rects.size(), 1) > kMaxListItems) {
    throw EmitterError(index,
                       "the flipbook has more frames than the limit of " + std::to_string(kMaxListItems));
  }
}

}  // namespace

void check_value(const Value& value, const PropertyInfo& info) {
  std::visit(Overloaded{[]<class Item>(const std::vector<Item>& items) {
                          check_count(items.size(), kMaxListItems, "items in the list");
                        },
                        [](const auto&) {}},
             value);
  std::visit(ValueCheck{info}, value);
}

void check_references(const Effect& effect) {
  check_list_lengths(effect);
  const auto stirs = [](const Emitter& emitter) { return emitter.stir.on; };
  check_count(static_cast<size_t>(std::ranges::count_if(effect.emitters, stirs)), kMaxStirringEmitters,
              "emitters of vortices");
  std::set<std::string_view> names;
  for (const Parameter& parameter : effect.parameters) {
    if (!names.insert(parameter.name).second) {
      throw Error("two parameters are named " + in_quotes(parameter.name) + "; rename one");
    }
  }
  for (size_t i = 0; i < effect.emitters.size(); ++i) check_emitter(effect, i);
  parents_first(effect);
}

std::vector<size_t> parents_first(const Effect& effect) { return SpawnWalk(effect).parents_first(); }

}  // namespace mote
