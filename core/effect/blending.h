// What each blend mode means.
#pragma once

#include <array>
#include <utility>

#include "core/effect/effect.h"

namespace mote {

/// What the sprite and what is behind it are multiplied by, before the two are added.
inline std::pair<BlendFactor, BlendFactor> blend_factors(const Sprite& sprite) {
  using enum BlendFactor;
  constexpr std::array<std::pair<BlendFactor, BlendFactor>, 7> kNamed{{
      {kSourceAlpha, kOneMinusSourceAlpha},
      {kSourceAlpha, kOne},
      {kOne, kOneMinusSourceAlpha},
      {kDestinationColor, kOneMinusSourceAlpha},
      {kOne, kOneMinusSourceColor},
      {kDestinationColor, kZero},
      {kOne, kZero},
  }};
  return sprite.blend == Blend::kCustom ? std::pair(sprite.source, sprite.destination)
                                        : kNamed[static_cast<size_t>(sprite.blend)];
}

/// Whether a particle's colour is multiplied by its alpha.
inline bool premultiplies_color(const Sprite& sprite) {
  const Blend blend = sprite.blend;
  return blend == Blend::kPremultiplied || blend == Blend::kMultiply || blend == Blend::kScreen ||
         (blend == Blend::kCustom && sprite.premultiply_color);
}

/// Whether its image is, on loading. The stand-in for an image that was stored so must be too.
inline bool premultiplies_image(const Sprite& sprite, bool is_stand_in) {
  return sprite.premultiply_image || sprite.blend == Blend::kMultiply || sprite.blend == Blend::kScreen ||
         (is_stand_in && premultiplies_color(sprite));
}

}  // namespace mote
