// The draw list through SDL_RenderGeometryRaw.
#include "mote/sdl.h"

#include <SDL.h>

#include <algorithm>
#include <vector>

#include "core/render/blend.h"
#include "core/render/quad.h"
#include "core/render/texture_cache.h"
#include "core/world/guard.h"
#include "mote/mote.hpp"

#if !SDL_VERSION_ATLEAST(2, 0, 18)
#error "Mote needs SDL 2.0.18 or later, for SDL_RenderGeometry. Upgrade SDL2; your code needs no change."
#endif

namespace mote {
namespace {

using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;

/// Vertices in one call: few enough to stay in the nearest cache.
constexpr uint32_t kChunk = 1024;

SDL_BlendMode sdl_blend(const mote_batch& batch) {
  // The software renderer knows only SDL's named modes.
  if (batch.blend == MOTE_BLEND_ALPHA) return SDL_BLENDMODE_BLEND;
  if (batch.blend == MOTE_BLEND_ADD) return SDL_BLENDMODE_ADD;
  if (batch.blend == MOTE_BLEND_MOD) return SDL_BLENDMODE_MOD;
  if (batch.blend == MOTE_BLEND_NONE) return SDL_BLENDMODE_NONE;
  constexpr std::array kFactors{SDL_BLENDFACTOR_ZERO,      SDL_BLENDFACTOR_ONE,
                                SDL_BLENDFACTOR_SRC_COLOR, SDL_BLENDFACTOR_ONE_MINUS_SRC_COLOR,
                                SDL_BLENDFACTOR_SRC_ALPHA, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                SDL_BLENDFACTOR_DST_COLOR, SDL_BLENDFACTOR_ONE_MINUS_DST_COLOR};
  const auto [source_alpha, destination_alpha] = alpha_factors(batch);
  return SDL_ComposeCustomBlendMode(kFactors[batch.source], kFactors[batch.destination],
                                    SDL_BLENDOPERATION_ADD, kFactors[source_alpha],
                                    kFactors[destination_alpha], SDL_BLENDOPERATION_ADD);
}

/// Two triangles for each step of `stride` vertices: 4 for separate quads, 2 for a strip.
std::vector<int> quad_indices(uint32_t stride) {
  std::vector<int> indices;
  for (uint32_t first = 0; first + 4 <= kChunk; first += stride) {
    for (const uint32_t corner : {0u, 1u, 2u, 2u, 1u, 3u})
      indices.push_back(static_cast<int>(first + corner));
  }
  return indices;
}

}  // namespace
}  // namespace mote

struct mote_sdl_painter {
 public:
  explicit mote_sdl_painter(SDL_Renderer* renderer) : renderer_(renderer) {}

  bool draw(const mote_draw_data& list) {
    textures_.begin_draw(list);
    bool drawn = true;
    for (size_t i = 0; i < list.batch_count; ++i) drawn = draw_batch(list, list.batches[i]) && drawn;
    return drawn;
  }

  void reset() { textures_.clear(); }

 private:
  mote::Texture upload(const mote_texture& source) const {
    mote::Texture texture(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                            source.width, source.height));
    if (!texture || SDL_UpdateTexture(texture.get(), nullptr, source.pixels, source.width * 4) != 0)
      return nullptr;
    SDL_SetTextureScaleMode(texture.get(), source.smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    return texture;
  }

  bool draw_batch(const mote_draw_data& list, const mote_batch& batch) {
    SDL_Texture* texture =
        textures_.get(list.textures[batch.texture], [&](const auto& source) { return upload(source); }).get();
    if (texture == nullptr) {
      SDL_SetError("Mote: this renderer could not make a %d by %d texture",
                   list.textures[batch.texture].width, list.textures[batch.texture].height);
      return false;
    }
    if (SDL_SetTextureBlendMode(texture, mote::sdl_blend(batch)) != 0) {
      SDL_SetError(
          "Mote: this renderer lacks the premultiplied, multiply, screen and custom blend modes; use an "
          "accelerated one");
      return false;
    }
    const uint32_t end = batch.first + batch.count;
    bool drawn = true;
    if (batch.kind == MOTE_BATCH_STRIP) {
      for (uint32_t first = batch.first; first + 4 <= end; first += mote::kChunk - 2) {
        const uint32_t count = std::min(end - first, mote::kChunk);
        drawn = submit(texture, list.vertices + first, count, strip_indices_, count / 2 - 1) && drawn;
      }
      return drawn;
    }
    for (uint32_t first = batch.first; first < end; first += mote::kChunk / 4) {
      const uint32_t quads = std::min(end - first, mote::kChunk / 4);
      mote::write_quads(list, first, quads, vertices_.data());
      drawn = submit(texture, vertices_.data(), 4 * quads, quad_indices_, quads) && drawn;
    }
    return drawn;
  }

  bool submit(SDL_Texture* texture, const mote_vertex* vertices, uint32_t count,
              const std::vector<int>& indices, uint32_t quads) const {
    constexpr int kStride = sizeof(mote_vertex);
    // SDL 2.0.18 alone declares the colours as ints.
    using Colors = std::conditional_t<SDL_VERSION_ATLEAST(2, 0, 20), SDL_Color, int>;
    return SDL_RenderGeometryRaw(renderer_, texture, &vertices->x, kStride,
                                 reinterpret_cast<const Colors*>(&vertices->color), kStride, &vertices->u,
                                 kStride, static_cast<int>(count), indices.data(),
                                 static_cast<int>(6 * quads), sizeof(int)) == 0;
  }

  SDL_Renderer* renderer_;
  mote::TextureCache<mote::Texture> textures_;
  std::vector<mote_vertex> vertices_ = std::vector<mote_vertex>(mote::kChunk);
  std::vector<int> quad_indices_ = mote::quad_indices(4);
  std::vector<int> strip_indices_ = mote::quad_indices(2);
};

mote_sdl_painter* mote_sdl_create(SDL_Renderer* renderer) {
  if (renderer == nullptr) return nullptr;
  return mote::guarded<mote_sdl_painter*>(nullptr, [&] { return new mote_sdl_painter(renderer); });
}

void mote_sdl_destroy(mote_sdl_painter* painter) { delete painter; }

mote_result mote_sdl_draw(mote_sdl_painter* painter, mote_world* world) {
  if (painter == nullptr || world == nullptr) return MOTE_BAD_ARGUMENT;
  const mote_draw_data* list = mote_draw_list(world);
  return list == nullptr ? MOTE_OUT_OF_MEMORY : mote_sdl_draw_list(painter, list);
}

mote_result mote_sdl_draw_list(mote_sdl_painter* painter, const mote_draw_data* list) {
  if (painter == nullptr || list == nullptr) return MOTE_BAD_ARGUMENT;
  return mote::guarded(MOTE_OUT_OF_MEMORY,
                       [&] { return painter->draw(*list) ? MOTE_OK : MOTE_RENDERER_FAILED; });
}

void mote_sdl_reset(mote_sdl_painter* painter) {
  if (painter != nullptr) painter->reset();
}
