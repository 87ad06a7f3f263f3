#include "tests/support/support.h"

#include <hwy/targets.h>

#include <cstring>
#include <fstream>
#include <random>
#include <set>

#include "core/effect/text.h"
#include "core/sim/random.h"
#include "editor/effect/uids.h"
#include "editor/files/png.h"

namespace mote::test {

namespace fs = std::filesystem;

std::string native_file(std::string_view effect_contents) {
  return fmt::format("<mote version=\"1\">\n<effect name=\"fx\">\n{}\n</effect>\n</mote>\n", effect_contents);
}

std::string emitter_file(std::string_view emitter_contents, std::string_view beside) {
  return native_file(fmt::format("<emitter name=\"a\">\n{}\n</emitter>{}", emitter_contents, beside));
}

Effects read(std::string_view bytes, std::vector<std::string>* warnings) {
  Report report("f.xml");
  Effects effects = read_effects(bytes, report).effects;
  if (warnings != nullptr) *warnings = report.warnings();
  uint32_t last = 0;
  for (Effect& effect : effects) give_uids(effect, last);
  return effects;
}

std::string rewritten(const Effects& effects, Format format, std::string_view original) {
  return write_effects(effects, format, original, read(original));
}

Effect effect_of(std::string_view effect_contents) { return read(native_file(effect_contents)).at(0); }
Effect emitter_of(std::string_view emitter_contents, std::string_view beside) {
  return read(emitter_file(emitter_contents, beside)).at(0);
}

std::vector<RealFile> real_files() {
  const std::string index = read_file(kShared / "corpus/index.tsv");
  std::vector<RealFile> files;
  for (const std::string_view line : split(std::string_view(index).substr(index.find('\n')), "\n")) {
    const auto cells = split(line, "\t");
    files.push_back({kShared / "corpus" / cells[0], std::string(cells[1]),
                     static_cast<size_t>(parse_number(cells[2])), std::string(cells[3])});
  }
  return files;
}

std::vector<Path> preset_files() {
  std::vector<Path> files{fs::directory_iterator(kPresets), {}};
  std::erase_if(files, [](const Path& path) { return path.extension() != ".xml"; });
  std::ranges::sort(files);
  return files;
}

std::unique_ptr<Solo> play(const Effect& effect, const mote_world_options& options) {
  static ImageStore images(kPresets);
  return std::make_unique<Solo>(effect, images, options);
}

void run(Solo& solo, int updates, double seconds) {
  for (int i = 0; i < updates; ++i) solo.update(seconds);
}

std::vector<Particle> particles(const Solo& solo) { return list_particles(solo.instance()); }

std::vector<Particle> particles_at(const Effect& effect, int frame) {
  const auto solo = play(effect);
  run(*solo, frame);
  return particles(*solo);
}

void for_each_simd(const std::function<void()>& check) {
  for (const int64_t too_wide :
       {int64_t{0}, int64_t{HWY_AVX2 - 1}, int64_t{HWY_SSE4 - 1}, int64_t{HWY_EMU128 - 1}}) {
    hwy::DisableTargets(too_wide);
    check();
  }
  hwy::DisableTargets(0);
}

std::string draw_bytes(World& world) {
  const mote_draw_data& list = world.draw_list();
  std::string bytes;
  const auto append = [&](const auto* items, size_t count) {
    if (count > 0) bytes.append(reinterpret_cast<const char*>(items), count * sizeof *items);
  };
  append(list.batches, list.batch_count);
  for (const float* numbers : {list.x, list.y, list.width, list.height}) append(numbers, list.particle_count);
  append(list.colors, list.particle_count);
  append(list.poses, list.particle_count);
  append(list.vertices, list.vertex_count);
  return bytes;
}

uint64_t fingerprint(std::string_view bytes) {
  Hasher hasher;
  hasher.add_bytes(bytes);
  return hasher.value();
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return {};
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  EXPECT_THAT(text, HasSubstr(std::string(from)));
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::vector<std::string> new_lines(std::string_view before, std::string_view after) {
  const std::vector<std::string_view> old_lines = split(before, "\n");
  std::multiset<std::string_view> left(old_lines.begin(), old_lines.end());
  std::vector<std::string> found;
  for (const std::string_view line : split(after, "\n")) {
    if (left.extract(line).empty()) found.emplace_back(line);
  }
  return found;
}

Spread spread_of(const std::vector<Particle>& all, const std::function<double(const Particle&)>& measure) {
  Spread spread{0, 0, INFINITY, -INFINITY};
  for (const Particle& particle : all) {
    const double value = measure(particle);
    spread = {spread.mean + value, spread.deviation + value * value, std::min(spread.least, value),
              std::max(spread.most, value)};
  }
  spread.mean /= static_cast<double>(all.size());
  spread.deviation = std::sqrt(
      std::max(spread.deviation / static_cast<double>(all.size()) - spread.mean * spread.mean, 0.0));
  return spread;
}

std::pair<int, double> difference(const Image& a, const Image& b) {
  if (a.bounds() != b.bounds()) return {256, 256};
  int most = 0;
  double sum = 0;
  for (size_t i = 0; i < a.pixels.size(); ++i) {
    const int gap = std::abs(a.pixels[i] - b.pixels[i]);
    most = std::max(most, gap);
    sum += gap;
  }
  return {most, sum / static_cast<double>(a.pixels.size())};
}

Scratch::Scratch()
    : path(fs::canonical(fs::temp_directory_path()) /
           to_path(fmt::format("mote tést {}", std::random_device()()))) {
  fs::create_directories(path);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

Path Scratch::write(std::string_view name, std::string_view bytes) const {
  Path file = *this / name;
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

Path Scratch::write_tutorial(std::string_view name) const {
  write("art/sheet.png", read_file(kPresets / "atlas.png"));
  return write(name, read_file(kFixtures / "tutorial.xml"));
}

Files files_in(const Path& folder, bool with_drafts) {
  Files files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file() && (with_drafts || entry.path().extension() != ".tmp"))
      files[path_text(entry.path().lexically_relative(folder))] = read_file(entry.path());
  }
  return files;
}

std::string plain_png(Color color, int side) {
  Image image(side, side);
  for (size_t i = 0; i < image.pixels.size(); i += 4) std::memcpy(&image.pixels[i], &color, 4);
  return encode_png(image);
}

Outcome shell(const Path& folder, const std::string& command) {
  const Scratch streams;
  const int status = std::system(fmt::format("cd '{}' && PATH='{}':$PATH && ({}) >'{}' 2>'{}'",
                                             path_text(folder), MOTE_BINARY_DIR, command,
                                             path_text(streams / "out"), path_text(streams / "err"))
                                     .c_str());
  return {WEXITSTATUS(status), read_file(streams / "out"), read_file(streams / "err")};
}

Outcome run_love(const Path& project) {
  std::ofstream(project / "conf.lua")
      << R"(function love.conf(t) t.modules.audio, t.modules.sound = false, false end
                                            function love.errorhandler(text) io.stderr:write(text) os.exit(3) end)";
  return shell(project, "XDG_DATA_HOME=$PWD love .");
}

}  // namespace mote::test

int main(int argc, char** argv) {
  setenv("SDL_VIDEODRIVER", "offscreen", 1);
  setenv("RC_PARAMS", "seed=7 max_success=80", 0);
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
