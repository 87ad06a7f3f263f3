#include "core/sim/box_grid.h"

#include <algorithm>
#include <bit>

#include "core/sim/random.h"

namespace mote {
namespace {

double cell_size(uint32_t level) { return static_cast<double>(uint64_t{128} << (2 * level)); }

int64_t cell_of(double position, uint32_t level) {
  return static_cast<int64_t>(std::floor(std::clamp(position, -1e15, 1e15) / cell_size(level)));
}

}  // namespace

size_t BoxGrid::bucket(const Cell& cell) const {
  return hash(static_cast<uint32_t>(cell.column) + (cell.level << 24), static_cast<uint32_t>(cell.line)) &
         (heads_.size() - 1);
}

void BoxGrid::link(uint32_t id) {
  uint32_t& head = heads_[bucket(items_[id].cell)];
  items_[id].previous = kNone;
  items_[id].next = head;
  if (head != kNone) items_[head].previous = id;
  head = id;
}

void BoxGrid::insert(uint32_t id, const Box& box) {
  if (id >= heads_.size()) {
    heads_ = std::vector<uint32_t>(std::bit_ceil(size_t{id} + 1) * 2, kNone);
    for (uint32_t other = 0; other < items_.size(); ++other) {
      if (contains(other)) link(other);
    }
  }
  if (id >= items_.size()) items_.resize(size_t{id} + 1);
  uint32_t level = 0;
  while (level + 1 < kLevels && cell_size(level) < std::max(box.right - box.left, box.bottom - box.top))
    ++level;
  items_[id] = {box, {cell_of(box.left, level), cell_of(box.top, level), level}};
  ++counts_[level];
  link(id);
}

void BoxGrid::erase(uint32_t id) {
  if (!contains(id)) return;
  Item& item = items_[id];
  (item.previous == kNone ? heads_[bucket(item.cell)] : items_[item.previous].next) = item.next;
  if (item.next != kNone) items_[item.next].previous = item.previous;
  --counts_[item.cell.level];
  item.cell.level = kNone;
}

void BoxGrid::find(const Box& area, std::vector<uint32_t>& ids) const {
  ids.clear();
  for (uint32_t level = 0; level < kLevels && !area.empty(); ++level) {
    if (counts_[level] == 0) continue;
    const Cell first{cell_of(area.left, level) - 1, cell_of(area.top, level) - 1};
    const Cell last{cell_of(area.right, level), cell_of(area.bottom, level)};
    if (static_cast<double>(last.column - first.column + 1) *
            static_cast<double>(last.line - first.line + 1) >
        static_cast<double>(items_.size()) / 4) {
      ids.clear();
      for (uint32_t id = 0; id < items_.size(); ++id) {
        if (contains(id) && items_[id].box.overlaps(area)) ids.push_back(id);
      }
      return;
    }
    for (Cell cell{0, first.line, level}; cell.line <= last.line; ++cell.line) {
      for (cell.column = first.column; cell.column <= last.column; ++cell.column) {
        for (uint32_t id = heads_[bucket(cell)]; id != kNone; id = items_[id].next) {
          if (items_[id].cell == cell && items_[id].box.overlaps(area)) ids.push_back(id);
        }
      }
    }
  }
  std::ranges::sort(ids);
}

}  // namespace mote
