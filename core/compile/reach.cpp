#include "core/compile/reach.h"

#include <utility>

#include "core/compile/channels.h"

namespace mote {
namespace {

/// The fastest that noise of strength 1 flows along an axis, with the worst gradients at all four corners.
constexpr double kFastestNoise = 5.5;

double radius_of(const Box& box) {
  const double x = std::max(-box.left, box.right);
  const double y = std::max(-box.top, box.bottom);
  return std::sqrt(x * x + y * y);
}

/// From the origin to a vector times any factor up to `most`.
Box ray(Vec2 vector, double most) {
  return Box::around({}).with({vector.x * most, vector.y * most, vector.x * most, vector.y * most});
}

/// What a parent hands down, at the most.
struct Inherited {
  Reach place{Box::around({}), Box::around({})};
  double speed = 0;
  double size = 1;
};

/// The bounds of one emitter's particles, in pixels and seconds.
class Flight {
 public:
  Flight(const CompiledEffect& effect, const Program& program, const Inherited& inherited)
      : program_(program), numbers_(program.numbers), motion_(program.motion) {
    const double pace = program.channels[Q::kSpeed].over_life.magnitude();
    const double gravity = most(numbers_.gravity);
    double pull = most(Q::kRadial) + most(Q::kTangential);
    for (const Force& force : effect.forces) {
      if ((force.group & motion_.groups) == 0) continue;
      pull += std::abs(force.strength);
      is_unknown |= force.kind == Force::kVortex;
    }
    // The ramp of the shortest life is at its steepest, and may run a tick past its end.
    const double launch = most(Q::kSpeed);
    const double across = program.channels[Q::kDistance].has_end ? 2 * most(Q::kDistance) : 0;
    const double overshoot = (program.channels[Q::kSpeed].has_end ? 6 * launch : 0) + gravity * life_;
    const double fall = life_ * life_ / 2 * (program.style.extras.head_start ? 2 : 1) * pace;
    const double currents = (most(Q::kDriftX) + most(Q::kDriftY) + kFastestNoise * most(Q::kNoise));
    acceleration = gravity + pull + 2 * launch * kTickRate;

    Box turning = launch_box(launch * coasting() * pace)
                      .grown((inherited.speed * coasting() + 3 * across + overshoot * kTickSeconds) * pace +
                             pull * fall);
    Box upright = (ray(numbers_.gravity, largest_factor(program, numbers_.gravity) * fall) +
                   ray(numbers_.wind, largest_factor(program, numbers_.wind) * life_))
                      .grown(currents * life_);
    turning = turning.grown(birth_radius());
    if (loses_direction()) {
      turning = Box::around({}, radius_of(turning) + radius_of(upright) + life_);
      upright = Box::around({});
    }
    if (program.is_local) turning = turning + std::exchange(upright, Box::around({}));
    const double offset = largest_factor(program, numbers_.offset);
    place = {inherited.place.turning + turning +
                 (has_track(program, numbers_.offset) ? ray(numbers_.offset, offset)
                                                      : Box::around(numbers_.offset)),
             inherited.place.upright + upright,
             inherited.place.collisions + (program.collisions.groups != 0 ? 1 : 0)};
    speed =
        (3 * launch + inherited.speed + across * kTickRate + (gravity + pull) * life_) * std::max(pace, 1.0) +
        most(numbers_.wind) + 2 * currents + most(Q::kOrbit) / 57 * radius_of(turning) + 1;
    size = inherited.size * std::max(most(Q::kWidth), program.style.has_height ? most(Q::kHeight) : 0);
    // What is spread over the rest of a life can be very fast, and a start age then multiplies it.
    is_unknown |= program.style.extras.head_start &&
                  (program.channels[Q::kDistance].has_end || program.channels[Q::kSpeed].has_end);
    is_unknown |= program.collisions.with_each_other || motion_.vortex || !motion_.sway.empty();
  }

  /// The largest that a sprite's longer side gets.
  double side() const {
    double unit = 0;
    for (const auto* units : {&program_.style.frames.widths, &program_.style.frames.heights}) {
      for (const float each : *units) unit = std::max<double>(unit, std::abs(each));
    }
    return size * unit;
  }

  double stretched_side() const {
    return side() + numbers_.stretch * largest_factor(program_, numbers_.stretch) * speed;
  }

  /// How far what is drawn reaches from a particle's path.
  double drawn_radius() const {
    const Vec2 pivot = program_.style.pivot;
    const double corner = length({std::abs(pivot.x - 0.5f) + 0.5f, std::abs(pivot.y - 0.5f) + 0.5f});
    return std::max(stretched_side() * corner, side() * most(Q::kTrailWidth) / 2);
  }

  Reach place;
  double speed = 0;
  double acceleration = 0;
  double size = 0;
  bool is_unknown = false;

 private:
  using Q = Quantity;

  static double magnitude(Range range) { return std::max(std::abs(range.from), std::abs(range.to)); }
  double most(const Vec2& vector) const { return length(vector) * largest_factor(program_, vector); }

  /// Over life and over time as well, but for the speed's curve over life, which multiplies more than that.
  double most(Quantity quantity) const {
    const Channel& channel = program_.channels[quantity];
    const Ends& ends = numbers_.ends[quantity];
    const double start = magnitude(ends.start) * largest_factor(program_, ends.start);
    const double end = channel.has_end ? magnitude(ends.end) * largest_factor(program_, ends.end) +
                                             (channel.is_relative ? start : 0)
                                       : 0;
    const double beyond =
        channel.ease.empty() ? 0 : std::max({channel.ease.ceiling - 1, -channel.ease.floor, 0.0f});
    return (std::max(start, end) + beyond * (start + end)) * channel.over_time.magnitude() *
           (quantity == Q::kSpeed ? 1 : channel.over_life.magnitude());
  }

  /// For how long, in effect, a speed is kept up against the drag.
  double coasting() const {
    const Range& drag = numbers_.ends[Q::kDrag].start;
    if (drag.low() <= 0 || has_track(program_, drag) || program_.style.extras.head_start) return life_;
    return std::min(life_, 1 / static_cast<double>(drag.low()) + 2 * kTickSeconds);
  }

  bool loses_direction() const {
    const Spline& pace = program_.channels[Q::kSpeed].over_life;
    return most(Q::kOrbit) > 0 || program_.collisions.response != Response::kNone ||
           program_.channels[Q::kDirection].has_end || pace.floor < 0;
  }

  /// The directions of launch, out to that distance.
  Box launch_box(double distance) const {
    const Channel& channel = program_.channels[Q::kSpeed];
    const Ends& speeds = numbers_.ends[Q::kSpeed];
    const Range angles = numbers_.ends[Q::kDirection].start;
    if (program_.region.outwards != 0 || !program_.channels[Q::kDirection].over_time.empty() ||
        !channel.ease.empty() ||
        std::min({speeds.start.low(), speeds.end.low(), channel.over_time.floor}) < 0 ||
        angles.high() - angles.low() >= 360)
      return Box::around({}, distance);
    Box box = ray(unit_vector(-angles.from), distance).with(ray(unit_vector(-angles.to), distance));
    for (auto quarter = static_cast<int>(std::ceil(angles.low() / 90));
         quarter * 90 < static_cast<double>(angles.high()); ++quarter)
      box = box.with(ray(unit_vector(static_cast<float>(quarter % 4 * -90)), distance));
    return box;
  }

  double birth_radius() const {
    const Region& region = program_.region;
    double radius = 0;
    if (region.kind == Region::kLine) radius = region.length / 2;
    if (region.kind == Region::kBox || region.kind == Region::kEllipse)
      radius = most(numbers_.shape_size) / 2;
    if (region.kind == Region::kDisc || region.kind == Region::kRim) {
      radius = std::max(numbers_.radius * largest_factor(program_, numbers_.radius),
                        numbers_.inner_radius * largest_factor(program_, numbers_.inner_radius)) *
               std::max(region.squash, 1.0f);
    }
    const ShapeTable& table = region.table;
    for (size_t i = 0; i < table.corner_x.size(); ++i) {
      const Vec2 corner{table.corner_x[i], table.corner_y[i]};
      const Vec2 along{table.along_x[i], table.along_y[i]};
      radius = std::max<double>(radius, std::max(length(corner), length(corner + along)) +
                                            length({table.across_x[i], table.across_y[i]}));
    }
    return radius * std::max(most(Q::kShapeWidth), most(Q::kShapeHeight)) + length(region.scatter) / 2 +
           most(Q::kDistance);
  }

  const Program& program_;
  const Numbers& numbers_;
  const Motion& motion_;
  const double life_ = (program_.longest_life + 2) * kTickSeconds;
};

}  // namespace

void find_reach(CompiledEffect& compiled) {
  constexpr double kFarthest = 1e7;
  std::vector<Inherited> inherited(compiled.programs.size());
  Reach reach{Box::around({}), Box::around({})};
  bool is_known = true;
  for (const size_t i : compiled.order) {
    Program& program = compiled.programs[i];
    const Flight flight(compiled, program, inherited[i]);
    program.largest_size = static_cast<float>(std::min(flight.side(), kFarthest));
    program.motion.acceleration = static_cast<float>(std::min(flight.acceleration, 1e12));
    const Box drawn = flight.place.turning.grown(flight.drawn_radius());
    is_known =
        is_known && !flight.is_unknown && radius_of(drawn) + radius_of(flight.place.upright) < kFarthest;
    reach = {reach.turning.with(drawn), reach.upright.with(flight.place.upright),
             std::max(reach.collisions, flight.place.collisions)};
    for (const Link& link : program.links) {
      Inherited& child = inherited[link.target];
      child = {
          {child.place.turning.with(flight.place.turning), child.place.upright.with(flight.place.upright),
           std::max(child.place.collisions, flight.place.collisions)},
          std::min(std::max(child.speed, flight.speed * std::abs(link.inherit_velocity)), kFarthest),
          std::max(child.size, link.inherit_size ? std::min(flight.stretched_side() / 100, 1e4) : 1)};
    }
  }
  if (is_known) compiled.reach = reach;
}

}  // namespace mote
