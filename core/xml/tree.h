// An XML document as the readers see it. Names are matched without regard to letter case.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/effect/error.h"
#include "core/effect/text.h"

namespace mote::xml {

/// The first of the attributes or elements with that name, or null.
template <class Items>
auto* find_named(Items& items, std::string_view name) {
  const auto found =
      std::ranges::find_if(items, [&](const auto& item) { return same_word(item.name, name); });
  return found == items.end() ? nullptr : &*found;
}

/// The indices of the children with that name.
template <class Parent>
std::vector<size_t> slots_named(const Parent& parent, std::string_view name) {
  std::vector<size_t> slots;
  for (size_t i = 0; i < parent.children.size(); ++i) {
    if (parent.children[i].is(name)) slots.push_back(i);
  }
  return slots;
}

struct Attribute {
  std::string name;
  std::string value;
  int line = 0;
};

struct Element {
  std::string name;
  int line = 0;
  size_t offset = 0;  ///< Of its `<`, in the document's text.
  std::vector<Attribute> attributes{};
  std::vector<Element> children{};
  std::string text{};  ///< What an element without children holds.

  const Attribute* attribute(std::string_view key) const { return find_named(attributes, key); }
  const Element* child(std::string_view child_name) const { return find_named(children, child_name); }
  bool is(std::string_view other_name) const { return same_word(name, other_name); }
};

struct Document {
  Element top;       ///< Nameless; its children are the elements at the top level.
  std::string text;  ///< The source, in UTF-8.

  /// Fails through `report` with the line of the first fault.
  static Document parse(std::string_view bytes, const Report& report);
};

}  // namespace mote::xml
