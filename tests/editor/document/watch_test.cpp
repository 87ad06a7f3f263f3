#include "editor/document/watch.h"

#include <csignal>

#include "tests/support/user.h"

namespace mote::test {
namespace {

class Watching : public testing::Test {
 protected:
  Watching() { open_file(workspace, file); }

  static std::string with_rate(int rate) {
    return emitter_file(fmt::format(R"(<emission rate="{}"/><sprite image="a.png"/>)", rate));
  }
  static float rate_in(const Workspace& where) { return where.effect()->emitters[0].emission.rate; }

  /// With a later time, however coarse the file system's clock is.
  void change_on_disk(const char* name, const std::string& bytes) {
    const Path path = scratch.write(name, bytes);
    std::filesystem::last_write_time(path, write_time(path) + std::chrono::seconds(++changes));
  }

  void edit_and_be_killed() {
    Workspace doomed(kPresets, scratch / "profile");
    open_file(doomed, file);
    set_rate(doomed, 99);
    watch_files(doomed);
    std::raise(SIGKILL);
  }

  Scratch scratch;
  Path file = scratch.write("work/fx.xml", with_rate(1));
  Workspace workspace{kPresets, scratch / "profile"};
  int changes = 0;
};

TEST_F(Watching, AChangeOnDiskIsReloadedAsAStep) {
  change_on_disk("work/fx.xml", with_rate(2));
  EXPECT_TRUE(watch_files(workspace));
  EXPECT_EQ(rate_in(workspace), 2);
  EXPECT_FALSE(workspace.document().is_modified());
  EXPECT_FALSE(watch_files(workspace));
  workspace.go_to_step(0);
  EXPECT_EQ(rate_in(workspace), 1);
  EXPECT_TRUE(workspace.document().is_modified());
}

TEST_F(Watching, AClashWithEditsIsAskedAboutAndSoIsSavingOverIt) {
  set_rate(workspace, 5);
  change_on_disk("work/fx.xml", with_rate(2));
  watch_files(workspace);
  answer(workspace, "Keep mine");
  EXPECT_EQ(rate_in(workspace), 5);
  save(workspace);
  EXPECT_EQ(read_file(file), with_rate(2));
  answer(workspace, "Replace");
  EXPECT_EQ(read_file(file), with_rate(5));
}

TEST_F(Watching, AMergeConflictReplacesNothing) {
  change_on_disk("work/fx.xml", emitter_file("<<<<<<< ours\n<life/>\n=======\n<size/>\n>>>>>>> theirs"));
  watch_files(workspace);
  EXPECT_THAT(workspace.notice.value().text, HasSubstr("fx.xml:4: a merge conflict"));
  EXPECT_EQ(rate_in(workspace), 1);
  save(workspace);
  EXPECT_TRUE(workspace.question);
  EXPECT_THAT(read_file(file), HasSubstr("theirs"));
}

TEST_F(Watching, AnImageThatAppearsOrChangesIsLoadedAgain) {
  change_on_disk("work/a.png", read_file(kPresets / "atlas.png"));
  EXPECT_TRUE(watch_files(workspace));
  EXPECT_EQ(workspace.document().images().get("a.png")->image.width, 1024);
  change_on_disk("work/a.png", "damaged");
  EXPECT_TRUE(watch_files(workspace));
  EXPECT_TRUE(workspace.document().images().get("a.png")->is_stand_in);
}

TEST_F(Watching, WorkIsOfferedAfterAKillAndOnlyOnce) {
  EXPECT_EXIT(edit_and_be_killed(), testing::KilledBySignal(SIGKILL), "");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch / "work"), {}), 1)
      << "backups stay out of the user's folder";
  offer_recovery(workspace);
  answer(workspace, "Recover");
  EXPECT_EQ(rate_in(workspace), 99);
  EXPECT_EQ(read_file(file), with_rate(1));

  Workspace second(kPresets, scratch / "profile");
  offer_recovery(second);
  EXPECT_FALSE(second.question) << "the editor that holds the work is still running";
  save(workspace);
  EXPECT_EQ(read_file(file), with_rate(99));
  EXPECT_TRUE(std::filesystem::is_empty(scratch / "profile/recovery"));
}

TEST_F(Watching, AFileThatIsDeletedCountsAsUnsaved) {
  std::filesystem::remove(file);
  quit(workspace);
  EXPECT_FALSE(workspace.finished);
  answer(workspace, "Cancel");
  watch_files(workspace);
  EXPECT_FALSE(std::filesystem::is_empty(scratch / "profile/recovery"));
  quit(workspace);
  answer(workspace, "Save");
  EXPECT_EQ(read_file(file), with_rate(1));
  EXPECT_TRUE(workspace.finished);
}

TEST_F(Watching, AFileThatIsBrokenCountsAsUnsavedUntilItIsBack) {
  change_on_disk("work/fx.xml", "garbage");
  watch_files(workspace);
  EXPECT_EQ(document_title(workspace), "fx.xml •");
  change_on_disk("work/fx.xml", with_rate(1));
  watch_files(workspace);
  EXPECT_EQ(document_title(workspace), "fx.xml");
}

TEST_F(Watching, ABackupThatFailsIsShownAndTriedAgain) {
  const Path obstacle = scratch.write("profile/recovery", "a file where the folder should be");
  set_rate(workspace, 7);
  watch_files(workspace);
  EXPECT_THAT(error_shown(workspace), HasSubstr("not backed up"));
  std::filesystem::remove(obstacle);
  watch_files(workspace);
  EXPECT_THAT(files_in(obstacle), testing::Contains(testing::Pair(testing::_, HasSubstr("rate=\"7\""))));
}

TEST_F(Watching, ABackupOfVersionOneIsRecoveredOntoTheFilesComments) {
  change_on_disk("work/fx.xml", replaced(with_rate(1), "<emitter", "<!-- mine -->\n<emitter"));
  scratch.write("profile/recovery/1.backup",
                path_text(file) + '\0' + path_text(scratch / "work") + '\0' + with_rate(8));
  offer_recovery(workspace);
  answer(workspace, "Recover");
  save(workspace);
  EXPECT_EQ(read_file(file), replaced(with_rate(8), "<emitter", "<!-- mine -->\n<emitter"));
}

TEST_F(Watching, ABackupOlderThanTheFileSaysSo) {
  EXPECT_EXIT(edit_and_be_killed(), testing::KilledBySignal(SIGKILL), "");
  change_on_disk("work/fx.xml", with_rate(2));
  offer_recovery(workspace);
  EXPECT_THAT(workspace.question.value().text, HasSubstr("older"));
  answer(workspace, "Recover");
  workspace.go_to_step(0);
  EXPECT_EQ(rate_in(workspace), 2);
}

}  // namespace
}  // namespace mote::test
