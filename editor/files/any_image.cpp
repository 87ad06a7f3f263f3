#include "editor/files/any_image.h"

#include <leptonica/allheaders.h>
#include <tiffio.h>

#include <sstream>
#include <tiffio.hxx>

#include "core/effect/error.h"
#include "core/effect/limits.h"
#include "editor/files/unmix.h"
#include "mote/mote.hpp"

namespace mote {
namespace {

void free_pix(PIX* pix) { pixDestroy(&pix); }

Image decode_jpeg(std::string_view bytes, size_t most_bytes) {
  setMsgSeverity(L_SEVERITY_NONE);
  const auto* data = reinterpret_cast<const l_uint8*>(bytes.data());
  l_int32 width = 0;
  l_int32 height = 0;
  if (readHeaderMemJpeg(data, bytes.size(), &width, &height, nullptr, nullptr, nullptr) != 0)
    throw Error("its JPEG data is damaged");
  check_image_size(static_cast<size_t>(width), static_cast<size_t>(height), most_bytes);
  const Owned<PIX, free_pix> stored(pixReadMemJpeg(data, bytes.size(), 0, 1, nullptr, 0));
  const Owned<PIX, free_pix> colors(stored ? pixConvertTo32(stored.get()) : nullptr);
  if (!colors) throw Error("its JPEG data is damaged");
  Image image(pixGetWidth(colors.get()), pixGetHeight(colors.get()));
  const l_uint32* words = pixGetData(colors.get());
  for (size_t i = 0; i < image.pixels.size(); ++i)
    image.pixels[i] = static_cast<uint8_t>(words[i / 4] >> (24 - 8 * (i % 4)));
  image.make_opaque();
  return image;
}

Image decode_tiff(std::string_view bytes, size_t most_bytes) {
  TIFFSetErrorHandler(nullptr);
  TIFFSetWarningHandler(nullptr);
  std::istringstream stream{std::string(bytes)};
  const Owned<TIFF, TIFFClose> tiff(TIFFStreamOpen("texture", &stream));
  uint32_t width = 0;
  uint32_t height = 0;
  if (!tiff || TIFFGetField(tiff.get(), TIFFTAG_IMAGEWIDTH, &width) == 0 ||
      TIFFGetField(tiff.get(), TIFFTAG_IMAGELENGTH, &height) == 0 || width == 0 || height == 0)
    throw Error("its TIFF data is damaged");
  check_image_size(width, height, most_bytes);
  if (std::max(TIFFTileSize64(tiff.get()), TIFFStripSize64(tiff.get())) > kMaxFileBytes)
    throw Error("its TIFF data is damaged");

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

}  // namespace

Image decode_any_image(std::string_view bytes, size_t most_bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("MM\0*"sv) || bytes.starts_with("II*\0"sv)) return decode_tiff(bytes, most_bytes);
  return bytes.starts_with("\xff\xd8") ? decode_jpeg(bytes, most_bytes) : decode_image(bytes, most_bytes);
}

}  // namespace mote
