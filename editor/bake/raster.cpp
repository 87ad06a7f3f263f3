#include "editor/bake/raster.h"

#include "core/render/quad.h"
#include "core/sim/spline.h"
#include "editor/bake/shade.h"

namespace mote {
namespace {

/// Rows of the picture in one band: few enough for its planes to stay in the cache.
constexpr int kBandRows = 16;

std::vector<Facet> facets_of(const mote_draw_data& list) {
  std::vector<Facet> facets;
  const auto add = [&](const mote_vertex* corners, bool is_triangle, uint32_t batch) {
    const auto side = [&](int i) { return Vec2{corners[i].x - corners[0].x, corners[i].y - corners[0].y}; };
    const float area = std::abs(cross(side(1), side(2)));
    if (area > 1e-6f && area < 1e30f)
      facets.push_back({{corners[0], corners[1], corners[2]}, is_triangle, batch});
  };
  for (uint32_t index = 0; index < list.batch_count; ++index) {
    const mote_batch& batch = list.batches[index];
    for (size_t i = batch.first, end = i + batch.count; i < end; ++i) {
      if (batch.kind == MOTE_BATCH_PARTICLES) {
        add(particle_quad(list, i).data(), false, index);
      } else if (i + 2 < end) {
        add(list.vertices + i, true, index);
      }
    }
  }
  return facets;
}

/// Averages each pixel's samples into the picture.
void resolve(const Band& band, const RasterTarget& target, Image& image) {
  const int side = target.supersample;
  const float per_sample = 1 / static_cast<float>(side * side);
  std::vector<float> sums(static_cast<size_t>(image.width));
  for (int y = band.top; y < band.top + band.rows; y += side) {
    uint8_t* row = image.pixel(0, y / side);
    for (size_t plane = 0; plane < 4; ++plane) {
      std::ranges::fill(sums, 0.0f);
      for (int i = 0; i < side * side; ++i) {
        const float* samples = band.row(plane, y + i / side) + i % side;
        for (size_t x = 0; x < sums.size(); ++x) sums[x] += samples[x * side];
      }
      for (size_t x = 0; x < sums.size(); ++x)
        row[4 * x + plane] =
            static_cast<uint8_t>(std::bit_cast<uint32_t>(std::min(sums[x] * per_sample, 255.0f) + kRounder));
    }
    for (uint8_t* pixel = row; pixel < row + 4 * sums.size(); pixel += 4) {
      if (target.background) {
        pixel[3] = 255;
      } else {
        unmix(pixel, pixel[3]);
      }
    }
  }
}

}  // namespace

Image rasterise(const mote_draw_data& list, const RasterTarget& target, const Parallel& parallel) {
  const int rows = kBandRows * target.supersample;
  const int width = target.width * target.supersample;
  const int height = target.height * target.supersample;
  const std::vector<Facet> facets = facets_of(list);
  std::vector<std::vector<const Facet*>> bins(static_cast<size_t>((height + rows - 1) / rows));
  for (const Facet& facet : facets) {
    const auto bin_at = [&](float y) {
      return static_cast<size_t>(
          std::clamp(y / static_cast<float>(rows), 0.0f, static_cast<float>(bins.size())));
    };
    const Range heights = facet.heights();
    for (size_t bin = bin_at(heights.from); heights.to >= 0 && bin < bins.size() && bin <= bin_at(heights.to);
         ++bin)
      bins[bin].push_back(&facet);
  }

  Image image(target.width, target.height);
  const Color behind = target.background.value_or(Color{0, 0, 0});
  const std::array<uint8_t, 4> start{behind.r, behind.g, behind.b, 255};
  parallel.for_each(bins.size(), [&](size_t bin) {
    const int top = static_cast<int>(bin) * rows;
    AlignedFloats planes;
    planes.reallocate(padded_stride(static_cast<size_t>(width)) * 4 * static_cast<size_t>(rows));
    const Band band{planes.data(), padded_stride(static_cast<size_t>(width)), width, top,
                    std::min(rows, height - top)};
    for (int i = 0; i < 4 * band.rows; ++i) std::fill_n(band.row(i % 4, top + i / 4), width, start[i % 4]);
    for (const Facet* facet : bins[bin]) {
      const mote_batch& batch = list.batches[facet->batch];
      shade(*facet, list.textures[batch.texture], batch, band);
    }
    resolve(band, target, image);
  });
  return image;
}

}  // namespace mote
