#include "core/effect/text.h"
#include "tests/support/support.h"

namespace mote::test {
namespace {

std::string error_in(std::string_view emitter_contents, std::string_view beside = "") {
  return error_of([&] { emitter_of(emitter_contents, beside); });
}

constexpr const char* kHandWritten = R"(<?xml version="1.0"?>
<!-- top -->
<mote version="1">
  <!-- about one -->
  <effect name='one'>
    <emitter name="a" >
      <emission   rate = "2.50"/>  <!-- slow -->
      <size start="4..8"/>
    </emitter>
    <vortex position="1 2"/>
    <vortex position="3 4"/> <!-- the second -->
  </effect>

  <!-- about two -->
  <effect name="two"><![CDATA[ </effect> ]]><?note </x> ?></effect>
</mote>
)";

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

TEST(Native, CaseSpacesAndDecimalCommasDoNotMatter) {
  EXPECT_EQ(
      emitter_of(
          R"(<SIZE Start=" 0,5 .. 1,25 " MODE="Square"/><forces gravity="0, +9,5"/><color over_life="0 FF8000"/>)"),
      emitter_of(
          R"(<size start="0.5..1.25" mode="square"/><forces gravity="0 9.5"/><color over_life="0 #ff8000"/>)"));
}

TEST(Native, FaultsNameTheLineAndTheCause) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {R"(<emission rate="fast"/>)", "rate: \"fast\" is not a number"},
      {R"(<emission rate="nan"/>)", "is not a number"},
      {R"(<emission rate="1,000"/>)", "write 1.000 or 1000"},
      {R"(<emission rate="-1"/>)", "-1 is out of range; use 0 to 10000000"},
      {R"(<emission rate="1e99"/>)", "out of range"},
      {R"(<emission cap="1.5"/>)", "a whole number"},
      {R"(<emission rat="1"/>)", "did you mean rate?"},
      {R"(<emission rate="1" RATE="2"/>)", "twice"},
      {R"(<emision/>)", "did you mean emission?"},
      {R"(<life/><life/>)", "twice"},
      {R"(<life seconds="1 2"/>)", "a range such as"},
      {R"(<sprite blend="glow"/>)", "one of: alpha, add"},
      {R"(<color opacity="1 0; 0 1"/>)", "out of order"},
      {R"(<color over_life="0 red"/>)", "a colour such as"},
      {R"(<life seconds="1></life>)", "not well-formed"},
      {"<<<<<<< HEAD", "merge conflict"},
  };
  for (const auto& [contents, cause] : cases) {
    const std::string error = error_in(contents);
    EXPECT_THAT(error, HasSubstr(cause));
    if (error.find("well-formed") == std::string::npos) {
      EXPECT_THAT(error, testing::StartsWith("f.xml:4: "));
    }
  }
}

TEST(Native, ADeclarationWithTagsInsideIsKeptAsItIs) {
  const std::string text = "<?xml a='1'/><b ?>" + emitter_file("");
  EXPECT_EQ(rewritten(read(text), Format::kNative, text), text);
}

TEST(Native, ACycleOfSubEmittersIsNamed) {
  EXPECT_THAT(error_in(R"(<spawn emitter="b"/>)", R"(<emitter name="b"><spawn emitter="a"/></emitter>)"),
              HasSubstr("cycle: b -> a -> b"));
  EXPECT_THAT(error_in(R"(<spawn emitter="a"/>)"), HasSubstr("f.xml:3: sub-emitters form a cycle: a -> a"));
}

TEST(Native, ReferencesToNothingAreErrors) {
  EXPECT_THAT(error_in(R"(<spawn emitter="b"/>)"), HasSubstr("\"b\", which is not an emitter"));
  EXPECT_THAT(error_in(R"(<bind parameter="p" property="emission.rate"/>)"),
              HasSubstr("\"p\" is not a parameter"));
  EXPECT_THAT(error_in(R"(<bind parameter="p" property="sprite.blend"/>)", R"(<parameter name="p"/>)"),
              HasSubstr("can be bound"));
  EXPECT_THAT(error_in("", R"(<emitter name="a"/>)"), HasSubstr("two emitters are named"));
}

TEST(Native, LimitsAreNamed) {
  const auto chain = [](int links) {
    std::string emitters = fmt::format(R"(<emitter name="{}"/>)", links);
    for (int i = 0; i < links; ++i)
      emitters += fmt::format(R"(<emitter name="{}"><spawn emitter="{}"/></emitter>)", i, i + 1);
    return error_of([&] { effect_of(emitters); });
  };
  EXPECT_EQ(chain(8), "");
  EXPECT_THAT(chain(9), HasSubstr("limit of 8"));
  EXPECT_THAT(error_of([] {
                read(joined(std::vector<std::string>(300, "<a>"), "") +
                     joined(std::vector<std::string>(300, "</a>"), ""));
              }),
              HasSubstr("limit of 256"));
  EXPECT_THAT(error_of([] { read(R"(<mote version="2"/>)"); }), HasSubstr("format version \"2\""));
  EXPECT_THAT(error_of([] { read(""); }), HasSubstr("empty"));
}

TEST(Native, AFileCutShortAnywhereIsRefused) {
  const std::string_view whole = trimmed(kHandWritten);
  for (size_t size = 0; size < whole.size(); ++size)
    EXPECT_THAT(error_of([&] { read(whole.substr(0, size)); }), HasSubstr("f.xml:")) << size;
}

}  // namespace
}  // namespace mote::test
