// What particles set off: sub-emitters, and events for the game.
#include "core/sim/random.h"
#include "core/sim/tick.h"

namespace mote {
namespace {

/// The columns that tell what happened to each particle in the tick that has just moved it.
class Happenings {
 public:
  explicit Happenings(const Pool& pool)
      : pool_(pool), moves_(pool.stores(kMoveX) ? kMoveX : kVelocityX), hears_hits_(pool.stores(kHitX)) {}

  bool happened(Trigger trigger, size_t row) const {
    const float age = pool_.age(row);
    const float life = pool_.at(kLife, row);
    if (age - 1 >= life) return false;
    switch (trigger) {
      case Trigger::kBirth:
        return age < 1;
      case Trigger::kDeath:
        return age >= life;
      case Trigger::kCollision:
        return hears_hits_ && pool_.at(kContact, row) > 0;
      case Trigger::kLife:
        break;
    }
    return true;
  }

  Vec2 where(Trigger trigger, size_t row) const {
    if (trigger == Trigger::kCollision) return pair(kHitX, row);
    return trigger == Trigger::kBirth ? before(row, pool_.flight(row)) : pair(kX, row);
  }

  Vec2 before(size_t row, float ticks) const { return pair(kX, row) - pair(moves_, row) * ticks; }
  /// After a hit, the velocity that it left the particle with.
  Vec2 velocity(Trigger trigger, size_t row) const {
    return pair(trigger == Trigger::kCollision ? kVelocityX : moves_, row);
  }

 private:
  Vec2 pair(Column x, size_t row) const {
    return {pool_.at(x, row), pool_.at(static_cast<Column>(x + 1), row)};
  }

  const Pool& pool_;
  Column moves_;
  bool hears_hits_;
};

/// Looks at parents a block at a time, and only when one of them hands its looks down.
class ParentLooks {
 public:
  explicit ParentLooks(const Sight& sight) : sight_(sight) {}

  void hand_down(const Spawn& spawn, size_t row, Seed& seed) {
    if (!spawn.inherit_color && !spawn.inherit_size) return;
    if (first_ == SIZE_MAX || row >= first_ + Looks::kBlock) inspect(sight_, first_ = row, looks_);
    const size_t i = row - first_;
    if (spawn.inherit_color) seed.tint = pack_color({looks_.r[i], looks_.g[i], looks_.b[i], 255});
    if (spawn.inherit_size)
      seed.size = std::min(std::abs(looks_.width[i] / sight_.pool->at(kScale, row)) / 100, 1e4f);
  }

 private:
  Sight sight_;
  Looks looks_;
  size_t first_ = SIZE_MAX;
};

}  // namespace

void Tick::spawn(size_t parent, size_t spawn_index) {
  const Emitter& emitter = instance_.emitter(parent);
  const Spawn& link = emitter.spawns[spawn_index];
  const size_t child = compiled_.programs[parent].spawn_targets[spawn_index];
  const Pool& pool = instance_.emitters_[parent].pool;
  const Happenings happenings(pool);
  const Transform across =
      is_local(parent) == is_local(child) ? Transform{} : anchor_to_pool(child) * pool_to_anchor(parent);
  const uint32_t link_key = hash(hash(key(child), static_cast<uint32_t>(spawn_index)), tick_key());
  const double per_tick = static_cast<double>(link.rate) / kTickRate;
  ParentLooks looks({&emitter, &compiled_.programs[parent], &pool});
  Nursery births = nursery(child);

  for (size_t row = pool.begin; row < pool.end; ++row) {
    if (!happenings.happened(link.on, row)) continue;
    const uint32_t base = hash(link_key, pool.bits_at(kId, row));
    // Along a life, the n-th child comes n / rate after its parent's birth.
    const double flight = pool.flight(row);
    const double first = link.on == Trigger::kLife ? std::ceil(std::max(flight - 1, 0.0) * per_tick) : 0;
    const double wanted = link.on == Trigger::kLife
                              ? std::ceil(std::min<double>(flight, pool.at(kLife, row)) * per_tick) - first
                              : link.count.at(chance(base)) + 0.5;
    if (wanted < 1) continue;

    Seed seed{0, 0, 0, across.point(happenings.where(link.on, row)),
              across.vector(happenings.velocity(link.on, row)) * link.inherit_velocity};
    looks.hand_down(link, row, seed);
    for (uint32_t i = 0, count = static_cast<uint32_t>(admit(births, static_cast<uint64_t>(wanted)));
         i < count; ++i) {
      seed.id = hash(base, i);
      seed.ordinal = static_cast<uint32_t>(first) + i;
      if (link.on == Trigger::kLife) {
        const auto age = static_cast<float>(flight - (first + i) / per_tick);
        seed.age = age_within_tick(1 - age);
        seed.position = across.point(happenings.before(row, age));
      }
      births.add(seed);
    }
  }
  births.flush();
}

void Tick::report(size_t index) {
  const Events& wanted = instance_.emitter(index).events;
  const Pool& pool = instance_.emitters_[index].pool;
  const Happenings happenings(pool);
  const Transform to_anchor = pool_to_anchor(index);
  const auto add = [&](mote_event_kind kind, Trigger trigger, size_t row) {
    if (!happenings.happened(trigger, row)) return;
    const Vec2 place = to_anchor.point(happenings.where(trigger, row));
    const Vec2 velocity = to_anchor.vector(happenings.velocity(trigger, row)) * kTickRate;
    const float contact = pool.at(kContact, row);
    world_.events.push_back(
        {kind, instance_.handle_, compiled_.effect.emitters[index].name.c_str(),
         contact > 0 ? world_.field.surfaces[static_cast<size_t>(contact) - 1].id : MOTE_NO_COLLIDER,
         instance_.anchor_.x + place.x, instance_.anchor_.y + place.y, velocity.x, velocity.y});
  };
  for (size_t row = pool.begin; row < pool.end && (wanted.collision || wanted.death); ++row) {
    if (wanted.collision) add(MOTE_EVENT_COLLISION, Trigger::kCollision, row);
    if (wanted.death) add(MOTE_EVENT_DEATH, Trigger::kDeath, row);
  }
}

}  // namespace mote
