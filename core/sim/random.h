// Random numbers are hashes, not a stream, so none depends on how many came before it.
#pragma once

#include <cstdint>
#include <string_view>

namespace mote {

// MurmurHash3's finaliser; simd-inl.h has it for vectors.
inline constexpr uint32_t kMixFirst = 0x85ebca6bu;
inline constexpr uint32_t kMixSecond = 0xc2b2ae35u;
inline constexpr uint32_t kGolden = 0x9e3779b9u;

constexpr uint32_t mix(uint32_t bits) {
  bits = (bits ^ (bits >> 16)) * kMixFirst;
  bits = (bits ^ (bits >> 13)) * kMixSecond;
  return bits ^ (bits >> 16);
}

constexpr uint32_t hash(uint32_t key, uint32_t part) { return mix(key + (part + 1) * kGolden); }

/// What all random values of one emitter of one playing effect start from.
constexpr uint32_t emitter_key(uint32_t seed, uint32_t identity) { return hash(mix(seed), identity); }

/// From 0 up to but not including 1.
constexpr float chance(uint32_t bits) { return static_cast<float>(bits >> 8) * 0x1p-24f; }

/// FNV-1a over the bytes of values that have no padding.
class Hasher {
 public:
  template <class... Values>
  void add(const Values&... values) {
    (add_bytes({reinterpret_cast<const char*>(&values), sizeof values}), ...);
  }

  void add_bytes(std::string_view bytes) {
    for (const char byte : bytes) value_ = (value_ ^ static_cast<uint8_t>(byte)) * 1099511628211u;
  }

  uint64_t value() const { return value_; }

 private:
  uint64_t value_ = 14695981039346656037u;
};

/// What a particle's id is hashed with for each of its random values. The numbers decide how every saved
/// effect looks, so new ones go at the end.
enum class Salt : uint32_t {
  kLife,
  kShapeAlong,
  kShapeAcross,
  kDirection,
  kStartSpeed,
  kEndSpeed,
  kStartWidth,
  kOtherWidth,
  kBetweenWidths,
  kEndWidth,
  kStartHeight,
  kEndHeight,
  kAngle,
  kSpin,
  kTint,
  kFrame,
  kFlipX,
  kFlipY,
  kDrag,
  kRadial,
  kTangential,
  kOrbit,
  kVortexSpeed,
  kChance,
  kStartAge,
  kShapeScale,
  kScatterX,
  kScatterY,
  kDistance,
  kEndDistance,
  kEndDirection,
  kDriftX,
  kEndDriftX,
  kDriftY,
  kEndDriftY,
  kEndAngle,
  kChannels,
  kEndChannels,
  kClip,
};

}  // namespace mote
