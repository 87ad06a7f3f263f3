// The broad phase: finds the boxes that overlap another, at a cost that the rest of them do not raise.
#pragma once

#include <vector>

#include "core/sim/box.h"

namespace mote {

/// Each box lies in the hashed cell of its top left corner, on the finest of several grids whose cells are as
/// large as it is. Ids are small numbers of the caller's. It holds no pointers, so a copy is cheap.
class BoxGrid {
 public:
  /// The box must be finite, and the id not in use.
  void insert(uint32_t id, const Box& box);
  /// Does nothing if the id is not in use.
  void erase(uint32_t id);
  bool contains(uint32_t id) const { return id < items_.size() && items_[id].cell.level != kNone; }
  const Box& box(uint32_t id) const { return items_[id].box; }

  /// Replaces `ids`, in rising order.
  void find(const Box& area, std::vector<uint32_t>& ids) const;

 private:
  static constexpr uint32_t kNone = UINT32_MAX;
  static constexpr uint32_t kLevels = 20;

  struct Cell {
    int64_t column = 0;
    int64_t line = 0;
    uint32_t level = kNone;

    bool operator==(const Cell&) const = default;
  };
  struct Item {
    Box box;
    Cell cell;
    uint32_t previous = kNone;
    uint32_t next = kNone;
  };

  size_t bucket(const Cell& cell) const;
  void link(uint32_t id);

  std::vector<Item> items_;
  std::vector<uint32_t> heads_;
  std::array<uint32_t, kLevels> counts_{};
};

}  // namespace mote
