#include "core/sim/shape_table.h"

#include <numeric>
#include <utility>

#include "core/effect/effect.h"
#include "core/effect/error.h"
#include "core/effect/limits.h"
#include "core/sim/transform.h"

namespace mote {
namespace {

/// Looking at this many pixels or sides counts for as much as keeping a piece.
constexpr size_t kTestsForAPiece = 64;

Points ellipse_outline(Vec2 size) {
  constexpr int kCorners = 360;
  Points points;
  for (int degrees = 0; degrees < kCorners; ++degrees) {
    const Vec2 unit = unit_vector(static_cast<float>(-degrees));
    points.push_back({unit.x * size.x / 2, unit.y * size.y / 2});
  }
  return points;
}

}  // namespace

ShapeTable::ShapeTable(const Shape& shape, const Image* mask, size_t& pieces_left)
    : pieces_left_(pieces_left) {
  if (shape.kind == ShapeKind::kImage && mask != nullptr) add_pixels(shape, *mask);
  if (shape.kind == ShapeKind::kRectangle && shape.edge) add_outline(box_corners(shape.size));
  if (shape.kind == ShapeKind::kEllipse && shape.edge) add_outline(ellipse_outline(shape.size));
  if (shape.kind == ShapeKind::kPolygon) {
    if (!shape.edge) add_polygon(shape.points);
    if (empty()) add_outline(shape.points);
  }
  for (size_t i = 1; shape.kind == ShapeKind::kLines && i < shape.points.size(); i += 2)
    add_segment(shape.points[i - 1], shape.points[i]);
  pieces_left = pieces_left_;
  if (empty()) return;
  const double total = std::accumulate(start.begin(), start.end(), 0.0);
  double before = 0;
  for (float& entry : start) before += std::exchange(entry, static_cast<float>(before / total));
  start.push_back(1);
}

void ShapeTable::spend(size_t pieces) {
  if (pieces > pieces_left_)
    throw Error("the polygon and image shapes come to more pieces than the limit of " +
                std::to_string(kMaxShapePieces) + "; simplify them");
  pieces_left_ -= pieces;
}

void ShapeTable::add(Vec2 corner, Vec2 along, Vec2 across, float weight) {
  spend(1);
  if (weight <= 0) return;
  start.push_back(weight);
  corner_x.push_back(corner.x);
  corner_y.push_back(corner.y);
  along_x.push_back(along.x);
  along_y.push_back(along.y);
  across_x.push_back(across.x);
  across_y.push_back(across.y);
}

void ShapeTable::add_segment(Vec2 from, Vec2 to) { add(from, to - from, {}, length(to - from)); }

void ShapeTable::add_outline(std::span<const Vec2> points) {
  triangles = false;
  for (size_t i = 0; i < points.size(); ++i) add_segment(points[i], points[(i + 1) % points.size()]);
}

// Level cuts through every corner leave trapezoids, whatever the polygon's dents.
void ShapeTable::add_polygon(const Points& points) {
  triangles = true;
  spend(points.size() * points.size() / kTestsForAPiece);
  std::vector<float> levels;
  for (const Vec2 point : points) levels.push_back(point.y);
  std::ranges::sort(levels);
  std::vector<std::pair<float, float>> crossings;  // x at the top and at the bottom of the strip
  for (size_t level = 0; level + 1 < levels.size(); ++level) {
    const float top = levels[level];
    const float bottom = levels[level + 1];
    crossings.clear();
    for (size_t i = 0; i < points.size() && top < bottom; ++i) {
      const Vec2 a = points[i];
      const Vec2 b = points[(i + 1) % points.size()];
      const auto x_at = [&](float y) { return a.x + (b.x - a.x) * ((y - a.y) / (b.y - a.y)); };
      if (std::min(a.y, b.y) <= top && std::max(a.y, b.y) >= bottom)
        crossings.emplace_back(x_at(top), x_at(bottom));
    }
    std::ranges::stable_sort(crossings, {}, [](auto crossing) { return crossing.first + crossing.second; });
    for (size_t i = 0; i + 1 < crossings.size(); i += 2) {
      const Vec2 corner{crossings[i].first, top};
      const Vec2 diagonal = Vec2{crossings[i + 1].second, bottom} - corner;
      for (const Vec2 other : {Vec2{crossings[i + 1].first, top}, Vec2{crossings[i].second, bottom}}) {
        add(corner, other - corner, diagonal, std::abs(cross(other - corner, diagonal)));
      }
    }
  }
}

void ShapeTable::add_pixels(const Shape& shape, const Image& mask) {
  const Rect area = shape.rect.empty() ? mask.bounds() : mask.clipped(shape.rect[0]);
  spend(static_cast<size_t>(area.width) * static_cast<size_t>(area.height) / kTestsForAPiece);
  const auto opaque = [&](int x, int y) {
    return x >= 0 && y >= 0 && x < area.width && y < area.height &&
           mask.pixel(area.x + x, area.y + y)[3] >= 128;
  };
  const auto counts = [&](int x, int y) {
    return opaque(x, y) &&
           !(shape.edge && opaque(x - 1, y) && opaque(x + 1, y) && opaque(x, y - 1) && opaque(x, y + 1));
  };
  for (int y = 0; y < area.height; ++y) {
    const Vec2 pixel{shape.size.x / static_cast<float>(area.width),
                     shape.size.y / static_cast<float>(area.height)};
    for (int x = 0; x < area.width; ++x) {
      const int first = x;
      while (counts(x, y)) ++x;
      const auto run = static_cast<float>(x - first);
      const Vec2 corner{static_cast<float>(first) * pixel.x, static_cast<float>(y) * pixel.y};
      add(corner - shape.size * 0.5f, {run * pixel.x, 0}, {0, pixel.y}, run);
    }
  }
}

}  // namespace mote
