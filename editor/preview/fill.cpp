#include "editor/preview/fill.h"

#include <numeric>

#include "core/render/quad.h"
#include "core/sim/spline.h"

namespace mote {
namespace {

/// Adds 1 where a row enters the triangle and takes it away where it leaves.
void mark_edges(const mote_vertex* corners, int columns, int rows, float cell, std::vector<int>& changes) {
  const auto to_cell = [&](float position, int count) {
    return static_cast<int>(std::clamp(std::ceil(position / cell - 0.5f), 0.0f, static_cast<float>(count)));
  };
  const auto [top, bottom] = std::minmax({corners[0].y, corners[1].y, corners[2].y});
  for (int row = to_cell(top, rows); row < to_cell(bottom, rows); ++row) {
    const float y = (static_cast<float>(row) + 0.5f) * cell;
    float left = INFINITY;
    float right = -INFINITY;
    for (int i = 0; i < 3; ++i) {
      const mote_vertex& a = corners[i];
      const mote_vertex& b = corners[(i + 1) % 3];
      if ((a.y <= y) == (b.y <= y)) continue;
      const float x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
      left = std::min(left, x);
      right = std::max(right, x);
    }
    if (left > right) continue;
    ++changes[static_cast<size_t>(row) * columns + to_cell(left, columns)];
    --changes[static_cast<size_t>(row) * columns + to_cell(right, columns)];
  }
}

}  // namespace

std::vector<int> count_overdraw(const mote_draw_data& list, int columns, int rows, float cell) {
  std::vector<int> layers(static_cast<size_t>(columns) * rows + 1);
  for (const mote_batch& batch : std::span(list.batches, list.batch_count)) {
    for (size_t i = batch.first, end = i + batch.count; i < end; ++i) {
      if (batch.kind == MOTE_BATCH_PARTICLES) {
        const auto quad = particle_quad(list, i);
        for (const size_t first : {0, 1}) mark_edges(&quad[first], columns, rows, cell, layers);
      } else if (i + 2 < end) {
        mark_edges(list.vertices + i, columns, rows, cell, layers);
      }
    }
  }
  std::partial_sum(layers.begin(), layers.end(), layers.begin());
  layers.pop_back();
  return layers;
}

Image heat_map(std::span<const int> layers, int columns, int rows) {
  const ColorRamp ramp(
      {{0, {30, 50, 160}}, {0.35f, {20, 180, 130}}, {0.6f, {240, 220, 50}}, {0.85f, {235, 50, 40}}, {1, {}}});
  std::array<mote_color, kHottest + 1> shades{};
  for (size_t count = 1; count < shades.size(); ++count) {
    shades[count] = std::bit_cast<mote_color>(
        pack_color(ramp.at(static_cast<float>(std::log2(count) / std::log2(kHottest)))));
  }
  Image image(columns, rows);
  std::ranges::transform(layers, reinterpret_cast<mote_color*>(image.pixels.data()),
                         [&](int count) { return shades[std::clamp(count, 0, kHottest)]; });
  return image;
}

float affordable_share(const mote_draw_data& list, float view_area, double budget, float overhead) {
  constexpr size_t kSamples = 512;
  const size_t stride = list.particle_count / kSamples + 1;
  double pixels = static_cast<double>(list.vertex_count) * overhead / 2;
  for (size_t i = 0; i < list.particle_count; i += stride) {
    pixels += static_cast<double>(stride) *
              (std::min(std::abs(list.width[i] * list.height[i]), view_area) + overhead);
  }
  return pixels <= budget ? 1 : static_cast<float>(budget / pixels);
}

ThinnedList::ThinnedList(const mote_draw_data& whole, float share) : list_(whole) {
  if (share >= 1) return;
  const auto stride = static_cast<uint32_t>(std::ceil(1 / std::max(share, 1e-9f)));
  const auto sampled = [&](const auto* all, auto& kept) {
    for (size_t i = 0; i < whole.particle_count; i += stride) kept.push_back(all[i]);
    return kept.data();
  };
  list_.x = sampled(whole.x, x_);
  list_.y = sampled(whole.y, y_);
  list_.width = sampled(whole.width, width_);
  list_.height = sampled(whole.height, height_);
  list_.colors = sampled(whole.colors, colors_);
  list_.poses = sampled(whole.poses, poses_);
  list_.particle_count = x_.size();

  batches_.assign(whole.batches, whole.batches + whole.batch_count);
  for (mote_batch& batch : batches_) {
    const uint32_t end = batch.first + batch.count;
    if (batch.kind == MOTE_BATCH_STRIP) {
      batch.count = batch.count / stride / 2 * 2;
      batch.first = end - batch.count;
    } else {
      batch.first = (batch.first + stride - 1) / stride;
      batch.count = (end + stride - 1) / stride - batch.first;
    }
  }
  list_.batches = batches_.data();
}

}  // namespace mote
