// What particles set off: sub-emitters, and events for the game.
#include "core/sim/appearance.h"
#include "core/sim/deaths.h"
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

/// Inspects parents a block at a time, and only when one of them hands its appearance down.
class Parents {
 public:
  explicit Parents(const EmitterView& view) : view_(view) {}

  void hand_down(const Link& link, size_t row, Newborn& newborn) {
    if (!link.inherit_color && !link.inherit_size) return;
    if (first_ == SIZE_MAX || row >= first_ + Appearances::kBlock) inspect(view_, first_ = row, block_);
    const size_t i = row - first_;
    if (link.inherit_color) newborn.tint = pack_color({block_.r[i], block_.g[i], block_.b[i], 255});
    if (link.inherit_size)
      newborn.size = std::min(std::abs(block_.width[i] / view_.pool->at(kScale, row)) / 100, 1e4f);
  }

 private:
  EmitterView view_;
  Appearances block_;
  size_t first_ = SIZE_MAX;
};

/// Of a number that is not negative. It runs for every parent, and std::ceil is slow without SSE4.
double rounded_up(double number) {
  const auto whole = static_cast<int64_t>(number);
  return static_cast<double>(whole + (static_cast<double>(whole) < number ? 1 : 0));
}

template <class Visit>
void for_each_triggered(const Pool& pool, Trigger trigger, Visit visit) {
  constexpr size_t kBlock = 256;
  std::array<uint32_t, kBlock + kMaxLanes> rows;
  for (size_t first = pool.begin; first < pool.end; first += kBlock) {
    const size_t count =
        find_triggered(pool, trigger, first, std::min(first + kBlock, pool.end), rows.data());
    for (size_t i = 0; i < count; ++i) visit(rows[i]);
  }
}

}  // namespace

void Tick::spawn(size_t parent, size_t link_index) {
  const Link& link = state_.program(parent).links[link_index];
  const size_t child = link.target;
  const Pool& pool = pool_of(parent);
  const Happenings happenings(pool);
  const Transform across =
      is_local(parent) == is_local(child) ? Transform{} : anchor_to_pool(child) * pool_to_anchor(parent);
  const uint32_t link_key = hash(hash(state_.key(child), static_cast<uint32_t>(link_index)), tick_key());
  // Fewer parents already mean fewer children.
  const float kept = std::min(state_.quality(child) / state_.quality(parent), 1.0f);
  const double per_tick = static_cast<double>(link.rate * kept) / kTickRate;
  Parents parents({&state_.program(parent), &state_.numbers(parent), &pool});
  SpawnBatch births = batch_for(
      child, state_.program(child).births.schedule.at(state_.tick - state_.epoch, state_.key(child)));

  for_each_triggered(pool, link.on, [&](size_t row) {
    // Along a life, the n-th child comes n / rate after its parent's birth.
    const double flight = pool.flight(row);
    const double first = link.on == Trigger::kLife ? rounded_up(std::max(flight - 1, 0.0) * per_tick) : 0;
    const double due = std::min<double>(flight, pool.at(kLife, row)) * per_tick;
    if (link.on == Trigger::kLife && due <= first) return;
    const uint32_t base = hash(link_key, pool.bits_at(kId, row));
    const double wanted = link.on == Trigger::kLife
                              ? rounded_up(due) - first
                              : link.count.at(chance(base)) * kept + (kept < 1 ? chance(mix(base)) : 0.5);
    if (wanted < 1) return;

    Newborn newborn{0, 0, 0, across.point(happenings.where(link.on, row)),
                    across.vector(happenings.velocity(link.on, row)) * link.inherit_velocity};
    parents.hand_down(link, row, newborn);
    for (uint32_t i = 0, count = admit(births, static_cast<uint64_t>(wanted)); i < count; ++i) {
      newborn.id = hash(base, i);
      newborn.ordinal = static_cast<uint32_t>(first) + i;
      if (link.on == Trigger::kLife) {
        const auto age = static_cast<float>(flight - (first + i) / per_tick);
        newborn.age = age_within_tick(1 - age);
        newborn.position = across.point(happenings.before(row, age));
      }
      births.add(newborn);
    }
  });
  births.flush();
}

void Tick::report(size_t index) {
  const Program& program = state_.program(index);
  const Pool& pool = pool_of(index);
  const Happenings happenings(pool);
  const Transform to_anchor = pool_to_anchor(index);
  const auto add = [&](mote_event_kind kind, Trigger trigger, size_t row) {
    if (!happenings.happened(trigger, row)) return;
    const Vec2 place = to_anchor.point(happenings.where(trigger, row));
    const Vec2 velocity = to_anchor.vector(happenings.velocity(trigger, row)) * kTickRate;
    const float contact = pool.at(kContact, row);
    world_.events.push_back(
        {kind, state_.handle, program.name.c_str(),
         contact > 0 ? world_.field.surfaces[static_cast<size_t>(contact) - 1].id : MOTE_NO_COLLIDER,
         state_.anchor.x + place.x, state_.anchor.y + place.y, velocity.x, velocity.y});
  };
  for (size_t row = pool.begin; row < pool.end; ++row) {
    if (program.reports_hits) add(MOTE_EVENT_COLLISION, Trigger::kCollision, row);
    if (program.reports_deaths) add(MOTE_EVENT_DEATH, Trigger::kDeath, row);
  }
}

}  // namespace mote
