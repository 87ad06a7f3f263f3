// The one way in which the simulation knows a quantity of a particle, whatever a file called it.
#pragma once

#include "core/sim/random.h"
#include "core/sim/spline.h"

namespace mote {

/// In the units of the model: pixels, seconds and degrees.
enum class Quantity : uint8_t {
  kLife,
  kStartAge,
  kShapeWidth,  ///< Factors of the place of birth.
  kShapeHeight,
  kDirection,  ///< Anticlockwise. With an end, the particle is steered to it.
  kDistance,   ///< Along that direction.
  kSpeed,
  kDriftX,
  kDriftY,
  kWidth,
  kHeight,
  kAngle,
  kSpin,
  kRed,  ///< Factors of the colour.
  kGreen,
  kBlue,
  kAlpha,
  kDrag,
  kRadial,
  kTangential,
  kOrbit,
  kNoise,
  kVortexSpeed,
  kTrailWidth,  ///< Its life is the trail's length.
  kCount,
};

/// One `Item` for each quantity.
template <class Item>
struct PerQuantity {
  Item& operator[](Quantity quantity) { return items[static_cast<size_t>(quantity)]; }
  const Item& operator[](Quantity quantity) const { return items[static_cast<size_t>(quantity)]; }

  std::array<Item, static_cast<size_t>(Quantity::kCount)> items{};
};

/// A particle takes a random value of each range, and goes from the first to the second over its life.
struct Ends {
  Range start;
  Range end;
};

/// How a quantity comes from its Ends.
struct Channel {
  static constexpr float kNoLeast = -1e30f;

  Salt start_salt{};
  Salt end_salt{};
  bool has_end = false;
  bool is_relative = false;  ///< Whether the end counts from the start.
  bool is_per_loop = false;  ///< Whether all particles of one loop get the same random value.
  bool is_centred = false;   ///< Whether the start lies between two random values, and so favours the middle.
  float least = kNoLeast;    ///< What either end is raised to.
  Spline ease{};             ///< How far it has come from start to end; empty for linearly.
  Spline over_life{};
  Spline over_time{};  ///< Over the emitter's life, at birth.
};

/// Every number of an emitter that may change while it plays. It holds only floats, for tracks to address.
struct Numbers {
  PerQuantity<Ends> ends;
  Vec2 offset, shape_size, gravity, wind;
  Range per_tick_extra;
  float rate, per_distance, radius, inner_radius, spread, stretch, vortex_scale;
};

/// Multiplies one float of an emitter's Numbers by a factor that follows a parameter.
struct Track {
  size_t offset;  ///< In bytes.
  size_t parameter;
  Range factor;  ///< With the parameter at 0 and at 1.
  Range valid;
};

}  // namespace mote
