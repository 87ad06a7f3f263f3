#include <webp/encode.h>
#include <webp/mux.h>

#include "editor/bake/bake_files.h"
#include "mote/mote.hpp"

namespace mote {
namespace {

void check(bool succeeded) {
  if (!succeeded)
    throw Error("the WebP could not be encoded; its limit is " + std::to_string(WEBP_MAX_DIMENSION) +
                " px a side");
}

/// Lossless, at little effort: more takes several times as long for a few percent.
void encode_frame(const Image& image, WebPMemoryWriter& writer) {
  WebPConfig config;
  WebPPicture picture;
  check(WebPConfigInit(&config) != 0 && WebPConfigLosslessPreset(&config, 1) != 0 &&
        WebPPictureInit(&picture) != 0);
  const Owned<WebPPicture, WebPPictureFree> owned(&picture);
  picture.use_argb = 1;
  picture.width = image.width;
  picture.height = image.height;
  picture.writer = WebPMemoryWrite;
  picture.custom_ptr = &writer;
  check(WebPPictureImportRGBA(&picture, image.pixels.data(), 4 * image.width) != 0 &&
        WebPEncode(&config, &picture) != 0);
}

}  // namespace

// WebPAnimEncoder would merge identical frames, so they go into the file one by one.
std::string encode_webp(const Baked& baked, const Progress& progress) {
  const Owned<WebPMux, WebPMuxDelete> mux(WebPMuxNew());
  for (size_t i = 0; i < baked.frames.size(); ++i) {
    report(progress, i, baked.frames.size());
    WebPMemoryWriter writer;
    WebPMemoryWriterInit(&writer);
    const Owned<WebPMemoryWriter, WebPMemoryWriterClear> owned(&writer);
    encode_frame(baked.frames[i], writer);
    const WebPMuxFrameInfo frame{
        {writer.mem, writer.size}, 0, 0, baked.duration(i, 1000), WEBP_CHUNK_ANMF, WEBP_MUX_DISPOSE_NONE,
        WEBP_MUX_NO_BLEND,         {}};
    check(WebPMuxPushFrame(mux.get(), &frame, 1) == WEBP_MUX_OK);
  }
  const WebPMuxAnimParams endless{0, 0};
  const std::string mark = blank_mark();
  const WebPData chunk{reinterpret_cast<const uint8_t*>(mark.data()), mark.size()};
  WebPData data{};
  const Owned<WebPData, WebPDataClear> owned(&data);
  check(WebPMuxSetAnimationParams(mux.get(), &endless) == WEBP_MUX_OK &&
        WebPMuxSetChunk(mux.get(), "MOTE", &chunk, 1) == WEBP_MUX_OK &&
        WebPMuxAssemble(mux.get(), &data) == WEBP_MUX_OK);
  std::string bytes(reinterpret_cast<const char*>(data.bytes), data.size);
  seal(bytes);
  return bytes;
}

}  // namespace mote
