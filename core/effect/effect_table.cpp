// The rows of the property table for an effect and for the small things that effects and emitters list.
#include "core/effect/property_limits.h"

namespace mote {
namespace {

constexpr PropertyInfo kPosition{.key = "position",
                                 .label = "Position",
                                 .unit = "px",
                                 .valid = kAnyAmount,
                                 .slider = {-400, 400},
                                 .help = "Its centre, from the effect's origin."};
constexpr PropertyInfo kGroup{.key = "group",
                              .label = "Group",
                              .valid = kGroupNumber,
                              .slider = kGroupNumber,
                              .help = "Emitters choose which groups act on them."};

template <ColliderShape Kind>
bool shape_is(const Collider& collider) {
  return collider.shape == Kind;
}

}  // namespace

// clang-format off
template <>
const Table<Effect>& table() {
  static const Table<Effect> rows{"effect", "Effect", "What a game plays by name.", {{"", "Effect", {
    {at<&Effect::name>, {.key = "name", .label = "Name", .role = Role::kName,
      .help = "What the game plays it by. Unique within its file."}},
    {at<&Effect::seed>, {.key = "seed", .label = "Seed", .valid = kAnyId, .slider = {0, 100},
      .help = "The random seed of the preview and the command line. Games take a fresh one unless they ask for this."}},
    {at<&Effect::prewarm>, {.key = "prewarm", .label = "Prewarm", .unit = "s", .valid = {0, 60}, .slider = {0, 10},
      .help = "The effect starts as if it had been running for this long."}},
    {at<&Effect::period>, {.key = "period", .label = "Seamless loop", .unit = "s", .valid = {0, 3600}, .slider = {0, 10},
      .help = "Once warm, it repeats exactly this often; 0 never. Rates and noise are rounded to fit."}},
    {at<&Effect::priority>, {.key = "priority", .label = "Priority", .valid = {-1000, 1000}, .slider = {-5, 5},
      .help = "When a game's particle budget is full, this effect takes the room of those with less."}},
  }}}};
  return rows;
}

template <>
const Table<Parameter>& table() {
  static const Table<Parameter> rows{"parameter", "Parameter", "A named dial that the game turns.", {{"", "Parameter", {
    {at<&Parameter::name>, {.key = "name", .label = "Name", .role = Role::kName, .help = "What the game and bindings call it."}},
    {at<&Parameter::value>, {.key = "value", .label = "Value", .valid = kFraction, .slider = kFraction,
      .help = "Its value until the game sets one."}},
  }}}};
  return rows;
}

template <>
const Table<Burst>& table() {
  static const Table<Burst> rows{"burst", "Burst", "Particles born all at once.", {{"", "Burst", {
    {at<&Burst::time>, {.key = "time", .label = "Time", .unit = "s", .valid = kAnyTime, .slider = {0, 5},
      .help = "When it fires, from the start of the emitter's life."}},
    {at<&Burst::count>, {.key = "count", .label = "Count", .valid = kAnyRate, .slider = {0, 500},
      .help = "How many particles, rounded to a whole number."}},
    {at<&Burst::times>, {.key = "times", .label = "Times", .valid = kPositiveAmount, .slider = {0, 20},
      .help = "How often it fires; 0 is for as long as the emitter lives."}},
    {at<&Burst::interval>, {.key = "interval", .label = "Interval", .unit = "s", .valid = kAnyTime, .slider = {0, 2},
      .help = "The time between firings, at least one tick."}, [](const Burst& burst) { return burst.times != 1; }},
  }}}};
  return rows;
}

template <>
const Table<Spawn>& table() {
  static const Table<Spawn> rows{"spawn", "Sub-emitter",
    "Makes particles of another emitter appear where this emitter's particles are.", {{"", "Sub-emitter", {
    {at<&Spawn::emitter>, {.key = "emitter", .label = "Emitter", .role = Role::kEmitterName,
      .help = "The emitter whose particles appear. Its own emission, if it has any, goes on as well."}},
    {at<&Spawn::on>, {.key = "on", .label = "On", .choices = "death birth collision life",
      .help = "When: as a particle dies, is born or hits a collider, or all along its life."}},
    {at<&Spawn::count>, {.key = "count", .label = "Count", .valid = kPositiveAmount, .slider = {0, 200},
      .help = "How many each time, rounded to a whole number."}, [](const Spawn& spawn) { return spawn.on != Trigger::kLife; }},
    {at<&Spawn::rate>, {.key = "rate", .label = "Rate", .unit = "/s", .valid = {0, 10'000}, .slider = {0, 200},
      .help = "How many each second, from each particle."}, [](const Spawn& spawn) { return spawn.on == Trigger::kLife; }},
    {at<&Spawn::inherit_velocity>, {.key = "inherit_velocity", .label = "Inherit velocity", .unit = "×", .valid = {-10, 10},
      .slider = {0, 1}, .help = "The fraction of the parent's velocity that they start with."}},
    {at<&Spawn::inherit_color>, {.key = "inherit_color", .label = "Inherit colour",
      .help = "Tints them with the parent's colour, but not its alpha."}},
    {at<&Spawn::inherit_size>, {.key = "inherit_size", .label = "Inherit size",
      .help = "Their sizes count as percent of the parent's width."}},
  }}}};
  return rows;
}

template <>
const Table<Binding>& table() {
  static const Table<Binding> rows{"bind", "Binding", "Lets a parameter multiply one of the emitter's properties.", {{"", "Binding", {
    {at<&Binding::parameter>, {.key = "parameter", .label = "Parameter", .role = Role::kParameterName,
      .help = "One of the effect's parameters."}},
    {at<&Binding::property>, {.key = "property", .label = "Property", .role = Role::kPropertyPath,
      .help = "The property, as element.attribute. Values set at birth change for new particles only."}},
    {at<&Binding::factor>, {.key = "factor", .label = "Factor", .unit = "×", .valid = kFactor, .slider = {0, 4},
      .help = "The factor when the parameter is 0, and when it is 1."}},
  }}}};
  return rows;
}

template <>
const Table<Vortex>& table() {
  static const Table<Vortex> rows{"vortex", "Vortex", "Swirls the particles that pass near it.", {{"", "Vortex", {
    {at<&Vortex::position>, kPosition},
    {at<&Vortex::speed>, {.key = "speed", .label = "Speed", .valid = {-1000, 1000}, .slider = {-30, 30},
      .help = "How hard it swirls, clockwise. At 0 it only holds particles back."}},
    {at<&Vortex::scale>, {.key = "scale", .label = "Scale", .unit = "px²", .valid = kPositiveAmount, .slider = {0, 1000},
      .help = "Its reach: it has half its strength at the square root of this."}},
    {at<&Vortex::hold>, {.key = "hold", .label = "Hold", .valid = kFraction, .slider = kFraction,
      .help = "How strongly it also holds back particles that try to pass. At 0 it only swirls."}},
    {at<&Vortex::group>, kGroup},
  }}}};
  return rows;
}

template <>
const Table<Attractor>& table() {
  static const Table<Attractor> rows{"attractor", "Attractor", "Pulls particles in, or pushes them away.", {{"", "Attractor", {
    {at<&Attractor::position>, kPosition},
    {at<&Attractor::strength>, {.key = "strength", .label = "Strength", .unit = "px/s²", .valid = kAnyAmount,
      .slider = {-3000, 3000}, .help = "Acceleration towards it; negative repels."}},
    {at<&Attractor::radius>, {.key = "radius", .label = "Reach", .unit = "px", .valid = kPositiveAmount, .slider = {0, 600},
      .help = "Its strength fades linearly to nothing at this distance; 0 is no fading."}},
    {at<&Attractor::kill_radius>, {.key = "kill_radius", .label = "Swallows within", .unit = "px", .valid = kPositiveAmount,
      .slider = {0, 100}, .help = "Particles that come this close die."}},
    {at<&Attractor::group>, kGroup},
  }}}};
  return rows;
}

template <>
const Table<Collider>& table() {
  using enum ColliderShape;
  static const Table<Collider> rows{"collider", "Collider", "An outline that particles cannot cross, from either side.",
    {{"", "Collider", {
    {at<&Collider::shape>, {.key = "shape", .label = "Shape", .choices = "line box circle polygon", .help = "Its outline."}},
    {at<&Collider::position>, kPosition},
    {at<&Collider::rotation>, {.key = "rotation", .label = "Rotation", .unit = "°", .valid = kAnyAmount, .slider = {-180, 180},
      .help = "Turns it clockwise."}, [](const Collider& collider) { return collider.shape != kCircle; }},
    {at<&Collider::length>, {.key = "length", .label = "Length", .unit = "px", .valid = kPositiveAmount, .slider = {0, 2000},
      .help = "Of the line, which is level and centred."}, shape_is<kLine>},
    {at<&Collider::size>, {.key = "size", .label = "Size", .unit = "px", .valid = kPositiveAmount, .slider = {0, 1000},
      .help = "Full width and height of the box."}, shape_is<kBox>},
    {at<&Collider::radius>, {.key = "radius", .label = "Radius", .unit = "px", .valid = kPositiveAmount, .slider = {0, 400},
      .help = "Of the circle."}, shape_is<kCircle>},
    {at<&Collider::points>, {.key = "points", .label = "Corners", .unit = "px", .valid = kAnyAmount, .slider = {-400, 400},
      .help = "The polygon's corners, in order."}, shape_is<kPolygon>},
    {at<&Collider::id>, {.key = "id", .label = "Event id", .valid = kAnyId, .slider = {0, 100},
      .help = "The number that collision events carry."}},
    {at<&Collider::group>, kGroup},
  }}}};
  return rows;
}
// clang-format on

}  // namespace mote
