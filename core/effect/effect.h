// The effect model: plain values, safe to copy and compare. Units are pixels, seconds and degrees;
// y points down, direction 90 is up and rotation is clockwise. The property table explains each member.
#pragma once

#include <string>

#include "core/effect/choices.h"
#include "core/effect/values.h"

namespace mote {

/// Tells an item from all others in its open file, through any edit, so that a save knows which text is its
/// own. It is 0 until the editor gives one, is never stored, and plays no part in comparing values.
struct Uid {
  uint32_t value = 0;

  bool operator==(const Uid&) const { return true; }
};

struct Timing {
  float delay = 0;
  float duration = 0;
  bool loop = false;
  float pause = 0;
  float extra_wait = 0;
  float extra_duration = 0;

  bool operator==(const Timing&) const = default;
};

struct Emission {
  float rate = 0;
  Curve over_time{};
  Range per_loop = 1;
  bool on_tick = false;
  int wave = 1;
  float chance = 1;
  int per_tick = 0;
  Range per_tick_extra{};
  float per_distance = 0;
  int minimum = 0;
  int cap = 0;

  bool operator==(const Emission&) const = default;
};

struct Life {
  Range seconds = 1;
  Curve over_time{};
  Range start_age{};
  Curve start_age_over_time{};
  bool shared = false;

  bool operator==(const Life&) const = default;
};

struct Shape {
  ShapeKind kind = ShapeKind::kPoint;
  float length = 100;
  Vec2 size = {100, 50};
  float radius = 50;
  float inner_radius = 0;
  Range arc = {0, 180};
  Points points{};
  std::string image{};
  Rects rect{};
  float rotation = 0;
  bool edge = false;
  bool by_radius = false;
  float squash = 1;
  Vec2 scatter{};
  int places = 0;
  Curve over_time{};
  Curve height_over_time{};
  Range per_loop = 1;

  bool operator==(const Shape&) const = default;
};

struct Launch {
  Aim aim = Aim::kAngle;
  Range angle = {0, 360};
  float spread = 0;
  float turn = 0;
  int directions = 0;
  Curve over_time{};
  float inherit_velocity = 0;
  Range distance{};
  std::optional<Range> end_distance{};

  bool operator==(const Launch&) const = default;
};

/// Goes from one draw to another over a particle's life, times two curves.
struct Ramp {
  Range start{};
  std::optional<Range> end{};  ///< Absent: stays at the start.
  Curve ease{};                ///< How far along it is; empty for linearly.
  bool relative = false;       ///< Whether `end` counts from the start.
  Curve over_life{};
  Curve over_time{};

  bool operator==(const Ramp&) const = default;
};

struct Steering {
  std::optional<Range> end{};
  Curve ease{};
  bool relative = false;
  Curve sway{};
  float sway_length = 500;

  bool operator==(const Steering&) const = default;
};

struct Sizing {
  SizeMode mode = SizeMode::kWidth;
  bool between_draws = false;
  bool clamp_ends = false;
  bool each_frame = false;
  bool separate_height = false;
  float stretch = 0;

  bool operator==(const Sizing&) const = default;
};

struct Rotation {
  Range start{};
  std::optional<Range> end{};
  Curve ease{};
  bool relative = false;
  Range spin{};
  float acceleration = 0;
  Curve over_life{};
  Facing face = Facing::kNone;

  bool operator==(const Rotation&) const = default;
};

struct Coloring {
  Gradient over_life{};
  Curve opacity{};
  Gradient palette{};

  bool operator==(const Coloring&) const = default;
};

/// Factors of red, green, blue and alpha, each drawn on its own for birth and for death.
struct Channels {
  Range red = 1, green = 1, blue = 1, alpha = 1;
  std::optional<Range> end_red{}, end_green{}, end_blue{}, end_alpha{};
  bool clamp_ends = false;

  bool operator==(const Channels&) const = default;
};

struct Sprite {
  std::string image{};
  Rects rects{};
  Blend blend = Blend::kAlpha;
  BlendFactor source = BlendFactor::kOne;
  BlendFactor destination = BlendFactor::kOne;
  bool premultiply_image = false;
  bool premultiply_color = false;
  Filter filter = Filter::kSmooth;
  Vec2 pivot = {0.5f, 0.5f};
  Flip flip_x = Flip::kNever;
  Flip flip_y = Flip::kNever;
  bool snap = false;
  bool newest_behind = false;
  bool visible = true;

  bool operator==(const Sprite&) const = default;
};

struct Flipbook {
  int columns = 1;
  int rows = 1;
  int frames = 0;
  int clips = 1;
  Playback play = Playback::kOnce;
  float fps = 0;
  bool random_start = false;
  bool ends_particle = false;

  bool operator==(const Flipbook&) const = default;
};

/// Whether a particle goes through the frames, rather than keep one.
inline bool plays_frames(const Flipbook& flipbook) {
  return flipbook.play != Playback::kStill && flipbook.play != Playback::kInTurn;
}

struct Forces {
  Vec2 gravity{};
  Vec2 wind{};
  Range drag{};
  Range radial{};
  Range tangential{};
  Range orbit{};
  float speed_limit = 0;
  bool true_arc = false;
  Groups groups{};

  bool operator==(const Forces&) const = default;
};

struct Noise {
  float strength = 0;
  float scale = 100;
  float churn = 0.25f;
  Vec2 scroll{};
  Curve over_life{};

  bool operator==(const Noise&) const = default;
};

/// Makes each particle a vortex for the effect's other emitters.
struct Stir {
  bool on = false;
  Range speed = 0.2f;
  float scale = 1000;
  float hold = 0;
  int group = 1;

  bool operator==(const Stir&) const = default;
};

struct Collision {
  Response response = Response::kNone;
  float bounce = 0.5f;
  float friction = 0.1f;
  float radius = 0;
  Groups groups{};
  bool each_other = false;

  bool operator==(const Collision&) const = default;
};

struct Trail {
  TrailKind kind = TrailKind::kNone;
  float length = 0.3f;
  float linger = 1;
  int points = 16;
  float width = 1;
  Curve taper{};
  Gradient color{};
  Rects rect{};

  bool operator==(const Trail&) const = default;
};

struct Events {
  bool collision = false;
  bool death = false;

  bool operator==(const Events&) const = default;
};

struct Burst {
  float time = 0;
  Range count = 10;
  int times = 1;
  float interval = 0.1f;
  Uid uid{};

  bool operator==(const Burst&) const = default;
};

/// Makes particles of another emitter of the same effect appear where this emitter's particles are.
struct Spawn {
  std::string emitter{};
  Trigger on = Trigger::kDeath;
  Range count = 1;
  float rate = 20;
  float inherit_velocity = 0;
  bool inherit_color = false;
  bool inherit_size = false;
  Uid uid{};

  bool operator==(const Spawn&) const = default;
};

/// Multiplies a property by a factor that follows one of the effect's parameters.
struct Binding {
  std::string parameter{};
  std::string property{};
  Range factor = {0, 1};
  Uid uid{};

  bool operator==(const Binding&) const = default;
};

struct Emitter {
  std::string name = "emitter";
  int id = 0;
  Vec2 offset{};
  int layer = 0;
  Space space = Space::kWorld;
  Timing timing{};
  Emission emission{};
  Life life{};
  Shape shape{};
  Launch launch{};
  Ramp speed{};
  Steering steering{};
  Ramp drift_x{};
  Ramp drift_y{};
  Ramp size{.start = 16};
  Sizing sizing{};
  Ramp height{.start = 16};
  Rotation rotation{};
  Coloring color{};
  Channels channels{};
  Sprite sprite{};
  Flipbook flipbook{};
  Forces forces{};
  Noise noise{};
  Stir stir{};
  Collision collision{};
  Trail trail{};
  Events events{};
  std::vector<Burst> bursts{};
  std::vector<Spawn> spawns{};
  std::vector<Binding> bindings{};
  Uid uid{};

  bool operator==(const Emitter&) const = default;
};

struct Vortex {
  Vec2 position{};
  float speed = 10;
  float scale = 30;
  int group = 1;
  float hold = 1;
  Uid uid{};

  bool operator==(const Vortex&) const = default;
};

struct Attractor {
  Vec2 position{};
  float strength = 500;
  float radius = 0;
  float kill_radius = 0;
  int group = 1;
  Uid uid{};

  bool operator==(const Attractor&) const = default;
};

struct Collider {
  ColliderShape shape = ColliderShape::kLine;
  Vec2 position{};
  float rotation = 0;
  float length = 400;
  Vec2 size = {100, 50};
  float radius = 50;
  Points points{};
  int id = 0;
  int group = 1;
  Uid uid{};

  bool operator==(const Collider&) const = default;
};

struct Parameter {
  std::string name = "intensity";
  float value = 1;
  Uid uid{};

  bool operator==(const Parameter&) const = default;
};

struct Effect {
  std::string name = "effect";
  int seed = 0;
  float prewarm = 0;
  float period = 0;
  int priority = 0;
  std::vector<Parameter> parameters{};
  std::vector<Emitter> emitters{};
  std::vector<Vortex> vortices{};
  std::vector<Attractor> attractors{};
  std::vector<Collider> colliders{};
  Uid uid{};

  bool operator==(const Effect&) const = default;
};

using Effects = std::vector<Effect>;

/// The index of the item with that name, or -1.
template <class Named>
int index_of(const std::vector<Named>& items, std::string_view name) {
  const auto found = std::ranges::find(items, name, &Named::name);
  return found == items.end() ? -1 : static_cast<int>(found - items.begin());
}

/// What an emitter's random draws are keyed by: its `id`, or else a hash of its name. Never 0.
inline int identity(const Emitter& emitter) {
  if (emitter.id != 0) return emitter.id;
  uint32_t hash = 2166136261u;  // FNV-1a
  for (const char letter : emitter.name) hash = (hash ^ static_cast<uint8_t>(letter)) * 16777619u;
  return static_cast<int>(hash % 999'999'937u) + 1;
}

/// Calls `visit` with each image path that the effect holds, empty ones aside.
template <class SomeEffect, class Visit>
void for_each_image(SomeEffect& effect, Visit visit) {
  for (auto& emitter : effect.emitters) {
    if (!emitter.sprite.image.empty()) visit(emitter.sprite.image);
    if (!emitter.shape.image.empty()) visit(emitter.shape.image);
  }
}

}  // namespace mote
