// The editor's and the command line's work on large effects and large files.
#include <fmt/format.h>

#include <random>

#include "editor/document/file_actions.h"
#include "editor/export/export.h"
#include "editor/files/safe_write.h"
#include "editor/import/import.h"
#include "editor/preview/gl_canvas.h"
#include "editor/ui/editor.h"
#include "editor/xml/write_effects.h"
#include "tests/bench/measure.h"

namespace mote::bench {
namespace {

namespace fs = std::filesystem;

/// A file of that many effects, the presets over and over, in a folder that is gone afterwards.
class LargeFile {
 public:
  explicit LargeFile(int count) {
    fs::create_directories(folder / "other");
    fs::copy(kPresets / "atlas.png", folder);
    Effects presets;
    for (const char* name : {"basics", "fire", "magic", "explosions", "nature"})
      std::ranges::copy(load_file(kPresets / fmt::format("{}.mote.xml", name)).contents.effects,
                        std::back_inserter(presets));
    Effects effects;
    for (size_t i = 0; i < static_cast<size_t>(count); ++i)
      effects.emplace_back(presets[i % 25]).name += std::to_string(i);
    write_atomically(path, write_effects(effects, Format::kNative));
  }
  LargeFile(const LargeFile&) = delete;
  LargeFile& operator=(const LargeFile&) = delete;
  ~LargeFile() { fs::remove_all(folder); }

  const Path folder = fs::temp_directory_path() / fmt::format("mote-bench-{}", std::random_device()());
  const Path path = folder / "large.mote.xml";
};

struct OpenEditor {
  explicit OpenEditor(Document document) {
    workspace.replace_document(std::move(document));
    canvas.begin(1280, 720, {});
  }

  void frame() { editor.lay_out(kTick); }

  Workspace workspace{kPresets, {}};
  GlWindow window{"", 1280, 720, SDL_WINDOW_HIDDEN};
  GlCanvas canvas;
  ui::Editor editor{window, workspace, mote_default_world_options(), 1};
};

/// In milliseconds. With `edits`, the effect is paused and changes in every frame.
double frame_time(Document document, bool edits) {
  OpenEditor open(std::move(document));
  for (int i = 0; i < 300; ++i) open.frame();
  open.editor.player().playing = !edits;
  return time_for_each([&] {
    if (edits)
      open.workspace.edit("Speed", [](Effect& effect) { effect.emitters[0].speed.start.to += 0.01f; });
    open.frame();
    return 1e6;
  });
}

Document large_fire(int particles) { return Document(open_bytes("fire", fire_file(particles))); }

/// For each particle, from the change until the frame is whole again.
double paused_edit_time(int seconds) {
  Document document = large_fire(100'000);
  Player player(mote_default_world_options());
  player.playing = false;
  player.seek(int64_t{seconds} * 60);
  double time = 0;
  constexpr int kEdits = 200;
  for (int edit = -5; edit < kEdits; ++edit) {
    Effect effect = document[0];
    effect.emitters[0].speed.start.to += static_cast<float>(edit);
    const double taken = time_of([&] {
      player.show(effect, {}, document.images());
      while (player.is_replaying()) player.replay();
    });
    time += edit >= 0 ? taken : 0;
  }
  return time / kEdits / 100'000;
}

/// Milliseconds for `work` on a large file.
std::function<double(int)> on_large_file(const std::function<void(const LargeFile&)>& work) {
  return [work](int effects) {
    const LargeFile file(effects);
    return time_of([&] { work(file); }) / 1e6;
  };
}

}  // namespace

void add_editing(Measurements& all) {
  all["paused_edit"] = paused_edit_time;
  all["editor_playing"] = [](int particles) { return frame_time(large_fire(particles), false); };
  all["editor_editing"] = [](int particles) { return frame_time(large_fire(particles), true); };
  all["editor_frame"] = [](int effects) {
    return frame_time(Document(open_effects(LargeFile(effects).path)), false);
  };
  all["open"] = on_large_file([](const LargeFile& file) { open_effects(file.path); });
  all["first_frame"] =
      on_large_file([](const LargeFile& file) { OpenEditor(Document(open_effects(file.path))).frame(); });
  all["convert"] = on_large_file([](const LargeFile& file) {
    Document(open_effects(file.path))
        .save_as(file.folder / "other/copy.xml", Format::kNative, {.force = true});
  });
  all["export"] = on_large_file([](const LargeFile& file) {
    LoadedFile loaded = open_effects(file.path);
    Export project;
    project.add(std::move(loaded.contents.effects), loaded.images, file.path);
    project.write(file.folder / "game");
  });
  all["save"] = [](int effects) {
    const LargeFile file(effects);
    Document document(open_effects(file.path));
    document.edit("Seed", 0, [](Effect& effect) { ++effect.seed; });
    return time_of([&] { document.save_as(file.path, Format::kNative); }) / 1e6;
  };
}

}  // namespace mote::bench
