// pixi's texture behaviours. A name is a file's, or a frame's in a sprite sheet that lies beside the effect.
#include <fmt/format.h>

#include <numeric>
#include <utility>

#include "core/effect/limits.h"
#include "core/effect/text.h"
#include "core/effect/ticks.h"
#include "editor/files/encodings.h"
#include "editor/import/pixi_parts.h"

namespace mote::import {
namespace {

using Frames = std::vector<Textures::Frame>;

class Finder {
 public:
  explicit Finder(const Source& source) : source_(source) {}

  Textures::Frame find(const std::string& name) {
    const auto [entry, is_new] = found_.try_emplace(name);
    if (!is_new) return entry->second;
    if (!source_.textures.has_file(name) && !std::exchange(has_looked_, true)) read_sheets();
    const auto in_sheet = sheet_frames_.find(name);
    return entry->second = in_sheet == sheet_frames_.end() || source_.textures.has_file(name)
                               ? source_.textures.from_file(name, 0)
                               : cut(in_sheet->second);
  }

 private:
  struct SheetFrame {
    Json meta;
    Json frame;
  };

  void read_sheets() {
    std::vector<Path> files;
    std::error_code fault;
    for (std::filesystem::directory_iterator entry(source_.textures.folder() / ".", fault);
         entry != end(entry); entry.increment(fault)) {
      if (same_word(path_text(entry->path().extension()), ".json")) files.push_back(entry->path());
    }
    std::ranges::sort(files);
    for (const Path& file : files) {
      try {
        const Report& report = reports_.emplace_back(path_text(file));
        const std::string text = plain_text(read_file(file), report);
        if (text.find("\"frames\"") == std::string::npos) continue;
        const Json sheet = Json::parse(text, report);
        for (const auto& [name, frame] : sheet["frames"].members())
          sheet_frames_.emplace(name, SheetFrame{sheet["meta"], frame});
        if (!sheet["frames"].is_array()) continue;
        for (const Json& frame : sheet["frames"].items())
          sheet_frames_.emplace(frame["filename"].text(), SheetFrame{sheet["meta"], frame});
      } catch (const Error&) {
        continue;  // Another file's fault is not this effect's; a frame that it hides is reported as missing.
      }
    }
  }

  static Rect rect_of(const Json& box) {
    const auto side = [&](const char* key) {
      if (std::abs(box[key].number(0)) > kMaxImageSide)
        box[key].fail(fmt::format("this is over the limit of {} px", kMaxImageSide));
      return whole(box[key].number(0));
    };
    return {side("x"), side("y"), std::max(side("w"), 1), std::max(side("h"), 1)};
  }

  /// A frame that was trimmed or turned to save room gets its own shape back.
  Textures::Frame cut(const SheetFrame& entry) {
    Textures::Frame sheet = source_.textures.from_file(entry.meta["image"].text(), 0);
    const Rect rect = rect_of(entry.frame["frame"]);
    const bool trimmed = entry.frame["trimmed"].flag();
    const bool turned = entry.frame["rotated"].flag();
    if (entry.meta["scale"].number(1) != 1 && !std::exchange(has_warned_, true))
      source_.report.warn(
          0, "the sprite sheet's meta.scale cannot be kept; its frames are as large as their pixels");
    if (!trimmed && !turned) return {sheet.image, rect};

    const Rect whole_size = trimmed ? rect_of(entry.frame["sourceSize"]) : rect;
    const Rect corner = trimmed ? rect_of(entry.frame["spriteSourceSize"]) : Rect{};
    const Image& pixels = source_.textures.pixels(sheet);
    Image image(whole_size.width, whole_size.height);
    const Rect filled = image.clipped({corner.x, corner.y, rect.width, rect.height});
    for (int y = filled.y; y < filled.y + filled.height; ++y) {
      for (int x = filled.x; x < filled.x + filled.width; ++x) {
        const int across = rect.x + (turned ? rect.height - 1 - (y - corner.y) : x - corner.x);
        const int down = rect.y + (turned ? x - corner.x : y - corner.y);
        if (across >= 0 && down >= 0 && across < pixels.width && down < pixels.height)
          std::copy_n(pixels.pixel(across, down), 4, image.pixel(x, y));
      }
    }
    return source_.textures.from_pixels(std::move(image), "frame");
  }

  const Source& source_;
  std::map<std::string, Textures::Frame> found_;
  std::deque<Report> reports_;  ///< The sheets' values point to these.
  std::map<std::string, SheetFrame> sheet_frames_;
  bool has_looked_ = false;
  bool has_warned_ = false;
};

Frames frames_of(const Json& textures, Finder& finder) {
  Frames frames;
  for (const Json& entry : textures.items()) {
    const auto count = static_cast<size_t>(std::max(whole(entry["count"].number(1)), 1));
    if (frames.size() + count > kMaxListItems)
      textures.fail(fmt::format("there are more frames than the limit of {}", kMaxListItems));
    frames.insert(frames.end(), count,
                  finder.find(entry.is_object() ? entry["texture"].text() : entry.text()));
  }
  return frames;
}

struct Animation {
  Frames frames;
  double fps;  ///< 0 spreads the frames over the life.
  bool loops;
};

/// Makes them clips of one length and frame rate, by playing each out frame by frame where they differ.
Frames as_clips(std::vector<Animation> animations, Emitter& emitter, Report& report) {
  const auto alike = [&](const Animation& other) {
    return other.frames.size() == animations[0].frames.size() && other.fps == animations[0].fps &&
           other.loops == animations[0].loops;
  };
  Flipbook& flipbook = emitter.flipbook;
  flipbook = {.clips = static_cast<int>(animations.size()),
              .play = animations[0].loops ? Playback::kLoop : Playback::kOnce,
              .fps = narrowed(animations[0].fps)};
  Frames all;
  if (std::ranges::all_of(animations, alike)) {
    for (const Animation& animation : animations)
      all.insert(all.end(), animation.frames.begin(), animation.frames.end());
    return all;
  }

  const bool over_life = std::ranges::count(animations, 0.0, &Animation::fps) == std::ssize(animations);
  const double life = std::max(emitter.life.seconds.high(), kTickSeconds);
  const size_t room = kMaxListItems / animations.size();
  size_t length =
      over_life ? 1 : static_cast<size_t>(std::min(std::ceil(life * kTickRate), static_cast<double>(room)));
  for (const Animation& animation : animations) {
    if (over_life) length = std::min(std::lcm(length, animation.frames.size()), room);
    if (!over_life && animation.fps == 0 && emitter.life.seconds.varies())
      report.warn(0, "animatedRandom: a framerate of -1 among others is fitted to the longest life");
  }
  flipbook.play = Playback::kOnce;
  flipbook.fps = over_life ? 0 : narrowed(static_cast<double>(length) / life);
  for (const auto& [frames, fps, loops] : animations) {
    const auto count = static_cast<double>(frames.size());
    for (size_t i = 0; i < length; ++i) {
      const double played =
          (static_cast<double>(i) + 0.5) / static_cast<double>(length) * (fps == 0 ? count : life * fps);
      all.push_back(
          frames[static_cast<size_t>(loops ? std::fmod(played, count) : std::min(played, count - 1))]);
    }
  }
  return all;
}

}  // namespace

bool read_pixi_textures(std::string_view type, const Json& config, Emitter& emitter, const Source& source) {
  Finder finder(source);
  Frames frames;
  emitter.flipbook =
      type.starts_with("texture") || type.starts_with("animated") ? Flipbook{} : emitter.flipbook;
  if (type == "texturesingle") {
    if (!config["texture"].text().empty()) frames = {finder.find(config["texture"].text())};
  } else if (type == "texturerandom" || type == "textureordered") {
    frames = frames_of(config["textures"], finder);
    if (frames.size() > 1)
      emitter.flipbook.play = type == "texturerandom" ? Playback::kStill : Playback::kInTurn;
  } else if (type == "animatedsingle" || type == "animatedrandom") {
    std::vector<Animation> animations;
    for (const Json& anim :
         type == "animatedsingle" ? std::vector{config["anim"]} : config["anims"].items()) {
      const double rate =
          narrowed(same_word(anim["framerate"].text(), "matchLife") ? -1 : anim["framerate"].number(0));
      Frames own = frames_of(anim["textures"], finder);
      if (!own.empty())
        animations.push_back({std::move(own),
                              rate < 0    ? 0
                              : rate == 0 ? kTickRate
                                          : rate,
                              rate >= 0 && anim["loop"].flag()});
    }
    if (!animations.empty()) frames = as_clips(std::move(animations), emitter, source.report);
  } else {
    return false;
  }
  emitter.sprite.rects.clear();
  source.textures.assign(emitter, std::move(frames));
  return true;
}

}  // namespace mote::import
