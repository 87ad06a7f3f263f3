#include "core/draw/draw_list.h"

#include <numeric>
#include <utility>

#include "core/draw/screen.h"
#include "core/sim/deaths.h"

namespace mote {
namespace {

static_assert(std::endian::native == std::endian::little,
              "colours and poses are packed as little-endian words");
static_assert(static_cast<int>(Blend::kCustom) == MOTE_BLEND_CUSTOM &&
                  static_cast<int>(BlendFactor::kOneMinusDestinationColor) ==
                      MOTE_ONE_MINUS_DESTINATION_COLOR,
              "the model and the C API list the same blends");

}  // namespace

void DrawList::put_in_order() {
  order_.resize(entries_.size());
  std::iota(order_.begin(), order_.end(), 0);
  if (!std::ranges::is_sorted(entries_, {}, &Entry::layer))
    std::ranges::sort(order_, {}, [&](uint32_t index) { return std::pair(entries_[index].layer, index); });

  size_t total = 0;
  for (const uint32_t index : order_) {
    Entry& entry = entries_[index];
    entry.first = total;
    entry.count = entry.view.program->style.is_visible ? entry.view.pool->live : 0;
    total += entry.count;
  }
  if (total + kMaxLanes > stride_) {
    // Little slack for a large list, where memory counts, and plenty for a small one.
    const size_t stride = padded_stride(total + std::max(total / 16, std::min<size_t>(total, 4096)));
    storage_.reallocate(stride * Streams::kCount);
    stride_ = stride;
  }
}

const mote_draw_data& DrawList::write(const Camera& camera, std::span<const mote_sprite> sprites,
                                      std::span<const mote_texture> textures, const Parallel& parallel) {
  put_in_order();
  strips_.clear();
  const auto work = [&](size_t i) {
    const EmitterView& view = entries_[order_[i]].view;
    return view.pool->rows() * view.program->weight();
  };
  if (parallel.cut_into_jobs(order_.size(), work, cuts_)) {
    jobs_.resize(std::max(jobs_.size(), cuts_.size() - 1));
    parallel.for_each(cuts_.size() - 1, [&](size_t job) {
      jobs_[job].strips.clear();
      write_run(std::span(order_).subspan(cuts_[job], cuts_[job + 1] - cuts_[job]), camera, sprites,
                jobs_[job].strips, {});
    });
    size_t vertices = 0;
    for (size_t job = 0; job + 1 < cuts_.size(); ++job)
      jobs_[job].first_vertex = std::exchange(vertices, vertices + jobs_[job].strips.vertices().size());
    mote_vertex* joined = strips_.room_for(vertices);
    parallel.for_each(vertices > 0 ? cuts_.size() - 1 : 0, [&](size_t job) {
      std::ranges::copy(jobs_[job].strips.vertices(), joined + jobs_[job].first_vertex);
    });
    strips_.end_at(joined + vertices);
  } else if (!order_.empty()) {
    write_run(order_, camera, sprites, strips_, parallel);
  }

  const size_t total = make_batches();
  const Streams all = streams(0);
  data_ = {batches_.data(),
           batches_.size(),
           all[0],
           all[1],
           all[2],
           all[3],
           reinterpret_cast<const mote_color*>(all[4]),
           reinterpret_cast<const mote_pose*>(all[5]),
           total,
           strips_.vertices().data(),
           strips_.vertices().size(),
           sprites.data(),
           sprites.size(),
           textures.data(),
           textures.size()};
  return data_;
}

void DrawList::write_run(std::span<const uint32_t> run, const Camera& camera,
                         std::span<const mote_sprite> sprites, Strips& strips, const Parallel& parallel) {
  const bool is_turned = camera.turn.degrees != 0;
  const size_t end =
      run.back() == order_.back() ? SIZE_MAX : entries_[run.back()].first + entries_[run.back()].count;
  for (const uint32_t index : run) {
    Entry& entry = entries_[index];
    const Program& program = *entry.view.program;
    if (program.layout.trail_slots > 0) {
      const size_t first = strips.vertices().size();
      write_trails(entry.view, camera.lens, sprites[program.trail.sprite], strips);
      const std::span<mote_vertex> own = strips.vertices().subspan(first);
      if (is_turned) turn_vertices(camera.turn, own);
      if (camera.culls() && !shows_any(camera.viewport, own)) strips.end_at(own.data());
      entry.vertices = strips.vertices().size() - first;
    }
    if (entry.count == 0) continue;
    write_particles(entry, camera.lens, end - entry.first, parallel);
    const Streams own = streams(entry.first);
    for (size_t i = 0; program.style.newest_behind && i < Streams::kCount; ++i)
      std::reverse(own[i], own[i] + entry.count);
    if (is_turned) turn_sprites(camera.turn, own, entry.count);
    if (camera.culls() && !shows_any(camera.viewport, own, entry.count, program.style.pivot)) entry.count = 0;
  }
}

/// Closes the gaps that culling has left, and returns how many particles remain.
size_t DrawList::make_batches() {
  batches_.clear();
  size_t particles = 0;
  size_t vertices = 0;
  for (const uint32_t index : order_) {
    const Entry& entry = entries_[index];
    for (size_t i = 0; entry.first != particles && i < Streams::kCount; ++i)
      std::copy_n(streams(entry.first)[i], entry.count, streams(particles)[i]);
    const Style& style = entry.view.program->style;
    add_batch(MOTE_BATCH_STRIP, style, std::exchange(vertices, vertices + entry.vertices), entry.vertices);
    add_batch(MOTE_BATCH_PARTICLES, style, std::exchange(particles, particles + entry.count), entry.count);
  }
  return particles;
}

void DrawList::write_particles(const Entry& entry, const Lens& lens, size_t room, const Parallel& parallel) {
  const Pool& pool = *entry.view.pool;
  const size_t jobs = parallel.jobs_for(pool.rows());
  if (jobs == 1) return write_sprites(entry.view, lens, pool.begin, pool.end, streams(entry.first), room);

  job_starts_.assign(jobs + 1, entry.first);
  const auto count = [&](size_t job, size_t first, size_t last) {
    job_starts_[job + 1] = pool.live == pool.rows() ? last - first : count_alive(pool, first, last);
  };
  parallel.for_each_job(pool.begin, pool.end, count);
  std::partial_sum(job_starts_.begin(), job_starts_.end(), job_starts_.begin());
  parallel.for_each_job(pool.begin, pool.end, [&](size_t job, size_t first, size_t last) {
    write_sprites(entry.view, lens, first, last, streams(job_starts_[job]),
                  job_starts_[job + 1] - job_starts_[job]);
  });
}

void DrawList::add_batch(mote_batch_kind kind, const Style& style, size_t first, size_t count) {
  if (count == 0) return;
  const mote_batch batch{kind,
                         static_cast<mote_blend>(style.blend),
                         style.texture,
                         static_cast<uint32_t>(first),
                         static_cast<uint32_t>(count),
                         static_cast<mote_factor>(style.source),
                         static_cast<mote_factor>(style.destination)};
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
