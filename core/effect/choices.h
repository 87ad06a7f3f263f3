// The enumerations of the model. Files store their words, which the property table lists in this order.
#pragma once

#include <cstdint>

namespace mote {

enum class Space : uint8_t { kWorld, kLocal };
enum class ShapeKind : uint8_t {
  kPoint,
  kLine,
  kRectangle,
  kCircle,
  kEllipse,
  kRing,
  kArc,
  kPolygon,
  kImage,
  kLines
};
enum class Aim : uint8_t { kAngle, kOutward, kInward };
enum class SizeMode : uint8_t { kWidth, kSquare, kPercent };
enum class Facing : uint8_t { kNone, kLaunch, kTravel };
enum class Blend : uint8_t { kAlpha, kAdd, kPremultiplied, kMultiply, kScreen, kMod, kNone, kCustom };
enum class BlendFactor : uint8_t {
  kZero,
  kOne,
  kSourceColor,
  kOneMinusSourceColor,
  kSourceAlpha,
  kOneMinusSourceAlpha,
  kDestinationColor,
  kOneMinusDestinationColor
};
enum class Filter : uint8_t { kSmooth, kNearest };
enum class Flip : uint8_t { kNever, kAlways, kRandom };
enum class Playback : uint8_t { kOnce, kLoop, kBackAndForth, kStill, kInTurn };
enum class Response : uint8_t { kNone, kBounce, kStick, kDie };
enum class TrailKind : uint8_t { kNone, kRibbon, kTrace };
enum class Trigger : uint8_t { kDeath, kBirth, kCollision, kLife };
enum class ColliderShape : uint8_t { kLine, kBox, kCircle, kPolygon };

}  // namespace mote
