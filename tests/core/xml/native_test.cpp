#include "core/effect/text.h"
#include "tests/support/hand_written.h"
#include "tests/support/support.h"

namespace mote::test {
namespace {

std::string error_in(std::string_view emitter_contents, std::string_view beside = "") {
  return error_of([&] { emitter_of(emitter_contents, beside); });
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
