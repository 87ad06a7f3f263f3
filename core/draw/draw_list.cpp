#include "core/draw/draw_list.h"

#include <numeric>

#include "core/sim/deaths.h"

namespace mote {
namespace {

static_assert(std::endian::native == std::endian::little,
              "colours and poses are packed as little-endian words");
static_assert(static_cast<int>(Blend::kCustom) == MOTE_BLEND_CUSTOM &&
                  static_cast<int>(BlendFactor::kOneMinusDestinationColor) ==
                      MOTE_ONE_MINUS_DESTINATION_COLOR,
              "the model and the C API list the same blends");

size_t shown(const Sight& sight) { return sight.emitter->sprite.visible ? sight.pool->live : 0; }

}  // namespace

const mote_draw_data& DrawList::write(const Lens& lens, std::span<const mote_sprite> sprites,
                                      std::span<const mote_texture> textures, const Parallel& parallel) {
  const auto draw_order = [](const Entry& entry) { return std::pair(entry.layer, entry.order); };
  if (!std::ranges::is_sorted(entries_, {}, &Entry::layer)) std::ranges::sort(entries_, {}, draw_order);

  size_t total = 0;
  for (const Entry& entry : entries_) total += shown(entry.sight);
  if (total + kMaxLanes > stride_) {
    // Little slack for a large list, where memory counts, and plenty for a small one.
    const size_t stride = padded_stride(total + std::max(total / 16, std::min<size_t>(total, 4096)));
    storage_.reallocate(stride * Streams::kCount);
    stride_ = stride;
  }

  batches_.clear();
  strips_.clear();
  size_t written = 0;
  for (const Entry& entry : entries_) {
    const Sight& sight = entry.sight;
    if (sight.pool->layout.trail_slots > 0) {
      const size_t first = strips_.vertices().size();
      write_trails(sight, lens, sprites[sight.program->artwork.trail_sprite], strips_);
      add_batch(MOTE_BATCH_STRIP, sight, first, strips_.vertices().size() - first);
    }
    if (shown(sight) == 0) continue;
    write_particles(sight, lens, written, parallel);
    for (size_t i = 0; sight.emitter->sprite.newest_behind && i < Streams::kCount; ++i) {
      float* first = storage_.data() + i * stride_ + written;
      std::reverse(first, first + shown(sight));
    }
    add_batch(MOTE_BATCH_PARTICLES, sight, written, shown(sight));
    written += shown(sight);
  }

  const Streams streams{storage_.data(), stride_};
  data_ = {batches_.data(),
           batches_.size(),
           streams[0],
           streams[1],
           streams[2],
           streams[3],
           reinterpret_cast<const mote_color*>(streams[4]),
           reinterpret_cast<const mote_pose*>(streams[5]),
           total,
           strips_.vertices().data(),
           strips_.vertices().size(),
           sprites.data(),
           sprites.size(),
           textures.data(),
           textures.size()};
  return data_;
}

void DrawList::write_particles(const Sight& sight, const Lens& lens, size_t at, const Parallel& parallel) {
  const Pool& pool = *sight.pool;
  const size_t jobs = parallel.jobs_for(pool.rows());
  if (jobs == 1)
    return write_sprites(sight, lens, pool.begin, pool.end, {storage_.data() + at, stride_}, SIZE_MAX);

  job_starts_.assign(jobs + 1, at);
  const auto count = [&](size_t job, size_t first, size_t last) {
    job_starts_[job + 1] = pool.live == pool.rows() ? last - first : count_alive(pool, first, last);
  };
  parallel.for_each_job(pool.begin, pool.end, count);
  std::partial_sum(job_starts_.begin(), job_starts_.end(), job_starts_.begin());
  parallel.for_each_job(pool.begin, pool.end, [&](size_t job, size_t first, size_t last) {
    write_sprites(sight, lens, first, last, {storage_.data() + job_starts_[job], stride_},
                  job_starts_[job + 1] - job_starts_[job]);
  });
}

void DrawList::add_batch(mote_batch_kind kind, const Sight& sight, size_t first, size_t count) {
  if (count == 0) return;
  const auto [source, destination] = blend_factors(sight.emitter->sprite);
  const mote_batch batch{kind,
                         static_cast<mote_blend>(sight.emitter->sprite.blend),
                         sight.program->artwork.texture,
                         static_cast<uint32_t>(first),
                         static_cast<uint32_t>(count),
                         static_cast<mote_factor>(source),
                         static_cast<mote_factor>(destination)};
  mote_batch* last = batches_.empty() ? nullptr : &batches_.back();
  if (last != nullptr && last->kind == batch.kind && last->blend == batch.blend &&
      last->texture == batch.texture && last->source == batch.source &&
      last->destination == batch.destination) {
    last->count += batch.count;
  } else {
    batches_.push_back(batch);
  }
}

}  // namespace mote
