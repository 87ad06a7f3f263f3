#include "core/draw/trails.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/draw/trails.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/appearance-inl.h"
#include "core/sim/records-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {

/// Works on one vector of trails at a time: it traces their paths from the head, and then widens them from
/// the tail.
class TrailWriter {
 public:
  HWY_INLINE TrailWriter(const EmitterView& view, const Lens& lens, const mote_sprite& sprite)
      : appearance_(view),
        view_(view),
        pool_(*view.pool),
        program_(*view.program),
        lens_(lens),
        sprite_(sprite),
        ring_(pool_.layout().trail_slots),
        newest_ago_(static_cast<float>(pool_.ticks % program_.trail.interval)),
        newest_slot_(
            static_cast<float>(pool_.ticks / program_.trail.interval % static_cast<int64_t>(ring_))) {}

  HWY_INLINE void write(size_t row, Strips& strips) {
    const Ages ages(pool_.data(kBirth) + row, pool_.now());
    const float linger = pool_.layout().linger;
    const bool is_ribbon = program_.trail.is_ribbon;
    const V life = Input(pool_, kLife)[row];
    // The very test by which rows are dropped, so that it does not matter whether one has been yet.
    const V dead_for = pick(hn::And(first_lanes(pool_.end - row), ages.age < life + all(linger)),
                            ages.age - life, all(linger));
    const V tail = pick(dead_for < all(linger),
                        is_ribbon ? hn::Min(ages.flight, all(view_.back + linger)) : ages.flight, zero());
    const V head = hn::Max(hn::Floor(hn::Min(dead_for, all(linger))), all(view_.back));

    const Stage stage = appearance_.stage(row);
    // Lanes past the end may seem to be born in the future.
    const Paths paths =
        trace(row, appearance_.position(row, stage), head, tail, hn::Max(ages.flight, zero()));
    if (paths.count < 2) return;
    const Colors own = appearance_.color(row, stage);
    Colors color{clamp(own.r, 0, 255), clamp(own.g, 0, 255), clamp(own.b, 0, 255), clamp(own.a, 0, 255)};
    if (!is_ribbon && linger > 0)
      color.a = pick(dead_for > zero(),
                     color.a * clamp(all(4) * (all(1) - (dead_for - all(view_.back)) / all(linger)), 0, 1),
                     color.a);
    const V half_width = hn::Abs(appearance_.size(row, stage).y) *
                         all(view_.numbers->ends[Quantity::kTrailWidth].start.from / 2);
    write_strips(paths, half_width, color, strips);
  }

 private:
  /// More than the most slots that a trail can have, with its head.
  static constexpr size_t kMostPoints = 160;
  static constexpr int32_t kVertexFloats = sizeof(mote_vertex) / sizeof(float);

  /// One point of each trail.
  struct Point {
    V x, y;
    V before_x, before_y;  ///< Of the last point that was kept.
    V ago;                 ///< Ticks before the pool's `now`.
    Mask kept;             ///< False where that trail has no such point.
  };

  struct Paths {
    size_t count;  ///< Of points.
    Ints kept;     ///< How many of them each trail has.
    Pair end;
    V end_ago;
  };

  HWY_INLINE void put_point(size_t index, Pair position, Pair before, V ago, Mask kept) {
    Point& point = points_[index];
    point.x = position.x;
    point.y = position.y;
    point.before_x = before.x;
    point.before_y = before.y;
    point.ago = ago;
    point.kept = kept;
  }

  static HWY_INLINE Ints minus_ones(Mask mask) {
    return hn::BitCast(IntTag(), hn::VecFromMask(kFloats, mask));
  }

  HWY_INLINE Paths trace(size_t row, Pair head, V head_ago, V tail, V born) {
    const V slots = all(static_cast<float>(ring_));
    const V interval = all(static_cast<float>(program_.trail.interval));
    const V skipped = hn::Floor((hn::Floor(head_ago) - all(newest_ago_)) / interval) + all(1);
    V slot = all(newest_slot_) - skipped;
    slot = clamp(slot - slots * hn::Floor(slot / slots), 0, static_cast<float>(ring_ - 1));
    // Only trails whose particles have died are at other slots of their ring than the rest.
    const Mask has_path = head_ago < tail;
    const V common = hn::MaxOfLanes(kFloats, pick(has_path, slot, zero()));
    const bool is_even = !any(hn::And(has_path, slot != common));
    auto even_slot = static_cast<size_t>(hn::GetLane(common));
    slot = pick(has_path, slot, zero());

    V slot_ago = all(newest_ago_) + skipped * interval;
    const Pair birthplace = PairInput(pool_, kTrailStartX)[row];
    const PairInput past(pool_.past(0, 0) + row, pool_.past(0, 1) + row);
    const auto per_slot = static_cast<size_t>(2 * (past.y - past.x));
    const Transform to_world = view_.to_world;
    const bool is_reoriented = to_world.scale != 1 || to_world.degrees != 0;
    Paths paths{1, hn::Set(IntTag(), 1), head, head_ago};
    Pair last = head;
    V last_ago = head_ago;
    put_point(0, head, head, head_ago, first_lanes(kLanes));
    for (; paths.count < kMostPoints && any(last_ago < tail); ++paths.count) {
      const V ago = hn::Min(slot_ago, born);
      Pair next = pick(ago < born, is_even ? past[even_slot * per_slot] : at_own_slots(past, per_slot, slot),
                       birthplace);
      if (is_reoriented) next = on_axes(next, to_world.x_axis, to_world.y_axis);
      next = next + all(to_world.origin);
      const Mask goes_on = last_ago < tail;
      if (const Mask overshoots = hn::And(goes_on, ago > tail); any(overshoots))
        next = pick(overshoots,
                    last + (next - last) * ((tail - last_ago) / hn::Max(ago - last_ago, all(1e-6f))), next);
      // A point on top of the one before has no direction.
      const Pair step = next - paths.end;
      const Mask kept = hn::And(goes_on, dot(step, step) > all(1e-6f));
      last = next;
      last_ago = hn::Min(ago, tail);
      put_point(paths.count, next, paths.end, last_ago, kept);
      paths.kept = paths.kept - minus_ones(kept);
      paths.end = pick(kept, next, paths.end);
      paths.end_ago = pick(kept, last_ago, paths.end_ago);
      even_slot = (even_slot == 0 ? ring_ : even_slot) - 1;
      if (!is_even) slot = pick(slot == zero(), slots, slot) - all(1);
      slot_ago = slot_ago + interval;
    }
    return paths;
  }

  static HWY_INLINE Pair at_own_slots(PairInput past, size_t per_slot, V slot) {
    // A pool would need over 8 GiB for these to overflow; the budget is far below.
    const Ints index = hn::ConvertTo(IntTag(), slot) * hn::Set(IntTag(), static_cast<int32_t>(per_slot)) +
                       hn::Iota(IntTag(), 0);
    return {hn::GatherIndex(kFloats, past.x, index), hn::GatherIndex(kFloats, past.y, index)};
  }

  /// A strip has two vertices for each point, and its first and last again.
  HWY_INLINE void write_strips(const Paths& paths, V half_width, Colors color, Strips& strips) const {
    HWY_ALIGN int32_t sizes[kLanes], ends[kLanes];
    const auto is_drawn = paths.kept > hn::Set(IntTag(), 1);
    hn::Store(hn::IfThenElseZero(is_drawn, paths.kept + paths.kept + hn::Set(IntTag(), 2)), IntTag(), sizes);
    int32_t total = 0;
    for (size_t lane = 0; lane < kLanes; ++lane) ends[lane] = total += sizes[lane];
    // Points that are not kept land in two spare vertices after the strips.
    mote_vertex* out = strips.room_for(static_cast<size_t>(total) + 2);
    const Ints last = (hn::Load(IntTag(), ends) - hn::Set(IntTag(), 1)) * hn::Set(IntTag(), kVertexFloats);
    widen(paths, half_width, color, hn::RebindMask(kFloats, is_drawn), last, total * kVertexFloats,
          reinterpret_cast<float*>(out));
    for (size_t lane = 0; lane < kLanes; ++lane) {
      if (sizes[lane] == 0) continue;
      mote_vertex* end = out + ends[lane];
      end[-1] = end[-2];
      end[-sizes[lane]] = end[1 - sizes[lane]];
    }
    strips.end_at(out + total);
  }

  /// Writes each trail's vertices backwards from `cursor`, which counts floats from `out`.
  HWY_INLINE void widen(const Paths& paths, V half_width, Colors color, Mask is_drawn, Ints cursor,
                        int32_t spare, float* out) const {
    const V head_ago = points_[0].ago;
    const V per_tick = all(1) / hn::Max(paths.end_ago - head_ago, all(1e-6f));
    const V unit = all(1.0f / 255);
    color = {color.r * unit, color.g * unit, color.b * unit, color.a * unit};
    const Spline& taper = program_.channels[Quantity::kTrailWidth].over_life;
    V alongs[kMostPoints], colors[kMostPoints];
    for (size_t i = 0; i < paths.count; ++i) {
      alongs[i] = clamp((points_[i].ago - head_ago) * per_tick, 0, 1);
      const Colors own = value_of(program_.trail.color, alongs[i]);
      const Colors shade{own.r * color.r, own.g * color.g, own.b * color.b, own.a * color.a};
      colors[i] = from_bits(packed(program_.style.premultiplies ? premultiplied(shade) : shade));
    }
    V side_x[kMostPoints], side_y[kMostPoints];
    HWY_ALIGN int32_t offsets[kMostPoints * kLanes];
    Pair after = paths.end;
    for (size_t i = paths.count; i-- > 0;) {
      const Point& point = points_[i];
      const Pair forward = Pair{point.before_x, point.before_y} - after;
      after = pick(point.kept, Pair{point.x, point.y}, after);
      const V width = taper.empty() ? half_width : half_width * hn::Max(value_of(taper, alongs[i]), zero());
      const Pair side = perpendicular(forward) * (width / hn::Max(length_of(forward), all(1e-6f)));
      side_x[i] = side.x;
      side_y[i] = side.y;
      const auto is_written = hn::RebindMask(IntTag(), hn::And(is_drawn, point.kept));
      cursor = cursor - hn::IfThenElseZero(is_written, hn::Set(IntTag(), 2 * kVertexFloats));
      hn::Store(hn::IfThenElse(is_written, cursor, hn::Set(IntTag(), spare)), IntTag(), offsets + i * kLanes);
    }
    for (size_t i = 0; i < paths.count; ++i) {
      const Pair position{points_[i].x, points_[i].y};
      const Pair side{side_x[i], side_y[i]};
      const Pair left = (position - side - all(lens_.shift)) * all(lens_.zoom);
      const Pair right = (position + side - all(lens_.shift)) * all(lens_.zoom);
      const V u = lerp(all(sprite_.u1), all(sprite_.u0), alongs[i]);
      // Ten floats, as three records of which the last two overlap.
      store_records({left.x, left.y, u, all(sprite_.v0)}, out, offsets + i * kLanes);
      store_records({colors[i], right.x, right.y, u}, out + 4, offsets + i * kLanes);
      store_records({right.y, u, all(sprite_.v1), colors[i]}, out + 6, offsets + i * kLanes);
    }
  }

  const Appearance<true> appearance_;
  Point points_[kMostPoints];
  const EmitterView& view_;
  const Pool& pool_;
  const Program& program_;
  const Lens lens_;
  const mote_sprite sprite_;
  const size_t ring_;
  const float newest_ago_;
  const float newest_slot_;
};

HWY_FLATTEN void write_trail_rows(const EmitterView& view, const Lens& lens, const mote_sprite& sprite,
                                  Strips& strips) {
  TrailWriter writer(view, lens, sprite);
  for (size_t row = view.pool->begin; row < view.pool->end; row += kLanes) writer.write(row, strips);
}

}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

HWY_EXPORT(write_trail_rows);

void write_trails(const EmitterView& view, const Lens& lens, const mote_sprite& sprite, Strips& strips) {
  if (view.pool->rows() > 0) HWY_DYNAMIC_DISPATCH(write_trail_rows)(view, lens, sprite, strips);
}

}  // namespace mote
#endif
