// Takes any bytes through loading, simulating, drawing and saving. An Error is a fine answer; a crash, a
// hang or a file that does not read back is not. tests/fuzz/run drives this with libFuzzer.
#include <cstdlib>

#include "editor/bake/picture.h"
#include "editor/effect/uids.h"
#include "editor/files/any_image.h"
#include "editor/files/encodings.h"
#include "editor/import/import.h"
#include "editor/preview/solo.h"
#include "editor/xml/write_effects.h"

namespace mote {
namespace {

void require(bool condition) {
  if (!condition) std::abort();
}

void play_and_draw(Effect effect, ImageStore& images) {
  // A minute of prewarm is allowed, and would take up all of the fuzzer's time.
  effect.prewarm = std::min(effect.prewarm, 0.2f);
  mote_world_options options = mote_default_world_options();
  options.max_particles = 300;
  Solo solo(effect, images, options);
  for (const double seconds : {0.01, 0.3, 0.05}) {
    solo.instance().controls().place.x += 9;
    solo.update(seconds);
  }
  const mote_draw_data& list = solo.world.draw_list();
  for (size_t i = 0; i < list.particle_count; ++i)
    require(std::isfinite(list.x[i] + list.y[i] + list.width[i] + list.height[i]) &&
            list.poses[i].sprite < list.sprite_count);
  render_picture(solo.world, Renderer::kCpu, 12, 8, std::nullopt);
}

void save_and_read_back(const OpenedFile& file) {
  EffectFile contents = file.contents;
  uint32_t last = 0;
  for (Effect& effect : contents.effects) give_uids(effect, last);
  Report report("saved");
  if (!is_imported(file.format)) {
    const std::string text = decode_declared(file.bytes, report);
    require(write_effects(contents.effects, file.format, text, contents.effects) == text);
  }
  require(read_effects(write_effects(contents.effects, Format::kNative), report).effects == contents.effects);
}

void take(const std::string& bytes) {
  std::optional<OpenedFile> file;
  try {
    if (std::getenv("MOTE_FUZZ_IMAGES") != nullptr) {
      decode_any_image(bytes, size_t{1} << 20);
      return;
    }
    file = open_bytes(MOTE_SOURCE_DIR "/tests/fixtures/import/fuzzed", bytes);
    for (const Effect& effect : file->contents.effects) play_and_draw(effect, file->images);
  } catch (const Error&) {
    return;
  }
  save_and_read_back(*file);
}

}  // namespace
}  // namespace mote

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  mote::take({reinterpret_cast<const char*>(data), size});
  return 0;
}
