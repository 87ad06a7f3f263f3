// The uids of an item and of all that it lists.
#pragma once

#include "core/effect/property.h"

namespace mote {

/// Gives one to each item that has none. `last` is the highest that has been given.
template <class Owner>
void give_uids(Owner& owner, uint32_t& last) {
  if (owner.uid.value == 0) owner.uid.value = ++last;
  for_each_list<Owner>([&](auto list) {
    for (auto& item : owner.*list) give_uids(item, last);
  });
}

/// Makes a copy a new item.
template <class Owner>
void clear_uids(Owner& owner) {
  owner.uid = {};
  for_each_list<Owner>([&](auto list) {
    for (auto& item : owner.*list) clear_uids(item);
  });
}

/// For an item that has been written and read back, place by place.
template <class Owner>
void copy_uids(const Owner& from, Owner& to) {
  to.uid = from.uid;
  for_each_list<Owner>([&](auto list) {
    for (size_t i = 0; i < std::min((from.*list).size(), (to.*list).size()); ++i)
      copy_uids((from.*list)[i], (to.*list)[i]);
  });
}

inline void copy_uids(const Effects& from, Effects& to) {
  for (size_t i = 0; i < std::min(from.size(), to.size()); ++i) copy_uids(from[i], to[i]);
}

template <class Owner>
bool same_uids(const Owner& a, const Owner& b) {
  bool same = a.uid.value == b.uid.value;
  for_each_list<Owner>([&]<class Item>(std::vector<Item> Owner::*list) {
    same = same && std::ranges::equal(a.*list, b.*list, same_uids<Item>);
  });
  return same;
}

/// The same items, with the same values.
template <class Owner>
bool identical(const Owner& a, const Owner& b) {
  return a == b && same_uids(a, b);
}

}  // namespace mote
