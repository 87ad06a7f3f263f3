// Bad input through the command line: a message that names the cause, soon, and never a crash.
#include <zlib.h>

#include "core/effect/limits.h"
#include "editor/files/png.h"
#include "tests/support/support.h"

namespace mote::test {
namespace {

std::string repeated(std::string_view piece, size_t times) {
  std::string text;
  text.reserve(piece.size() * times);
  for (size_t i = 0; i < times; ++i) text += piece;
  return text;
}

/// As much of it as a file may hold.
std::string filled(std::string_view piece) { return repeated(piece, (kMaxFileBytes - 4096) / piece.size()); }

/// `piece` with each number from 0 in place of {0}, and the next in place of {1}.
std::string numbered(const char* piece, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) text += fmt::format(fmt::runtime(piece), i, i + 1);
  return text;
}

std::string deflated(const std::string& bytes) {
  std::string packed(bytes.size() / 100 + 1024, '\0');
  uLongf size = packed.size();
  EXPECT_EQ(compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                      reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(), 1),
            Z_OK);
  return packed.substr(0, size);
}

std::string big_endian(size_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
          static_cast<char>(number)};
}

/// A PNG that claims a size, whatever its data comes to.
std::string png_claiming(size_t width, size_t height, const std::string& data = "x") {
  const std::string real = encode_png(Image(1, 1));
  return real.substr(0, 16) + big_endian(width) + big_endian(height) + real.substr(24, 9) +
         big_endian(data.size()) + "IDAT" + data + "crc!" + real.substr(real.size() - 12);
}

std::string pex_embedding(const Scratch& scratch, const std::string& bytes) {
  scratch.write("texture", bytes);
  return R"(<particleEmitterConfig><maxParticles value="9"/><texture data=")" +
         shell(scratch.path, "base64 texture").out + "\"/></particleEmitterConfig>";
}

struct Case {
  const char* name;
  std::function<std::string(const Scratch&)> file;
  const char* message;
  const char* command = "check fx";
};

std::ostream& operator<<(std::ostream& out, const Case& tried) { return out << tried.name; }

template <class Make>
auto of(Make make) {
  return [make](const Scratch&) { return std::string(make()); };
}

auto using_png(size_t width, size_t height) {
  return [=](const Scratch& scratch) {
    scratch.write("a.png", png_claiming(width, height));
    return emitter_file(R"(<sprite image="a.png"/>)");
  };
}

const auto kLargeParticles = of([] { return emitter_file(R"(<emission rate="9"/><size start="900"/>)"); });

// clang-format off
const std::vector<Case> kPastALimit{
  {"FileSize", of([] { return std::string(kMaxFileBytes + 1, ' '); }), "limit of 64 MiB"},
  {"XmlNesting", of([] { return filled("<a>"); }), "limit of 256"},
  {"JsonNesting", of([] { return filled("{\"a\":["); }), "limit of 256"},
  {"Tags", of([] { return "<mote>" + filled("<a/>"); }), "limit of 2000000"},
  {"Attributes", of([] { return "<mote" + filled(" a=''"); }), "limit of 2000000"},
  {"JsonValues", of([] { return "{\"a\":[" + filled("0,"); }), "limit of 2000000"},
  {"Lines", of([] { return "a\n- Delay -\n" + filled("a:\n"); }), "limit of 2000000"},
  {"NativeEmitters", of([] { return native_file(filled("<emitter/>")); }), "limit of 10000"},
  {"OneEmitterTooMany", of([] { return native_file(numbered("<emitter name='{0}'/>", 10'001)); }), "limit of 10000"},
  {"TutorialEmitters", of([] { return "<a>" + filled("<emitter type='a'><angleRange/></emitter>"); }), "limit of 10000"},
  {"LibgdxEmitters", of([] { return filled("a\n- Delay -\n"); }), "limit of 10000"},
  {"SubEmitterDepth", of([] { return native_file(numbered("<emitter name='{0}'><spawn emitter='{1}'/></emitter>", 9) + "<emitter name='9'/>"); }), "limit of 8"},
  {"LongChain", of([] { return native_file(numbered("<emitter name='{0}'><spawn emitter='{1}'/></emitter>", 9'999) + "<emitter name='9999'/>"); }), "limit of 8"},
  {"Keys", of([] { return emitter_file("<color opacity='" + repeated("0 0;", 4097) + "'/>"); }), "limit of 4096"},
  {"LongValue", of([] { return emitter_file("<color opacity='" + filled("0 ") + "'/>"); }), "limit of 1 MiB"},
  {"Bursts", of([] { return emitter_file(repeated("<burst/>", 4097)); }), "limit of 4096"},
  {"Parameters", of([] { return native_file(numbered("<parameter name='{0}'/>", 257)); }), "limit of 256"},
  {"Stirrers", of([] { return native_file(numbered("<emitter name='{0}'><stir on='true'/></emitter>", 65)); }), "limit of 64"},
  {"ShapePieces", of([] { return emitter_file("<shape kind='polygon' points='" + numbered("{0} {0}; {0}.5 -{0};", 2048) + "'/>"); }), "limit of 4000000"},
  {"ImageSide", using_png(16'385, 1), "limit of 16384"},
  {"HugeImage", using_png(1'000'000, 1'000'000), "limit of 16384"},
  {"PackedTexture", [](const Scratch& s) { return pex_embedding(s, deflated(std::string(kMaxFileBytes + 9, '\0'))); }, "limit of 64 MiB"},
  {"PackedPixels", [](const Scratch& s) { return pex_embedding(s, png_claiming(8000, 8000)); }, "limit of 64 MiB"},
  {"BakedFrames", of([] { return emitter_file("<burst/><life seconds='500'/>"); }), "limit of 4096", "bake fx -o a.png"},
  {"SheetSide", kLargeParticles, "limit of 16384", "bake fx --frames 4096 -o a.png"},
};
// clang-format on

class PastALimit : public testing::TestWithParam<Case> {};

TEST_P(PastALimit, IsRefusedByNameInLittleMemory) {
  const Scratch scratch;
  scratch.write("fx", GetParam().file(scratch));
  // Sanitizers reserve terabytes.
  const Outcome outcome = shell(
      scratch.path,
      fmt::format("{} mote {} --threads 1", kSanitized ? "" : "ulimit -d 500000 &&", GetParam().command));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr(GetParam().message));
}

INSTANTIATE_TEST_SUITE_P(Input, PastALimit, testing::ValuesIn(kPastALimit),
                         testing::PrintToStringParamName());

TEST(Limits, WhatIsJustWithinThemPlays) {
  const Scratch scratch;
  scratch.write("many", native_file(numbered(
                            "<emitter name='{0}'><emission cap='5'/><burst count='1'/></emitter>", 10'000)));
  scratch.write("deep",
                native_file("<emitter name='a'><burst count='1'/><spawn emitter='0' on='birth'/></emitter>" +
                            numbered("<emitter name='{0}'><spawn emitter='{1}' on='birth'/></emitter>", 7) +
                            "<emitter name='7'/>"));
  scratch.write("wide.png", encode_png(Image(kMaxImageSide, 1)));
  scratch.write("wide", emitter_file("<burst count='1'/><sprite image='wide.png'/>"));
  for (const auto& [name, particles] : {std::pair("many", "10000\n"), {"deep", "9\n"}, {"wide", "1\n"}}) {
    const Outcome outcome =
        shell(scratch.path, fmt::format("mote dump {} --frame 2 | grep -c emitter", name));
    EXPECT_EQ(outcome.out + outcome.err, particles);
  }
}

TEST(Limits, AWorldShedsBirthsAndSaysSoUnlessItsBudgetIsRaised) {
  const Scratch scratch;
  scratch.write("fx", emitter_file(repeated("<burst count='1000000'/>", 5)));
  const Outcome shed = shell(scratch.path, "mote bake fx --frames 1 -o a.png");
  EXPECT_THAT(shed.err, HasSubstr("limit of 4000000"));
  EXPECT_THAT(shell(scratch.path, "mote dump fx --frame 1 --max-particles 7").err,
              HasSubstr("4999993 births were dropped"));
  scratch.write("fx", emitter_file(repeated("<burst count='1000000'/>", 5) + "<sprite visible='false'/>"));
  EXPECT_EQ(shell(scratch.path, "mote render fx --frame 1 --max-particles 5000000 -o a.png").err, "");
}

TEST(Limits, APngThatUnpacksToFarMoreThanItClaimsIsDamaged) {
  EXPECT_THAT(
      error_of([] { decode_image(png_claiming(1, 1, deflated(std::string(kMaxFileBytes / 2, '\0')))); }),
      HasSubstr("damaged"));
}

TEST(BadInput, APngMayBeginWithAnEmptyChunk) {
  std::string png = encode_png(Image(3, 2));
  EXPECT_TRUE(decode_image(png.insert(33, big_endian(0) + "IDATcrc!")) == Image(3, 2));
}

TEST(BadInput, NoNumberOfAnyFormatIsMisreadOrFatal) {
  const Scratch scratch;
  std::filesystem::copy(kFixtures / "import", scratch.path);
  const std::vector<std::array<std::string, 2>> places{
      {"steered.mote.xml", "0.05"},    {"tutorial.xml", "80"},      {"import/gravity.pex", "600"},
      {"import/gravity.plist", "150"}, {"import/curves.p", "1500"}, {"import/old_eased.json", "0.004"}};
  for (const auto& [name, number] : places) {
    for (const char* bad : {"nan", "inf", "-Infinity", "1e999", "0x10", "1e30", "-1e30", "1e-320", "-5"}) {
      scratch.write("fx", replaced(read_file(kFixtures / name), number, bad));
      const Outcome outcome =
          shell(scratch.path, "mote render fx --frame 9 --max-particles 5000 --size 9x9 -o a.png");
      const bool is_number = std::string_view(bad).find_first_of("nIx") == std::string_view::npos &&
                             std::string_view(bad) != "1e999";
      EXPECT_THAT(outcome.status, testing::AnyOf(1, is_number ? 0 : 1)) << name << ' ' << bad;
      EXPECT_TRUE(outcome.status == 0 || outcome.err.starts_with("fx:"))
          << name << ' ' << bad << ' ' << outcome.err;
    }
  }
}

TEST(BadInput, WhatIsNoEffectFileIsNamedByEveryCommand) {
  const Scratch scratch;
  scratch.write("empty", "");
  scratch.write("folder/inside", "");
  scratch.write("picture", encode_png(Image(1, 1)));
  scratch.write("newer", "<mote version='2'><effect name='a' sparkle='1'/></mote>");
  for (const char* command : {"check", "info", "dump --frame 1", "bench", "render --frame 1 -o a.png",
                              "bake -o a.png", "export -o game", "--screenshot a.png", "convert -o newer"}) {
    for (const auto& [name, cause] : {std::pair("empty", "is empty"),
                                      {"folder", "folder"},
                                      {"absent", "no such file"},
                                      {"picture", "binary data"},
                                      {"/dev/zero", "cannot be read"},
                                      {"newer", "format version \"2\""}}) {
      const Outcome outcome = shell(scratch.path, fmt::format("mote {} {}", command, name));
      EXPECT_EQ(outcome.status, 1) << command << ' ' << name;
      EXPECT_THAT(outcome.err, HasSubstr(cause)) << command;
    }
  }
  EXPECT_THAT(read_file(scratch / "newer"), HasSubstr("sparkle"));
}

TEST(BadInput, ASpriteOutsideItsImageIsAWarning) {
  const Scratch scratch;
  scratch.write("a.png", encode_png(Image(8, 8)));
  for (const char* rect : {"4 4 9 9", "-1000000 1000000 1000000 1000000"}) {
    scratch.write("fx", emitter_file(fmt::format(R"(<burst/><sprite image="a.png" rect="{}"/>)", rect)));
    for (const char* command : {"render fx --frame 1 -o b.png", "export fx -o game"}) {
      const Outcome outcome = shell(scratch.path, std::string("mote ") + command);
      EXPECT_EQ(outcome.status, 0);
      EXPECT_THAT(outcome.err, HasSubstr("reaches outside"));
    }
  }
}

}  // namespace
}  // namespace mote::test
