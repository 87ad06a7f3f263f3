// Particles' past positions to triangle strips.
#pragma once

#include "core/draw/sprites.h"
#include "mote/mote.h"

namespace mote {

/// Vertices whose memory is neither freed nor cleared from one frame to the next.
class Strips {
 public:
  void clear() { count_ = 0; }
  std::span<const mote_vertex> vertices() const { return {storage_.data(), count_}; }
  std::span<mote_vertex> vertices() { return {storage_.data(), count_}; }
  size_t bytes() const { return storage_.size() * sizeof(mote_vertex); }

  /// Where up to that many more may be written. end_at() then says how far they came.
  mote_vertex* room_for(size_t more) {
    if (count_ + more > storage_.size()) storage_.resize((count_ + more) * 5 / 4);
    return storage_.data() + count_;
  }
  void end_at(const mote_vertex* end) { count_ = static_cast<size_t>(end - storage_.data()); }

 private:
  std::vector<mote_vertex> storage_;
  size_t count_ = 0;
};

/// Appends a strip for each trail. Each begins and ends with a repeated vertex, so that any run of
/// them draws as one strip.
void write_trails(const EmitterView& view, const Lens& lens, const mote_sprite& sprite, Strips& strips);

}  // namespace mote
