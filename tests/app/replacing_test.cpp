// Whether a command may replace a file.
#include "tests/support/support.h"

namespace mote::test {
namespace {

class Replacing : public testing::Test {
 protected:
  Replacing() { scratch.write("fx.xml", emitter_file(R"(<emission rate="30"/><speed start="9"/>)")); }

  int mote(const std::string& arguments) const { return shell(scratch.path, "mote " + arguments).status; }

  void expect_needs_force(const std::string& arguments) const {
    const Files before = files_in(scratch.path, true);
    const Outcome outcome = shell(scratch.path, "mote " + arguments);
    EXPECT_EQ(outcome.status, 1) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr("--force"));
    EXPECT_TRUE(files_in(scratch.path, true) == before) << arguments;
    EXPECT_EQ(mote(arguments + " --force"), 0) << arguments;
    EXPECT_FALSE(files_in(scratch.path, true) == before) << arguments;
  }

  Scratch scratch;
};

TEST_F(Replacing, ConvertSparesAnEditedResultAndAGamesConfig) {
  for (const char* arguments : {"convert fx.xml -o out/fx.mote.xml", "convert fx.xml -o out/"}) {
    scratch.write("out/fx.mote.xml", "");
    ASSERT_EQ(mote(arguments) + mote(arguments), 0) << "an empty or identical file loses nothing";
    scratch.write("out/fx.mote.xml", replaced(read_file(scratch / "out/fx.mote.xml"), "30", "31"));
    expect_needs_force(arguments);
  }
  scratch.write_tutorial("config.xml");
  expect_needs_force("convert fx.xml --to tutorial --allow-loss -o config.xml");
  EXPECT_EQ(mote("convert fx.xml -o fx.xml --force"), 1);
}

TEST_F(Replacing, PicturesAreReplacedOnlyWhileTheyAreMotesOwn) {
  for (const auto& [arguments, file] : {std::pair("render fx.xml --frame {} -o a.png", "a.png"),
                                        {"fx.xml --size 96{0}x54{0} --screenshot s.png", "s.png"},
                                        {"bake fx.xml --frames {} -o b.png", "b.png"},
                                        {"bake fx.xml --frames {} -o c.png", "c.json"},
                                        {"bake fx.xml --frames {} -o d#.png", "d1.png"},
                                        {"bake fx.xml --frames {} -o e.gif", "e.gif"},
                                        {"bake fx.xml --frames {} -o f.webp", "f.webp"}}) {
    scratch.write(file, plain_png({1, 2, 3}));
    expect_needs_force(fmt::format(fmt::runtime(arguments), 5));
    EXPECT_EQ(mote(fmt::format(fmt::runtime(arguments), 6)), 0) << arguments;
    std::string retouched = read_file(scratch / file);
    retouched[retouched.size() / 3] ^= 1;
    scratch.write(file, retouched);
    expect_needs_force(fmt::format(fmt::runtime(arguments), 7));
  }
  const Outcome read_back = shell(scratch.path, "identify -regard-warnings a.png b.png e.gif f.webp");
  EXPECT_EQ(read_back.status, 0) << read_back.err;
}

TEST_F(Replacing, AShorterBakeRemovesOnlyItsOwnStaleFrames) {
  ASSERT_EQ(mote("bake fx.xml --frames 10 -o f##.png") + mote("render fx.xml --frame 9 -o f11.png"), 0);
  scratch.write("f07.png", plain_png({1, 2, 3}));
  ASSERT_EQ(mote("bake fx.xml --frames 4 -o f##.png"), 0);
  EXPECT_EQ(shell(scratch.path, "echo $(ls -A)").out,
            "f00.png f01.png f02.png f03.png f07.png f11.png fx.xml\n");
}

}  // namespace
}  // namespace mote::test
