#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "editor/effect/uids.h"
#include "editor/preview/threads.h"
#include "tests/support/random_effect.h"
#include "tests/support/support.h"

namespace mote::test {
namespace {

Controls pick_controls() {
  if (pick_below(2) == 0) return {};
  return {.rotation = static_cast<float>(pick_below(360)),
          .scale = 1.5f,
          .mirrored = pick_below(2) == 1,
          .tint = {1, 0.5f, 1, 0.5f},
          .rate = 0.7f,
          .seed = 5};
}

/// Plays while moving, to a moment between two ticks.
std::string after_a_journey(const Effect& effect, const Controls& controls, int updates,
                            const mote_world_options& options = mote_default_world_options()) {
  const auto solo = play(effect, options);
  solo->instance().controls() = controls;
  for (int i = 0; i < updates; ++i) {
    solo->instance().controls().place = {i * 1.5, i % 7 * 1.0};
    solo->update(0.013);
  }
  return draw_bytes(solo->world);
}

RC_GTEST_PROP(RandomEffects, WritingThenReadingGivesTheSameEffect, ()) {
  const Effects first{pick_effect(true)};
  const std::string text = write_effects(first, Format::kNative);
  RC_ASSERT(read(text) == first);
  Effects second{pick_effect()};
  copy_uids(read(text), second);
  RC_ASSERT(read(rewritten(second, Format::kNative, text)) == second);
}

RC_GTEST_PROP(RandomEffects, SeekingEqualsPlaying, ()) {
  const Effect effect = pick_effect();
  RC_LOG() << write_effects({effect}, Format::kNative);
  const int frame = 1 + pick_below(700);
  const auto played = play(effect);
  const auto sought = play(effect);
  played->instance().controls() = sought->instance().controls() = pick_controls();
  run(*played, frame);
  sought->seek(frame + 100);
  sought->seek(frame);
  RC_ASSERT(fingerprint(draw_bytes(sought->world)) == fingerprint(draw_bytes(played->world)));
}

RC_GTEST_PROP(RandomEffects, EverySimdWidthGivesTheSameBytes, ()) {
  const Effect effect = pick_effect();
  RC_LOG() << write_effects({effect}, Format::kNative);
  const Controls controls = pick_controls();
  std::set<uint64_t> results;
  for_each_simd([&] { results.insert(fingerprint(after_a_journey(effect, controls, 90))); });
  RC_ASSERT(results.size() == 1u);
}

RC_GTEST_PROP(RandomEffects, EveryThreadCountGivesTheSameBytes, ()) {
  Effect effect = pick_effect();
  // Only large pools are shared out.
  effect.emitters.back().bursts.push_back({.count = 50'000});
  effect.emitters.back().timing.delay = 0;
  effect.emitters.back().trail.points = 2;
  mote_world_options backwards = mote_default_world_options();
  backwards.parallel_for = [](void*, size_t count, void (*job)(void*, size_t), void* context) {
    while (count > 0) job(context, --count);
  };
  const Threads threads(4);
  mote_world_options threaded = mote_default_world_options();
  threads.lend_to(threaded);
  effect.prewarm = 0;
  const uint64_t alone = fingerprint(after_a_journey(effect, {}, 8));
  RC_ASSERT(fingerprint(after_a_journey(effect, {}, 8, backwards)) == alone);
  RC_ASSERT(fingerprint(after_a_journey(effect, {}, 8, threaded)) == alone);
}

RC_GTEST_PROP(RandomEffects, NoNanReachesTheDrawListEvenAtTheLimits, ()) {
  const Effect effect = pick_effect(true);
  RC_LOG() << write_effects({effect}, Format::kNative);
  mote_world_options options = mote_default_world_options();
  options.max_particles = 2000;
  const auto solo = play(effect, options);
  solo->instance().controls() = pick_controls();
  for (int i = 0; i < 12; ++i) {
    solo->instance().controls().place.x += 40;
    solo->update(0.21);
    const mote_draw_data& list = solo->world.draw_list();
    const auto finite = [](float number) { return std::isfinite(number); };
    for (const float* numbers : {list.x, list.y, list.width, list.height})
      RC_ASSERT(std::all_of(numbers, numbers + list.particle_count, finite));
    RC_ASSERT(std::all_of(list.poses, list.poses + list.particle_count,
                          [&](mote_pose pose) { return pose.sprite < list.sprite_count; }));
    RC_ASSERT(std::all_of(list.vertices, list.vertices + list.vertex_count,
                          [&](const mote_vertex& v) { return finite(v.x) && finite(v.y) && finite(v.u); }));
  }
}

RC_GTEST_PROP(RandomEffects, ASeekReplaysNoMoreAtAnHourThanAtAMinute, ()) {
  const auto solo = play(pick_effect());
  RC_PRE(!solo->instance().replays_from_start());
  const auto ticks_to_reach = [&](int64_t frame) {
    const uint64_t before = solo->world.environment().ticks_run;
    solo->seek(frame);
    return solo->world.environment().ticks_run - before;
  };
  RC_ASSERT(ticks_to_reach(216'000) == ticks_to_reach(3600));
  RC_ASSERT(ticks_to_reach(216'000) < 3600u);
}

RC_GTEST_PROP(RandomEffects, MirroringGivesTheExactMirrorImage, ()) {
  Effect effect = pick_effect();
  for (Emitter& emitter : effect.emitters)
    emitter.collision.each_other = false;  // Their grid has a handedness.
  RC_LOG() << write_effects({effect}, Format::kNative);
  const auto plain = play(effect);
  const auto mirrored = play(effect);
  mirrored->instance().controls().mirrored = true;
  run(*plain, 70);
  run(*mirrored, 70);
  std::vector<Particle> expected = particles(*plain);
  for (Particle& p : expected) std::tie(p.x, p.width, p.angle) = std::tuple(-p.x, -p.width, -p.angle);
  RC_ASSERT(particles(*mirrored) == expected);
}

TEST(Exactness, AnyFrameRateGivesTheSameParticles) {
  const Effect effect = read(read_file(kFixtures / "everything.mote.xml")).at(0);
  std::set<std::string> pictures;
  for (const int fps : {30, 60, 144, 1000}) {
    const auto solo = play(effect);
    run(*solo, 3 * fps, 1.0f / static_cast<float>(fps));
    ASSERT_GT(solo->instance().particles(), 100);
    pictures.insert(draw_bytes(solo->world));
  }
  EXPECT_EQ(pictures.size(), 1);
}

TEST(Exactness, EveryPresetSeeksToWhatItPlays) {
  for (const Path& file : preset_files()) {
    for (const Effect& effect : read(read_file(file))) {
      const auto played = play(effect);
      const auto sought = play(effect);
      for (const int frame : {4, 50, 900}) {
        run(*played, frame - std::max(static_cast<int>(played->instance().frame()), 0));
        sought->seek(frame);
        EXPECT_EQ(fingerprint(draw_bytes(sought->world)), fingerprint(draw_bytes(played->world)))
            << effect.name << " at " << frame;
      }
    }
  }
}

}  // namespace
}  // namespace mote::test
