#include "tests/support/support.h"

namespace mote::test {
namespace {

size_t born_by(std::string_view contents, int frame) {
  return particles_at(emitter_of(R"(<life seconds="1000"/>)" + std::string(contents)), frame).size();
}

std::vector<Particle> shaped(std::string_view shape, int count = 20'000) {
  return particles_at(emitter_of(fmt::format(R"(<shape {}/><burst count="{}"/>)", shape, count)), 1);
}

double radius(const Particle& p) { return std::hypot(p.x, p.y); }

double share(const std::vector<Particle>& all, bool (*holds)(const Particle&)) {
  return spread_of(all, holds).mean;
}

TEST(Emission, ARateCarriesItsFractions) {
  EXPECT_EQ(born_by(R"(<emission rate="10"/>)", 1), 1);
  EXPECT_EQ(born_by(R"(<emission rate="10"/>)", 60), 10);
  EXPECT_EQ(born_by(R"(<emission rate="0.7"/>)", 6000), 70);
  EXPECT_EQ(particles_at(emitter_of(R"(<emission rate="600"/><life seconds="0.5"/>)"), 200).size(), 300);
}

TEST(Emission, DelayDurationLoopAndPause) {
  const char* timed =
      R"(<timing delay="1" duration="0.5" loop="true" pause="0.25"/><emission per_tick="1"/>)";
  for (const auto& [frame, count] : {std::pair(60, 0), {61, 1}, {90, 30}, {105, 30}, {106, 31}, {150, 60}})
    EXPECT_EQ(born_by(timed, frame), count);
  EXPECT_EQ(born_by(R"(<timing duration="0.5"/><emission rate="100"/>)", 600), 50);
}

TEST(Emission, BurstsRepeatAndStartOverWithTheLoop) {
  const char* bursts = R"(<burst time="0.5" count="7" times="3" interval="0.25"/>)";
  for (const auto& [frame, count] : {std::pair(30, 0), {31, 7}, {46, 14}, {600, 21}})
    EXPECT_EQ(born_by(bursts, frame), count);
  EXPECT_EQ(born_by(R"(<timing duration="1" loop="true"/><burst count="5"/>)", 181), 20);
  EXPECT_EQ(born_by(R"(<burst count="2" times="0" interval="0.1"/>)", 60), 20);
}

TEST(Emission, ARateCurveGivesItsIntegral) {
  const char* ramp = R"(<timing duration="2"/><emission rate="100" over_time="0 0; 1 2"/>)";
  EXPECT_NEAR(born_by(ramp, 60), 50, 1);
  EXPECT_NEAR(born_by(ramp, 120), 200, 1);
}

TEST(Emission, CurvesOverTimeApplyAtBirth) {
  const auto all = particles_at(emitter_of(R"(<timing duration="1"/><burst time="0.5" count="1"/>
      <life seconds="4" over_time="0 1; 1 0"/><speed start="60" over_time="0 0; 1 4"/><size start="10" over_time="0 1; 1 5"/>
      <launch angle="0" over_time="0 0; 1 180"/><shape kind="arc" arc="0" radius="10" edge="true" over_time="0 0; 1 6"/>)"),
                                40);
  EXPECT_FLOAT_EQ(all.at(0).life, 2);
  EXPECT_FLOAT_EQ(all.at(0).width, 30);
  EXPECT_NEAR(all.at(0).x, 30, 1e-4);
  EXPECT_NEAR(all.at(0).y, -20, 1e-4);
}

TEST(Emission, ACapRefusesBirthsAndOnlyThenNeedsHistory) {
  const Effect capped = emitter_of(R"(<emission rate="600" cap="25"/>)");
  EXPECT_EQ(particles_at(capped, 50).size(), 25);
  EXPECT_TRUE(play(capped)->instance().replays_from_start());
  EXPECT_FALSE(play(emitter_of(R"(<emission rate="600" cap="700"/>)"))->instance().replays_from_start());
}

TEST(Emission, ALifeOfZeroOrLessMakesNoParticle) {
  EXPECT_NEAR(particles_at(emitter_of(R"(<life seconds="-1..1"/><burst count="10000"/>)"), 1).size(), 5000,
              200);
}

TEST(Emission, BirthsSpreadEvenlyWithinATick) {
  const auto all =
      particles_at(emitter_of(R"(<emission rate="600"/><launch angle="0"/><speed start="600"/>)"), 3);
  ASSERT_EQ(all.size(), 30);
  for (size_t i = 1; i < all.size(); ++i) EXPECT_NEAR(all[i - 1].x - all[i].x, 1, 0.02);
}

TEST(Emission, BirthsSpreadAlongAMoveButNotAlongATeleport) {
  const auto solo = play(emitter_of(R"(<emission rate="600"/>)"));
  solo->instance().controls().place = {100, 0};
  run(*solo, 1);
  solo->instance().teleport({5000, 0});
  run(*solo, 1);
  const auto all = particles(*solo);
  ASSERT_EQ(all.size(), 20);
  for (size_t i = 0; i < 20; ++i) EXPECT_NEAR(all[i].x, i < 10 ? 10.0 * i : 5000, 1e-3);
}

TEST(Emission, ByDistanceLeavesEvenGapsAtAnyPace) {
  const auto solo = play(emitter_of(R"(<emission per_distance="0.1"/>)"));
  for (const double x : {3.0, 4.0, 47.0, 47.0, 101.0}) {
    solo->instance().controls().place = {x, 0};
    run(*solo, 1);
  }
  const auto all = particles(*solo);
  ASSERT_EQ(all.size(), 10);
  for (size_t i = 0; i < all.size(); ++i) EXPECT_NEAR(all[i].x, 10.0 * (i + 1), 1e-3);
}

TEST(Emission, VelocityIsInheritedButNotFromCreationOrATeleport) {
  const auto solo = play(emitter_of(R"(<emission per_tick="1"/><launch inherit_velocity="0.5"/>)"));
  solo->instance().teleport({500, 0});
  run(*solo, 1);
  solo->instance().controls().place = {510, 0};
  run(*solo, 1);
  solo->instance().teleport({900, 0});
  run(*solo, 2);
  const auto all = particles(*solo);
  EXPECT_EQ(all.at(0).x, 500);
  EXPECT_EQ(all.at(1).x, 510 + 3 * 5);
  EXPECT_EQ(all.at(2).x, 900);
}

TEST(Emission, LocalSpaceCarriesParticlesAlong) {
  const auto solo = play(effect_of(R"(<emitter name="w" offset="10 0"><burst count="1"/></emitter>
                                      <emitter name="l" offset="10 0" space="local"><burst count="1"/></emitter>)"));
  run(*solo, 1);
  solo->instance().controls() = {.place = {100, 0}, .rotation = 90, .scale = 2};
  run(*solo, 1);
  const auto all = particles(*solo);
  EXPECT_EQ(std::tuple(all.at(0).x, all[0].y, all[0].width, all[0].angle), std::tuple(10, 0, 16, 0));
  EXPECT_EQ(std::tuple(all.at(1).x, all[1].y, all[1].width, all[1].angle), std::tuple(100, 20, 32, 90));
}

TEST(Emission, EditingOnePropertyLeavesEveryOtherDraw) {
  Effect effect = emitter_of(R"(<emission rate="90"/><speed start="0..90"/><size start="1..9"/>)");
  const auto before = particles_at(effect, 20);
  effect.emitters[0].rotation.spin = {-9, 9};
  effect.emitters.insert(effect.emitters.begin(), {.name = "another"});
  const auto after = particles_at(effect, 20);
  ASSERT_EQ(after.size(), 30);
  for (size_t i = 0; i < after.size(); ++i)
    EXPECT_EQ(std::pair(after[i].x, after[i].width), std::pair(before[i].x, before[i].width));
}

TEST(Shapes, DiscsRingsAndEllipsesAreUniformByArea) {
  EXPECT_NEAR(
      share(shaped(R"(kind="circle" radius="100")"), [](const Particle& p) { return radius(p) < 50; }), 0.25,
      0.012);
  const auto ring = shaped(R"(kind="ring" radius="100" inner_radius="60")");
  EXPECT_GE(spread_of(ring, radius).least, 59.99);
  EXPECT_NEAR(share(ring, [](const Particle& p) { return radius(p) < 80; }), (6400 - 3600) / 6400.0, 0.014);
  const auto ellipse = shaped(R"(kind="ellipse" size="200 40")");
  EXPECT_NEAR(spread_of(ellipse, &Particle::x).deviation, 50, 0.8);
  EXPECT_NEAR(spread_of(ellipse, &Particle::y).deviation, 10, 0.2);
}

TEST(Shapes, LinesAndRectanglesAreCentredAndTurn) {
  const auto line = shaped(R"(kind="line" length="120" rotation="90")");
  EXPECT_EQ(spread_of(line, &Particle::x).deviation, 0);
  EXPECT_NEAR(spread_of(line, &Particle::y).deviation, 120 / std::sqrt(12), 0.5);
  const Spread across = spread_of(shaped(R"(kind="rectangle" size="80 20")"), &Particle::x);
  EXPECT_NEAR(across.least, -40, 0.1);
  EXPECT_NEAR(across.most, 40, 0.1);
}

TEST(Shapes, EdgesAreUniformByLength) {
  EXPECT_NEAR(share(shaped(R"(kind="rectangle" size="90 10" edge="true")"),
                    [](const Particle& p) { return std::abs(p.y) == 5; }),
              0.9, 0.01);
  // A very flat ellipse is two lines, so half of it lies within half its width; by angle it would be a third.
  EXPECT_NEAR(share(shaped(R"(kind="ellipse" size="200 1" edge="true")"),
                    [](const Particle& p) { return std::abs(p.x) < 50; }),
              0.5, 0.015);
  const auto arc = shaped(R"(kind="arc" radius="70" arc="0..90" edge="true")");
  EXPECT_EQ(
      share(arc, [](const Particle& p) { return std::abs(radius(p) - 70) < 1e-3 && p.x >= 0 && p.y <= 0; }),
      1);
}

TEST(Shapes, AConcavePolygonIsFilledEvenly) {
  const auto all = shaped(R"(kind="polygon" points="0 0; 90 0; 90 30; 30 30; 30 90; 0 90")");
  EXPECT_EQ(share(all, [](const Particle& p) { return p.x > 30.001f && p.y > 30.001f; }), 0);
  EXPECT_NEAR(share(all, [](const Particle& p) { return p.x > 30; }), 0.4, 0.014);
}

TEST(Shapes, AnImageGivesBirthOnItsOpaquePixels) {
  // The atlas's solid block fills the right half of this rectangle.
  const std::string shape = R"(kind="image" image="atlas.png" rect="160 720 32 16" size="32 16")";
  const Spread across = spread_of(shaped(shape), &Particle::x);
  EXPECT_NEAR(across.least, 0, 0.02);
  EXPECT_NEAR(across.mean, 8, 0.15);
  EXPECT_EQ(share(shaped(shape + R"( edge="true")"),
                  [](const Particle& p) { return std::abs(p.x - 8) < 6.99f && std::abs(p.y) < 6.99f; }),
            0);
}

TEST(Shapes, EvenPlacesAndDirectionsGoInTurn) {
  const auto line = shaped(R"(kind="line" length="100" places="5")", 5);
  const auto circle = shaped(R"(kind="circle" radius="10" edge="true" places="4")", 4);
  const auto fan = particles_at(
      emitter_of(R"(<launch angle="0..180" directions="3"/><speed start="60"/><burst count="3"/>)"), 1);
  const auto places = [](const std::vector<Particle>& all) {
    Points points;
    for (const Particle& particle : all) points.push_back({particle.x, particle.y});
    return points;
  };
  EXPECT_EQ(places(line), (Points{{-50, 0}, {-25, 0}, {0, 0}, {25, 0}, {50, 0}}));
  EXPECT_EQ(places(circle), (Points{{10, 0}, {0, -10}, {-10, 0}, {0, 10}}));
  EXPECT_EQ(places(fan), (Points{{1, 0}, {0, -1}, {-1, 0}}));
  EXPECT_NEAR(share(shaped(R"(kind="circle" radius="100" places="400")", 400),
                    [](const Particle& p) { return radius(p) < 50; }),
              0.25, 1e-6);
}

TEST(Shapes, LaunchGoesOutwardsOrInwards) {
  for (const auto& [aim, reached] : {std::pair("outward", 80), {"inward", 20}}) {
    const Effect effect = emitter_of(fmt::format(
        R"(<shape kind="circle" edge="true"/><launch aim="{}"/><speed start="60"/><burst count="50"/>)",
        aim));
    const Spread distance = spread_of(particles_at(effect, 30), radius);
    EXPECT_NEAR(distance.least, reached, 1e-3);
    EXPECT_NEAR(distance.most, reached, 1e-3);
  }
}

}  // namespace
}  // namespace mote::test
