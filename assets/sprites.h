// The atlas's sprites, each a function of a point from (-1, -1) to (1, 1) across its rectangle.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#define STB_PERLIN_IMPLEMENTATION
#include <stb_perlin.h>

namespace atlas {

/// Straight alpha. The colour goes on where alpha is 0, so that smooth filtering makes no dark fringe.
struct Paint {
  float a;
  float r = 1;
  float g = r;
  float b = r;
};

constexpr float kPi = std::numbers::pi_v<float>;

inline float unit(float x) { return std::clamp(x, 0.0f, 1.0f); }
inline float bell(float x, float width) { return std::exp(-x * x / (width * width)); }

/// Smoothly from 0 at `from` to 1 at `to`, whichever is larger.
inline float ramp(float x, float from, float to) {
  const float t = unit((x - from) / (to - from));
  return t * t * (3 - 2 * t);
}

/// Reaches 0 just inside the rectangle.
inline float vignette(float radius) { return ramp(radius, 0.97f, 0.75f); }
inline float solid(float depth) { return depth > 0 ? 1.0f : 0.0f; }
inline float cloud(float x, float y, float seed, int octaves = 4) {
  return stb_perlin_fbm_noise3(x + 5.3f, y + 1.7f, seed * 3.1f + 0.4f, 2, 0.5f, octaves);
}

inline Paint glow(float x, float y) {
  const float r = std::hypot(x, y);
  return {(0.7f * bell(r, 0.45f) + 0.3f * bell(r, 0.18f)) * vignette(r)};
}

inline Paint dot(float x, float y) {
  const float r = std::hypot(x, y);
  return {unit(ramp(r, 0.42f, 0.26f) + 0.4f * bell(r, 0.55f)) * vignette(r)};
}

inline Paint tongue(float x, float y) {
  const float height = unit((0.9f - y) / 1.8f);
  const float sway = 0.22f * height * cloud(x, y * 1.6f, 2, 2) + 0.1f * height * std::sin(height * 6);
  const float width = 1.15f * std::sqrt(height) * std::pow(1 - height, 1.2f) + 1e-3f;
  return {bell(x - sway, width * 0.8f) * ramp(height, 0, 0.3f) * ramp(height, 1, 0.6f) *
          ramp(std::abs(x), 0.97f, 0.7f)};
}

inline Paint flare(float x, float y) {
  const float r = std::hypot(x, y);
  const auto ray = [](float along, float across) {
    return std::pow(unit(1 - std::abs(along)), 1.6f) *
           bell(across, 0.015f + 0.07f * unit(1 - std::abs(along) * 1.3f));
  };
  return {unit(ray(x, y) + ray(y, x) + 0.3f * (ray(1.5f * (x + y), x - y) + ray(1.5f * (x - y), x + y)) +
               bell(r, 0.16f) + 0.25f * bell(r, 0.45f)) *
          ramp(r, 0.98f, 0.85f)};
}

inline Paint streak(float x, float y) {
  const float body = ramp(x, -0.95f, 0.55f) * ramp(x, 0.95f, 0.6f);
  return {body * bell(y, 0.2f + 0.3f * body) * ramp(std::abs(y), 0.95f, 0.7f)};
}

inline Paint ring(float x, float y) {
  const float r = std::hypot(x, y);
  return {unit(bell(r - 0.82f, 0.035f) + 0.3f * bell(r - 0.8f, 0.1f)) * ramp(r, 0.98f, 0.9f)};
}

inline Paint bubble(float x, float y) {
  const float r = std::hypot(x, y);
  const float rim = 0.06f + 0.7f * std::pow(unit(r / 0.9f), 6.0f);
  const float shine = bell(std::hypot(x + 0.36f, y + 0.42f), 0.15f) +
                      0.5f * bell(r - 0.68f, 0.06f) * ramp(x + y, 0.5f, 0.95f);
  return {unit(rim + shine) * ramp(r, 0.93f, 0.88f)};
}

inline Paint snowflake(float x, float y) {
  const float r = std::hypot(x, y);
  const float angle = std::abs(std::remainder(std::atan2(y, x), kPi / 3));
  const float along = r * std::cos(angle);
  const float across = r * std::sin(angle);
  float arm = ramp(across, 0.06f, 0.03f) * ramp(r, 0.9f, 0.84f);
  for (const float root : {0.28f, 0.55f})
    arm =
        std::max(arm, ramp(std::abs(along - root - across * 0.7f), 0.06f, 0.03f) * ramp(across, 0.24f, 0.2f));
  return {unit(arm + 0.3f * bell(r, 0.5f)) * ramp(r, 0.98f, 0.9f)};
}

inline Paint smoke(float x, float y, int variant) {
  const auto seed = static_cast<float>(variant);
  const auto density = [&](float u, float v) {
    return 1 - std::hypot(u, v) * 1.15f + 0.42f * cloud(u * 1.7f, v * 1.7f, seed);
  };
  const float lit = density(x, y) - density(x - 0.08f, y - 0.12f);
  return {ramp(density(x, y), 0, 0.75f) * vignette(std::hypot(x, y)), unit(0.84f + 0.7f * lit)};
}

inline Paint blaze(float x, float y, int variant) {
  const auto seed = static_cast<float>(variant + 7);
  const float u = x + 0.4f * cloud(x * 1.3f, y * 1.3f, seed, 2);
  const float v = y + 0.4f * cloud(x * 1.3f, y * 1.3f, seed + 20, 2);
  const float veins = 1 - std::abs(cloud(u * 1.9f, v * 1.9f, seed + 40, 3));
  return {ramp(std::hypot(u, v), 0.85f, 0.1f) * (0.25f + 0.75f * veins * veins * veins) *
          vignette(std::hypot(x, y))};
}

inline Paint shockwave(float x, float y) {
  const float r = std::hypot(x, y) + 1e-4f;
  const float wisps = 0.75f + 0.5f * cloud(x / r * 5 + r, y / r * 5, 3);
  return {unit(std::pow(unit(r / 0.9f), 7.0f) * 0.7f * wisps + 0.5f * bell(r - 0.89f, 0.02f)) *
          ramp(r, 0.95f, 0.89f)};
}

inline Paint rays(float x, float y) {
  const float r = std::hypot(x, y) + 1e-4f;
  const float reach = unit(0.45f + 0.7f * cloud(x / r * 4.5f, y / r * 4.5f, 5, 3));
  return {unit(std::pow(unit(1 - r / (0.25f + 0.75f * reach)), 1.7f) + 0.6f * bell(r, 0.22f)) * vignette(r)};
}

inline Paint sigil(float x, float y) {
  const float r = std::hypot(x, y);
  const float angle = std::atan2(y, x);
  float distance = std::min({std::abs(r - 0.9f), std::abs(r - 0.72f), std::abs(r - 0.3f)});
  if (r < 0.72f) {
    for (int side = 0; side < 8; ++side)
      distance =
          std::min(distance, std::abs(r * std::cos(angle - static_cast<float>(side) * kPi / 4) - 0.509f));
  }
  const float bead = std::remainder(angle, kPi / 9) * r;
  distance = std::min(distance, std::abs(std::abs(bead) + std::abs(r - 0.81f) - 0.05f));
  return {unit(bell(distance, 0.011f) + 0.3f * bell(distance, 0.045f)) * ramp(r, 0.99f, 0.94f)};
}

inline Paint swirl(float x, float y) {
  const float r = std::hypot(x, y);
  const float angle = std::atan2(y, x) + 3.2f * r;
  const float arms = std::pow(0.5f + 0.5f * std::cos(3 * angle), 2.0f) *
                     (0.8f + 0.6f * cloud(std::cos(angle) * 3, std::sin(angle) * 3 + r * 2, 9));
  return {unit(arms) * ramp(r, 0.05f, 0.4f) * ramp(r, 0.97f, 0.45f)};
}

/// Six frames: a white-hot ball that swells, cools to smoke and breaks up.
inline Paint explosion(float x, float y, int frame) {
  const float time = static_cast<float>(frame) / 5;
  const float radius = 0.36f + 0.46f * std::sqrt(time);
  const float lumps = std::abs(cloud(x / radius * 1.5f, y / radius * 1.5f, 11 + time * 0.15f, 3));
  const float depth = 0.84f - std::hypot(x, y) / radius + 0.5f * lumps;
  const float hole =
      ramp(lumps + 0.35f * std::hypot(x, y), time * time * 0.6f - 0.22f, time * time * 0.6f - 0.05f);
  const float heat = 0.62f - time * 0.95f + 0.7f * unit(depth) + 0.45f * lumps;
  const float soot = 0.16f + 0.3f * lumps;
  return {ramp(depth, 0, 0.1f) * hole * ramp(std::hypot(x, y), 0.98f, 0.9f),
          std::max(soot, ramp(heat, -0.05f, 0.4f)), std::max(soot * 0.9f, ramp(heat, 0.1f, 0.95f)),
          std::max(soot * 0.9f * ramp(heat, 0.4f, 0), ramp(heat, 0.6f, 1.3f))};
}

inline Paint bolt(float x, float y, int frame) {
  const float pulse = frame == 0 ? 1 : 0.78f;
  const float distance = std::hypot(std::max(std::abs(x - 0.05f) - 0.5f, 0.0f) * 2, y);
  const float core = bell(distance, 0.2f * pulse) * ramp(x, -0.8f, 0.2f);
  const float halo = 0.75f * bell(distance, 0.48f * pulse) * ramp(x, -0.95f, 0.3f) *
                     (1 + 0.25f * std::sin(x * 14 + kPi * static_cast<float>(frame)));
  return {unit(core + halo) * ramp(distance, 0.85f, 0.6f), unit(0.15f + core * 1.2f), unit(0.75f + core), 1};
}

inline Paint heart(float x, float y) {
  const float lift = -y * 1.12f + 0.2f - 0.62f * std::sqrt(std::abs(x));
  return {solid(0.62f - x * x - lift * lift * 1.1f),
          unit(0.86f + 0.2f * bell(std::hypot(x + 0.35f, y + 0.35f), 0.3f))};
}

inline Paint rock(float x, float y, int variant) {
  float depth = 1;
  float shade = 0.7f;
  for (int side = 0; side < 6; ++side) {
    const auto number = static_cast<float>(side);
    const float angle = number * kPi / 3 + 0.7f * cloud(number * 1.37f, 0, static_cast<float>(variant), 1);
    const float inside = 0.56f + 0.4f * cloud(number * 2.21f, 3, static_cast<float>(variant), 1) -
                         x * std::cos(angle) - y * std::sin(angle);
    if (inside >= depth) continue;
    depth = inside;
    shade = depth > 0.28f ? 0.8f : 0.7f - 0.3f * std::sin(angle + 0.6f);
  }
  return {solid(std::min(depth, 0.92f - std::hypot(x, y))), shade};
}

inline Paint leaf(float x, float y) {
  const float spine = y - 0.12f * std::sin(x * 2);
  const float blade = 0.44f * (1 - x * x / 0.72f) * (1 - 0.3f * x) - std::abs(spine);
  return {solid(std::max(blade, x < 0 && x > -0.94f ? 0.035f - std::abs(spine) : 0)),
          (spine > 0 ? 0.78f : 1) - 0.25f * bell(spine, 0.035f)};
}

inline Paint petal(float x, float y) {
  return {solid(std::min(1 - std::hypot(x / 0.85f, y / (0.46f + 0.2f * x)), 0.62f + 1.3f * std::abs(y) - x)),
          unit(0.88f + 0.16f * x)};
}

inline Paint star(float x, float y) {
  const float r = std::hypot(x, y);
  const float angle = std::remainder(std::atan2(x, -y), 2 * kPi / 5);
  return {solid(0.9f - r * std::cos(angle) - 2.2f * r * std::abs(std::sin(angle))), angle > 0 ? 1 : 0.85f};
}

inline Paint plus(float x, float y) {
  const float distance = std::hypot(std::max(std::max(std::abs(x), std::abs(y)) - 0.55f, 0.0f),
                                    std::min(std::abs(x), std::abs(y)));
  return {unit(solid(0.17f - distance) + 0.5f * bell(distance, 0.28f)) * ramp(distance, 0.42f, 0.25f)};
}

inline Paint drop(float x, float y) {
  const float girth =
      x > 0.35f ? std::sqrt(std::max(0.25f - (x - 0.35f) * (x - 0.35f), 0.0f)) : 0.5f * ramp(x, -0.95f, 0.4f);
  return {solid(girth - std::abs(y)), unit(0.8f + 0.4f * bell(std::hypot(x - 0.45f, y + 0.18f), 0.2f))};
}

/// Six frames of half a turn.
inline Paint coin(float x, float y, int frame) {
  const float turn = static_cast<float>(frame) * kPi / 6;
  const float squeeze = std::max(std::abs(std::cos(turn)), 0.02f);
  const float half_edge = 0.1f * std::sin(turn);
  const float face = std::hypot((x + (frame < 3 ? half_edge : -half_edge)) / squeeze, y);
  const float body = std::hypot(std::max(std::abs(x) - half_edge, 0.0f) / squeeze, y);
  float light = face > 0.85f ? 0.62f : 0.9f - 0.14f * (x + y);
  if (face > 0.58f && face < 0.68f) light -= 0.2f;
  return {solid(0.85f - body), unit(light * 1.15f), unit(light * 0.86f), unit(light * light * 0.3f)};
}

/// Five frames of a pixel-art puff that thins out.
inline Paint pixel_puff(float x, float y, int frame) {
  const auto time = static_cast<float>(frame);
  const float bite = std::hypot(x + 0.25f, y - 0.3f) - (time - 1) * 0.32f;
  return {solid(std::min(0.6f + time * 0.07f - std::hypot(x, y), bite)),
          std::hypot(x + 0.2f, y + 0.25f) < 0.55f + time * 0.07f ? 1 : 0.72f};
}

/// Four frames of a pixel-art twinkle, around a pixel just off the rectangle's centre.
inline Paint pixel_sparkle(float x, float y, int frame) {
  const int across = std::abs(static_cast<int>(std::floor(x * 8)));
  const int down = std::abs(static_cast<int>(std::floor(y * 8)));
  const int far = std::max(across, down);
  const bool on_axis = std::min(across, down) == 0;
  const bool lit = frame == 3
                       ? on_axis && far >= 5 && far <= 6
                       : (on_axis && far <= 1 + 2 * frame) || (frame > 0 && across + down <= frame + 1);
  return {lit ? 1.0f : 0.0f, far <= frame + 1 ? 1 : 0.8f};
}

}  // namespace atlas
