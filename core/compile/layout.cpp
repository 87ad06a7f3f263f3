#include "core/compile/layout.h"

#include "core/compile/channels.h"

namespace mote {
namespace {

class LayoutPlanner {
 public:
  LayoutPlanner(const CompiledEffect& effect, Influences influences, Program& program)
      : effect_(effect),
        influences_(influences),
        program_(program),
        numbers_(program.numbers),
        layout_(program.layout) {}

  void plan() {
    layout_.constants[kScale] = 1;
    layout_.constants[kTint] = std::bit_cast<float>(UINT32_MAX);
    layout_.in_order = !influences_.is_spawned && numbers_.per_distance == 0;
    store_if(true, kBirth);
    plan_life();
    plan_appearance();
    plan_steering();
    plan_forces();
    plan_collisions();
    plan_motion();
    note_extras();
  }

 private:
  using Q = Quantity;

  void plan_life() {
    const Range life = program_.life_in_ticks(numbers_);
    layout_.constants[kLife] = life.high() <= 0 ? kNeverBorn : life.from;
    store_if(life.varies() || changes(Q::kLife) || program_.births.chance < 1 ||
                 (program_.fixed_life > 0 && program_.style.frames.first == Frames::kRandom),
             kLife);
    store_if(!is_zero(Q::kStartAge), kHeadStart, kLife);
  }

  void plan_appearance() {
    const Style& style = program_.style;
    plan_channel(kWidth, Q::kWidth, 1, influences_.size);
    if (style.has_height) plan_channel(kHeight, Q::kHeight, 1, influences_.size);
    layout_.constants[kAngle] = numbers_.ends[Q::kAngle].start.from;
    store_if(numbers_.ends[Q::kAngle].start.varies() || style.face == Facing::kLaunch, kAngle);
    store_if(program_.channels[Q::kAngle].has_end, kTurn);
    plan_channel(kSpin, Q::kSpin, kTickSeconds);
    store_if(influences_.color, kTint);
    store_if(style.frames.count > 1 && (style.frames.first != Frames::kFirst || style.frames.has_clips),
             kFrame);
    store_if(style.flips_x || style.flips_y || style.varies_channels || !program_.links.empty(), kId);
    store_if(layout_.trail_slots > 0, kTrailStartX, kTrailStartY);
  }

  void plan_steering() {
    const Motion& motion = program_.motion;
    const Channel& speed = program_.channels[Q::kSpeed];
    const Ends& speeds = numbers_.ends[Q::kSpeed];
    store_if(motion.is_steered, kHeadingX, kHeadingY, kSpeed);
    store_if(motion.is_steered && speed.has_end, kEndSpeed);
    store_if(!motion.is_steered && speed.has_end &&
                 (speeds.start.varies() || speeds.end != speeds.start || speed.is_relative ||
                  has_track(program_, speeds)),
             kRampX, kRampY);
    store_if(program_.channels[Q::kDirection].has_end, kSteer);
    store_if(!motion.sway.empty(), kTravelled);
    plan_channel(kDriftX, Q::kDriftX, 1);
    plan_channel(kDriftY, Q::kDriftY, 1);
  }

  void plan_forces() {
    store_if(numbers_.ends[Q::kDrag].start.varies() || (!is_zero(Q::kDrag) && changes(Q::kDrag)),
             kDragFactor);
    plan_channel(kRadial, Q::kRadial, kTickSeconds * kTickSeconds);
    plan_channel(kTangential, Q::kTangential, kTickSeconds * kTickSeconds);
    plan_channel(kOrbit, Q::kOrbit, kTickSeconds);
    store_if(!is_zero(Q::kRadial) || !is_zero(Q::kTangential) || !is_zero(Q::kOrbit) || changes(Q::kOrbit),
             kOriginX, kOriginY);
    if (program_.motion.vortex) plan_channel(kVortexSpeed, Q::kVortexSpeed, 1);
    store_if(feels([](const Force& force) { return force.kill_radius > 0; }), kLife);
  }

  void plan_collisions() {
    const Response response = program_.collisions.response;
    const bool hits_heard =
        response != Response::kNone &&
        (program_.reports_hits || std::ranges::count(program_.links, Trigger::kCollision, &Link::on) > 0);
    store_if(hits_heard, kContact, kHitX, kHitY);
    store_if(response != Response::kNone && program_.reports_deaths, kContact);
    store_if(response == Response::kStick, kStuck);
    store_if(response == Response::kDie, kLife);
  }

  void plan_motion() {
    const Motion& motion = program_.motion;
    const bool is_carried =
        !program_.channels[Q::kSpeed].over_life.empty() || motion.is_steered || motion.drifts ||
        !is_zero(Q::kStartAge) || numbers_.wind != Vec2{} || !is_zero(Q::kOrbit) || !is_zero(Q::kNoise) ||
        program_.collisions.response != Response::kNone || influences_.vortex_particles ||
        layout_.trail_slots > 0 || feels([](const Force& force) { return force.kind == Force::kVortex; });
    store_if(is_carried, kMoveX, kMoveY);
    const bool forces_change = has_track(program_, numbers_.gravity) || has_track(program_, numbers_.wind) ||
                               changes(Q::kDrag) || changes(Q::kRadial) || changes(Q::kTangential);
    const bool is_ballistic =
        !is_carried && !forces_change && !program_.reports_deaths && program_.links.empty() &&
        !motion.vortex && !program_.collisions.with_each_other && motion.speed_limit == 0 &&
        is_zero(Q::kDrag) && !stores(kOriginX) && !feels([](const Force&) { return true; });
    layout_.stored |= is_ballistic ? kLaunchColumns : kMotionColumns;
  }

  void note_extras() {
    Style& style = program_.style;
    style.extras = {.head_start = stores(kHeadStart),
                    .size = style.has_height || numbers_.stretch > 0 ||
                            !program_.channels[Q::kWidth].ease.empty() || style.frames.widths.size() > 1 ||
                            style.flips_x || style.flips_y,
                    .angle = !program_.channels[Q::kAngle].over_life.empty() || stores(kTurn) ||
                             stores(kSteer) || style.spin_up != 0 || style.face == Facing::kTravel,
                    .color = style.varies_channels || stores(kTint)};
  }

  /// The end's column follows the start's.
  void plan_channel(Column column, Quantity quantity, float unit, bool differs_anyway = false) {
    const Channel& channel = program_.channels[quantity];
    const Ends& ends = numbers_.ends[quantity];
    const bool differs = differs_anyway || changes(quantity);
    layout_.constants[column] = std::max(ends.start.from, channel.least) * unit;
    store_if(differs || ends.start.varies(), column);
    if (!channel.has_end) return;
    layout_.constants[column + 1] = std::max(ends.end.from, channel.least) * unit;
    store_if(differs || ends.end.varies() || channel.is_relative, static_cast<Column>(column + 1));
  }

  template <class... Columns>
  void store_if(bool needed, Columns... columns) {
    if (needed) layout_.stored |= column_set(columns...);
  }

  template <class Test>
  bool feels(Test test) const {
    return std::ranges::any_of(effect_.forces, [&](const Force& force) {
      return (force.group & program_.motion.groups) != 0 && test(force);
    });
  }

  bool stores(Column column) const { return (layout_.stored & column_set(column)) != 0; }
  bool is_zero(Quantity quantity) const { return numbers_.ends[quantity].start == Range{}; }
  /// From one birth to another, at random aside.
  bool changes(Quantity quantity) const {
    return has_track(program_, numbers_.ends[quantity]) || !program_.channels[quantity].over_time.empty();
  }

  const CompiledEffect& effect_;
  Influences influences_;
  Program& program_;
  const Numbers& numbers_;
  PoolLayout& layout_;
};

}  // namespace

void plan_layout(const CompiledEffect& effect, Influences influences, Program& program) {
  LayoutPlanner(effect, influences, program).plan();
}

}  // namespace mote
