// Particle Designer embeds its textures as TIFF, whatever their names say.
#include <tiffio.h>

#include <sstream>
#include <tiffio.hxx>

#include "core/effect/limits.h"
#include "editor/bake/raster.h"
#include "editor/import/packed_image.h"
#include "mote/mote.hpp"

namespace mote::import {

bool is_tiff(std::string_view bytes) {
  using namespace std::string_view_literals;
  return bytes.starts_with("MM\0*"sv) || bytes.starts_with("II*\0"sv);
}

Image decode_tiff(std::string_view bytes) {
  TIFFSetErrorHandler(nullptr);
  TIFFSetWarningHandler(nullptr);
  std::istringstream stream{std::string(bytes)};
  const Owned<TIFF, TIFFClose> tiff(TIFFStreamOpen("texture", &stream));
  uint32_t width = 0;
  uint32_t height = 0;
  if (!tiff || TIFFGetField(tiff.get(), TIFFTAG_IMAGEWIDTH, &width) == 0 ||
      TIFFGetField(tiff.get(), TIFFTAG_IMAGELENGTH, &height) == 0 || width == 0 || height == 0)
    throw Error("its TIFF data is damaged");
  if (std::max(width, height) > kMaxImageSide)
    throw OverLimit("it is larger than the limit of " + std::to_string(kMaxImageSide) + " px a side");
  if (size_t{width} * height * 4 > kMaxFileBytes || TIFFTileSize64(tiff.get()) > kMaxFileBytes ||
      TIFFStripSize64(tiff.get()) > kMaxFileBytes)
    throw OverLimit("it unpacks to more than the limit of " + std::to_string(kMaxFileBytes >> 20) + " MiB");

  // libtiff multiplies straight colours by their alpha, which loses them, unless it is told that they are so
  // already.
  uint16_t extras = 0;
  const uint16_t* kinds = nullptr;
  TIFFGetField(tiff.get(), TIFFTAG_EXTRASAMPLES, &extras, &kinds);
  const bool premultiplied = extras == 1 && kinds[0] == EXTRASAMPLE_ASSOCALPHA;
  const uint16_t as_it_is = EXTRASAMPLE_ASSOCALPHA;
  if (extras == 1) TIFFSetField(tiff.get(), TIFFTAG_EXTRASAMPLES, 1, &as_it_is);

  Image image(static_cast<int>(width), static_cast<int>(height));
  if (TIFFReadRGBAImageOriented(tiff.get(), width, height, reinterpret_cast<uint32_t*>(image.pixels.data()),
                                ORIENTATION_TOPLEFT, 1) == 0)
    throw Error("its TIFF data is damaged");
  for (size_t i = 0; premultiplied && i < image.pixels.size(); i += 4)
    unmix(&image.pixels[i], 255 - image.pixels[i + 3]);
  return image;
}

}  // namespace mote::import
