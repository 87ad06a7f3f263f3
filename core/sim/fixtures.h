// The forces and colliders that the game has put into a world.
#pragma once

#include <bit>
#include <variant>

#include "core/sim/box_grid.h"
#include "core/sim/tile_map.h"

namespace mote {

struct Fixture {
  using Thing = std::variant<std::monostate, Force, Outline, std::shared_ptr<TileMap>>;

  Thing thing{};  ///< Nothing while the slot is free.
  Place place{};
  uint32_t jumps = 0;  ///< Counts the times that it was put somewhere without sweeping the way there.

  const Force* force() const { return std::get_if<Force>(&thing); }
  const Outline* outline() const { return std::get_if<Outline>(&thing); }
  const TileMap* tile_map() const {
    const auto* map = std::get_if<std::shared_ptr<TileMap>>(&thing);
    return map == nullptr ? nullptr : map->get();
  }

  /// As a bit; 0 if it is not of that kind.
  uint8_t force_group() const { return force() != nullptr ? force()->group : 0; }
  uint8_t collider_group() const {
    return outline() != nullptr ? outline()->group : tile_map() != nullptr ? tile_map()->group() : 0;
  }
  bool is_solid() const { return tile_map() != nullptr || (outline() != nullptr && outline()->is_solid); }
  /// In the world, and of all that it acts on.
  Box bounds() const;
};

/// Where a collider stood before it was moved.
struct FormerPlace {
  uint32_t index;
  uint32_t jumps;
  Place place;
};

class Fixtures {
 public:
  /// The groups in which there is any fixture of each kind.
  struct Groups {
    uint8_t forces = 0;
    uint8_t bounded_forces = 0;
    uint8_t killers = 0;
    uint8_t colliders = 0;
    uint8_t solids = 0;
  };

  /// The handle of a free slot, which set() then fills.
  mote_fixture claim();
  /// Null if the handle is stale.
  const Fixture* find(mote_fixture handle) const;
  const Fixture& operator[](uint32_t index) const { return slots_[index].fixture; }
  /// A fixture of nothing frees the slot.
  void set(uint32_t index, Fixture fixture);
  void set_tile(uint32_t index, int column, int row, uint8_t tile);

  const Groups& groups() const { return groups_; }
  int count_forces(uint8_t group) const { return counts_[0][static_cast<size_t>(std::countr_zero(group))]; }
  /// These replace `indices`, in rising order.
  void find_forces(const Box& area, std::vector<uint32_t>& indices) const;
  void find_colliders(const Box& area, std::vector<uint32_t>& indices) const {
    colliders_.find(area, indices);
  }

  /// Effects tick at their own times, so each keeps track of the moves that it has yet to see. Moves are
  /// numbered.
  uint64_t move_count() const { return forgotten_moves_ + moves_.size(); }
  std::span<const FormerPlace> moves_since(uint64_t count) const {
    return std::span(moves_).subspan(
        static_cast<size_t>(std::clamp(count, forgotten_moves_, move_count()) - forgotten_moves_));
  }
  /// Some effect has seen all moves so far, or all effects have.
  void note_moves_seen() { seen_moves_ = move_count(); }
  void forget_moves();

  uint64_t hash() const;

 private:
  struct Slot {
    Fixture fixture;
    uint32_t generation = 0;
    uint64_t moved_at = 0;  ///< move_count() just after its latest move that is listed.
  };

  void count(const Fixture& fixture, int change);

  std::vector<Slot> slots_;
  std::vector<uint32_t> free_;  ///< A heap with the lowest first.
  BoxGrid colliders_, bounded_forces_;
  std::vector<uint32_t> endless_forces_;
  std::array<std::array<int, 8>, sizeof(Groups)> counts_{};
  Groups groups_;
  std::vector<FormerPlace> moves_;
  uint64_t forgotten_moves_ = 0;
  uint64_t seen_moves_ = 0;
};

}  // namespace mote
