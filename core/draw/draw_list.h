// Collects emitters into the draw list that renderers consume.
#pragma once

#include "core/draw/camera.h"
#include "core/draw/trails.h"
#include "core/sim/parallel.h"

namespace mote {

class DrawList {
 public:
  void clear() { entries_.clear(); }
  /// Within a layer, emitters are drawn in the order that they are added.
  void add(const EmitterView& view, int layer) { entries_.push_back({view, layer}); }

  /// Leaves out the emitters of which the camera shows nothing.
  const mote_draw_data& write(const Camera& camera, std::span<const mote_sprite> sprites,
                              std::span<const mote_texture> textures, const Parallel& parallel);

  size_t bytes() const { return storage_.size() * sizeof(float) + strips_.bytes(); }

 private:
  struct Entry {
    EmitterView view;
    int layer;
    size_t first = 0;  ///< Of its particles.
    size_t count = 0;
    size_t vertices = 0;
  };

  /// A run of entries that one thread writes.
  struct Job {
    Strips strips;
    size_t first_vertex = 0;
  };

  void put_in_order();
  void write_run(std::span<const uint32_t> run, const Camera& camera, std::span<const mote_sprite> sprites,
                 Strips& strips, const Parallel& parallel);
  void write_particles(const Entry& entry, const Lens& lens, size_t room, const Parallel& parallel);
  size_t make_batches();
  void add_batch(mote_batch_kind kind, const Style& style, size_t first, size_t count);
  Streams streams(size_t first) { return {storage_.data() + first, stride_}; }

  std::vector<Entry> entries_;
  std::vector<uint32_t> order_;
  std::vector<size_t> cuts_;
  std::vector<Job> jobs_;
  std::vector<mote_batch> batches_;
  Strips strips_;
  std::vector<size_t> job_starts_;
  AlignedFloats storage_;
  size_t stride_ = 0;
  mote_draw_data data_{};
};

}  // namespace mote
