// Everything that runs on more than one thread, small enough to build under ThreadSanitizer. Plain threads
// stand in for oneTBB's, whose own synchronisation the sanitizer cannot see.
#include <gtest/gtest.h>

#include <thread>

#include "editor/bake/bake.h"
#include "editor/bake/picture.h"
#include "editor/document/job.h"
#include "editor/preview/solo.h"

namespace mote {
namespace {

mote_world_options on_three_threads() {
  mote_world_options options = mote_default_world_options();
  options.parallel_for = [](void*, size_t count, void (*job)(void*, size_t), void* context) {
    std::array<std::thread, 3> threads;
    for (size_t first = 0; first < threads.size(); ++first) {
      threads[first] = std::thread([=] {
        for (size_t index = first; index < count; index += 3) job(context, index);
      });
    }
    for (std::thread& thread : threads) thread.join();
  };
  return options;
}

LoadedFile fixture(const char* name) { return load_file(Path(MOTE_SOURCE_DIR) / "tests/fixtures" / name); }

Image picture_after(int ticks, const std::shared_ptr<const Library>& library,
                    const mote_world_options& options) {
  Solo solo(library, options, {64, 64});
  solo.seek(ticks);
  return render_picture(solo.world, Renderer::kCpu, 128, 128, std::nullopt);
}

TEST(Threads, ShareALargeEmitterAndItsPicture) {
  for (const char* name : {"everything.mote.xml", "steered.mote.xml"}) {
    LoadedFile file = fixture(name);
    Effect effect = file.contents.effects.at(0);
    effect.prewarm = 0;
    Emitter& emitter = effect.emitters.at(0);
    emitter.timing = {};
    emitter.emission = {};
    emitter.bursts = {{.count = 70'000}};
    emitter.life.seconds = {0.02f, 0.3f};
    emitter.size = emitter.height = {.start = 1};
    emitter.spawns.clear();
    emitter.trail = {};
    const auto library = std::make_shared<const Library>(Effects{effect}, file.images);
    EXPECT_TRUE(picture_after(4, library, on_three_threads()) ==
                picture_after(4, library, mote_default_world_options()))
        << name;
  }
}

TEST(Threads, ShareManySmallEffects) {
  LoadedFile file = fixture("everything.mote.xml");
  Effect& effect = file.contents.effects.at(0);
  effect.emitters.at(0).events = {true, true};
  const auto library = std::make_shared<const Library>(Effects{effect}, file.images);
  static std::atomic<int> loans = 0;
  const auto outcome = [&](const mote_world_options& options) {
    mote_world world(library, options);
    mote_add_box(&world, 0, 60, 3000, 20, 0, 9, 1);
    mote_set_viewport(&world, 300, 300);
    for (int i = 0; i < 400; ++i) world.play(effect.name, {static_cast<double>(i), 0});
    Hasher hasher;
    for (int frame = 0; frame < 50; ++frame) {
      world.update(1.0 / 50);
      for (const mote_event& event : world.environment().events) hasher.add(event.effect, event.x, event.y);
    }
    const int before_drawing = loans;
    const mote_draw_data& list = world.draw_list();
    for (size_t i = 0; i < list.particle_count; ++i) hasher.add(list.x[i], list.colors[i], list.poses[i]);
    for (size_t i = 0; i < list.vertex_count; ++i) hasher.add(list.vertices[i]);
    EXPECT_EQ(before_drawing > 0 && loans > before_drawing, options.parallel_for != nullptr);
    return std::tuple(hasher.value(), world.hash(), world.environment().budget.load);
  };
  mote_world_options counted = mote_default_world_options();
  counted.parallel_for = [](void* user, size_t count, void (*job)(void*, size_t), void* context) {
    ++loans;
    on_three_threads().parallel_for(user, count, job, context);
  };
  EXPECT_EQ(outcome(counted), outcome(mote_default_world_options()));
}

TEST(Threads, WorldsShareALibrary) {
  LoadedFile file = fixture("everything.mote.xml");
  const auto library = std::make_shared<const Library>(file.contents.effects, file.images);
  Image other;
  std::thread thread([&] { other = picture_after(40, library, mote_default_world_options()); });
  const Image own = picture_after(40, library, mote_default_world_options());
  thread.join();
  EXPECT_TRUE(own == other);
}

TEST(Threads, ABakeRunsInTheBackgroundWhileItsImagesAreInUse) {
  LoadedFile file = fixture("everything.mote.xml");
  const Effect& effect = file.contents.effects.at(0);
  const auto bake_it = [&effect, images = file.images](const Progress& progress) mutable {
    return bake(effect, images, {.frames = 6}, on_three_threads(), progress);
  };
  Job<Baked> job(bake_it);
  const Job<Baked> abandoned(bake_it);
  Solo solo(effect, file.images);
  while (!job.is_done()) solo.update(job.fraction() / 60);
  EXPECT_EQ(job.take().frames.size(), 6u);
}

}  // namespace
}  // namespace mote
