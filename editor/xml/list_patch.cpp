#include "editor/xml/list_patch.h"

namespace mote::xml {
namespace {

/// Which of `count` old items are in the longest run that `source` has in their old order.
std::vector<bool> staying(const std::vector<size_t>& source, size_t count) {
  std::vector<size_t> ends;  // Of the best run of each length so far.
  std::vector<size_t> before(count, kNewItem);
  for (const size_t item : source) {
    if (item == kNewItem) continue;
    const auto place = std::ranges::lower_bound(ends, item);
    if (place != ends.begin()) before[item] = place[-1];
    place == ends.end() ? ends.push_back(item) : void(*place = item);
  }
  std::vector<bool> stays(count);
  for (size_t item = ends.empty() ? kNewItem : ends.back(); item != kNewItem; item = before[item])
    stays[item] = true;
  return stays;
}

}  // namespace

void rearrange(SourceElement& parent, const std::vector<size_t>& slots, size_t fallback,
               const std::vector<size_t>& source, std::vector<SourceElement> added, const Layout& layout) {
  const std::vector<bool> stays = staying(source, slots.size());
  // What comes after each item that stays, and last what comes before them all.
  std::vector<std::vector<SourceElement>> following(slots.size() + 1);
  auto next_added = added.begin();
  size_t previous = slots.size();
  for (const size_t item : source) {
    if (item == kNewItem) {
      following[previous].push_back(std::move(*next_added++));
    } else if (stays[item]) {
      previous = item;
    } else {
      following[previous].push_back(parent.lift(slots[item], layout));
    }
  }
  for (size_t item = slots.size(); item-- > 0;) {
    parent.insert(slots[item] + 1, std::move(following[item]), layout);
    if (item > 0 && !stays[item]) parent.remove(slots[item]);
  }
  const size_t first = slots.empty() ? fallback : slots[0];
  const size_t count = following.back().size();
  if (count > 0 && !slots.empty()) following.back()[0].swap_places_text(parent.children[first]);
  parent.insert(first, std::move(following.back()), layout);
  if (!slots.empty() && !stays[0]) parent.remove(first + count);
}

}  // namespace mote::xml
