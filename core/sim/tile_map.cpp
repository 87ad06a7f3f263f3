#include "core/sim/tile_map.h"

#include "core/sim/random.h"

namespace mote {
namespace {

int cell_at(double position, float size, int last) {
  return static_cast<int>(std::clamp<double>(std::floor(position / size), -1, last));
}

}  // namespace

TileMap::TileMap(int columns, int rows, Vec2 tile_size, const uint8_t* tiles, int id, uint8_t group)
    : columns_(columns),
      rows_(rows),
      tile_size_(tile_size),
      id_(id),
      group_(group),
      chunks_(chunk_index(columns, rows) + 1, std::make_shared<Chunk>()) {
  Hasher hasher;
  hasher.add(columns, rows, tile_size, id, group);
  hash_ = hasher.value();
  if (tiles == nullptr) return;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) put(column, row, *tiles++);
  }
  for (int row = 0; row <= rows; row += kSide) {
    for (int column = 0; column <= columns; column += kSide) find_edges(column, row);
  }
}

uint8_t TileMap::at(int column, int row) const {
  return has_cell(column, row)
             ? chunks_[chunk_index(column, row)]->tiles[row % kSide * kSide + column % kSide]
             : 0;
}

TileMap::Chunk& TileMap::own_chunk(int column, int row) {
  std::shared_ptr<Chunk>& chunk = chunks_[chunk_index(column, row)];
  if (chunk.use_count() > 1) chunk = std::make_shared<Chunk>(*chunk);
  return *chunk;
}

void TileMap::put(int column, int row, uint8_t tile) {
  const uint8_t before = at(column, row);
  if (before == tile) return;
  own_chunk(column, row).tiles[row % kSide * kSide + column % kSide] = tile;
  const uint32_t cell = mote::hash(mix(static_cast<uint32_t>(column)), static_cast<uint32_t>(row));
  hash_ ^= mote::hash(cell, before) ^ mote::hash(cell, tile);
}

void TileMap::set(int column, int row, uint8_t tile) {
  put(column, row, tile);
  find_edges(column, row);
  if (column % kSide == kSide - 1) find_edges(column + 1, row);
  if (row % kSide == kSide - 1) find_edges(column, row + 1);
}

void TileMap::find_edges(int column, int row) {
  const int left = column / kSide * kSide;
  const int top = row / kSide * kSide;
  std::array<std::array<uint8_t, kSide + 1>, kSide + 1> tiles{};
  for (int y = 0; y <= kSide; ++y) {
    for (int x = 0; x <= kSide; ++x) tiles[y][x] = at(left + x - 1, top + y - 1);
  }
  const auto parts = [](uint8_t a, uint8_t b) { return (a == MOTE_TILE_SOLID) != (b == MOTE_TILE_SOLID); };
  std::vector<Edge> edges;
  // An edge that carries on from the last one lengthens it.
  const auto add = [&](int x, int y, bool is_level, bool is_one_way) {
    const auto byte = [](int cells) { return static_cast<uint8_t>(cells); };
    const Edge edge{byte(x), byte(y), byte(x + (is_level ? 1 : 0)), byte(y + (is_level ? 0 : 1)), is_one_way};
    const Edge* last = edges.empty() ? nullptr : &edges.back();
    if (last != nullptr && last->right == x && last->bottom == y && last->is_one_way == is_one_way &&
        (last->top == y) == is_level) {
      edges.back() = {last->left, last->top, edge.right, edge.bottom, is_one_way};
    } else {
      edges.push_back(edge);
    }
  };
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      const bool is_wall = parts(tiles[y + 1][x + 1], tiles[y][x + 1]);
      if (is_wall || tiles[y + 1][x + 1] == MOTE_TILE_ONE_WAY) add(x, y, true, !is_wall);
    }
  }
  for (int x = 0; x < kSide; ++x) {
    for (int y = 0; y < kSide; ++y) {
      if (parts(tiles[y + 1][x + 1], tiles[y + 1][x])) add(x, y, false, false);
    }
  }
  if (!edges.empty() || !chunks_[chunk_index(column, row)]->edges.empty())
    own_chunk(column, row).edges = std::move(edges);
}

Box TileMap::bounds_of_edges_near(int column, int row) const {
  const double left = column - column % kSide;
  const double top = row - row % kSide;
  return {left * tile_size_.x, top * tile_size_.y, (left + kSide) * tile_size_.x,
          (top + kSide) * tile_size_.y};
}

bool TileMap::is_solid_at(Place point) const {
  return at(cell_at(point.x, tile_size_.x, columns_), cell_at(point.y, tile_size_.y, rows_)) ==
         MOTE_TILE_SOLID;
}

void TileMap::add_to(Field& field, const Box& area, Place origin, const Transform& to_pool,
                     Vec2 motion) const {
  const int left = cell_at(area.left, tile_size_.x, columns_);
  const int top = cell_at(area.top, tile_size_.y, rows_);
  const int right = cell_at(area.right, tile_size_.x, columns_);
  const int bottom = cell_at(area.bottom, tile_size_.y, rows_);
  for (int row = top / kSide * kSide; row <= bottom; row += kSide) {
    for (int column = left / kSide * kSide; column <= right; column += kSide) {
      const auto corner = [&](int x, int y) {
        return Vec2{static_cast<float>(origin.x + static_cast<double>(column + x) * tile_size_.x),
                    static_cast<float>(origin.y + static_cast<double>(row + y) * tile_size_.y)};
      };
      for (const Edge& edge : chunks_[chunk_index(column, row)]->edges) {
        if (column + edge.right < left || column + edge.left > right || row + edge.bottom < top ||
            row + edge.top > bottom)
          continue;
        field.add_segment(corner(edge.left, edge.top), corner(edge.right, edge.bottom), to_pool, motion, id_,
                          edge.is_one_way);
      }
    }
  }
}

}  // namespace mote
