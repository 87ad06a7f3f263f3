// Brings the elements that stand for a list of things up to date, keeping each thing's own element.
#pragma once

#include <map>

#include "editor/effect/uids.h"
#include "editor/xml/source_tree.h"

namespace mote::xml {

inline constexpr size_t kNewItem = SIZE_MAX;

/// For each item of `now`, the index of the item of `old` with its uid, or kNewItem.
template <class Item>
std::vector<size_t> match_items(const std::vector<Item>& old, const std::vector<Item>& now) {
  std::map<uint32_t, size_t> by_uid;
  for (size_t i = 0; i < old.size(); ++i) {
    if (old[i].uid.value != 0) by_uid.emplace(old[i].uid.value, i);
  }
  std::vector<size_t> source;
  source.reserve(now.size());
  for (const Item& item : now) {
    const auto found = by_uid.extract(item.uid.value);
    source.push_back(found ? found.mapped() : kNewItem);
  }
  return source;
}

/// Puts the children at `slots` into the order that `source` gives, moving as few as it takes, and removes
/// those that it leaves out. Each kNewItem takes the next of `added`. Without slots those go at `fallback`.
void rearrange(SourceElement& parent, const std::vector<size_t>& slots, size_t fallback,
               const std::vector<size_t>& source, std::vector<SourceElement> added, const Layout& layout);

/// `slots` are the children of `parent` that `old` was read from, in rising order. Calls
/// `patch(element, old item or null, item)` for what has changed.
template <class Item, class Patch>
void patch_list(SourceElement& parent, std::string_view name, const std::vector<size_t>& slots,
                size_t fallback, const std::vector<Item>& old, const std::vector<Item>& now,
                const Layout& layout, Patch patch) {
  const std::vector<size_t> source = match_items(old, now);
  std::vector<SourceElement> added;
  for (size_t i = 0; i < now.size(); ++i) {
    if (source[i] == kNewItem) {
      patch(added.emplace_back(parent.make_child(name, layout)), nullptr, now[i]);
    } else if (!identical(old[source[i]], now[i])) {
      patch(parent.children[slots[source[i]]], &old[source[i]], now[i]);
    }
  }
  rearrange(parent, slots, fallback, source, std::move(added), layout);
}

}  // namespace mote::xml
