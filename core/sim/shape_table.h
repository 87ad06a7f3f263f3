// Shapes with no formula of their own, cut into pieces that can be picked by their length or area.
#pragma once

#include <span>

#include "core/sim/image.h"

namespace mote {

struct Shape;

/// A point in piece i is corner + u * along + v * across. A segment has no `across`.
struct ShapeTable {
  ShapeTable() = default;
  /// Part of the compiler. `mask` is the shape's image, or null. Stays empty for a shape that has a formula
  /// or no extent. Throws Error once `pieces_left` is used up.
  ShapeTable(const Shape& shape, const Image* mask, size_t& pieces_left);

  bool empty() const { return corner_x.empty(); }

  bool triangles = false;    ///< Otherwise segments or parallelograms.
  std::vector<float> start;  ///< The fraction of the whole that lies before each piece, and then 1.
  std::vector<float> corner_x, corner_y, along_x, along_y, across_x, across_y;

 private:
  void spend(size_t pieces);
  void add(Vec2 corner, Vec2 along, Vec2 across, float weight);
  void add_segment(Vec2 from, Vec2 to);
  void add_outline(std::span<const Vec2> points);
  void add_polygon(const Points& points);
  void add_pixels(const Shape& shape, const Image& mask);

  size_t pieces_left_ = 0;
};

}  // namespace mote
