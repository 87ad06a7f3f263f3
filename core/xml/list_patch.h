// Brings the elements that stand for a list of things up to date, keeping each thing's own element.
#pragma once

#include <map>

#include "core/xml/tree.h"

namespace mote::xml {

inline constexpr size_t kNewItem = SIZE_MAX;

/// For each item of `now`, the index of the item of `old` that it grew from, or kNewItem.
template <class Item>
std::vector<size_t> match_items(const std::vector<Item>& old, const std::vector<Item>& now) {
  std::vector<size_t> source(now.size(), kNewItem);
  std::vector<bool> taken(old.size());
  const auto pair = [&](size_t item, size_t with) {
    source[item] = with;
    taken[with] = true;
  };
  if constexpr (requires(Item item) { item.name; }) {
    std::map<std::string_view, size_t> by_name;
    for (size_t i = 0; i < old.size(); ++i) by_name[old[i].name] = i;
    for (size_t i = 0; i < now.size(); ++i) {
      if (const auto found = by_name.find(now[i].name); found != by_name.end()) pair(i, found->second);
    }
  } else {
    for (size_t i = now.size(), j = old.size(); i > 0 && j > 0 && now[i - 1] == old[j - 1];) pair(--i, --j);
  }
  // What is left was renamed or edited, and pairs up in order.
  for (size_t i = 0, j = 0; i < now.size(); ++i) {
    while (j < old.size() && taken[j]) ++j;
    if (source[i] == kNewItem && j < old.size()) pair(i, j);
  }
  return source;
}

/// `slots` are the children of `parent` that `old` was read from, in rising order. With none, new
/// elements go at `fallback`. Calls `patch(element, old item or null, item)` for what has changed.
template <class Item, class Patch>
void patch_list(Element& parent, std::string_view name, const std::vector<size_t>& slots, size_t fallback,
                const std::vector<Item>& old, const std::vector<Item>& now, const Layout& layout,
                Patch patch) {
  const std::vector<size_t> source = match_items(old, now);
  std::vector<Element> elements(now.size());
  std::vector<bool> kept(old.size());
  for (size_t i = 0; i < now.size(); ++i) {
    if (source[i] == kNewItem) elements[i] = parent.make_child(name, layout);
  }
  for (size_t i = 0; i < now.size(); ++i) {
    const bool is_new = source[i] == kNewItem;
    if (!is_new) {
      elements[i] = std::move(parent.children[slots[source[i]]]);
      kept[source[i]] = true;
    }
    if (is_new || old[source[i]] != now[i]) patch(elements[i], is_new ? nullptr : &old[source[i]], now[i]);
  }

  auto next = elements.begin();
  for (size_t j = 0; j < old.size(); ++j) {
    if (kept[j]) parent.children[slots[j]] = std::move(*next++);
  }
  for (size_t at = slots.empty() ? fallback : slots.back() + 1; next != elements.end(); ++next) {
    parent.insert(at++, std::move(*next), layout);
  }
  for (size_t j = old.size(); j-- > 0;) {
    if (!kept[j]) parent.remove(slots[j]);
  }
}

/// The indices of the children with that name.
inline std::vector<size_t> slots_named(const Element& parent, std::string_view name) {
  std::vector<size_t> slots;
  for (size_t i = 0; i < parent.children.size(); ++i) {
    if (parent.children[i].is(name)) slots.push_back(i);
  }
  return slots;
}

}  // namespace mote::xml
