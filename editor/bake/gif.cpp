#include <gif_lib.h>
#include <leptonica/allheaders.h>

#include "editor/bake/bake_files.h"
#include "mote/mote.hpp"

namespace mote {
namespace {

void destroy_pix(PIX* pix) { pixDestroy(&pix); }
using Pix = Owned<PIX, destroy_pix>;

struct Indexed {
  std::array<GifColorType, 256> palette{};
  int transparent = 0;  ///< The entry after the last colour.
  std::vector<uint8_t> indices;
};

/// GIF has no partial alpha. A pixel that shows at all keeps the colour that it has over black.
Indexed quantise(const Image& image) {
  constexpr uint8_t kFaintest = 16;
  const Pix full(pixCreate(image.width, image.height, 32));
  for (int y = 0; full && y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const uint8_t* p = image.pixel(x, y);
      pixSetRGBPixel(full.get(), x, y, p[0] * p[3] / 255, p[1] * p[3] / 255, p[2] * p[3] / 255);
    }
  }
  // Few colours, as in pixel art, stay exact.
  l_int32 distinct = 0;
  pixNumColors(full.get(), 1, &distinct);
  const Pix few(distinct > 0 && distinct < 256 ? pixConvertRGBToCmapLossless(full.get())
                                               : pixMedianCutQuantGeneral(full.get(), 0, 8, 255, 6, 1, 1));
  if (!few) throw Error("there is not enough memory to find a GIF's colours");

  Indexed indexed;
  PIXCMAP* map = pixGetColormap(few.get());
  const int colors = pixcmapGetCount(map);
  indexed.transparent = colors;
  for (int i = 0; i < colors; ++i) {
    std::array<l_int32, 3> rgb{};
    pixcmapGetColor(map, i, &rgb[0], &rgb[1], &rgb[2]);
    indexed.palette[static_cast<size_t>(i)] = {static_cast<uint8_t>(rgb[0]), static_cast<uint8_t>(rgb[1]),
                                               static_cast<uint8_t>(rgb[2])};
  }
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      auto index = static_cast<l_uint32>(colors);
      if (image.pixel(x, y)[3] >= kFaintest) pixGetPixel(few.get(), x, y, &index);
      indexed.indices.push_back(static_cast<uint8_t>(index));
    }
  }
  return indexed;
}

void check_gif(bool succeeded) {
  if (!succeeded) throw Error("the GIF could not be encoded");
}

void close_gif(GifFileType* gif) { EGifCloseFile(gif, nullptr); }

void put_frame(GifFileType* gif, const Image& image, int hundredths) {
  Indexed indexed = quantise(image);
  const GraphicsControlBlock control{DISPOSE_BACKGROUND, false, hundredths, indexed.transparent};
  std::array<GifByteType, 4> extension{};
  check_gif(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE,
                             static_cast<int>(EGifGCBToExtension(&control, extension.data())),
                             extension.data()) == GIF_OK);
  const int bits = GifBitSize(indexed.transparent + 1);
  const ColorMapObject palette{1 << bits, bits, false, indexed.palette.data()};
  check_gif(EGifPutImageDesc(gif, 0, 0, image.width, image.height, false, &palette) == GIF_OK);
  check_gif(EGifPutLine(gif, indexed.indices.data(), static_cast<int>(indexed.indices.size())) == GIF_OK);
}

/// As many of the frames as browsers will play, evenly picked, which last as long as all of them would.
void put_thinned_frames(GifFileType* gif, const Baked& baked, const Progress& progress) {
  constexpr size_t kShortestDelay = 100 / kFastestGif;
  const size_t frames = baked.frames.size();
  const auto fps = static_cast<size_t>(baked.fps);
  const size_t hundredths = std::max((frames * 100 + fps / 2) / fps, kShortestDelay);
  const size_t count = hundredths / kShortestDelay;
  for (size_t i = 0; i < count; ++i) {
    report(progress, i, count);
    put_frame(gif, baked.frames[i * frames / count],
              static_cast<int>(i + 1 < count ? kShortestDelay : hundredths - i * kShortestDelay));
  }
}

}  // namespace

std::string encode_gif(const Baked& baked, const Progress& progress) {
  setMsgSeverity(L_SEVERITY_NONE);
  std::string bytes;
  const auto append = [](GifFileType* file, const GifByteType* data, int size) {
    static_cast<std::string*>(file->UserData)
        ->append(reinterpret_cast<const char*>(data), static_cast<size_t>(size));
    return size;
  };
  Owned<GifFileType, close_gif> gif(EGifOpen(&bytes, append, nullptr));
  check_gif(gif != nullptr);
  EGifSetGifVersion(gif.get(), true);
  // Netscape's extension, with a count of 0, makes it repeat for ever.
  check_gif(EGifPutScreenDesc(gif.get(), baked.frames[0].width, baked.frames[0].height, 8, 0, nullptr) ==
                GIF_OK &&
            EGifPutExtensionLeader(gif.get(), APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
            EGifPutExtensionBlock(gif.get(), 11, "NETSCAPE2.0") == GIF_OK &&
            EGifPutExtensionBlock(gif.get(), 3, "\1\0\0") == GIF_OK &&
            EGifPutExtensionTrailer(gif.get()) == GIF_OK);
  if (baked.fps <= kFastestGif) {
    for (size_t i = 0; i < baked.frames.size(); ++i) {
      report(progress, i, baked.frames.size());
      put_frame(gif.get(), baked.frames[i], baked.duration(i, 100));
    }
  } else {
    put_thinned_frames(gif.get(), baked, progress);
  }
  check_gif(EGifPutComment(gif.get(), blank_mark().c_str()) == GIF_OK);
  gif.reset();
  seal(bytes);
  return bytes;
}

}  // namespace mote
