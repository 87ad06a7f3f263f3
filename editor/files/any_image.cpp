#include "editor/files/any_image.h"

#include <gif_lib.h>
#include <leptonica/allheaders.h>
#include <tiffio.h>
#include <webp/demux.h>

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

Image decode_webp(std::string_view bytes, size_t most_bytes) {
  const WebPData data{reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()};
  int width = 0;
  int height = 0;
  if (WebPGetInfo(data.bytes, data.size, &width, &height) == 0) throw Error("its WebP data is damaged");
  check_image_size(static_cast<size_t>(width), static_cast<size_t>(height), most_bytes);
  // This decoder takes still pictures too, and by default gives straight RGBA.
  const Owned<WebPAnimDecoder, WebPAnimDecoderDelete> decoder(WebPAnimDecoderNew(&data, nullptr));
  WebPAnimInfo canvas;
  uint8_t* pixels = nullptr;
  int time = 0;
  if (!decoder || WebPAnimDecoderGetInfo(decoder.get(), &canvas) == 0 ||
      WebPAnimDecoderGetNext(decoder.get(), &pixels, &time) == 0)
    throw Error("its WebP data is damaged");
  Image image(static_cast<int>(canvas.canvas_width), static_cast<int>(canvas.canvas_height));
  std::copy_n(pixels, image.pixels.size(), image.pixels.begin());
  return image;
}

void check_gif_data(bool is_sound) {
  if (!is_sound) throw Error("its GIF data is damaged");
}

void close_read_gif(GifFileType* gif) { DGifCloseFile(gif, nullptr); }

/// Reads up to the first frame's pixels, and returns its transparent index. DGifSlurp would unpack all
/// frames.
int skip_to_gif_frame(GifFileType* gif) {
  GraphicsControlBlock control{0, false, 0, NO_TRANSPARENT_COLOR};
  GifRecordType record = UNDEFINED_RECORD_TYPE;
  while (DGifGetRecordType(gif, &record) == GIF_OK && record == EXTENSION_RECORD_TYPE) {
    int code = 0;
    GifByteType* block = nullptr;
    check_gif_data(DGifGetExtension(gif, &code, &block) == GIF_OK);
    if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) DGifExtensionToGCB(block[0], block + 1, &control);
    while (block != nullptr) check_gif_data(DGifGetExtensionNext(gif, &block) == GIF_OK);
  }
  check_gif_data(record == IMAGE_DESC_RECORD_TYPE && DGifGetImageDesc(gif) == GIF_OK);
  return control.TransparentColor;
}

Image decode_gif(std::string_view bytes, size_t most_bytes) {
  const auto take = [](GifFileType* file, GifByteType* data, int size) {
    auto& left = *static_cast<std::string_view*>(file->UserData);
    const size_t count = left.copy(reinterpret_cast<char*>(data), static_cast<size_t>(size));
    left.remove_prefix(count);
    return static_cast<int>(count);
  };
  const Owned<GifFileType, close_read_gif> gif(DGifOpen(&bytes, take, nullptr));
  check_gif_data(gif != nullptr);
  const int transparent = skip_to_gif_frame(gif.get());
  const GifImageDesc& frame = gif->Image;
  const ColorMapObject* palette = frame.ColorMap != nullptr ? frame.ColorMap : gif->SColorMap;
  check_gif_data(palette != nullptr && frame.Width > 0 && frame.Height > 0);
  const int width = std::max(gif->SWidth, frame.Left + frame.Width);
  const int height = std::max(gif->SHeight, frame.Top + frame.Height);
  check_image_size(static_cast<size_t>(width), static_cast<size_t>(height), most_bytes);

  Image image(width, height);
  std::vector<GifPixelType> row(static_cast<size_t>(frame.Width));
  // The first row and the step of each pass.
  using Passes = std::vector<std::pair<int, int>>;
  for (const auto& [first, step] :
       frame.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
    for (int y = first; y < frame.Height; y += step) {
      check_gif_data(DGifGetLine(gif.get(), row.data(), frame.Width) == GIF_OK);
      uint8_t* pixel = image.pixel(frame.Left, frame.Top + y);
      for (const int index : row) {
        const GifColorType color = palette->Colors[std::min(index, palette->ColorCount - 1)];
        for (const int channel : {+color.Red, +color.Green, +color.Blue, index == transparent ? 0 : 255})
          *pixel++ = static_cast<uint8_t>(channel);
      }
    }
  }
  return image;
}

}  // namespace

Image decode_any_image(std::string_view bytes, size_t most_bytes) {
  const std::string_view type = other_image_type(bytes);
  if (type == "JPEG") return decode_jpeg(bytes, most_bytes);
  if (type == "TIFF") return decode_tiff(bytes, most_bytes);
  if (type == "WebP") return decode_webp(bytes, most_bytes);
  if (type == "GIF") return decode_gif(bytes, most_bytes);
  return decode_image(bytes, most_bytes);
}

}  // namespace mote
