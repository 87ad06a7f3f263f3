// The property table. Each property is declared once; XML, validation, the inspector, parameter
// bindings and the format reference all walk these rows.
#pragma once

#include <span>
#include <string_view>
#include <type_traits>
#include <variant>

#include "core/effect/effect.h"

namespace mote {

/// An enumerator, as an index into its row's `choices`.
struct Choice {
  int index = 0;

  bool operator==(const Choice&) const = default;
};

using Value = std::variant<bool, int, float, Choice, Range, std::optional<Range>, Vec2, Groups, std::string,
                           Curve, Gradient, Points, Rects>;

/// Combines lambdas into one visitor of a Value.
template <class... Lambdas>
struct Overloaded : Lambdas... {
  using Lambdas::operator()...;
};
template <class... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

/// Calls `change` with each number of a value that is a number, a range or a vector.
template <class Change>
void for_each_number(Value& value, Change change) {
  const auto both = [&](float& first, float& second) {
    change(first);
    change(second);
  };
  if (auto* number = std::get_if<float>(&value)) change(*number);
  if (auto* vector = std::get_if<Vec2>(&value)) both(vector->x, vector->y);
  if (auto* range = std::get_if<Range>(&value)) both(range->from, range->to);
  if (auto* end = std::get_if<std::optional<Range>>(&value); end != nullptr && *end)
    both((*end)->from, (*end)->to);
}

struct Limits {
  double min = 0;
  double max = 0;
};

/// What a row's text or numbers stand for, where the type does not say.
enum class Role : uint8_t {
  kPlain,
  kName,
  kImage,
  kDirection,
  kOneRect,
  kEmitterName,
  kParameterName,
  kPropertyPath,
};

struct PropertyInfo {
  std::string_view key;  ///< The XML attribute. Stored in files, so renaming it needs a migration.
  std::string_view label;
  std::string_view unit{};
  Limits valid{};              ///< Of every number in the value; of a curve, its keys' values.
  Limits slider{};             ///< The part of `valid` that is useful to drag through.
  std::string_view choices{};  ///< An enumeration's words, in order, between spaces.
  Role role = Role::kPlain;
  bool bindable = false;  ///< Whether a parameter may multiply it.
  bool rare = false;      ///< Whether the inspector holds it back until it is changed or searched for.
  float neutral = 1;      ///< The value of a curve that has no keys.
  std::string_view help;

  float clamped(float number) const {
    return std::clamp(number, static_cast<float>(valid.min), static_cast<float>(valid.max));
  }
};

template <class Owner>
struct Access {
  Value (*get)(const Owner&);
  void (*set)(Owner&, const Value&);
};

template <class Owner>
struct Property {
  Access<Owner> access;
  PropertyInfo info;
  bool (*applies)(const Owner&) = nullptr;  ///< Null if it always has an effect.

  Value get(const Owner& owner) const { return access.get(owner); }
  void set(Owner& owner, const Value& value) const { access.set(owner, value); }
  bool applies_to(const Owner& owner) const { return applies == nullptr || applies(owner); }
  Value default_value() const {
    static const Owner defaults;
    return get(defaults);
  }
};

/// Properties that share one XML element and one fold of the inspector.
template <class Owner>
struct Section {
  std::string_view element;  ///< Empty for the attributes of the owner's own element.
  std::string_view label;
  std::vector<Property<Owner>> properties;

  /// The name of a property in bindings and messages, such as `emission.rate`.
  std::string path(const Property<Owner>& property) const {
    return std::string(element) + (element.empty() ? "" : ".") + std::string(property.info.key);
  }
};

template <class Owner>
struct Table {
  std::string_view element;
  std::string_view label;
  std::string_view help;
  std::vector<Section<Owner>> sections;

  /// Null if there is no such property.
  const Property<Owner>* find(std::string_view path) const {
    for (const Section<Owner>& section : sections) {
      for (const Property<Owner>& property : section.properties) {
        if (path.ends_with(property.info.key) && section.path(property) == path) return &property;
      }
    }
    return nullptr;
  }
};

template <class Owner>
const Table<Owner>& table();

// clang-format off
template <> const Table<Effect>& table();
template <> const Table<Parameter>& table();
template <> const Table<Emitter>& table();
template <> const Table<Burst>& table();
template <> const Table<Spawn>& table();
template <> const Table<Binding>& table();
template <> const Table<Vortex>& table();
template <> const Table<Attractor>& table();
template <> const Table<Collider>& table();
// clang-format on

/// Calls `visit` with a pointer to each member of `Owner` that lists things with tables of their own.
template <class Owner, class Visit>
void for_each_list([[maybe_unused]] Visit visit) {
  if constexpr (std::is_same_v<Owner, Effect>) {
    visit(&Effect::parameters);
    visit(&Effect::emitters);
    visit(&Effect::vortices);
    visit(&Effect::attractors);
    visit(&Effect::colliders);
  } else if constexpr (std::is_same_v<Owner, Emitter>) {
    visit(&Emitter::bursts);
    visit(&Emitter::spawns);
    visit(&Emitter::bindings);
  }
}

namespace detail {

template <class Owner, class Member>
Owner owner_of(Member Owner::*);

template <auto First, auto... Rest>
struct Path {
  using Owner = decltype(owner_of(First));

  static Value get(const Owner& owner) {
    const auto& member = ((owner.*First).*....*Rest);
    using Type = std::remove_cvref_t<decltype(member)>;
    if constexpr (std::is_enum_v<Type>) {
      return Choice{static_cast<int>(member)};
    } else {
      return Value(std::in_place_type<Type>, member);
    }
  }

  static void set(Owner& owner, const Value& value) {
    auto& member = ((owner.*First).*....*Rest);
    using Type = std::remove_cvref_t<decltype(member)>;
    if constexpr (std::is_enum_v<Type>) {
      member = static_cast<Type>(std::get<Choice>(value).index);
    } else {
      member = std::get<Type>(value);
    }
  }
};

}  // namespace detail

/// Access through a chain of member pointers, which the compiler checks.
template <auto... Members>
inline constexpr Access<typename detail::Path<Members...>::Owner> at{&detail::Path<Members...>::get,
                                                                     &detail::Path<Members...>::set};

}  // namespace mote
