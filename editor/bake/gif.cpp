#include <cgif.h>
#include <leptonica/allheaders.h>

#include "editor/bake/bake_files.h"
#include "mote/mote.hpp"

namespace mote {
namespace {

void destroy_pix(PIX* pix) { pixDestroy(&pix); }
using Pix = Owned<PIX, destroy_pix>;

struct Indexed {
  std::vector<uint8_t> palette;  ///< Its last entry is the transparent one.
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
  for (int i = 0; i <= colors; ++i) {
    std::array<l_int32, 3> rgb{};
    if (i < colors) pixcmapGetColor(map, i, &rgb[0], &rgb[1], &rgb[2]);
    indexed.palette.insert(indexed.palette.end(), rgb.begin(), rgb.end());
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

}  // namespace

std::string encode_gif(const Baked& baked, const Progress& progress) {
  setMsgSeverity(L_SEVERITY_NONE);
  std::string bytes;
  CGIF_Config config{};
  config.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE;
  config.width = static_cast<uint16_t>(baked.frames[0].width);
  config.height = static_cast<uint16_t>(baked.frames[0].height);
  config.pContext = &bytes;
  config.pWriteFn = [](void* target, const uint8_t* data, size_t size) {
    static_cast<std::string*>(target)->append(reinterpret_cast<const char*>(data), size);
    return 0;
  };
  Owned<CGIF, cgif_close> gif(cgif_newgif(&config));
  for (size_t i = 0; gif && i < baked.frames.size(); ++i) {
    report(progress, i, baked.frames.size());
    Indexed indexed = quantise(baked.frames[i]);
    CGIF_FrameConfig frame{};
    frame.pLocalPalette = indexed.palette.data();
    frame.numLocalPaletteEntries = static_cast<uint16_t>(indexed.palette.size() / 3);
    frame.pImageData = indexed.indices.data();
    frame.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE | CGIF_FRAME_ATTR_HAS_ALPHA;
    frame.transIndex = static_cast<uint8_t>(frame.numLocalPaletteEntries - 1);
    frame.delay = static_cast<uint16_t>(baked.duration(i, 100));
    cgif_addframe(gif.get(), &frame);  // Closing reports a failure of any frame.
  }
  if (!gif || cgif_close(gif.release()) != CGIF_OK) throw Error("the GIF could not be encoded");
  return bytes;
}

}  // namespace mote
