// The forces and colliders that act on one emitter in one tick, in its pool's space and per tick.
#pragma once

#include <span>

#include "core/sim/forces.h"

namespace mote {

/// Particles stop this far short of a surface, so that rounding never puts them behind it.
inline constexpr float kSkin = 0.01f;

/// A segment or, with a radius, a circle. It stands where the tick leaves it.
struct Surface {
  Vec2 start;  ///< Or centre.
  Vec2 direction;
  float length;
  float radius;
  Vec2 motion;  ///< How far it has come in this tick.
  int id;
  int8_t open_side = 0;  ///< As the sign of the height above it: what comes from there passes through.

  Vec2 end() const { return start + direction * length; }
  Vec2 normal() const { return {0 - direction.y, direction.x}; }
  /// That far from its ends, if it is long enough.
  Vec2 nearest_on_segment(Vec2 point, float inset = 0) const {
    inset = std::min(inset, length / 2);
    return start + direction * std::clamp(dot(point - start, direction), inset, length - inset);
  }
  /// Holds all that it has swept in this tick.
  Box bounds() const {
    return Box::around(start, radius).with(Box::around(end())).grown(std::abs(motion.x) + std::abs(motion.y));
  }
};

struct Field {
  struct Vortex {
    Vec2 centre;
    float speed;
    float scale;
    float hold;
  };
  struct Attractor {
    Vec2 centre;
    float strength;
    float fade;  ///< The fraction of its strength lost per pixel.
    float kill_radius;
  };

  void clear() {
    vortices.clear();
    attractors.clear();
    surfaces.clear();
  }

  void add(const Force& force, const Transform& to_pool);
  void add(const Outline& outline, const Transform& to_pool, Vec2 motion);
  void add_segment(Vec2 from, Vec2 to, const Transform& to_pool, Vec2 motion, int id,
                   bool is_one_way = false);

  /// Whether one of the surfaces `among` runs from that end of a wall out to that side of it. The two then
  /// make a seam or a corner, and the end is nothing to run into.
  bool covers(const Surface& wall, Vec2 end, float side, std::span<const uint32_t> among) const;

  std::vector<Vortex> vortices;
  std::vector<Attractor> attractors;
  std::vector<Surface> surfaces;
};

/// Which surfaces lie near a point: a set of them for each band across an area, and one for each band down
/// it.
class SurfaceIndex {
 public:
  static constexpr size_t kBands = 32;
  /// So few are quicker to try than to look up.
  static constexpr size_t kFew = 8;

  /// For points within `area` that go no further than `reach`.
  void build(std::span<const Surface> surfaces, const Box& area, float reach);

  size_t words() const { return words_; }
  /// One word of the set for a pair of bands.
  uint64_t near(size_t column, size_t line, size_t word) const {
    return sets_[word * 2 * kBands + column] & sets_[(word * 2 + 1) * kBands + line];
  }

  Vec2 corner{};
  Vec2 bands_per_pixel{};

 private:
  std::vector<uint64_t> sets_;
  size_t words_ = 0;
};

}  // namespace mote
