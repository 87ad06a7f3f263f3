// Every way of writing, under every way of failing to: each file is then the old one or the new one, whole.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "editor/bake/bake_files.h"
#include "editor/document/document.h"
#include "editor/export/export.h"
#include "editor/import/import.h"
#include "tests/support/support.h"

namespace mote::test {
namespace {

namespace fs = std::filesystem;

struct Writer {
  const char* name;
  /// Writes into the folder; what it writes depends on the seed.
  std::function<void(OpenedFile, const Path&, int seed)> write;
};

std::ostream& operator<<(std::ostream& out, const Writer& writer) { return out << writer.name; }

Effect seeded(const OpenedFile& file, int seed) {
  Effect effect = file.contents.effects[0];
  effect.seed = seed;
  effect.name += std::to_string(seed);
  return effect;
}

void save_into(OpenedFile file, const Path& folder, int seed) {
  const Path path = folder / "fx.xml";
  Document document(fs::exists(path) ? open_effects(path) : std::move(file));
  document.edit("Seed", 0, [&](Effect& effect) { effect.seed = seed; });
  document.save_as(path, Format::kNative);
}

void convert_into(OpenedFile file, const Path& folder, int seed) {
  file.contents.effects[0] = seeded(file, seed);
  Document(std::move(file)).save_as(folder / "fx.xml", Format::kNative, {.force = true});
}

void bake_into(OpenedFile file, const Path& folder, int seed) {
  const BakeOptions options{.frames = 12 + seed, .size = std::array{8, 8}};
  write_bake(bake(seeded(file, seed), file.images, options, mote_default_world_options(), {}),
             folder / "sheet.png", {}, {});
}

void export_into(const OpenedFile& file, const Path& folder, int seed) {
  Export project;
  project.add({seeded(file, seed)}, file.images, file.path);
  EXPECT_THAT(project.write(folder).update.left_alone, IsEmpty());
}

class Writing : public testing::TestWithParam<Writer> {
 protected:
  void write(int seed) const { GetParam().write(source_, folder_, seed); }

  /// In a process of its own, once `trouble` has run. Returns its exit status: 1 for an Error that names the
  /// cause, and 128 more than a signal.
  int write_in_trouble(const std::function<void()>& trouble, const char* cause) const {
    const pid_t child = fork();
    if (child == 0) {
      trouble();
      const std::string error = error_of([&] { write(2); });
      std::_Exit(error.empty() ? 0 : error.find(cause) != std::string::npos ? 1 : 2);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
  }

  /// Calls `check` with the status of a write in which no file may grow past each of many sizes.
  void with_less_and_less_room(void (*on_full)(int), const std::function<void(int)>& check) {
    int failures = 0;
    for (rlim_t room = 0; room < 20'000; room = room * 3 / 2 + 40) {
      SCOPED_TRACE(room);
      write(1);
      before_ = files_in(folder_);
      const auto fill_the_disk = [&] {
        std::signal(SIGXFSZ, on_full);
        const rlimit limit{room, room};
        setrlimit(RLIMIT_FSIZE, &limit);
      };
      const int status = write_in_trouble(fill_the_disk, "cannot be written: file too large");
      failures += status != 0 ? 1 : 0;
      if (status != 0) check(status);
    }
    EXPECT_GE(failures, 5);
  }

  void SetUp() override {
    fs::create_directory(folder_);
    write(1);
    before_ = files_in(folder_);
  }

  Scratch scratch_;
  Path folder_ = scratch_ / "out";
  OpenedFile source_ = open_effects(scratch_.write("fx.pex", read_file(kFixtures / "import/gravity.pex")));
  Files before_;
};

TEST_P(Writing, ToAFullDiskChangesNothing) {
  with_less_and_less_room(SIG_IGN, [&](int status) {
    EXPECT_EQ(status, 1);
    EXPECT_TRUE(files_in(folder_, true) == before_);
  });
}

TEST_P(Writing, KilledHalfWayChangesNothingAndCanBeDoneAgain) {
  with_less_and_less_room([](int) { std::raise(SIGKILL); },
                          [&](int status) {
                            EXPECT_EQ(status, 128 + SIGKILL);
                            EXPECT_TRUE(files_in(folder_) == before_);
                            write(3);
                          });
}

TEST_P(Writing, ToAReadOnlyFolderChangesNothing) {
  const auto allow_writing = [&](fs::perm_options change) {
    shell(folder_,
          fmt::format("find . -type d -exec chmod u{}w {{}} +", change == fs::perm_options::add ? '+' : '-'));
  };
  allow_writing(fs::perm_options::remove);
  const auto give_up_root = [] {
    constexpr uid_t kNobody = 65534;
    if (geteuid() == 0 && setuid(kNobody) != 0) std::_Exit(3);
  };
  EXPECT_EQ(write_in_trouble(give_up_root, "cannot be written: permission denied"), 1);
  EXPECT_TRUE(files_in(folder_, true) == before_);
  allow_writing(fs::perm_options::add);
}

INSTANTIATE_TEST_SUITE_P(Faults, Writing,
                         testing::Values(Writer{"Save", save_into}, Writer{"Convert", convert_into},
                                         Writer{"Bake", bake_into}, Writer{"Export", export_into}),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace mote::test
