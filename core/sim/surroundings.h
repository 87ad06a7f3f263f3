// What the playing effects of one world share.
#pragma once

#include <functional>
#include <variant>

#include "core/effect/limits.h"
#include "core/sim/crowd.h"
#include "core/sim/field.h"
#include "core/sim/parallel.h"

namespace mote {

/// A position in the game's world. Doubles keep effects steady far from the origin.
struct Place {
  double x = 0;
  double y = 0;

  bool operator==(const Place&) const = default;
  Vec2 from(Place origin) const {
    return {static_cast<float>(x - origin.x), static_cast<float>(y - origin.y)};
  }
  Place toward(Place other, double share) const {
    return share >= 1 ? other : Place{x + (other.x - x) * share, y + (other.y - y) * share};
  }
};

/// A force or collider that the game has put into the world.
struct Fixture {
  std::variant<std::monostate, Vortex, Attractor, Collider> thing{};  ///< Nothing while the slot is free.
  Place place{};
  uint32_t generation = 0;
  uint32_t jumps = 0;  ///< Counts the times that it was put somewhere without sweeping the way there.
};

struct Surroundings {
  std::vector<Fixture> fixtures;
  Parallel parallel;
  size_t budget = kDefaultParticleBudget;
  size_t load = 0;    ///< What all effects together count for against the budget.
  uint64_t shed = 0;  ///< Births refused for lack of budget.
  uint64_t ticks_run = 0;
  /// Frees up to `wanted` of the budget from effects of lower priority, and returns how much. May be empty.
  std::function<size_t(int priority, size_t wanted)> make_room;
  std::vector<mote_event> events;
  /// If a tool gives this an entry for each emitter, ticks add to them the seconds that they take.
  std::vector<double> step_seconds;

  // Scratch space, kept so that a warm world allocates nothing.
  struct Stirrer {
    size_t emitter;
    Vortex vortex;  ///< In its own pool's space.
  };
  std::vector<Stirrer> stirrers;
  Field field;
  Crowd crowd;
};

/// Puts the budget's counts back as they were, unless they are kept.
class BudgetCheckpoint {
 public:
  explicit BudgetCheckpoint(Surroundings& world) : world_(world), load_(world.load), shed_(world.shed) {}
  BudgetCheckpoint(const BudgetCheckpoint&) = delete;
  BudgetCheckpoint& operator=(const BudgetCheckpoint&) = delete;

  ~BudgetCheckpoint() {
    world_.load = load_;
    world_.shed = shed_;
  }

  void keep() {
    load_ = world_.load;
    shed_ = world_.shed;
  }

 private:
  Surroundings& world_;
  size_t load_;
  uint64_t shed_;
};

}  // namespace mote
