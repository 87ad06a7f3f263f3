// The commands. Each returns its exit status, and throws Error for a bad input or a failed write.
#pragma once

#include <array>
#include <optional>

#include "app/progress_line.h"
#include "core/effect/limits.h"
#include "editor/bake/bake.h"
#include "editor/bake/picture.h"
#include "editor/export/export.h"
#include "editor/import/import.h"
#include "editor/preview/solo.h"
#include "editor/preview/threads.h"

namespace mote {

/// Nothing is transparent.
using Background = std::optional<Color>;

/// Everything that the command line can say; each command reads its own part.
struct Arguments {
  std::vector<std::string> files;
  std::string output;
  std::optional<std::string> effect;
  std::optional<int64_t> frame;
  std::optional<uint32_t> seed;
  std::optional<int> threads;
  size_t max_particles = kDefaultParticleBudget;
  bool json = false;
  bool force = false;
  ImportOptions import;

  std::vector<Vortex> vortices;
  std::optional<double> play_at;

  std::optional<std::array<int, 2>> size;
  std::optional<Vec2> origin;
  std::optional<Background> background;
  Renderer renderer = Renderer::kCpu;
  BakeOptions bake;
  std::optional<Target> target;
  bool remove = false;

  Format format = Format::kNative;
  bool allow_loss = false;
  bool relink = false;
  int ticks = 600;
  float rate = 1;
  std::optional<float> scale;
};

int run_editor(const Arguments& arguments);
int run_check(const Arguments& arguments);
int run_info(const Arguments& arguments);
int run_dump(const Arguments& arguments);
int run_render(const Arguments& arguments);
int run_bake(const Arguments& arguments);
int run_convert(const Arguments& arguments);
int run_export(const Arguments& arguments);
int run_bench(const Arguments& arguments);

void print_warnings(const std::vector<std::string>& warnings);

/// Loads a file and prints its warnings.
OpenedFile load_and_warn(const std::string& path, const Arguments& arguments);

/// The index of the effect that `--effect` names, or 0.
size_t chosen_effect(const LoadedFile& file, const Arguments& arguments);

mote_world_options world_options(const Arguments& arguments, const Threads& threads);

/// The chosen effect of the first file, at the origin and ready to play.
struct Stage {
  explicit Stage(const Arguments& arguments, int default_threads = 0);

  void seek(int64_t frame) { solo.seek(frame, ProgressLine("Replaying").progress()); }
  /// Says so if births were dropped.
  void warn_of_budget() const;

  LoadedFile file;
  Threads threads;
  Solo solo;
};

/// As a JSON string, in quotes.
std::string json_text(const std::string& text);

}  // namespace mote
