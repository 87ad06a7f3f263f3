// The rows of the property table that belong to an emitter.
#include "core/effect/property_limits.h"

namespace mote {
namespace {

using E = Emitter;
using Rows = Section<Emitter>;

bool has_duration(const E& e) { return e.timing.duration > 0; }
bool has_extent(const E& e) { return e.shape.kind != ShapeKind::kPoint; }
template <ShapeKind... Kinds>
bool shape_is(const E& e) {
  return ((e.shape.kind == Kinds) || ...);
}
bool aims_by_angle(const E& e) { return e.launch.aim == Aim::kAngle; }
bool has_height(const E& e) { return e.sizing.separate_height; }
bool has_frames(const E& e) { return e.flipbook.columns * e.flipbook.rows > 1 || e.sprite.rects.size() > 1; }
bool is_animated(const E& e) { return has_frames(e) && plays_frames(e.flipbook); }
bool has_noise(const E& e) { return e.noise.strength != 0; }
bool emits_vortices(const E& e) { return e.stir.on; }
bool collides(const E& e) { return e.collision.response != Response::kNone; }
bool has_trail(const E& e) { return e.trail.kind != TrailKind::kNone; }

template <auto Part>
bool has_end(const E& e) {
  return (e.*Part).end.has_value();
}

// clang-format off
/// How the emitter's `Part` gets from its start to its end.
template <auto Part, class Type = std::remove_cvref_t<decltype(E{}.*Part)>>
Property<E> ease_of() {
  return {at<Part, &Type::ease>, {.key = "ease", .label = "Ease", .valid = {-100, 100}, .slider = kFraction, .rare = true,
    .help = "How far it is from start (0) to end (1) over a particle's life; linear if left out."}, has_end<Part>};
}

template <auto Part, class Type = std::remove_cvref_t<decltype(E{}.*Part)>>
Property<E> relative_of() {
  return {at<Part, &Type::relative>, {.key = "relative", .label = "End is relative", .rare = true,
    .help = "Adds the particle's start to its end."}, has_end<Part>};
}

Rows general() {
  return {"", "Emitter", {
    {at<&E::name>, {.key = "name", .label = "Name", .role = Role::kName,
      .help = "What sub-emitters and events call this emitter. Unique within its effect."}},
    {at<&E::id>, {.key = "id", .label = "Random id", .valid = kAnyId, .slider = {0, 100},
      .rare = true, .help = "Seeds this emitter's random values; 0 uses its name. Renaming sets it, so the look stays."}},
    {at<&E::offset>, {.key = "offset", .label = "Offset", .unit = "px", .valid = kAnyAmount, .slider = {-400, 400},
      .bindable = true, .help = "Where the emitter stands, from the effect's origin."}},
    {at<&E::layer>, {.key = "layer", .label = "Layer", .valid = {-1000, 1000}, .slider = {-5, 5},
      .help = "Higher layers are drawn on top, across all playing effects."}},
    {at<&E::space>, {.key = "space", .label = "Space", .choices = "world local",
      .help = "World leaves particles behind when the effect moves; local carries them along."}},
  }};
}

Rows timing() {
  return {"timing", "Timing", {
    {at<&E::timing, &Timing::delay>, {.key = "delay", .label = "Delay", .unit = "s", .valid = kAnyTime, .slider = {0, 5},
      .help = "How long the emitter waits before it starts."}},
    {at<&E::timing, &Timing::duration>, {.key = "duration", .label = "Emitter life", .unit = "s", .valid = kAnyTime,
      .slider = {0, 10}, .help = "How long it emits; 0 is for ever. Curves over time span this."}},
    {at<&E::timing, &Timing::loop>, {.key = "loop", .label = "Loop",
      .help = "Starts over when its life is up, bursts and curves included."}, has_duration},
    {at<&E::timing, &Timing::pause>, {.key = "pause", .label = "Pause", .unit = "s", .valid = kAnyTime, .slider = {0, 5},
      .help = "The rest between loops."}, [](const E& e) { return has_duration(e) && e.timing.loop; }},
    {at<&E::timing, &Timing::extra_wait>, {.key = "extra_wait", .label = "Extra wait", .unit = "s", .valid = kAnyTime,
      .slider = {0, 5}, .help = "A random time up to this is added to the delay and to each pause."}},
    {at<&E::timing, &Timing::extra_duration>, {.key = "extra_duration", .label = "Extra life", .unit = "s", .valid = kAnyTime,
      .slider = {0, 5}, .help = "A random time up to this is added to the emitter's life in each loop."}, has_duration},
  }};
}

Rows emission() {
  return {"emission", "Emission", {
    {at<&E::emission, &Emission::rate>, {.key = "rate", .label = "Rate", .unit = "/s", .valid = kAnyRate,
      .slider = {0, 1000}, .bindable = true, .help = "Particles per second, spread evenly in time and along the emitter's path."}},
    {at<&E::emission, &Emission::over_time>, {.key = "over_time", .label = "Rate over time", .unit = "×", .valid = kFactor,
      .slider = {0, 2}, .help = "Multiplies the rate over the emitter's life."}, has_duration},
    {at<&E::emission, &Emission::per_loop>, {.key = "per_loop", .label = "Rate per loop", .unit = "×", .valid = kFactor,
      .slider = {0, 2}, .rare = true, .help = "Multiplies the rate by one random value for each loop."}},
    {at<&E::emission, &Emission::on_tick>, {.key = "on_tick", .label = "No sub-frame", .rare = true,
      .help = "Without sub-frame emission, the particles of one tick all have the same age, so fast ones leave in ranks."}},
    {at<&E::emission, &Emission::wave>, {.key = "wave", .label = "Wave", .valid = {1, 1e6}, .slider = {1, 16}, .rare = true,
      .help = "How many particles each birth by rate or by distance makes at once."}},
    {at<&E::emission, &Emission::chance>, {.key = "chance", .label = "Probability", .valid = kFraction, .slider = kFraction, .rare = true,
      .help = "How likely each particle is to appear. Below 1 a stream is uneven."}},
    {at<&E::emission, &Emission::per_tick>, {.key = "per_tick", .label = "Per tick", .valid = kPositiveAmount,
      .slider = {0, 100}, .rare = true, .help = "Particles born together on every tick of 1/60 s."}},
    {at<&E::emission, &Emission::per_tick_extra>, {.key = "per_tick_extra", .label = "Extra per tick", .valid = kAnyAmount,
      .slider = {0, 100}, .bindable = true, .rare = true, .help = "A random value added to that on each tick; the fraction is dropped."}},
    {at<&E::emission, &Emission::per_distance>, {.key = "per_distance", .label = "Per distance", .unit = "/px",
      .valid = {0, 1000}, .slider = {0, 2}, .bindable = true, .help = "Particles per pixel that the effect moves."}},
    {at<&E::emission, &Emission::minimum>, {.key = "minimum", .label = "Minimum", .valid = kAnyRate, .slider = {0, 200}, .rare = true,
      .help = "While it emits, the dead are replaced at once, so that this many live."}},
    {at<&E::emission, &Emission::cap>, {.key = "cap", .label = "Cap", .valid = kAnyRate, .slider = {0, 2000},
      .help = "Births are refused while this many live; 0 is no cap."}},
  }};
}

Rows life() {
  return {"life", "Particle life", {
    {at<&E::life, &Life::seconds>, {.key = "seconds", .label = "Life", .unit = "s", .valid = {-kMaxSeconds, kMaxSeconds},
      .slider = {0, 5}, .bindable = true, .help = "How long a particle lives. A value of 0 or less makes no particle."}},
    {at<&E::life, &Life::over_time>, {.key = "over_time", .label = "Over time", .unit = "×", .valid = kFactor, .slider = {0, 2},
      .help = "Multiplies the life of new particles over the emitter's life."}, has_duration},
    {at<&E::life, &Life::start_age>, {.key = "start_age", .label = "Start age", .unit = "s", .valid = kAnyTime, .slider = {0, 1},
      .rare = true, .help = "A particle appears this far into its life, and as far along its way."}},
    {at<&E::life, &Life::start_age_over_time>, {.key = "start_age_over_time", .label = "Age over time", .unit = "×",
      .valid = kFactor, .slider = {0, 2}, .help = "Multiplies the start age over the emitter's life."},
      [](const E& e) { return has_duration(e) && e.life.start_age != 0; }},
    {at<&E::life, &Life::shared>, {.key = "shared", .label = "Same in a loop", .rare = true,
      .help = "All particles of a loop get the same random life and start age."}},
  }};
}

Rows shape() {
  using enum ShapeKind;
  return {"shape", "Shape", {
    {at<&E::shape, &Shape::kind>, {.key = "kind", .label = "Shape",
      .choices = "point line rectangle circle ellipse ring arc polygon image lines", .help = "Where particles are born."}},
    {at<&E::shape, &Shape::length>, {.key = "length", .label = "Length", .unit = "px", .valid = kPositiveAmount,
      .slider = {0, 1000}, .help = "Of the line, which is level and centred."}, shape_is<kLine>},
    {at<&E::shape, &Shape::size>, {.key = "size", .label = "Size", .unit = "px", .valid = kPositiveAmount, .slider = {0, 1000},
      .help = "Full width and height of the rectangle, ellipse or image."}, shape_is<kRectangle, kEllipse, kImage>},
    {at<&E::shape, &Shape::radius>, {.key = "radius", .label = "Radius", .unit = "px", .valid = kPositiveAmount,
      .slider = {0, 400}, .bindable = true, .help = "Of the circle, ring or arc."}, shape_is<kCircle, kRing, kArc>},
    {at<&E::shape, &Shape::inner_radius>, {.key = "inner_radius", .label = "Inner radius", .unit = "px", .valid = kPositiveAmount,
      .slider = {0, 400}, .bindable = true, .help = "Of the hole in the ring or arc."}, shape_is<kRing, kArc>},
    {at<&E::shape, &Shape::arc>, {.key = "arc", .label = "Arc", .unit = "°", .valid = kAnyAmount, .slider = {0, 360},
      .role = Role::kDirection, .help = "The directions that the arc spans."}, shape_is<kArc>},
    {at<&E::shape, &Shape::points>, {.key = "points", .label = "Corners", .unit = "px", .valid = kAnyAmount, .slider = {-400, 400},
      .help = "The polygon's corners, in order. It may be concave. Of lines, each two make one."}, shape_is<kPolygon, kLines>},
    {at<&E::shape, &Shape::image>, {.key = "image", .label = "Image", .role = Role::kImage,
      .help = "Particles are born on its pixels that are at least half opaque."}, shape_is<kImage>},
    {at<&E::shape, &Shape::rect>, {.key = "rect", .label = "Rectangle", .unit = "px", .valid = kAnyAmount, .role = Role::kOneRect,
      .help = "The part of that image to use; all of it if left out."}, shape_is<kImage>},
    {at<&E::shape, &Shape::rotation>, {.key = "rotation", .label = "Rotation", .unit = "°", .valid = kAnyAmount,
      .slider = {-180, 180}, .help = "Turns the shape clockwise."}, has_extent},
    {at<&E::shape, &Shape::edge>, {.key = "edge", .label = "Edge only",
      .help = "Uses the outline instead of the area; of a ring or arc, the outer rim."},
      [](const E& e) { return !shape_is<kPoint, kLine, kLines>(e); }},
    {at<&E::shape, &Shape::by_radius>, {.key = "by_radius", .label = "Denser inside",
      .help = "Makes every distance from the centre as likely, in place of every spot."},
      [](const E& e) { return shape_is<kCircle, kRing, kArc>(e) && !e.shape.edge; }},
    {at<&E::shape, &Shape::squash>, {.key = "squash", .label = "Squash", .unit = "×", .valid = {0, 1e4}, .slider = {0, 2},
      .help = "Multiplies the height, as if seen at a slant. Outward stays as it was."}, shape_is<kCircle, kRing, kArc>},
    {at<&E::shape, &Shape::scatter>, {.key = "scatter", .label = "Scatter", .unit = "px", .valid = kPositiveAmount,
      .slider = {0, 200}, .help = "Full width and height of a box within which each birth strays from the shape."}, has_extent},
    {at<&E::shape, &Shape::places>, {.key = "places", .label = "Even places", .valid = kPositiveAmount, .slider = {0, 64},
      .help = "Takes this many evenly spaced places in turn; 0 is random."}, has_extent},
    {at<&E::shape, &Shape::over_time>, {.key = "over_time", .label = "Over time", .unit = "×", .valid = kFactor, .slider = {0, 2},
      .help = "Scales the shape over the emitter's life."}, [](const E& e) { return has_extent(e) && has_duration(e); }},
    {at<&E::shape, &Shape::height_over_time>, {.key = "height_over_time", .label = "Height over time", .unit = "×", .valid = kFactor,
      .slider = {0, 2}, .rare = true, .help = "Scales the height in place of that."},
      [](const E& e) { return has_extent(e) && has_duration(e); }},
    {at<&E::shape, &Shape::per_loop>, {.key = "per_loop", .label = "Size per loop", .unit = "×", .valid = kFactor, .slider = {0, 2},
      .rare = true, .help = "Scales the shape by one random value for each loop."}, has_extent},
  }};
}

Rows launch() {
  return {"launch", "Launch", {
    {at<&E::launch, &Launch::aim>, {.key = "aim", .label = "Aim", .choices = "angle outward inward",
      .help = "Launches within an angle range, or away from or towards the shape's centre."}},
    {at<&E::launch, &Launch::angle>, {.key = "angle", .label = "Angle", .unit = "°", .valid = kAnyAmount, .slider = {0, 360},
      .role = Role::kDirection, .help = "The launch direction: 0 is right and 90 is up."}, aims_by_angle},
    {at<&E::launch, &Launch::spread>, {.key = "spread", .label = "Spread", .unit = "°", .valid = {0, 360}, .slider = {0, 360},
      .bindable = true, .help = "The full width of the scatter around outward or inward."},
      [](const E& e) { return !aims_by_angle(e); }},
    {at<&E::launch, &Launch::turn>, {.key = "turn", .label = "Turn", .unit = "°", .valid = kAnyAmount, .slider = {-180, 180},
      .help = "Added anticlockwise to outward or inward; 90 launches along the rim."}, [](const E& e) { return !aims_by_angle(e); }},
    {at<&E::launch, &Launch::directions>, {.key = "directions", .label = "Even directions", .valid = kPositiveAmount,
      .slider = {0, 64}, .help = "Takes this many evenly spaced directions in turn; 0 is random."}},
    {at<&E::launch, &Launch::over_time>, {.key = "over_time", .label = "Turn over time", .unit = "°", .valid = kAnyAmount,
      .slider = {-360, 360}, .neutral = 0, .help = "Added to the direction over the emitter's life."}, has_duration},
    {at<&E::launch, &Launch::inherit_velocity>, {.key = "inherit_velocity", .label = "Inherit velocity", .unit = "×",
      .valid = {-10, 10}, .slider = {0, 1}, .help = "The fraction of the effect's own velocity that a particle starts with."},
      [](const E& e) { return e.space == Space::kWorld; }},
    {at<&E::launch, &Launch::distance>, {.key = "distance", .label = "Start distance", .unit = "px", .valid = kAnyAmount,
      .slider = {0, 400}, .help = "How far along its direction a particle starts."}},
    {at<&E::launch, &Launch::end_distance>, {.key = "end_distance", .label = "End distance", .unit = "px", .valid = kAnyAmount,
      .slider = {0, 400}, .help = "Adds the speed that takes it to this distance by its death. With orbit, a spiral."}},
  }};
}

Rows speed() {
  return {"speed", "Speed", {
    {at<&E::speed, &Ramp::start>, {.key = "start", .label = "Start speed", .unit = "px/s", .valid = kAnyAmount,
      .slider = {0, 1000}, .bindable = true, .help = "Speed at birth, along the launch direction."}},
    {at<&E::speed, &Ramp::end>, {.key = "end", .label = "End speed", .unit = "px/s", .valid = kAnyAmount, .slider = {0, 1000},
      .bindable = true, .help = "Speed at death, a separate random value; as at birth if left out."}},
    ease_of<&E::speed>(),
    relative_of<&E::speed>(),
    {at<&E::speed, &Ramp::over_life>, {.key = "over_life", .label = "Over life", .unit = "×", .valid = {-100, 100},
      .slider = {0, 2}, .help = "Multiplies the velocity, with what forces have added, over a particle's life."}},
    {at<&E::speed, &Ramp::over_time>, {.key = "over_time", .label = "Over time", .unit = "×", .valid = {-100, 100},
      .slider = {0, 2}, .help = "Multiplies the speeds of new particles over the emitter's life."}, has_duration},
  }};
}

Rows steering() {
  return {"steering", "Steering", {
    {at<&E::steering, &Steering::end>, {.key = "end", .label = "End direction", .unit = "°", .valid = kAnyAmount, .slider = {0, 360},
      .help = "The direction that a particle has turned to by its death. Relative, unless it is aimed by angle."}},
    ease_of<&E::steering>(),
    relative_of<&E::steering>(),
    {at<&E::steering, &Steering::sway>, {.key = "sway", .label = "Sway", .unit = "px", .valid = kAnyAmount, .slider = {-100, 100},
      .neutral = 0, .help = "How far to the right of its course a particle is, by the distance that it has come."}},
    {at<&E::steering, &Steering::sway_length>, {.key = "sway_length", .label = "Sway length", .unit = "px", .valid = {1, 1e6},
      .slider = {10, 1000}, .help = "The distance that the sway curve spans."}, [](const E& e) { return !e.steering.sway.empty(); }},
  }};
}

template <auto Axis>
Rows drift(std::string_view element, std::string_view label) {
  return {element, label, {
    {at<Axis, &Ramp::start>, {.key = "start", .label = "Start drift", .unit = "px/s", .valid = kAnyAmount, .slider = {-400, 400},
      .help = "A velocity along this axis, added to the particle's own; random for each particle."}},
    {at<Axis, &Ramp::end>, {.key = "end", .label = "End drift", .unit = "px/s", .valid = kAnyAmount, .slider = {-400, 400},
      .help = "That velocity at death; as at birth if left out."}},
    ease_of<Axis>(),
    relative_of<Axis>(),
  }};
}

Rows size() {
  return {"size", "Size", {
    {at<&E::size, &Ramp::start>, {.key = "start", .label = "Start size", .unit = "px", .valid = kAnyAmount, .slider = {0, 400},
      .bindable = true, .help = "Width at birth. Below 0 nothing shows."}},
    {at<&E::size, &Ramp::end>, {.key = "end", .label = "End size", .unit = "px", .valid = kAnyAmount, .slider = {0, 400},
      .bindable = true, .help = "Width at death, a separate random value; as at birth if left out."}},
    ease_of<&E::size>(),
    relative_of<&E::size>(),
    {at<&E::size, &Ramp::over_life>, {.key = "over_life", .label = "Over life", .unit = "×", .valid = kFactor, .slider = {0, 2},
      .help = "Multiplies the size over a particle's life."}},
    {at<&E::size, &Ramp::over_time>, {.key = "over_time", .label = "Over time", .unit = "×", .valid = kFactor, .slider = {0, 2},
      .help = "Multiplies the sizes of new particles over the emitter's life."}, has_duration},
    {at<&E::sizing, &Sizing::mode>, {.key = "mode", .label = "Size means", .choices = "width square percent",
      .help = "Width keeps the sprite's proportions; square does not; percent is of the sprite's own size."}},
    {at<&E::sizing, &Sizing::between_draws>, {.key = "between_draws", .label = "Favour the middle",
      .help = "Picks the start size at random between two random values, which makes extremes rare."},
      [](const E& e) { return e.size.start.varies(); }},
    {at<&E::sizing, &Sizing::clamp_ends>, {.key = "clamp_ends", .label = "Clamp the ends", .rare = true,
      .help = "A start or end below 0 counts as 0, so the particle shows for all its life."}},
    {at<&E::sizing, &Sizing::each_frame>, {.key = "each_frame", .label = "Fit each frame", .rare = true,
      .help = "Gives every frame this size. Otherwise the largest has it, and the others are in proportion."}, has_frames},
    {at<&E::sizing, &Sizing::stretch>, {.key = "stretch", .label = "Stretch", .unit = "s", .valid = {0, 10}, .slider = {0, 0.2},
      .bindable = true, .help = "Adds the distance travelled in this time to the width. Best when facing travel."}},
  }};
}

Rows height() {
  return {"height", "Height", {
    {at<&E::sizing, &Sizing::separate_height>, {.key = "separate", .label = "Own height",
      .help = "Sets the height apart from the width."}},
    {at<&E::height, &Ramp::start>, {.key = "start", .label = "Start height", .unit = "px", .valid = kAnyAmount,
      .slider = {0, 400}, .bindable = true, .help = "Height at birth."}, has_height},
    {at<&E::height, &Ramp::end>, {.key = "end", .label = "End height", .unit = "px", .valid = kAnyAmount, .slider = {0, 400},
      .bindable = true, .help = "Height at death; as at birth if left out."}, has_height},
    ease_of<&E::height>(),
    relative_of<&E::height>(),
    {at<&E::height, &Ramp::over_life>, {.key = "over_life", .label = "Over life", .unit = "×", .valid = kFactor, .slider = {0, 2},
      .help = "Multiplies the height over a particle's life."}, has_height},
    {at<&E::height, &Ramp::over_time>, {.key = "over_time", .label = "Over time", .unit = "×", .valid = kFactor, .slider = {0, 2},
      .help = "Multiplies the heights of new particles over the emitter's life."},
      [](const E& e) { return has_height(e) && has_duration(e); }},
  }};
}

Rows rotation() {
  return {"rotation", "Rotation", {
    {at<&E::rotation, &Rotation::start>, {.key = "start", .label = "Start angle", .unit = "°", .valid = kAnyAmount,
      .slider = {-180, 180}, .help = "The sprite's clockwise angle at birth."}},
    {at<&E::rotation, &Rotation::end>, {.key = "end", .label = "End angle", .unit = "°", .valid = kAnyAmount,
      .slider = {-360, 360}, .help = "Its angle at death, spin aside, a separate random value; as at birth if left out."}},
    ease_of<&E::rotation>(),
    relative_of<&E::rotation>(),
    {at<&E::rotation, &Rotation::spin>, {.key = "spin", .label = "Spin", .unit = "°/s", .valid = kAnyAmount, .slider = {-720, 720},
      .bindable = true, .help = "How fast the sprite turns clockwise."}},
    {at<&E::rotation, &Rotation::acceleration>, {.key = "acceleration", .label = "Spin up", .unit = "°/s²", .valid = kAnyAmount,
      .slider = {-720, 720}, .rare = true, .help = "How fast the spin grows."}},
    {at<&E::rotation, &Rotation::over_life>, {.key = "over_life", .label = "Over life", .unit = "°", .valid = kAnyAmount,
      .slider = {-360, 360}, .neutral = 0, .help = "Added to the angle over a particle's life."}},
    {at<&E::rotation, &Rotation::face>, {.key = "face", .label = "Face", .choices = "none launch travel",
      .help = "Points the sprite's right side along its launch direction, as steered, or the way it is moving."}},
  }};
}

Rows color() {
  return {"color", "Colour", {
    {at<&E::color, &Coloring::over_life>, {.key = "over_life", .label = "Colour",
      .help = "Colour and alpha over a particle's life, multiplied with the sprite."}},
    {at<&E::color, &Coloring::opacity>, {.key = "opacity", .label = "Opacity", .unit = "×", .valid = kFraction, .slider = kFraction,
      .help = "Alpha keys of their own, multiplied with the colour's."}},
    {at<&E::color, &Coloring::palette>, {.key = "palette", .label = "Random tint",
      .help = "Each particle is tinted by a random point of this gradient."}},
  }};
}

Rows channels() {
  constexpr auto row = [](Access<E> access, std::string_view key, std::string_view label, std::string_view help) {
    return Property<E>{access, {.key = key, .label = label, .unit = "×", .valid = {-100, 100}, .slider = kFraction, .help = help}};
  };
  constexpr std::string_view kAtBirth = "Multiplies this channel at birth. Each is a separate random value, shown within 0 to 1.";
  constexpr std::string_view kAtDeath = "And at death, with a new random value; as at birth if left out.";
  return {"channels", "Random channels", {
    row(at<&E::channels, &Channels::red>, "red", "Red", kAtBirth),
    row(at<&E::channels, &Channels::end_red>, "end_red", "End red", kAtDeath),
    row(at<&E::channels, &Channels::green>, "green", "Green", kAtBirth),
    row(at<&E::channels, &Channels::end_green>, "end_green", "End green", kAtDeath),
    row(at<&E::channels, &Channels::blue>, "blue", "Blue", kAtBirth),
    row(at<&E::channels, &Channels::end_blue>, "end_blue", "End blue", kAtDeath),
    row(at<&E::channels, &Channels::alpha>, "alpha", "Alpha", kAtBirth),
    row(at<&E::channels, &Channels::end_alpha>, "end_alpha", "End alpha", kAtDeath),
    {at<&E::channels, &Channels::clamp_ends>, {.key = "clamp_ends", .label = "Clamp the ends",
      .help = "Brings both random values within 0 to 1 before it goes from one to the other."}},
  }};
}

Rows sprite() {
  constexpr std::string_view kFactors = "zero one source 1-source alpha 1-alpha behind 1-behind";
  constexpr auto is_custom = [](const E& e) { return e.sprite.blend == Blend::kCustom; };
  return {"sprite", "Sprite", {
    {at<&E::sprite, &Sprite::image>, {.key = "image", .label = "Image", .role = Role::kImage,
      .help = "The image file, relative to the effect file. Without one, a soft dot."}},
    {at<&E::sprite, &Sprite::rects>, {.key = "rect", .label = "Rectangle", .unit = "px", .valid = kAnyAmount,
      .help = "The sprite within the image; all of it if left out. Several are a flipbook's frames."}},
    {at<&E::sprite, &Sprite::blend>, {.key = "blend", .label = "Blend",
      .choices = "alpha add premultiplied multiply screen mod none custom",
      .help = "How it blends with the destination. Add glows; premultiplied is for images stored so; mod and none ignore alpha."}},
    {at<&E::sprite, &Sprite::source>, {.key = "source", .label = "Source factor", .choices = kFactors,
      .help = "What the sprite's colour is multiplied by."}, is_custom},
    {at<&E::sprite, &Sprite::destination>, {.key = "destination", .label = "Destination factor", .choices = kFactors,
      .help = "What the destination colour is multiplied by, before the two are added. The choices call that colour behind."}, is_custom},
    {at<&E::sprite, &Sprite::premultiply_image>, {.key = "premultiply_image", .label = "Premultiply image", .rare = true,
      .help = "Multiplies the image by its alpha on loading. With the premultiplied blend, no dark fringes."}},
    {at<&E::sprite, &Sprite::premultiply_color>, {.key = "premultiply_color", .label = "Premultiply colour",
      .help = "Multiplies the particle's colour by its alpha."}, is_custom},
    {at<&E::sprite, &Sprite::filter>, {.key = "filter", .label = "Filter", .choices = "smooth nearest",
      .help = "Nearest keeps pixel art crisp."}},
    {at<&E::sprite, &Sprite::pivot>, {.key = "pivot", .label = "Pivot", .valid = {-100, 100}, .slider = kFraction,
      .help = "The point that sits on the particle and that it turns around: 0 0 is top left, 1 1 bottom right."}},
    {at<&E::sprite, &Sprite::flip_x>, {.key = "flip_x", .label = "Flip x", .choices = "never always random",
      .help = "Mirrors the sprite left to right."}},
    {at<&E::sprite, &Sprite::flip_y>, {.key = "flip_y", .label = "Flip y", .choices = "never always random",
      .help = "Mirrors the sprite top to bottom."}},
    {at<&E::sprite, &Sprite::snap>, {.key = "snap", .label = "Snap to pixels",
      .help = "Rounds sizes and corners to whole pixels of the world."}},
    {at<&E::sprite, &Sprite::newest_behind>, {.key = "newest_behind", .label = "Newest behind",
      .help = "Draws new particles beneath the older ones."}},
    {at<&E::sprite, &Sprite::visible>, {.key = "visible", .label = "Visible",
      .help = "Off for particles that only carry a trail, a vortex or a sub-emitter."}},
  }};
}

Rows flipbook() {
  return {"flipbook", "Flipbook", {
    {at<&E::flipbook, &Flipbook::columns>, {.key = "columns", .label = "Columns", .valid = {1, 256}, .slider = {1, 16},
      .help = "Cuts the sprite's rectangle into this many frames across."}},
    {at<&E::flipbook, &Flipbook::rows>, {.key = "rows", .label = "Rows", .valid = {1, 256}, .slider = {1, 16},
      .help = "And this many down. Frames run in reading order."}},
    {at<&E::flipbook, &Flipbook::frames>, {.key = "frames", .label = "Frames", .valid = {0, kMaxListItems}, .slider = {0, 64},
      .help = "Uses only the first so many; 0 is all."}, has_frames},
    {at<&E::flipbook, &Flipbook::clips>, {.key = "clips", .label = "Clips", .valid = {1, kMaxListItems}, .slider = {1, 8},
      .help = "Divides the frames among this many animations. Each particle plays one of them."}, is_animated},
    {at<&E::flipbook, &Flipbook::play>, {.key = "play", .label = "Play", .choices = "once loop back_and_forth still in_turn",
      .help = "Once holds the last frame; still gives each particle one random frame, and in_turn the next one."}, has_frames},
    {at<&E::flipbook, &Flipbook::fps>, {.key = "fps", .label = "Frame rate", .unit = "/s", .valid = {0, 1000}, .slider = {0, 60},
      .help = "0 fits the animation to the particle's life."}, is_animated},
    {at<&E::flipbook, &Flipbook::random_start>, {.key = "random_start", .label = "Random start",
      .help = "Starts each particle on a random frame."}, is_animated},
    {at<&E::flipbook, &Flipbook::ends_particle>, {.key = "ends_particle", .label = "Ends particle",
      .help = "The particle lives exactly until its last frame is over."},
      [](const E& e) { return has_frames(e) && e.flipbook.play == Playback::kOnce && e.flipbook.fps > 0; }},
  }};
}

Rows forces() {
  return {"forces", "Forces", {
    {at<&E::forces, &Forces::gravity>, {.key = "gravity", .label = "Gravity", .unit = "px/s²", .valid = kAnyAmount,
      .slider = {-1000, 1000}, .bindable = true, .help = "A constant acceleration; positive y is down."}},
    {at<&E::forces, &Forces::wind>, {.key = "wind", .label = "Wind", .unit = "px/s", .valid = kAnyAmount, .slider = {-400, 400},
      .bindable = true, .help = "The air's velocity, added to each particle's own."}},
    {at<&E::forces, &Forces::drag>, {.key = "drag", .label = "Drag", .unit = "/s", .valid = {0, 1000}, .slider = {0, 10},
      .bindable = true, .help = "Speed falls by a factor of e this many times a second."}},
    {at<&E::forces, &Forces::radial>, {.key = "radial", .label = "Radial", .unit = "px/s²", .valid = kAnyAmount,
      .slider = {-1000, 1000}, .bindable = true, .help = "Acceleration away from where the emitter stood at birth."}},
    {at<&E::forces, &Forces::tangential>, {.key = "tangential", .label = "Tangential", .unit = "px/s²", .valid = kAnyAmount,
      .slider = {-1000, 1000}, .bindable = true, .help = "Acceleration clockwise around that point."}},
    {at<&E::forces, &Forces::orbit>, {.key = "orbit", .label = "Orbit", .unit = "°/s", .valid = {-10'000, 10'000},
      .slider = {-360, 360}, .bindable = true, .help = "Carries particles, and their velocity, clockwise around that point."}},
    {at<&E::forces, &Forces::speed_limit>, {.key = "speed_limit", .label = "Speed limit", .unit = "px/s", .valid = kPositiveAmount,
      .slider = {0, 1000}, .help = "Forces make a particle no faster than this; 0 is no limit."}},
    {at<&E::forces, &Forces::true_arc>, {.key = "true_arc", .label = "True arc", .rare = true,
      .help = "Falls along the exact parabola. Otherwise half a tick ahead of it, as in most engines."}},
    {at<&E::forces, &Forces::groups>, {.key = "groups", .label = "Feels groups",
      .help = "The groups of vortices and attractors that act on this emitter."}},
  }};
}

Rows noise() {
  return {"noise", "Noise", {
    {at<&E::noise, &Noise::strength>, {.key = "strength", .label = "Strength", .unit = "px/s", .valid = kPositiveAmount,
      .slider = {0, 400}, .bindable = true, .help = "The typical speed of a swirling flow (Perlin curl noise) that carries particles."}},
    {at<&E::noise, &Noise::scale>, {.key = "scale", .label = "Scale", .unit = "px", .valid = {1, 1e6}, .slider = {5, 400},
      .help = "The size of one swirl."}, has_noise},
    {at<&E::noise, &Noise::churn>, {.key = "churn", .label = "Churn", .unit = "/s", .valid = {0, 30}, .slider = {0, 4},
      .help = "How often the flow changes completely and comes back."}, has_noise},
    {at<&E::noise, &Noise::scroll>, {.key = "scroll", .label = "Scroll", .unit = "px/s", .valid = kAnyAmount,
      .slider = {-400, 400}, .help = "Moves the pattern of swirls."}, has_noise},
    {at<&E::noise, &Noise::over_life>, {.key = "over_life", .label = "Over life", .unit = "×", .valid = kFactor, .slider = {0, 2},
      .help = "Multiplies the strength over a particle's life."}, has_noise},
  }};
}

Rows vortex_particles() {
  return {"stir", "Vortex particles", {
    {at<&E::stir, &Stir::on>, {.key = "on", .label = "Emit vortices",
      .help = "Makes each particle a vortex that acts on the effect's other emitters."}},
    {at<&E::stir, &Stir::speed>, {.key = "speed", .label = "Speed", .valid = {-1000, 1000}, .slider = {-2, 2},
      .help = "Each vortex's speed, clockwise."}, emits_vortices},
    {at<&E::stir, &Stir::scale>, {.key = "scale", .label = "Scale", .unit = "px²", .valid = kPositiveAmount, .slider = {0, 5000},
      .bindable = true, .help = "Each vortex's scale."}, emits_vortices},
    {at<&E::stir, &Stir::hold>, {.key = "hold", .label = "Hold", .valid = kFraction, .slider = kFraction,
      .help = "Each vortex's hold."}, emits_vortices},
    {at<&E::stir, &Stir::group>, {.key = "group", .label = "Group", .valid = kGroupNumber, .slider = kGroupNumber,
      .help = "The group of forces that these vortices belong to."}, emits_vortices},
  }};
}

Rows collision() {
  constexpr auto bounces = [](const E& e) { return e.collision.response == Response::kBounce; };
  return {"collision", "Collision", {
    {at<&E::collision, &Collision::response>, {.key = "response", .label = "On a hit", .choices = "none bounce stick die",
      .help = "What a particle does when it meets a collider."}},
    {at<&E::collision, &Collision::bounce>, {.key = "bounce", .label = "Bounce", .valid = kFraction, .slider = kFraction,
      .help = "The fraction of its speed into the surface that a particle leaves with."},
      [](const E& e) { return e.collision.response == Response::kBounce || e.collision.each_other; }},
    {at<&E::collision, &Collision::friction>, {.key = "friction", .label = "Friction", .valid = kFraction, .slider = kFraction,
      .help = "The fraction of its speed along the surface that a hit takes away."}, bounces},
    {at<&E::collision, &Collision::radius>, {.key = "radius", .label = "Radius", .unit = "px", .valid = {0, 10'000},
      .slider = {0, 50}, .help = "How far a particle's centre stays from what it hits."},
      [](const E& e) { return collides(e) || e.collision.each_other; }},
    {at<&E::collision, &Collision::groups>, {.key = "groups", .label = "Hits groups",
      .help = "The groups of colliders that this emitter meets."}, collides},
    {at<&E::collision, &Collision::each_other>, {.key = "each_other", .label = "Hit each other",
      .help = "This emitter's particles bounce off one another, as discs of that radius."}},
  }};
}

Rows trail() {
  return {"trail", "Trail", {
    {at<&E::trail, &Trail::kind>, {.key = "kind", .label = "Trail", .choices = "none ribbon trace",
      .help = "A ribbon follows its particle; a trace is the whole path, and stays."}},
    {at<&E::trail, &Trail::length>, {.key = "length", .label = "Length", .unit = "s", .valid = {0.01, 600}, .slider = {0.02, 2},
      .help = "How far back in time the ribbon reaches."}, [](const E& e) { return e.trail.kind == TrailKind::kRibbon; }},
    {at<&E::trail, &Trail::linger>, {.key = "linger", .label = "Linger", .unit = "s", .valid = {0, 3600}, .slider = {0, 10},
      .help = "How long the trace stays after its particle dies; it fades in the last quarter."},
      [](const E& e) { return e.trail.kind == TrailKind::kTrace; }},
    {at<&E::trail, &Trail::points>, {.key = "points", .label = "Points", .valid = {2, 128}, .slider = {2, 64},
      .help = "The most points along it; never more than one a tick."}, has_trail},
    {at<&E::trail, &Trail::width>, {.key = "width", .label = "Width", .unit = "×", .valid = kFactor, .slider = {0, 2},
      .bindable = true, .help = "As a multiple of the particle's size."}, has_trail},
    {at<&E::trail, &Trail::taper>, {.key = "taper", .label = "Taper", .unit = "×", .valid = kFactor, .slider = {0, 2},
      .help = "Multiplies the width from head to tail."}, has_trail},
    {at<&E::trail, &Trail::color>, {.key = "color", .label = "Colour",
      .help = "Multiplies the particle's colour from head to tail."}, has_trail},
    {at<&E::trail, &Trail::rect>, {.key = "rect", .label = "Rectangle", .unit = "px", .valid = kAnyAmount, .role = Role::kOneRect,
      .help = "The part of the sprite's image laid along it, head at the right; the sprite's middle column if left out."},
      has_trail},
  }};
}

Rows events() {
  return {"events", "Game events", {
    {at<&E::events, &Events::collision>, {.key = "collision", .label = "Report hits",
      .help = "Tells the game when a particle hits a collider."}, collides},
    {at<&E::events, &Events::death>, {.key = "death", .label = "Report deaths", .help = "Tells the game when a particle dies."}},
  }};
}
// clang-format on

}  // namespace

template <>
const Table<Emitter>& table() {
  static const Table<Emitter> rows{"emitter",
                                   "Emitter",
                                   "A source of particles.",
                                   {general(),
                                    timing(),
                                    emission(),
                                    life(),
                                    shape(),
                                    launch(),
                                    speed(),
                                    size(),
                                    height(),
                                    rotation(),
                                    color(),
                                    channels(),
                                    sprite(),
                                    flipbook(),
                                    forces(),
                                    steering(),
                                    drift<&E::drift_x>("drift_x", "Drift right"),
                                    drift<&E::drift_y>("drift_y", "Drift down"),
                                    noise(),
                                    vortex_particles(),
                                    collision(),
                                    trail(),
                                    events()}};
  return rows;
}

}  // namespace mote
