// Every reader, wherever its file lies and whatever the program's locale.
#include <clocale>

#include "editor/import/import.h"
#include "tests/support/support.h"

namespace mote::test {
namespace {

const std::vector<std::string> kOneOfEachFormat{"everything.mote.xml", "tutorial.xml",
                                                "import/gravity.pex",  "import/radius.plist",
                                                "import/curves.p",     "import/path.json"};

std::string as_native(const Path& path) {
  const LoadedFile file = open_effects(path);
  return write_effects(file.contents.effects, Format::kNative) + std::to_string(file.warnings.size());
}

TEST(Readers, GiveTheSameInAnyFolder) {
  const Scratch scratch;
  for (const char* folder :
       {"a b & 'c' \"d\" <e> 100% {0} #1", "粒子 エフェクト 🔥", "-x.y.", "caf\xe9 in Latin-1"}) {
    std::filesystem::copy(kFixtures, scratch.path / folder, std::filesystem::copy_options::recursive);
    for (const std::string& name : kOneOfEachFormat)
      EXPECT_EQ(as_native(scratch.path / folder / name), as_native(kFixtures / name)) << folder;
  }
}

// Turkish has a decimal comma, groups its thousands, and has an I whose lower case is not i.
TEST(Readers, GiveTheSameInAnyLocale) {
  const Scratch scratch;
  ASSERT_EQ(shell(scratch.path, "localedef -i tr_TR -f ISO-8859-9 ./tr_TR").status, 0);
  std::vector<std::string> plain;
  plain.reserve(kOneOfEachFormat.size());
  for (const std::string& name : kOneOfEachFormat) plain.push_back(as_native(kFixtures / name));
  const Path shouted = scratch.write(
      "fx.xml", "<MOTE VERSION='1'><EFFECT><EMITTER><LIFE SECONDS='1234.5'/></EMITTER></EFFECT></MOTE>");

  setenv("LOCPATH", scratch.path.c_str(), 1);
  const std::locale before = std::locale::global(std::locale("tr_TR"));
  EXPECT_STREQ(std::localeconv()->decimal_point, ",");
  for (size_t i = 0; i < plain.size(); ++i) EXPECT_EQ(as_native(kFixtures / kOneOfEachFormat[i]), plain[i]);
  EXPECT_THAT(as_native(shouted), HasSubstr("seconds=\"1234.5\""));
  std::locale::global(before);
  unsetenv("LOCPATH");
}

TEST(Readers, TheEditorTakesJpegAndTiffWhichTheRuntimeNames) {
  const Scratch scratch;
  ASSERT_EQ(
      shell(scratch.path,
            "convert -size 9x5 xc:'#c86420' a.jpg && convert a.jpg tiff:b.png && head -c 200 a.jpg >cut.jpg")
          .status,
      0);
  for (const char* name : {"a.jpg", "b.png"}) {
    const Path path = scratch.write("fx.xml", emitter_file(fmt::format(R"(<sprite image="{}"/>)", name)));
    const auto loaded = open_effects(path).images.get(name);
    ASSERT_EQ(loaded->image.bounds(), (Rect{0, 0, 9, 5}));
    for (int c = 0; c < 4; ++c)
      EXPECT_NEAR(loaded->image.pixel(8, 4)[c], (std::array{200, 100, 32, 255}[c]), 3) << name;
  }
  EXPECT_THAT(load_file(scratch.write("fx.xml", emitter_file(R"(<sprite image="a.jpg"/>)"))).warnings,
              ElementsAre(HasSubstr("reads no JPEG")));
  EXPECT_THAT(open_effects(scratch.write("fx.xml", emitter_file(R"(<sprite image="cut.jpg"/>)"))).warnings,
              ElementsAre(HasSubstr("damaged")));
}

}  // namespace
}  // namespace mote::test
