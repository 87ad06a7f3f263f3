#include "editor/bake/raster.h"

#include <atomic>
#include <bit>
#include <cmath>

#include <deque>

#include "editor/bake/shade.h"
#include "editor/files/unmix.h"

namespace mote {
namespace {

/// Rows of the picture in one band: few enough to stay in the cache, and to share out among threads.
constexpr int kBandRows = 48;

/// What may touch one band, in draw order.
struct Bin {
  struct Run {
    uint32_t batch;
    size_t end;  ///< In `items`.
  };

  std::vector<uint32_t> items;
  std::vector<Run> runs;
};

std::vector<Bin> binned(const mote_draw_data& list, int band_rows, int height) {
  std::vector<Bin> bins(static_cast<size_t>((height + band_rows - 1) / band_rows));
  const float per_row = 1 / static_cast<float>(band_rows);
  const auto add = [&](uint32_t item, float top, float bottom) {
    if (!(bottom >= 0 && top < static_cast<float>(height))) return;
    const auto last = static_cast<int>(std::min(bottom * per_row, static_cast<float>(bins.size() - 1)));
    for (auto bin = static_cast<int>(std::max(top * per_row, 0.0f)); bin <= last; ++bin)
      bins[static_cast<size_t>(bin)].items.push_back(item);
  };
  for (uint32_t index = 0; index < list.batch_count; ++index) {
    const mote_batch& batch = list.batches[index];
    for (uint32_t i = batch.first, end = i + batch.count; i < end; ++i) {
      if (batch.kind == MOTE_BATCH_PARTICLES) {
        const mote_sprite& sprite = list.sprites[list.poses[i].sprite];
        const Vec2 far_corner{list.width[i] * (std::abs(sprite.pivot_x - 0.5f) + 0.5f),
                              list.height[i] * (std::abs(sprite.pivot_y - 0.5f) + 0.5f)};
        const float reach = std::sqrt(dot(far_corner, far_corner));
        add(i, list.y[i] - reach, list.y[i] + reach);
      } else if (i + 2 < end) {
        const auto [top, bottom] =
            std::minmax({list.vertices[i].y, list.vertices[i + 1].y, list.vertices[i + 2].y});
        add(i, top, bottom);
      }
    }
    for (Bin& bin : bins) {
      if (bin.items.size() > (bin.runs.empty() ? 0 : bin.runs.back().end))
        bin.runs.push_back({index, bin.items.size()});
    }
  }
  return bins;
}

/// The list's textures, with a column doubled where there is only one.
struct WideTextures {
  explicit WideTextures(const mote_draw_data& list)
      : textures(list.textures, list.textures + list.texture_count) {
    for (mote_texture& texture : textures) {
      if (texture.width > 1) continue;
      Image& wide = copies.emplace_back(2, texture.height);
      for (int i = 0; i < 2 * texture.height; ++i)
        std::copy_n(texture.pixels + static_cast<size_t>(i / 2) * 4, 4, wide.pixel(i % 2, i / 2));
      texture.width = 2;
      texture.pixels = wide.pixels.data();
    }
  }

  std::vector<mote_texture> textures;
  std::deque<Image> copies;
};

void average(const uint32_t* samples, size_t stride, int side, int width, uint8_t* row) {
  constexpr uint64_t kBytes = 0x00ff'00ff'00ff'00ff;
  const auto count = static_cast<uint64_t>(side) * static_cast<uint64_t>(side);
  for (int x = 0; x < width; ++x, samples += side) {
    uint64_t sums = 0;  // Red, blue, green and alpha, in 16 bits each.
    for (int down = 0; down < side; ++down) {
      for (const uint64_t sample :
           std::span(samples + static_cast<size_t>(down) * stride, static_cast<size_t>(side)))
        sums += (sample | sample << 24) & kBytes;
    }
    for (const int shift : {0, 32, 16, 48})
      *row++ = static_cast<uint8_t>(((sums >> shift & 0xffff) + count / 2) / count);
  }
}

/// Turns the band's samples into the picture's pixels.
void resolve(const Band& band, const RasterTarget& target, Image& image) {
  const int side = target.supersample;
  const auto width = static_cast<size_t>(image.width);
  for (int y = 0; y < band.rows; y += side) {
    const uint32_t* samples = band.pixels + static_cast<size_t>(y) * band.stride;
    uint8_t* row = image.pixel(0, (band.top + y) / side);
    auto* pixels = reinterpret_cast<uint32_t*>(row);
    if (side > 1) average(samples, band.stride, side, image.width, row);
    const uint32_t opaque = target.background ? 0xff00'0000 : 0;
    std::transform(side > 1 ? pixels : samples, (side > 1 ? pixels : samples) + width, pixels,
                   [=](uint32_t pixel) { return pixel | opaque; });
    for (uint8_t* pixel = row; !target.background && pixel < row + 4 * width; pixel += 4)
      unmix(pixel, pixel[3]);
  }
}

}  // namespace

Image rasterise(const mote_draw_data& list, const RasterTarget& target, const Parallel& parallel,
                const Progress& progress) {
  const int width = target.width * target.supersample;
  const int height = target.height * target.supersample;
  // A small picture is still cut into several bands.
  const int rows = std::clamp(target.height / 16 * 2, 8, kBandRows) * target.supersample;
  const std::vector<Bin> bins = binned(list, rows, height);
  const WideTextures wide(list);

  Image image(target.width, target.height);
  Color behind = target.background.value_or(Color{0, 0, 0});
  behind.a = 255;
  std::atomic<size_t> done = 0;
  std::atomic<bool> cancelled = false;
  parallel.for_each(bins.size(), [&](size_t index) {
    if (cancelled) return;
    const int top = static_cast<int>(index) * rows;
    const size_t stride = static_cast<size_t>(width) + Band::kMargin;
    std::vector<uint32_t> pixels(stride * static_cast<size_t>(rows + Band::kMargin),
                                 std::bit_cast<uint32_t>(behind));
    const Band band{pixels.data(), stride, width, top, std::min(rows, height - top)};
    size_t first = 0;
    for (const auto [batch_index, end] : bins[index].runs) {
      const mote_batch& batch = list.batches[batch_index];
      shade(list, batch, wide.textures[batch.texture], {bins[index].items.data() + first, end - first}, band);
      first = end;
    }
    resolve(band, target, image);
    if (progress && !progress(static_cast<float>(++done) / static_cast<float>(bins.size()))) cancelled = true;
  });
  if (cancelled) throw Cancelled();
  return image;
}

}  // namespace mote
