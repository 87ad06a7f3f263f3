#pragma once

#include "core/render/gl_objects.h"
#include "core/render/texture_cache.h"
#include "core/world/images.h"
#include "editor/ui/imgui_compat.h"

namespace mote::ui {

/// Images as ImGui textures, for showing them in panels.
class Textures {
 public:
  void begin_frame() { cache_.begin_draw({}); }

  ImTextureID of(const LoadedImage& loaded) {
    const Image& image = loaded.image;
    const bool is_pixel_art = std::max(image.width, image.height) < 256 && !loaded.is_stand_in;
    return texture_id(cache_.get({loaded.key, image.width, image.height, image.pixels.data(), !is_pixel_art},
                                 upload_texture));
  }

  /// Draws a part of an image as large as fits the box, centred.
  void draw(const LoadedImage& loaded, Rect part, const ImRect& box) {
    if (loaded.is_stand_in) part = loaded.image.bounds();
    if (part.width <= 0 || part.height <= 0) return;
    const auto pair = [](int x, int y) { return ImVec2(static_cast<float>(x), static_cast<float>(y)); };
    const ImVec2 whole = pair(loaded.image.width, loaded.image.height);
    const ImVec2 size = pair(part.width, part.height);
    const ImVec2 half = size * (std::min(box.GetWidth() / size.x, box.GetHeight() / size.y) / 2);
    ImGui::GetWindowDrawList()->AddImage(of(loaded), box.GetCenter() - half, box.GetCenter() + half,
                                         pair(part.x, part.y) / whole, (pair(part.x, part.y) + size) / whole);
  }

 private:
  TextureCache<GlTexture> cache_;
};

}  // namespace mote::ui
