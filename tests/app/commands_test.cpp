#include <nlohmann/json.hpp>

#include "tests/support/support.h"

namespace mote::test {
namespace {

class Commands : public testing::Test {
 protected:
  Commands() {
    scratch.write_tutorial("t.xml");
    scratch.write("all.xml", read_file(kFixtures / "everything.mote.xml"));
  }

  Outcome mote(const std::string& arguments) const { return shell(scratch.path, "mote " + arguments); }

  nlohmann::json json(const std::string& arguments) const {
    const Outcome outcome = mote(arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return nlohmann::json::parse(outcome.out);
  }

  Image image(const char* name) const { return decode_image(read_file(scratch / name)); }

  Scratch scratch;
};

TEST_F(Commands, CheckGoesOnAfterABadFileAndExitsWithOne) {
  scratch.write("bad.xml", emitter_file("<life seconds='x'/>"));
  EXPECT_EQ(mote("check t.xml all.xml").status, 0);
  const Outcome outcome = mote("check bad.xml missing.xml t.xml");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, testing::StartsWith("bad.xml:4: "));
  EXPECT_THAT(outcome.err, HasSubstr("missing.xml: cannot be read"));
  EXPECT_EQ(outcome.out, "t.xml: ok, 3 effects\n");
}

TEST_F(Commands, BadUsageExitsWithTwo) {
  for (const char* arguments :
       {"dump t.xml", "dump t.xml --frame -1", "dump t.xml --frame 1.5", "dump t.xml --frame 1 --vortex 1,2",
        "check", "info t.xml all.xml", "render t.xml --frame 1 -o a.png --size 0x9",
        "convert t.xml -o x --to pdf", "--nonsense"}) {
    EXPECT_EQ(mote(arguments).status, 2) << arguments;
  }
  EXPECT_EQ(shell(scratch.path, "MOTE_SIMD=mmx mote check t.xml").status, 2);
  EXPECT_EQ(mote("--help").status, 0);
  EXPECT_THAT(mote("dump t.xml --frame 1 --effect nope").err, HasSubstr("it has: blaze, dart, early"));
}

TEST_F(Commands, InfoListsEffectsWithTheirNamesAsText) {
  scratch.write(
      "odd.xml",
      R"(<mote version="1"><effect name='"{}\é'><emitter name="a"><sprite image="gone.png"/></emitter></effect></mote>)");
  const auto info = json("info odd.xml --json");
  EXPECT_EQ(info["format"], "mote");
  EXPECT_EQ(info["effects"], nlohmann::json::parse(R"([{"name": "\"{}\\é", "emitters": ["a"]}])"));
  EXPECT_EQ(info["warnings"].size(), 1);
  EXPECT_EQ(json("info t.xml --json")["format"], "tutorial");
}

TEST_F(Commands, DumpGivesTheSameBytesHoweverItGetsThere) {
  for (const char* file : {"t.xml", "all.xml"}) {
    const std::string dump =
        fmt::format("mote dump {} --frame 317 --seed 4 --vortex -40,-60,10,30 --vortex 40,-100,-3,30", file);
    const std::string sought = shell(scratch.path, dump).out;
    EXPECT_GT(nlohmann::json::parse(sought)["particles"].size(), 50);
    for (const char* way : {" --play-at 60", " --play-at 144", " --play-at 23.976", " --threads 1"})
      EXPECT_TRUE(shell(scratch.path, dump + way).out == sought) << way;
    for (const char* simd : {"scalar", "sse4", "avx2", "avx512"})
      EXPECT_TRUE(shell(scratch.path, fmt::format("MOTE_SIMD={} {}", simd, dump)).out == sought) << simd;
    EXPECT_NE(mote(fmt::format("dump {} --frame 317 --seed 4", file)).out, sought);
  }
}

TEST_F(Commands, DumpSpeaksInPixelsAndSeconds) {
  const auto particle = json("dump t.xml --effect dart --frame 1")["particles"].at(0);
  EXPECT_EQ(particle["emitter"], "dart");
  EXPECT_EQ(particle.size(), 12);
  for (const auto& [key, value] : {std::pair("x", 2.0),
                                   {"y", 0},
                                   {"width", 40},
                                   {"height", 40},
                                   {"angle", 3},
                                   {"r", 200},
                                   {"g", 100},
                                   {"b", 0},
                                   {"a", 250},
                                   {"age", 0},
                                   {"life", 1.0 / 6}}) {
    EXPECT_NEAR(particle.at(key).get<double>(), value, 1e-5) << key;
  }
}

TEST_F(Commands, ConvertRefusesToLoseAnythingUnlessAllowed) {
  EXPECT_EQ(mote("convert t.xml -o n.xml").status, 0);
  EXPECT_EQ(mote("convert n.xml -o back.xml --to tutorial").status, 0);
  EXPECT_EQ(mote("dump back.xml --frame 50").out, mote("dump t.xml --frame 50").out);
  const Outcome refused = mote("convert all.xml -o lossy.xml --to tutorial");
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("forces.gravity"));
  EXPECT_FALSE(std::filesystem::exists(scratch / "lossy.xml"));
  EXPECT_EQ(mote("convert all.xml -o lossy.xml --to tutorial --allow-loss").status, 0);
  EXPECT_EQ(mote("check lossy.xml").status, 0);
}

TEST_F(Commands, NoneOverwritesAnInputOrItsImage) {
  for (const char* arguments : {"convert t.xml -o ./t.xml", "render t.xml --frame 1 -o art/sheet.png",
                                "t.xml --screenshot art/sheet.png"}) {
    EXPECT_THAT(mote(arguments).err, HasSubstr("is one of the inputs")) << arguments;
  }
  EXPECT_EQ(read_file(scratch / "t.xml"), read_file(kFixtures / "tutorial.xml"));
}

TEST_F(Commands, RenderFitsTheEffectOrPlacesItAsAsked) {
  ASSERT_EQ(mote("render t.xml --frame 90 -o fit.png").status, 0);
  const Image fitted = image("fit.png");
  for (int x = 0; x < fitted.width; ++x)
    ASSERT_EQ(fitted.pixel(x, 0)[0] + fitted.pixel(x, fitted.height - 1)[0], 0);
  ASSERT_EQ(mote("render t.xml --frame 90 -o placed.png --size 400x300 --origin 100,250 --background 0000ff "
                 "--renderer sdl")
                .status,
            0);
  const Image placed = image("placed.png");
  EXPECT_EQ(placed.bounds(), (Rect{0, 0, 400, 300}));
  EXPECT_EQ(placed.pixel(100, 240)[0], 255);
  EXPECT_THAT(std::vector(placed.pixel(399, 0), placed.pixel(400, 0)), ElementsAre(0, 0, 255, 255));
}

TEST_F(Commands, BenchMeasuresTheWarmEffect) {
  const auto costs = json("bench t.xml --ticks 200 --json");
  EXPECT_NEAR(costs["particles"].get<double>(), 240, 12);
  for (const char* key : {"step_ns", "draw_list_ns", "bytes_per_particle"})
    EXPECT_GT(costs[key].get<double>(), 0) << key;
}

TEST_F(Commands, WithoutADisplayTheEditorSaysSoButTakesAScreenshotOfABurningFire) {
  const Outcome refused = mote("");
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("no display"));
  ASSERT_EQ(mote("--screenshot shot.png").status, 0);
  const Image shot = image("shot.png");
  int fiery = 0;
  for (int y = 100; y < 600; ++y) {
    for (int x = 400; x < 900; ++x) fiery += shot.pixel(x, y)[0] > 200 && shot.pixel(x, y)[2] < 100 ? 1 : 0;
  }
  EXPECT_GT(fiery, 3000);
}

TEST_F(Commands, TheAtlasIsWhatItsProgramDraws) {
  ASSERT_EQ(shell(scratch.path, "draw_atlas atlas.png").status, 0);
  EXPECT_LT(difference(image("atlas.png"), decode_image(read_file(kPresets / "atlas.png"))).second, 0.01);
}

}  // namespace
}  // namespace mote::test
