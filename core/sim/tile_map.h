// A grid of solid cells and one-way platforms, as one collider.
#pragma once

#include <memory>

#include "core/sim/field.h"
#include "mote/mote.h"

namespace mote {

/// Its top left corner is the origin. Copies share the chunks of cells that neither has changed.
class TileMap {
 public:
  /// `tiles` go row by row from the top; null for none.
  TileMap(int columns, int rows, Vec2 tile_size, const uint8_t* tiles, int id, uint8_t group);

  bool has_cell(int column, int row) const {
    return column >= 0 && column < columns_ && row >= 0 && row < rows_;
  }
  /// Empty beyond the map.
  uint8_t at(int column, int row) const;
  void set(int column, int row, uint8_t tile);

  Box bounds() const {
    return {0, 0, static_cast<double>(columns_) * tile_size_.x, static_cast<double>(rows_) * tile_size_.y};
  }
  /// Holds every edge that a change to that cell can lengthen or cut.
  Box bounds_of_edges_near(int column, int row) const;
  bool is_solid_at(Place point) const;
  /// Adds the edges near `area`. `origin` is where its own lies in the space that `to_pool` starts from.
  void add_to(Field& field, const Box& area, Place origin, const Transform& to_pool, Vec2 motion) const;

  uint8_t group() const { return group_; }
  uint64_t hash() const { return hash_; }

 private:
  static constexpr int kSide = 16;

  /// In cells from its chunk's corner.
  struct Edge {
    uint8_t left, top, right, bottom;
    bool is_one_way;
  };
  /// It has the edges above and to the left of its cells, so the map has chunks beyond its last row and
  /// column.
  struct Chunk {
    std::array<uint8_t, size_t{kSide} * kSide> tiles{};
    std::vector<Edge> edges;
  };

  size_t chunk_index(int column, int row) const {
    return static_cast<size_t>(row / kSide) * (columns_ / kSide + 1) + column / kSide;
  }
  Chunk& own_chunk(int column, int row);
  void put(int column, int row, uint8_t tile);
  void find_edges(int column, int row);

  int columns_, rows_;
  Vec2 tile_size_;
  int id_;
  uint8_t group_;
  uint64_t hash_;
  std::vector<std::shared_ptr<Chunk>> chunks_;
};

}  // namespace mote
