// The forces and colliders that act on one emitter in one tick, in its pool's space and per tick.
#pragma once

#include "core/effect/effect.h"
#include "core/sim/transform.h"

namespace mote {

struct Field {
  struct Swirl {
    Vec2 centre;
    float speed;
    float scale;
    float hold;
  };
  struct Pull {
    Vec2 centre;
    float strength;
    float fade;  ///< The share of its strength lost per pixel.
    float kill_radius;
  };
  /// A segment or, with a radius, a circle. It stands where the tick leaves it.
  struct Surface {
    Vec2 start;  ///< Or centre.
    Vec2 direction;
    float length;
    float radius;
    Vec2 motion;  ///< How far it has come in this tick.
    int id;
  };

  void clear() {
    swirls.clear();
    pulls.clear();
    surfaces.clear();
  }

  void add(const Vortex& vortex, const Transform& to_pool);
  void add(const Attractor& attractor, const Transform& to_pool);
  void add(const Collider& collider, const Transform& to_pool, Vec2 motion);

  std::vector<Swirl> swirls;
  std::vector<Pull> pulls;
  std::vector<Surface> surfaces;
};

}  // namespace mote
