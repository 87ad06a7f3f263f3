#include "editor/import/textures.h"

#include <fmt/format.h>

#include "core/effect/limits.h"
#include "core/effect/text.h"
#include "core/sim/random.h"
#include "editor/files/pack.h"
#include "editor/import/json.h"

namespace mote::import {
namespace {

std::string last_component(std::string_view name) {
  return printable(name.substr(name.find_last_of("/\\") + 1));
}

}  // namespace

bool Textures::has_file(std::string_view name) {
  return !printable(name).empty() && !file_.images.get(printable(name))->path.empty();
}

Textures::Frame Textures::from_file(std::string_view name, int line) {
  std::string found = last_component(name);
  // The path on the author's computer is of no use to anyone.
  if (has_file(name)) {
    const Path home = std::filesystem::weakly_canonical(std::filesystem::absolute(folder() / "."));
    found = path_text(file_.images.get(printable(name))->path.lexically_proximate(home));
  }
  const auto loaded = file_.images.get(found);
  file_.contents.image_lines.emplace(found, line);
  return {found, loaded->image.bounds()};
}

Textures::Frame Textures::from_pixels(Image image, std::string_view name) {
  constexpr size_t kLongestStem = 40;
  std::string stem = last_component(name);
  stem.resize(std::min({stem.size(), stem.find('.'), kLongestStem}));
  std::erase_if(stem, [](char c) {
    return !(c == '_' || c == '-' || (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z'));
  });
  Hasher hasher;
  hasher.add(image.width);
  hasher.add_bytes({reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size()});
  Frame frame{fmt::format("{}-{:08x}.png", stem.empty() ? "texture" : stem, hasher.value() >> 32),
              image.bounds()};
  file_.images.embed(frame.image, std::move(image));
  return frame;
}

void Textures::assign(Emitter& emitter, std::vector<Frame> frames) {
  if (frames.empty()) {
    for (const Path& image : offered_)
      frames.push_back(from_file(path_text(std::filesystem::absolute(image)), 0));
    if (frames.size() > 1) emitter.flipbook.play = Playback::kStill;
  }
  if (frames.empty())
    return report_.warn(
        0, "emitter " + in_quotes(emitter.name) +
               " names no image, so it shows as a soft dot; choose one in the editor or with --image");
  if (frames.size() > kMaxListItems)
    report_.fail(0, fmt::format("{} has more frames than the limit of {}", emitter.name, kMaxListItems));

  if (std::ranges::count(frames, frames[0].image, &Frame::image) != std::ssize(frames)) {
    Packer packer;
    std::vector<size_t> pieces;
    pieces.reserve(frames.size());
    for (const Frame& frame : frames) pieces.push_back(packer.add(file_.images.get(frame.image), frame.rect));
    try {
      auto [sheet, rects] = packer.pack();
      const std::string name = from_pixels(std::move(sheet), "frames").image;
      for (size_t i = 0; i < frames.size(); ++i) frames[i] = {name, rects[pieces[i]]};
    } catch (const Error& error) {
      report_.fail(0, error.what());
    }
  }
  emitter.sprite.image = frames[0].image;
  if (frames.size() == 1 && frames[0].rect == pixels(frames[0]).bounds()) return;
  for (const Frame& frame : frames) emitter.sprite.rects.push_back(frame.rect);
}

}  // namespace mote::import
