// Collects emitters into the draw list that renderers consume.
#pragma once

#include "core/draw/trails.h"
#include "core/sim/parallel.h"

namespace mote {

class DrawList {
 public:
  void clear() { entries_.clear(); }
  /// Within a layer, emitters are drawn in the order that they are added.
  void add(const Sight& sight, int layer) { entries_.push_back({sight, layer, entries_.size()}); }

  const mote_draw_data& write(const Lens& lens, std::span<const mote_sprite> sprites,
                              std::span<const mote_texture> textures, const Parallel& parallel);

  size_t bytes() const { return storage_.size() * sizeof(float) + strips_.bytes(); }

 private:
  struct Entry {
    Sight sight;
    int layer;
    size_t order;
  };

  void write_particles(const Sight& sight, const Lens& lens, size_t at, const Parallel& parallel);
  void add_batch(mote_batch_kind kind, const Sight& sight, size_t first, size_t count);

  std::vector<Entry> entries_;
  std::vector<mote_batch> batches_;
  Strips strips_;
  std::vector<size_t> job_starts_;
  AlignedFloats storage_;
  size_t stride_ = 0;
  mote_draw_data data_{};
};

}  // namespace mote
