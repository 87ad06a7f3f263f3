#include "editor/import/textures.h"

#include <fmt/format.h>

#include "core/effect/limits.h"
#include "core/effect/text.h"
#include "editor/files/pack.h"
#include "editor/files/relocate.h"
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
  ImageStore& images = file_.images;
  const std::string stated = printable(name);
  // The path on the author's computer is of no use to anyone.
  const std::string found =
      has_file(name) ? image_name(images.get(stated)->path, folder()) : last_component(name);
  // A name without an extension is a region of an atlas, which stands for the picture that was packed.
  if (has_file(name) && images.is_elsewhere(stated) && !same_word(found, stated + ".png") &&
      reported_.insert(stated).second)
    report_.warn(line, "image " + in_quotes(stated) + " is not there, so " + in_quotes(found) + " is used");
  const auto loaded = images.get(found);
  if (!loaded->other_type.empty()) return from_pixels(loaded->image, found);  // For games to load.
  file_.contents.image_lines.emplace(found, line);
  return {found, loaded->image.bounds()};
}

Textures::Frame Textures::from_pixels(Image image, std::string_view name) {
  const Rect whole = image.bounds();
  return {embed_image(std::move(image), last_component(name), file_.images), whole};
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
