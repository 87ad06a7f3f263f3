// An effect made ready to run. It is all that the simulation reads, and it never changes.
#pragma once

#include <string>

#include "core/effect/choices.h"
#include "core/effect/ticks.h"
#include "core/sim/channel.h"
#include "core/sim/forces.h"
#include "core/sim/pool.h"
#include "core/sim/schedule.h"
#include "core/sim/shape_table.h"

namespace mote {

/// What the schedule leaves to be said of births.
struct Births {
  Schedule schedule;
  uint32_t wave = 1;  ///< How many come together.
  int per_tick = 0;
  int minimum = 0;
  size_t cap = SIZE_MAX;
  float chance = 1;
  bool is_sub_frame = true;
  float inherit_velocity = 0;
};

/// Where particles are born, and which way they head.
struct Region {
  enum Kind : uint8_t { kNone, kPoint, kLine, kBox, kEllipse, kDisc, kRim, kTable };

  Kind kind = kNone;
  ShapeTable table;
  Range arc{0, 360};
  float length = 0;
  float squash = 1;
  bool is_even_by_radius = false;  ///< Of a disc; otherwise by area.
  std::optional<Vec2> turn;        ///< A unit vector.
  Vec2 scatter{};

  /// How births take turns among even places or directions, if `count` is above 0.
  struct Turns {
    enum Spacing : uint8_t { kOpen, kClosed, kCentred };

    uint32_t count = 0;
    Spacing spacing = kOpen;
  };
  Turns places;
  bool swaps_axes = false;  ///< Whether the places go outwards in turn, and round by the golden ratio.
  uint32_t directions = 0;
  float outwards = 0;  ///< 1 if directions count from outward, -1 from inward, and 0 from the right.
};

struct Motion {
  bool is_steered = false;  ///< Whether the launch velocity is worked out anew in every tick.
  bool drifts = false;
  bool needs_age = false;      ///< Whether any of its curves follows the particle's age.
  bool leads_gravity = false;  ///< Whether it starts half a step back, so that it follows the true parabola.
  uint8_t groups = 0;          ///< Of the forces that it feels.
  float speed_limit = 0;
  float acceleration = 0;   ///< No more than this, in px/s², from its own effect.
  std::vector<float> sway;  ///< Sampled evenly: such a curve has too many keys to try each.
  float sway_length = 1;
  float noise_scale = 1;
  float noise_churn = 0;
  Vec2 noise_scroll{};
  std::optional<Force>
      vortex;  ///< What each particle is to the other emitters, but for its place and numbers.
};

struct Collisions {
  Response response = Response::kNone;
  uint8_t groups = 0;  ///< Of the colliders that it hits.
  bool with_each_other = false;
  float bounce = 0;
  float friction = 0;
  float radius = 0;
};

struct Frames {
  enum First : uint8_t { kFirst, kRandom, kInTurn };

  uint32_t first_sprite = 0;
  uint32_t count = 1;
  First first = kFirst;
  Playback play = Playback::kStill;  ///< kStill for all that keep their first frame.
  float clip = 1;                    ///< How many one particle goes through.
  bool has_clips = false;
  float fps = 0;
  /// What size 1 comes to, for each frame; a single entry where all frames agree.
  std::vector<float> widths, heights;
};

/// Which parts of the appearance need more than most emitters do.
struct Extras {
  bool head_start = false;
  bool size = false;
  bool angle = false;
  bool color = false;
  bool reoriented = false;

  bool any() const { return head_start || size || angle || color; }
};

struct Style {
  ColorRamp color, palette;
  Frames frames;
  Extras extras;
  Facing face = Facing::kNone;
  float spin_up = 0;
  bool has_height = false;
  bool flips_x = false;  ///< At random.
  bool flips_y = false;
  bool varies_channels = false;
  bool premultiplies = false;
  bool snaps = false;
  bool is_visible = true;
  bool newest_behind = false;
  Vec2 pivot{};
  int layer = 0;
  uint32_t texture = 0;
  Blend blend = Blend::kAlpha;
  BlendFactor source{}, destination{};
};

struct TrailStyle {
  bool is_ribbon = false;  ///< Otherwise it is a trace of the whole path, if the layout has trail slots.
  int64_t interval = 1;    ///< Ticks between its points.
  uint32_t sprite = 0;
  ColorRamp color;
};

/// A sub-emitter.
struct Link {
  size_t target;
  Trigger on;
  Range count;
  float rate;
  float inherit_velocity;
  bool inherit_color;
  bool inherit_size;
};

/// One emitter.
struct Program {
  std::string name;
  uint32_t key = 0;
  bool is_local = false;
  bool reports_hits = false;
  bool reports_deaths = false;
  float fixed_life = 0;         ///< Ticks, where the flipbook ends the particle; otherwise 0.
  float longest_life = 0;       ///< Ticks.
  float most_alive = 0;         ///< While the effect stands still at its own rate.
  float most_spawned_load = 0;  ///< That one of its particles can set off in a tick.
  float least_quality = 1;      ///< It is thinned no further than this.
  float largest_size = 0;       ///< In px at scale 1, stretch aside.

  Numbers numbers{};
  std::vector<Track> tracks;
  PerQuantity<Channel> channels;
  Births births;
  Region region;
  Motion motion;
  Collisions collisions;
  Style style;
  TrailStyle trail;
  std::vector<Link> links;
  PoolLayout layout;

  /// What one row counts for against the particle budget.
  size_t weight() const { return layout.trail_slots == 0 ? 1 : 1 + (layout.trail_slots + 1) / 4; }

  /// Before any curve.
  Range life_in_ticks(const Numbers& now) const {
    if (fixed_life > 0) return fixed_life;
    const Range seconds = now.ends[Quantity::kLife].start;
    return {static_cast<float>(to_ticks(seconds.from)), static_cast<float>(to_ticks(seconds.to))};
  }
};

/// All that an effect at scale 1 can cover while it stands still and only its own forces act.
struct Reach {
  Box turning;         ///< The sum of this, which turns with the effect,
  Box upright;         ///< and this, which does not.
  int collisions = 0;  ///< In a chain of sub-emitters. Each may push a newborn out of a solid.
};

struct CompiledEffect {
  struct Parameter {
    std::string name;
    float value;
  };

  bool replays_from_start() const { return horizon == kNever; }

  std::string name;
  uint32_t seed = 0;
  int priority = 0;
  std::vector<Parameter> parameters;
  std::vector<Program> programs;
  std::vector<size_t> order;  ///< Parents before the emitters that they spawn.
  std::vector<Force> forces;
  std::vector<Outline> colliders;

  int64_t prewarm = 0;
  int64_t period = 0;             ///< Of its seamless loop, or 0.
  int64_t horizon = 0;            ///< How many ticks before a frame can still show in it, or kNever.
  int64_t births_end = 0;         ///< When the last schedule ends, or kNever.
  int64_t length = 0;             ///< Frames until all is over at the latest, or kNever.
  float rate_for_cap = INFINITY;  ///< From this rate of the game's on, a cap could refuse a birth.
  double most_load = 0;           ///< Against the budget, while it stands still at its own rate.
  std::optional<Reach> reach;     ///< Unknown with vortices, or particles that hit each other.

  uint8_t force_groups = 0;     ///< That any of its emitters feels,
  uint8_t collider_groups = 0;  ///< or hits.
  bool has_vortex_particles = false;
  bool has_brief_emitters = false;  ///< Whose particles a slow game could miss.
  bool has_events = false;
  bool emits_by_distance = false;
};

/// Particles that live no longer than this many ticks could come and go within one update.
inline constexpr float kBriefLife = 6;

}  // namespace mote
