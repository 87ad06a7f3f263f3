#include "core/draw/trails.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/draw/trails.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/columns-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

/// Works on one vector of trails at a time, point by point from their heads.
class TrailWriter {
 public:
  HWY_INLINE TrailWriter(const Sight& sight, const Lens& lens, const mote_sprite& sprite)
      : sight_(sight),
        pool_(*sight.pool),
        program_(*sight.program),
        trail_(sight.emitter->trail),
        lens_(lens),
        sprite_(sprite) {}

  HWY_INLINE void write(size_t row, const Looks& looks, size_t i, Strips& strips) {
    const Ages ages(pool_.data(kBirth) + row, pool_.now());
    const float linger = pool_.layout.linger;
    const Mask exists = first_lanes(pool_.end - row);
    const V dead_for = pick(exists, ages.age - Input(pool_, kLife)[row], all(linger));
    Colors color{load(&looks.r[i]), load(&looks.g[i]), load(&looks.b[i]), load(&looks.a[i])};
    if (trail_.kind == TrailKind::kTrace && linger > 0)
      color.a = pick(dead_for > zero(),
                     color.a * clamp(all(4) * (all(1) - (dead_for - all(sight_.back)) / all(linger)), 0, 1),
                     color.a);
    V tail =
        trail_.kind == TrailKind::kRibbon ? hn::Min(ages.flight, all(sight_.back + linger)) : ages.flight;
    tail = pick(dead_for < all(linger), tail, zero());
    const V head = hn::Max(hn::Floor(hn::Min(dead_for, all(linger))), all(sight_.back));

    const size_t count = trace_paths(row, {load(&looks.x[i]), load(&looks.y[i])}, head, tail, ages.flight);
    if (count < 2) return;
    widen(count, hn::Abs(load(&looks.height[i])) * all(trail_.width / 2), color);
    mote_vertex* out = strips.room_for(kLanes * (2 * count + 4));
    for (size_t lane = 0; lane < kLanes; ++lane) out = write_strip(count, lane, out);
    strips.end_at(out);
  }

 private:
  /// More than the most slots that a trail can have, with its head.
  static constexpr size_t kMostPoints = 160;

  /// One point of each trail. widen() puts the strip's edges in place of the path.
  struct Points {
    HWY_ALIGN float x[kLanes], y[kLanes];                ///< Then the left edge.
    HWY_ALIGN float before_x[kLanes], before_y[kLanes];  ///< Of the last point kept; then the right edge.
    HWY_ALIGN float ago[kLanes];                         ///< Ticks before the pool's `now`; then u.
    HWY_ALIGN float color[kLanes];
    HWY_ALIGN uint32_t kept[kLanes];  ///< All ones, or 0 where that trail has no such point.
  };

  static HWY_INLINE void put_point(Points& point, Pair position, Pair before, V ago, Mask kept) {
    store(position.x, point.x);
    store(position.y, point.y);
    store(before.x, point.before_x);
    store(before.y, point.before_y);
    store(ago, point.ago);
    hn::Store(bits_of(hn::VecFromMask(kFloats, kept)), BitsTag(), point.kept);
  }

  /// Where each particle was at that slot of its ring.
  HWY_INLINE Pair past(size_t row, V slot) const {
    const float* x = pool_.past(0, 0) + row;
    const float* y = pool_.past(0, 1) + row;
    const auto per_slot = static_cast<size_t>(2 * (y - x));
    // Only trails whose particles have died are out of step with the others.
    if (const float first = hn::GetLane(slot); hn::AllTrue(kFloats, slot == all(first)))
      return {load(x + static_cast<size_t>(first) * per_slot),
              load(y + static_cast<size_t>(first) * per_slot)};
    HWY_ALIGN float slots[kLanes], xs[kLanes], ys[kLanes];
    store(slot, slots);
    for (size_t lane = 0; lane < kLanes; ++lane) {
      xs[lane] = x[static_cast<size_t>(slots[lane]) * per_slot + lane];
      ys[lane] = y[static_cast<size_t>(slots[lane]) * per_slot + lane];
    }
    return {load(xs), load(ys)};
  }

  /// Returns how many points it has filled.
  HWY_INLINE size_t trace_paths(size_t row, Pair head, V head_ago, V tail, V born) {
    const size_t ring = pool_.layout.trail_slots - 1;
    const V slots = all(static_cast<float>(ring));
    const V interval = all(static_cast<float>(program_.trail_interval));
    const V newest_ago = all(static_cast<float>(pool_.ticks % program_.trail_interval));
    const V skipped = hn::Floor((hn::Floor(head_ago) - newest_ago) / interval) + all(1);
    V slot =
        all(static_cast<float>(static_cast<size_t>(pool_.ticks / program_.trail_interval) % ring)) - skipped;
    slot = clamp(slot - slots * hn::Floor(slot / slots), 0, static_cast<float>(ring - 1));
    V slot_ago = newest_ago + skipped * interval;
    const Pair birthplace{load(pool_.past(ring, 0) + row), load(pool_.past(ring, 1) + row)};

    Pair last = head;
    V last_ago = last_kept_ago_ = head_ago;
    last_kept_ = head;
    put_point(points_[0], head, head, head_ago, first_lanes(kLanes));
    size_t count = 1;
    for (; count < kMostPoints && any(last_ago < tail); ++count) {
      const Transform& to_world = sight_.to_world;
      const V ago = hn::Min(slot_ago, born);
      Pair next = on_axes(pick(ago < born, past(row, slot), birthplace), to_world.x_axis, to_world.y_axis) +
                  all(to_world.origin);
      next = pick(ago > tail,
                  last + (next - last) * ((tail - last_ago) / hn::Max(ago - last_ago, all(1e-6f))), next);
      // A point on top of the one before has no direction.
      const Mask kept = hn::And(last_ago<tail, dot(next - last_kept_, next - last_kept_)> all(1e-6f));
      last = next;
      last_ago = hn::Min(ago, tail);
      put_point(points_[count], next, last_kept_, last_ago, kept);
      last_kept_ = pick(kept, next, last_kept_);
      last_kept_ago_ = pick(kept, last_ago, last_kept_ago_);
      slot = pick(slot == zero(), slots, slot) - all(1);
      slot_ago = slot_ago + interval;
    }
    return count;
  }

  HWY_INLINE void widen(size_t count, V half_width, Colors color) {
    const V head_ago = load(points_[0].ago);
    const V per_tick = all(1) / hn::Max(last_kept_ago_ - head_ago, all(1e-6f));
    const V unit = all(1.0f / 255);
    Pair after = last_kept_;
    for (size_t i = count; i-- > 0;) {
      Points& point = points_[i];
      const Pair position{load(point.x), load(point.y)};
      const Pair forward = Pair{load(point.before_x), load(point.before_y)} - after;
      const Mask kept = hn::MaskFromVec(from_bits(hn::Load(BitsTag(), point.kept)));
      after = pick(kept, position, after);
      const V along = clamp((load(point.ago) - head_ago) * per_tick, 0, 1);
      const V taper =
          program_.taper.empty() ? all(1) : hn::Max(value_of(program_.taper.pieces, along), zero());
      const Pair side =
          perpendicular(forward) * (half_width * taper / hn::Max(length_of(forward), all(1e-6f)));
      const auto on_screen = [&](Pair place)
                                 HWY_ATTR { return (place - all(lens_.shift)) * all(lens_.zoom); };
      put_point(point, on_screen(position - side), on_screen(position + side),
                lerp(all(sprite_.u1), all(sprite_.u0), along), kept);

      const Colors own = value_of(program_.trail_color.pieces, along);
      const Colors shade{own.r * (color.r * unit), own.g * (color.g * unit), own.b * (color.b * unit),
                         own.a * (color.a * unit)};
      store(from_bits(packed(premultiplies_color(sight_.emitter->sprite) ? premultiplied(shade) : shade)),
            point.color);
    }
  }

  HWY_INLINE mote_vertex* write_strip(size_t count, size_t lane, mote_vertex* start) const {
    const float top = sprite_.v0;
    const float bottom = sprite_.v1;
    mote_vertex* out = start + 1;
    for (const Points& point : std::span(points_.data(), count)) {
      const auto color = std::bit_cast<mote_color>(point.color[lane]);
      out[0] = {point.x[lane], point.y[lane], point.ago[lane], top, color};
      out[1] = {point.before_x[lane], point.before_y[lane], point.ago[lane], bottom, color};
      out += point.kept[lane] & 2;
    }
    if (out - start < 5) return start;
    *start = start[1];
    *out = out[-1];
    return out + 1;
  }

  std::array<Points, kMostPoints> points_;
  Pair last_kept_;
  V last_kept_ago_;
  const Sight& sight_;
  const Pool& pool_;
  const Program& program_;
  const Trail& trail_;
  const Lens lens_;
  const mote_sprite sprite_;
};

HWY_FLATTEN void write_trail_rows(const Sight& sight, const Lens& lens, const mote_sprite& sprite,
                                  Strips& strips) {
  const Pool& pool = *sight.pool;
  TrailWriter writer(sight, lens, sprite);
  Looks looks;
  for (size_t row = pool.begin; row < pool.end; row += kLanes) {
    const size_t i = (row - pool.begin) % Looks::kBlock;
    if (i == 0) inspect(sight, row, looks);
    writer.write(row, looks, i, strips);
  }
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(write_trail_rows);

void write_trails(const Sight& sight, const Lens& lens, const mote_sprite& sprite, Strips& strips) {
  if (sight.pool->rows() > 0) HWY_DYNAMIC_DISPATCH(write_trail_rows)(sight, lens, sprite, strips);
}

}  // namespace mote
#endif
