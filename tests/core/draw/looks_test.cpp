#include "tests/support/support.h"

namespace mote::test {
namespace {

std::unique_ptr<Solo> single_at(std::string_view contents, int frame) {
  auto solo = play(emitter_of(R"(<burst count="1"/>)" + std::string(contents)));
  run(*solo, frame);
  return solo;
}

Particle particle_at(std::string_view contents, int frame) {
  return particles(*single_at(contents, frame)).at(0);
}

/// The flipbook frame in each picture of one particle's life.
std::string frames_shown(std::string_view flipbook, std::string_view life = "0.2") {
  const auto solo = single_at(fmt::format(R"(<life seconds="{}"/><flipbook {}/>)", life, flipbook), 1);
  std::string frames;
  for (; solo->instance().particles() > 0; run(*solo, 1))
    frames += std::to_string(solo->world.draw_list().poses[0].sprite);
  return frames;
}

TEST(Looks, ACurveIsABezierWithHandlesAtThirds) {
  // Control points 0, 2, 1, 1 at t = 0.25.
  const double bezier = 3 * 0.75 * 0.75 * 0.25 * 2 + 3 * 0.75 * 0.25 * 0.25 + 0.25 * 0.25 * 0.25;
  EXPECT_NEAR(particle_at(R"(<size start="10" over_life="0 0 6; 1 1 0"/>)", 16).width, 10 * bezier, 1e-4);
  EXPECT_NEAR(particle_at(R"(<size start="10" end="30" over_life="0.1 1; 0.4 2; 0.4 5"/>)", 16).width,
              15 * 1.5, 1e-4);
  EXPECT_NEAR(particle_at(R"(<size start="10" over_life="0.1 1; 0.4 2; 0.4 5"/>)", 31).width, 50, 1e-4);
}

TEST(Looks, ColourAndOpacityHaveKeysOfTheirOwn) {
  const Particle particle = particle_at(
      R"(<color over_life="0 #ff0000; 0.5 #00c800c8; 1 #000064c8" opacity="0 1; 0.6 1; 0.9 0"/>)", 46);
  EXPECT_NEAR(particle.r, 0, 1e-3);
  EXPECT_NEAR(particle.g, 100, 1e-3);
  EXPECT_NEAR(particle.b, 50, 1e-3);
  EXPECT_NEAR(particle.a, 100, 1e-3);
}

TEST(Looks, ARandomTintLiesOnItsGradient) {
  const auto all =
      particles_at(emitter_of(R"(<color palette="0 #ff0000; 1 #0000ff"/><burst count="5000"/>)"), 1);
  EXPECT_NEAR(spread_of(all, &Particle::r).deviation, 255 / std::sqrt(12), 2);
  EXPECT_LT(spread_of(all, [](const Particle& p) { return std::abs(p.r + p.b - 255) + p.g; }).most, 1.01);
}

TEST(Looks, SizeKeepsProportionsOrNotAsAsked) {
  const auto size = [](std::string_view contents) {
    const Particle particle =
        particle_at(R"(<sprite image="atlas.png" rect="0 0 80 20"/>)" + std::string(contents), 1);
    return Vec2{particle.width, particle.height};
  };
  EXPECT_EQ(size(R"(<size start="40"/>)"), (Vec2{40, 10}));
  EXPECT_EQ(size(R"(<size start="40" mode="square"/>)"), (Vec2{40, 40}));
  EXPECT_EQ(size(R"(<size start="200" mode="percent"/>)"), (Vec2{160, 40}));
  EXPECT_EQ(size(R"(<size start="40"/><height separate="true" start="7"/>)"), (Vec2{40, 7}));
  EXPECT_NEAR(size(R"(<size start="40" stretch="0.1"/><speed start="300"/>)").x, 70, 1e-3);
}

TEST(Looks, FramesOfDifferingSizesKeepThem) {
  const char* frames =
      R"(<size start="100" mode="percent"/><sprite image="atlas.png" rect="0 0 10 20; 0 0 30 5"/>)";
  EXPECT_NEAR(particle_at(frames, 30).height, 20, 1e-4);
  EXPECT_NEAR(particle_at(frames, 31).width, 30, 1e-4);
}

TEST(Looks, SpritesTurnSpinAndFace) {
  EXPECT_NEAR(particle_at(R"(<rotation start="10" spin="600" over_life="0 0; 1 60"/>)", 31).angle,
              10 + 310 + 30, 1e-3);
  const char* thrown = R"(<launch angle="30"/><speed start="120"/><forces gravity="0 240"/>)";
  EXPECT_NEAR(particle_at(std::string(thrown) + R"(<rotation face="launch"/>)", 30).angle, -30, 0.002);
  EXPECT_NEAR(particle_at(std::string(thrown) + R"(<rotation face="travel"/>)", 30).angle, 30, 0.002);
  EXPECT_EQ(single_at(R"(<rotation start="-450"/>)", 1)->world.draw_list().poses[0].angle, 49152);
}

TEST(Looks, FlipsAreNegativeSizes) {
  EXPECT_EQ(particle_at(R"(<sprite flip_y="always"/>)", 1).height, -16);
  const Spread widths = spread_of(
      particles_at(emitter_of(R"(<sprite flip_x="random"/><burst count="4000"/>)"), 1), &Particle::width);
  EXPECT_NEAR(widths.mean, 0, 1);
  EXPECT_EQ(widths.least, -16);
}

TEST(Looks, SnappingPutsCornersOnTheWorldsPixels) {
  const auto solo =
      single_at(R"(<launch angle="0"/><speed start="77"/><size start="4.8"/><sprite snap="true"/>)", 10);
  solo->world.camera.move_to({-0.25, 0}, 4);
  const mote_draw_data& list = solo->world.draw_list();
  EXPECT_EQ(list.width[0], 5 * 4);
  EXPECT_EQ(list.x[0], (12.5 + 0.25) * 4);  // From 12.83, with the left edge on 10.
}

TEST(Flipbook, PlaysOnceLoopsOrGoesBackAndForth) {
  EXPECT_EQ(frames_shown(R"(columns="2" rows="2")"), "000111222333");
  EXPECT_EQ(frames_shown(R"(columns="4" fps="30")"), "001122333333");
  EXPECT_EQ(frames_shown(R"(columns="4" frames="3" play="loop" fps="30")"), "001122001122");
  EXPECT_EQ(frames_shown(R"(columns="4" play="back_and_forth" fps="60")"), "012321012321");
}

TEST(Flipbook, CanEndItsParticle) {
  EXPECT_EQ(frames_shown(R"(columns="6" fps="18" ends_particle="true")", "99"), "00001112223333444555");
}

TEST(Flipbook, RandomFramesStayInsideTheListAndOnceEndsOnTheLast) {
  const auto counts = [](const char* flipbook, int frame) {
    const auto solo =
        play(emitter_of(fmt::format(R"(<flipbook columns="4" {}/><burst count="4000"/>)", flipbook)));
    run(*solo, frame);
    std::map<int, int> seen;
    const mote_draw_data& list = solo->world.draw_list();
    for (size_t i = 0; i < list.particle_count; ++i) ++seen[list.poses[i].sprite];
    return seen;
  };
  const auto about_a_quarter = [](int frame) {
    return testing::Pair(frame, testing::AllOf(testing::Gt(880), testing::Lt(1120)));
  };
  const auto evenly =
      ElementsAre(about_a_quarter(0), about_a_quarter(1), about_a_quarter(2), about_a_quarter(3));
  EXPECT_THAT(counts(R"(play="still")", 60), evenly);
  EXPECT_THAT(counts(R"(play="loop" random_start="true")", 60), evenly);
  EXPECT_THAT(counts(R"(random_start="true")", 60), ElementsAre(testing::Pair(3, 4000)));
}

std::vector<mote_vertex> strip_at(std::string_view trail, int frame) {
  const auto solo = single_at(
      fmt::format(R"(<launch angle="0"/><speed start="60"/><size start="10"/><trail {}/>)", trail), frame);
  const mote_draw_data& list = solo->world.draw_list();
  return {list.vertices, list.vertices + list.vertex_count};
}

TEST(Trails, ARibbonReachesBackItsLengthWithWidthAndColourAlongIt) {
  const char* ribbon =
      R"(kind="ribbon" length="0.25" points="5" width="2" taper="0 1; 1 0.5" color="0 #ff0000; 1 #0000ff")";
  const auto strip = strip_at(ribbon, 41);
  EXPECT_EQ(std::tuple(strip.front().x, strip.front().y, strip.front().color.r), std::tuple(41, -10, 255));
  EXPECT_EQ(std::tuple(strip.back().x, strip.back().y, strip.back().color.b), std::tuple(26, 5, 255));
  EXPECT_EQ(strip_at(ribbon, 7).back().x, 0);
  // After its particle's death it runs out instead of vanishing.
  EXPECT_EQ(strip_at(ribbon, 70).front().x, 61);
  EXPECT_EQ(strip_at(ribbon, 70).back().x, 55);
  EXPECT_THAT(strip_at(ribbon, 76), IsEmpty());
}

TEST(Trails, ATraceIsTheWholePathAndStaysThenFades) {
  const char* trace = R"(kind="trace" linger="2" points="7")";
  const auto strip = strip_at(trace, 140);
  EXPECT_EQ(std::tuple(strip.front().x, strip.back().x, strip.front().color.a), std::tuple(61, 0, 255));
  for (size_t i = 1; i < strip.size(); ++i) EXPECT_LE(strip[i].x, strip[i - 1].x);
  EXPECT_NEAR(strip_at(trace, 166).front().color.a, 127.5, 1);
  EXPECT_THAT(strip_at(trace, 181), IsEmpty());
}

TEST(DrawList, SurvivorsKeepTheirOrder) {
  const auto solo = play(emitter_of(
      R"(<emission rate="3000"/><life seconds="0.1..1"/><launch angle="0"/><speed start="600"/>)"));
  for (int frame = 0; frame < 150; ++frame) {
    run(*solo, 1);
    const mote_draw_data& list = solo->world.draw_list();
    ASSERT_EQ(list.particle_count, particles(*solo).size());
    ASSERT_TRUE(std::is_sorted(list.x, list.x + list.particle_count, std::greater()));
  }
}

TEST(DrawList, BetweenTicksThePictureIsMovedBack) {
  for (const char* stepped : {"", R"(<forces wind="0 1"/>)"}) {
    const auto solo = single_at(
        std::string(R"(<launch angle="0"/><speed start="600"/><size start="0" end="60"/>)") + stepped, 10);
    run(*solo, 1, kTick / 4);
    EXPECT_NEAR(solo->world.draw_list().x[0], 102.5, 1e-3);
    EXPECT_NEAR(solo->world.draw_list().width[0], 9.25, 1e-3);
  }
}

TEST(DrawList, LayersOrderEmittersAndLikeBatchesMerge) {
  const auto solo = play(effect_of(
      R"(<emitter name="top" layer="1" offset="3 0"><burst count="1"/><sprite blend="add"/></emitter>
                                      <emitter name="a" offset="1 0"><burst count="1"/></emitter>
                                      <emitter name="unseen"><burst count="1"/><sprite visible="false"/></emitter>
                                      <emitter name="b" offset="2 0"><burst count="1"/></emitter>)"));
  run(*solo, 1);
  const mote_draw_data& list = solo->world.draw_list();
  EXPECT_THAT(std::vector(list.x, list.x + list.particle_count), ElementsAre(1, 2, 3));
  ASSERT_EQ(list.batch_count, 2);
  EXPECT_EQ(list.batches[1].blend, MOTE_BLEND_ADD);
}

}  // namespace
}  // namespace mote::test
