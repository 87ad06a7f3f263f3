#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <nlohmann/json.hpp>

#include "core/effect/text.h"
#include "editor/bake/bake_files.h"
#include "tests/support/driver.h"
#include "tests/support/random_effect.h"

namespace mote::test {
namespace {

Baked baked(const Effect& effect, const BakeOptions& options, const Progress& progress = {}) {
  ImageStore images(kPresets);
  return bake(effect, images, options, mote_default_world_options(), progress);
}

Effect preset(const char* file, const char* name) {
  const Effects effects = read(read_file(kPresets / file));
  return effects.at(index_of(effects, name));
}

RC_GTEST_PROP(Loops, RepeatExactly, ()) {
  const int period = 20 + pick_below(100);
  const Effect effect = looped(pick_effect(), period);
  const auto solo = play(effect);
  RC_PRE(!solo->instance().replays_from_start());
  RC_LOG() << write_effects({effect}, Format::kNative);
  solo->seek(solo->instance().compiled().horizon + 100 + pick_below(period));
  const std::string first = draw_bytes(solo->world);
  run(*solo, period);
  RC_ASSERT(fingerprint(draw_bytes(solo->world)) == fingerprint(first));
}

TEST(Loops, TheStepAcrossTheSeamIsLikeAnyOther) {
  const Baked loop =
      baked(preset("fire.mote.xml", "campfire"), {.frames = 40, .loop = true, .background = Color{0, 0, 0}});
  std::vector<double> steps;
  for (size_t i = 0; i + 1 < loop.frames.size(); ++i)
    steps.push_back(difference(loop.frames[i], loop.frames[i + 1]).second);
  const double seam = difference(loop.frames.back(), loop.frames.front()).second;
  EXPECT_GT(seam, std::ranges::min(steps) * 0.9);
  EXPECT_LT(seam, std::ranges::max(steps) * 1.1);
  EXPECT_GT(difference(loop.frames[20], loop.frames[0]).second, seam * 1.5);
}

TEST(Loops, HoldAWholeNumberOfBirthsAndCannotNeedHistory) {
  const auto solo = play(looped(emitter_of(R"(<emission rate="10.3"/><life seconds="2"/>)"), 120));
  for (int frame = 200; frame < 500; frame += 7) {
    solo->seek(frame);
    ASSERT_EQ(solo->instance().particles(), 21);
  }
  EXPECT_THAT(error_of([] { baked(preset("nature.mote.xml", "ball_pit"), {.loop = true}); }),
              HasSubstr("hit each other"));
}

TEST(Bake, FindsLengthAndBoundsAndCropsNothing) {
  const Baked flight =
      baked(emitter_of(R"(<burst count="1"/><life seconds="0.5"/><launch angle="0"/><speed start="120"/>
                                           <size start="10"/><sprite image="atlas.png" rect="180 724 8 8"/>)"),
            {.fps = 60});
  ASSERT_EQ(flight.frames.size(), 30);
  for (const Image& frame : flight.frames) {
    int opaque = 0;
    for (size_t i = 3; i < frame.pixels.size(); i += 4) opaque += frame.pixels[i] == 255 ? 1 : 0;
    EXPECT_EQ(opaque, 100);
  }
  EXPECT_LE(flight.frames[0].width, 58 + 10 + 4);
  const auto x = static_cast<int>(flight.origin.x);
  EXPECT_EQ(flight.frames[29].pixel(x + 64, static_cast<int>(flight.origin.y))[3], 255);
}

TEST(Bake, AGlowOnTransparentLaidOverBlackIsTheRenderOnBlack) {
  for (const char* name : {"campfire", "ring_of_fire"}) {
    const Baked clear = baked(preset("fire.mote.xml", name), {.frames = 1});
    Image over_black = clear.frames[0];
    for (size_t i = 0; i < over_black.pixels.size(); ++i)
      over_black.pixels[i] =
          static_cast<uint8_t>((over_black.pixels[i] * over_black.pixels[i | 3] + 127) / 255);
    over_black.make_opaque();
    EXPECT_LE(difference(
                  over_black,
                  baked(preset("fire.mote.xml", name), {.frames = 1, .background = Color{0, 0, 0}}).frames[0])
                  .first,
              2);
    EXPECT_EQ(clear.additive, name == std::string("ring_of_fire"));
  }
}

TEST(Bake, SupersamplingSmoothsEdgesThatAreOtherwiseExact) {
  const Effect tilted =
      emitter_of(R"(<burst count="1"/><rotation start="30"/><sprite image="atlas.png" rect="180 724 8 8"/>)");
  const auto has_partial_alpha = [&](int supersample) {
    const Image frame = baked(tilted, {.frames = 1, .supersample = supersample}).frames[0];
    return std::ranges::any_of(frame.pixels, [](uint8_t value) { return value != 0 && value != 255; });
  };
  EXPECT_FALSE(has_partial_alpha(1));
  EXPECT_TRUE(has_partial_alpha(4));
}

TEST(Bake, CanBeCancelledAndRefusesWhatIsTooLarge) {
  const Effect fire = preset("basics.mote.xml", "fire");
  EXPECT_THROW(baked(fire, {}, [](float share) { return share < 0.1f; }), Cancelled);
  EXPECT_THAT(error_of([&] {
                baked(fire, {.frames = 4000, .size = std::array{900, 900}, .for_sheet = true});
              }),
              HasSubstr("limit of 16384"));
  EXPECT_THAT(error_of([&] { baked(emitter_of(R"(<burst/><life seconds="9000"/>)"), {}); }),
              HasSubstr("limit of 4096"));
}

TEST(BakeCommand, WritesASheetWhoseJsonFindsItsFrames) {
  const Scratch scratch;
  scratch.write_tutorial("t.xml");
  ASSERT_EQ(shell(scratch.path,
                  "mote bake t.xml -o a.png --frames 7 --loop --size 40x50 && mote bake t.xml -o 'n##.png' "
                  "--frames 7 --loop --size 40x50")
                .status,
            0);
  const auto data = nlohmann::json::parse(read_file(scratch / "a.json"));
  const Image sheet = decode_image(read_file(scratch / "a.png"));
  ASSERT_EQ(data["frames"].size(), 7);
  int milliseconds = 0;
  for (int i = 0; i < 7; ++i) {
    const auto& cell = data["frames"][i]["frame"];
    const Image single = decode_image(read_file(scratch / fmt::format("n{:02}.png", i)));
    ASSERT_EQ(single.bounds(), (Rect{0, 0, cell["w"], cell["h"]}));
    for (int y = 0; y < 50; ++y)
      ASSERT_TRUE(std::equal(single.pixel(0, y), single.pixel(0, y) + 160,
                             sheet.pixel(cell["x"], cell["y"].get<int>() + y)));
    milliseconds += data["frames"][i]["duration"].get<int>();
  }
  EXPECT_EQ(milliseconds, 233);
  EXPECT_EQ(data["meta"]["blend"], "add");
  EXPECT_GT(data["meta"]["origin"]["y"].get<double>(), 25);

  EXPECT_EQ(shell(scratch.path, "mote bake t.xml -o a.png --frames 2").status, 0)
      << "its own JSON may be replaced";
  scratch.write("b.json", R"({"level": 1})");
  EXPECT_THAT(shell(scratch.path, "mote bake t.xml -o b.png --frames 2").err, HasSubstr("b.json: exists"));
  EXPECT_FALSE(std::filesystem::exists(scratch / "b.png"));
}

TEST(BakeCommand, AnimationsOpenInImageMagickWithEveryFrameEvenWhereNothingMoves) {
  const Scratch scratch;
  scratch.write("still.xml",
                emitter_file(R"(<burst count="1"/><life seconds="0.6"/><color over_life="0 #ff8000"/>)"));
  for (const char* output : {"a.gif", "a.gif --background transparent", "a.webp"}) {
    ASSERT_EQ(shell(scratch.path, fmt::format("mote bake still.xml --fps 25 -o {}", output)).status, 0);
    const std::string name(split(output, " ")[0]);
    const Outcome delays = shell(scratch.path, "identify -format '%T ' " + name);
    EXPECT_EQ(split(delays.out, " "), std::vector<std::string_view>(15, "4")) << output << delays.err;
    ASSERT_EQ(
        shell(scratch.path, fmt::format("convert {} -coalesce -delete 0-13 PNG32:last.png", name)).status, 0);
    const Image last = decode_image(read_file(scratch / "last.png"));
    EXPECT_NEAR(last.pixel(9, 9)[1], 126, 6) << output;
    EXPECT_EQ(last.pixel(0, 0)[3], output == std::string("a.gif") ? 255 : 0) << output;
  }
}

TEST(Bake, AFastGifLastsAsLongWithNoDelayThatBrowsersStretch) {
  const Scratch scratch;
  scratch.write("fx.xml", emitter_file(R"(<emission rate="20"/><speed start="9"/>)"));
  for (const auto& [options, hundredths] :
       {std::pair("--fps 60 --frames 60", 100), {"--fps 51 --frames 17", 33}, {"--fps 240 --frames 1", 2}}) {
    ASSERT_EQ(shell(scratch.path, fmt::format("mote bake fx.xml {} -o a.gif", options)).status, 0);
    const std::string delays = shell(scratch.path, "identify -format '%T ' a.gif").out;
    double total = 0;
    for (const std::string_view delay : split(delays, " ")) {
      EXPECT_GE(parse_number(delay), 2) << options;
      total += parse_number(delay);
    }
    EXPECT_EQ(total, hundredths) << options;
  }
}

TEST(BakeDialog, ShowsTheBakeAndSavesIt) {
  Driver user;
  user.key(SDLK_b, KMOD_LCTRL);
  user.enter("bake/Frames/number", "12");
  while (!user.shows("bake/Save")) user.frames(1);
  const Image shown = user.picture_of("bake/frames");
  int brightest = 0;
  for (size_t i = 0; i < shown.pixels.size(); i += 4) brightest = std::max<int>(brightest, shown.pixels[i]);
  EXPECT_GT(brightest, 200);
  user.click("bake/Save");
  user.enter("files/name", path_text(user.scratch / "out.png"));
  user.settle();
  const auto data = nlohmann::json::parse(read_file(user.scratch / "out.json"));
  EXPECT_EQ(data["frames"].size(), 12);
  EXPECT_EQ(data["meta"]["loop"], true);
}

}  // namespace
}  // namespace mote::test
