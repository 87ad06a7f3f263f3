// What the tests share.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <functional>

#include "editor/preview/particles.h"
#include "editor/preview/solo.h"
#include "editor/xml/write_effects.h"

namespace mote::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

inline const Path kSource = MOTE_SOURCE_DIR;
inline const Path kPresets = kSource / "presets";
inline const Path kFixtures = kSource / "tests/fixtures";
/// Real games' files and reference numbers, which are not part of the project.
inline const Path kShared = kSource.parent_path() / "shared";
inline const Path kRealTutorials = kShared / "corpus/tutorial";

#define NEEDS_SHARED_FILES() \
  if (!std::filesystem::exists(kRealTutorials)) GTEST_SKIP() << "there are no real files in " << kShared

/// A row of the real files' index.
struct RealFile {
  Path path;
  std::string format;
  size_t emitters;
  std::string expect;
};
std::vector<RealFile> real_files();

#ifdef MOTE_SANITIZED
inline constexpr bool kSanitized = true;
#else
inline constexpr bool kSanitized = false;
#endif

inline constexpr double kTick = 1.0 / 60;

/// A native file with one effect, named "fx", whose contents are given.
std::string native_file(std::string_view effect_contents);
/// The same, with one emitter named "a" and whatever else the effect holds.
std::string emitter_file(std::string_view emitter_contents, std::string_view beside = "");
/// With uids, as the editor has them.
Effects read(std::string_view bytes, std::vector<std::string>* warnings = nullptr);
/// `original`, changed to hold `effects`, which came from read(original).
std::string rewritten(const Effects& effects, Format format, std::string_view original);
Effect effect_of(std::string_view effect_contents);
Effect emitter_of(std::string_view emitter_contents, std::string_view beside = "");
std::vector<Path> preset_files();

/// Images come from the presets' folder.
std::unique_ptr<Solo> play(const Effect& effect,
                           const mote_world_options& options = mote_default_world_options());
void run(Solo& solo, int updates, double seconds = kTick);
std::vector<Particle> particles(const Solo& solo);
/// Reached by playing.
std::vector<Particle> particles_at(const Effect& effect, int frame);

/// Calls `check` under each instruction set that this machine has.
void for_each_simd(const std::function<void()>& check);

/// Everything that a renderer would see.
std::string draw_bytes(World& world);
/// FNV-1a.
uint64_t fingerprint(std::string_view bytes);

/// The text of the Error that `action` throws; empty if it throws none.
std::string error_of(const std::function<void()>& action);
std::string replaced(std::string text, std::string_view from, std::string_view to);
/// The lines of `after` that are not in `before`.
std::vector<std::string> new_lines(std::string_view before, std::string_view after);

struct Spread {
  double mean;
  double deviation;
  double least;
  double most;
};
Spread spread_of(const std::vector<Particle>& all, const std::function<double(const Particle&)>& measure);

/// The largest difference in any channel of any pixel, and the mean one.
std::pair<int, double> difference(const Image& a, const Image& b);

/// A folder that is gone after the test.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  Path operator/(std::string_view name) const { return path / to_path(name); }
  Path write(std::string_view name, std::string_view bytes) const;
  /// The tutorial-format fixture, with an image where it expects one.
  Path write_tutorial(std::string_view name = "psystem_config.xml") const;

  Path path;
};

using Files = std::map<std::string, std::string>;

/// Without the drafts that a kill leaves behind, unless asked.
Files files_in(const Path& folder, bool with_drafts = false);

/// A PNG file of one colour.
std::string plain_png(Color color, int side = 6);

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

/// Runs a shell command in a folder, with the built programs on the path.
Outcome shell(const Path& folder, const std::string& command);

/// Runs a LÖVE project offscreen. An error in it ends the run.
Outcome run_love(const Path& project);

}  // namespace mote::test
