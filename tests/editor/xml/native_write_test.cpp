#include "tests/support/hand_written.h"
#include "tests/support/support.h"

namespace mote::test {
namespace {

std::string after_edit(const std::string& original, const std::function<void(Effects&)>& edit) {
  Effects effects = read(original);
  edit(effects);
  std::string saved = rewritten(effects, Format::kNative, original);
  EXPECT_EQ(read(saved), effects);
  return saved;
}

std::string utf16(std::string_view ascii, bool big_endian) {
  std::string bytes = big_endian ? "\xfe\xff" : "\xff\xfe";
  for (const char letter : ascii) bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
  return bytes;
}

TEST(Native, DefaultsAreLeftOutAndNumbersAreShort) {
  Effect effect{.name = "x", .emitters = {{.name = "a"}}};
  effect.emitters[0].emission.rate = 0.1f;
  effect.emitters[0].speed.start = {-1, 2.5f};
  EXPECT_EQ(write_effects({effect}, Format::kNative), R"(<?xml version="1.0" encoding="UTF-8"?>
<mote version="1">
  <effect name="x">
    <emitter name="a">
      <emission rate="0.1"/>
      <speed start="-1..2.5"/>
    </emitter>
  </effect>
</mote>
)");
}

TEST(Native, SavingUnchangedKeepsEveryByte) {
  EXPECT_EQ(after_edit(kHandWritten, [](Effects&) {}), kHandWritten);
}

TEST(Native, OneValueChangesOnlyItsOwnText) {
  EXPECT_EQ(after_edit(kHandWritten, [](Effects& all) { all[0].emitters[0].emission.rate = 9; }),
            replaced(kHandWritten, "2.50", "9"));
}

TEST(Native, ANewValueAddsOneLineInItsPlaceWithTheFilesLineEnds) {
  const std::string windows = replaced(kHandWritten, "\n", "\r\n");
  EXPECT_EQ(after_edit(windows, [](Effects& all) { all[0].emitters[0].life.seconds = 2; }),
            replaced(windows, "      <size", "      <life seconds=\"2\"/>\r\n      <size"));
}

TEST(Native, RemovingAnElementKeepsItsComment) {
  EXPECT_THAT(after_edit(kHandWritten, [](Effects& all) { all[0].emitters[0].emission.rate = 0; }),
              HasSubstr("<!-- slow -->"));
  EXPECT_EQ(after_edit(kHandWritten, [](Effects& all) { all[0].vortices.erase(all[0].vortices.begin()); }),
            replaced(kHandWritten, "    <vortex position=\"1 2\"/>\n", ""));
}

TEST(Native, CommentsFollowTheirEffectWhenItMovesOrIsRenamed) {
  const std::string saved = after_edit(kHandWritten, [](Effects& all) {
    std::swap(all[0], all[1]);
    all[1].name = "it's <1> & \"one\"";
  });
  EXPECT_THAT(saved, HasSubstr("<!-- about two -->\n  <effect name=\"two\">"));
  EXPECT_THAT(saved, HasSubstr("<!-- about one -->\n  <effect name='it&apos;s &lt;1> &amp; \"one\"'>"));
}

TEST(Native, EveryEncodingReadsAlikeAndIsSavedAsItCame) {
  const std::string edited = replaced(kHandWritten, "2.50", "9");
  const auto edit = [](Effects& all) { all[0].emitters[0].emission.rate = 9; };
  EXPECT_EQ(after_edit("\xef\xbb\xbf" + std::string(kHandWritten), edit), "\xef\xbb\xbf" + edited);
  for (const bool big_endian : {false, true})
    EXPECT_EQ(after_edit(utf16(kHandWritten, big_endian), edit), utf16(edited, big_endian));

  const std::string latin =
      "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?><mote version=\"1\"><effect name=\"\xe9\"/></mote>";
  EXPECT_EQ(read(latin)[0].name, "é");
  EXPECT_THAT(after_edit(latin, [](Effects& all) { all[0].name = "é火"; }), HasSubstr("\"\xe9&#28779;\""));
}

TEST(Native, ADeclarationWithTagsInsideIsKeptAsItIs) {
  const std::string text = "<?xml a='1'/><b ?>" + emitter_file("");
  EXPECT_EQ(rewritten(read(text), Format::kNative, text), text);
}

TEST(Native, ClosingTagsInCommentsAndInstructionsAreKeptAsTheyAre) {
  const std::string text = emitter_file("<!--></a>--><![CDATA[</b>]]><?c </d> ?><?xml </e> ?> text");
  EXPECT_EQ(after_edit(text, [](Effects& all) { all[0].name = "new"; }), replaced(text, "\"fx\"", "\"new\""));
}

}  // namespace
}  // namespace mote::test
