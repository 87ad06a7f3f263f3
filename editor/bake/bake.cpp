#include "editor/bake/bake.h"

#include <fmt/format.h>

#include <numeric>

#include "core/effect/blending.h"
#include "editor/bake/raster.h"
#include "editor/preview/bounds.h"
#include "editor/preview/extent.h"
#include "editor/preview/solo.h"

namespace mote {
namespace {

/// When each picture is taken, in ticks.
struct Timeline {
  int64_t start;
  double step;
  int frames;
};

/// A length that suits the effect: one that its own loops fit, or else about one lifetime.
int64_t natural_ticks(const CompiledEffect& compiled) {
  constexpr int64_t kLongest = 600;
  if (compiled.period > 0) return compiled.period;
  if (compiled.length != kNever) return std::max<int64_t>(compiled.length, 1);
  int64_t common = 1;
  float life = 0;
  for (const Program& program : compiled.programs) {
    const auto take_in = [&](int64_t period) {
      common = std::lcm(common, period) <= kLongest ? std::lcm(common, period) : std::max(common, period);
    };
    if (program.births.schedule.period() > 0) take_in(program.births.schedule.period());
    for (const Schedule::TimedBurst& burst : program.births.schedule.bursts()) {
      if (burst.last == kNever && program.births.schedule.period() == 0) take_in(burst.interval);
    }
    life = std::max(life, program.longest_life);
  }
  const int64_t wanted =
      std::clamp<int64_t>(static_cast<int64_t>(std::ceil(life / kTickRate)), 1, 3) * kTickRate;
  return (wanted + common - 1) / common * common;
}

int frames_for(int64_t ticks, const BakeOptions& options) {
  const double frames =
      options.frames > 0 ? options.frames : std::ceil(static_cast<double>(ticks) * options.fps / kTickRate);
  if (frames > kMaxBakedFrames) {
    throw Error(
        fmt::format("it would take {} frames, over the limit of {}; ask for fewer or for a lower frame rate",
                    frames, kMaxBakedFrames));
  }
  return static_cast<int>(frames);
}

void refuse_dropped_births(const Solo& solo) {
  const Environment& world = solo.world.environment();
  if (world.budget.dropped > 0)
    throw Error(fmt::format("it has more particles than the limit of {}", world.budget.limit));
}

void play(Solo& solo, const Timeline& timeline, const std::function<void(int)>& at_frame) {
  for (int frame = 0; frame < timeline.frames; ++frame) {
    refuse_dropped_births(solo);
    at_frame(frame);
    solo.update(timeline.step / kTickRate);
  }
}

/// Sets the camera and the bake's origin and scale, and returns the frame size.
std::array<int, 2> frame_up(Bounds bounds, int frames, const BakeOptions& options, World& world,
                            Baked& baked) {
  const float zoom = natural_zoom(world.library().effects()[0]);
  bounds = bounds.padded(1, zoom);  // So that smooth filtering can fade out.
  Vec2 size = bounds.size() * zoom;
  if (options.most_pixels > 0) {
    size = size * std::min(std::sqrt(static_cast<float>(options.most_pixels) /
                                     (size.x * size.y * static_cast<float>(frames))),
                           1.0f);
    size = {std::ceil(size.x), std::ceil(size.y)};
  }
  if (options.size) size = {static_cast<float>((*options.size)[0]), static_cast<float>((*options.size)[1])};
  baked.scale = std::min(size.x / bounds.size().x, size.y / bounds.size().y);
  if (std::max(size.x, size.y) > kMaxImageSide) {
    throw Error(fmt::format("its frames would be {} by {} px, over the limit of {} a side; give a size",
                            size.x, size.y, kMaxImageSide));
  }
  baked.origin = size * 0.5f - bounds.centre() * baked.scale;
  const Vec2 corner = baked.origin * (-1 / baked.scale);
  world.camera.move_to({corner.x, corner.y}, baked.scale * static_cast<float>(options.supersample));
  return {static_cast<int>(size.x), static_cast<int>(size.y)};
}

}  // namespace

int Baked::duration(size_t frame, int per_second) const {
  const auto start_of = [&](size_t index) {
    return std::lround(static_cast<double>(index) * per_second / fps);
  };
  return static_cast<int>(start_of(frame + 1) - start_of(frame));
}

Effect looped(Effect effect, int64_t ticks) {
  const auto is_endless = [](const Emitter& emitter) { return Schedule(emitter).end() == kNever; };
  const bool endless = effect.period == 0 && std::ranges::any_of(effect.emitters, is_endless);
  // What an endless effect does only at its start is no part of its steady state.
  for (Emitter& emitter : effect.emitters) {
    if (!endless || (emitter.timing.loop && emitter.timing.duration > 0)) continue;
    if (!is_endless(emitter)) emitter.emission = {.cap = emitter.emission.cap};
    std::erase_if(emitter.bursts,
                  [&](const Burst& burst) { return burst.times != 0 || emitter.timing.duration > 0; });
    for (Burst& burst : emitter.bursts)
      burst.time = to_seconds(to_ticks(burst.time) % std::max<int64_t>(to_ticks(burst.interval), 1));
  }
  // A cap that the effect does not reach could still be touched where two loops overlap.
  for (Emitter& emitter : effect.emitters) emitter.emission.cap = 0;
  effect.period = to_seconds(ticks);
  return effect;
}

int sheet_columns(int frames, int width, int height) {
  const auto squarest = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(frames) * height / width)));
  const int columns = std::clamp(squarest, 1, std::min(frames, kMaxImageSide / width));
  if ((frames + columns - 1) / columns > kMaxImageSide / height) {
    throw Error(
        fmt::format("{} frames of {} by {} px are over the limit of {} px a side for a sheet; give a size or "
                    "fewer frames",
                    frames, width, height, kMaxImageSide));
  }
  return columns;
}

Baked bake(const Effect& effect, ImageStore& images, const BakeOptions& options,
           const mote_world_options& world, const Progress& progress) {
  auto solo = std::make_unique<Solo>(effect, images, world);
  const CompiledEffect& plain = solo->instance().compiled();
  const bool finds_end = options.frames == 0 && !options.loop && plain.length != kNever;
  Timeline timeline{1, static_cast<double>(kTickRate) / options.fps,
                    frames_for(natural_ticks(plain), options)};
  if (options.loop) {
    if (plain.replays_from_start()) {
      throw Error(
          "it cannot loop, because it never repeats: it has a cap that is reached, particles that hit each "
          "other, or emitters that stir one another");
    }
    const int64_t period = to_ticks(static_cast<double>(timeline.frames) / options.fps);
    solo = std::make_unique<Solo>(looped(effect, period), images, world);
    int64_t warm = solo->instance().compiled().horizon;
    for (const Emitter& emitter : effect.emitters)
      warm = std::max(warm, solo->instance().compiled().horizon + to_ticks(emitter.timing.delay));
    timeline = {(warm / period + 1) * period + 1, static_cast<double>(period) / timeline.frames,
                timeline.frames};
  }

  // The work is three parts: warming up, measuring and drawing.
  solo->seek(timeline.start, [&, warming = part_of(progress, 0, 3)](float done) {
    refuse_dropped_births(*solo);
    return !warming || warming(done);
  });
  const Instance warm = solo->instance();
  Bounds bounds;
  int last_seen = 0;
  play(*solo, timeline, [&](int frame) {
    report(part_of(progress, 1, 3), frame, timeline.frames);
    const mote_draw_data& list = solo->world.draw_list();
    bounds.add(list);
    if (list.batch_count > 0) last_seen = frame;
  });
  if (bounds.empty()) throw Error("it shows nothing in those frames");
  if (finds_end) timeline.frames = last_seen + 1;

  Baked baked{.frames = {}, .origin = {}, .fps = options.fps, .loops = options.loop};
  baked.additive = std::ranges::all_of(effect.emitters, [](const Emitter& emitter) {
    return blend_factors(emitter.sprite).second == BlendFactor::kOne ||
           (!emitter.sprite.visible && emitter.trail.kind == TrailKind::kNone);
  });
  const std::array<int, 2> size = frame_up(bounds, timeline.frames, options, solo->world, baked);
  if (options.for_sheet) sheet_columns(timeline.frames, size[0], size[1]);
  if (int64_t{size[0]} * size[1] * timeline.frames > int64_t{kMaxImageSide} * kMaxImageSide) {
    throw Error(fmt::format(
        "{} frames of {} by {} px are over the limit of {} px squared in all; give a size or fewer frames",
        timeline.frames, size[0], size[1], kMaxImageSide));
  }
  solo->restore(warm);
  play(*solo, timeline, [&](int frame) {
    baked.frames.push_back(rasterise(
        solo->world.draw_list(), {size[0], size[1], options.background, options.supersample},
        solo->world.environment().parallel, part_of(part_of(progress, 2, 3), frame, timeline.frames)));
  });
  return baked;
}

}  // namespace mote
