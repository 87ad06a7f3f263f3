#pragma once

#include <unordered_map>

#include "mote/mote.h"

namespace mote {

/// A renderer's textures by key. `Texture` frees itself when it is destroyed.
template <class Texture>
class TextureCache {
 public:
  /// Call before each draw. Textures of the list's library stay; others go after long disuse.
  void begin_draw(const mote_draw_data& list) {
    if (++draws_ % kPatience != 0) return;
    for (size_t i = 0; i < list.texture_count; ++i) {
      if (const auto found = entries_.find(list.textures[i].key); found != entries_.end())
        found->second.used = draws_;
    }
    std::erase_if(entries_, [&](const auto& entry) { return entry.second.used + kPatience < draws_; });
  }

  template <class Upload>
  const Texture& get(const mote_texture& texture, Upload upload) {
    auto found = entries_.find(texture.key);
    if (found == entries_.end()) found = entries_.emplace(texture.key, Entry{upload(texture), 0}).first;
    found->second.used = draws_;
    return found->second.texture;
  }

  void clear() { entries_.clear(); }

 private:
  static constexpr uint64_t kPatience = 4096;

  struct Entry {
    Texture texture;
    uint64_t used;
  };

  std::unordered_map<uint64_t, Entry> entries_;
  uint64_t draws_ = 0;
};

}  // namespace mote
