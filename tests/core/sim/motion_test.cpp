#include "tests/support/support.h"

namespace mote::test {
namespace {

/// One particle, born on the first tick and long-lived.
Effect single(std::string_view contents, std::string_view beside = "") {
  return emitter_of(R"(<life seconds="20"/><burst count="1"/>)" + std::string(contents), beside);
}

Particle at(const Effect& effect, int frame) { return particles_at(effect, frame).at(0); }

/// In px/s, over the tick that ends at `frame`.
Vec2 velocity(const Effect& effect, int frame) {
  const Particle before = at(effect, frame - 1);
  const Particle after = at(effect, frame);
  return Vec2{after.x - before.x, after.y - before.y} * 60;
}

constexpr const char* kOnTheRight = R"(<shape kind="arc" arc="0" radius="100" edge="true"/>)";

TEST(Forces, GravityAddsBeforeEachMoveWhetherOrNotThePoolIsStepped) {
  // The sum of k / 60 / 60 * 360 for k from 1 to 60.
  EXPECT_NEAR(at(single(R"(<forces gravity="0 360"/>)"), 60).y, 183, 1e-3);
  EXPECT_NEAR(at(single(R"(<forces gravity="0 360" wind="30 0"/>)"), 60).y, 183, 1e-3);
  EXPECT_NEAR(at(single(R"(<forces gravity="0 360" wind="30 0" drag="5"/>)"), 60).x, 30, 1e-3);
}

TEST(Forces, DragIsExponentialAtAnyFrameRate) {
  const Effect effect = single(R"(<launch angle="0"/><speed start="100"/><forces drag="2"/>)");
  EXPECT_NEAR(velocity(effect, 60).x, 13.53, 0.005);
  for (const int fps : {30, 144, 1000}) {
    const auto solo = play(effect);
    run(*solo, fps, 1.0 / fps);
    EXPECT_EQ(particles(*solo).at(0), at(effect, 60));
  }
}

TEST(Forces, SpeedFollowsItsCurveOverLife) {
  const Effect effect = single(R"(<launch angle="0"/><speed start="100" over_life="0 1; 1 0"/>)");
  EXPECT_NEAR(velocity(effect, 301).x, 75, 0.01);
}

TEST(Forces, RadialPushesAwayAndTangentialClockwise) {
  const Vec2 gained =
      velocity(single(std::string(kOnTheRight) + R"(<forces radial="120" tangential="60"/>)"), 2);
  EXPECT_NEAR(gained.x, 4, 0.01);
  EXPECT_NEAR(gained.y, 2, 0.01);
}

TEST(Forces, AnOrbitKeepsItsRadius) {
  const Particle later = at(single(std::string(kOnTheRight) + R"(<forces orbit="90"/>)"), 300);
  EXPECT_NEAR(later.x, 0, 0.01);
  EXPECT_NEAR(later.y, 100, 0.01);
}

TEST(Forces, AttractorsPullRepelFadeAndSwallow) {
  EXPECT_NEAR(velocity(single("", R"(<attractor position="5000 0" strength="60"/>)"), 60).x, 60, 0.01);
  EXPECT_NEAR(velocity(single("", R"(<attractor position="0 100" strength="-60" radius="400"/>)"), 2).y, -1.5,
              0.01);
  const Effect swallowed = single(R"(<launch angle="0"/><speed start="6000"/>)",
                                  R"(<attractor position="250 0" strength="0" kill_radius="3"/>)");
  EXPECT_EQ(particles_at(swallowed, 2).size(), 1);
  EXPECT_THAT(particles_at(swallowed, 3), IsEmpty());
}

TEST(Forces, EmittersChooseTheirGroups) {
  const char* forces =
      R"(<attractor position="5000 0" strength="60" group="2"/><attractor position="0 5000" strength="60" group="3"/>)";
  const Particle pulled = at(single(R"(<forces groups="1 2"/>)", forces), 30);
  EXPECT_GT(pulled.x, 7);
  EXPECT_EQ(pulled.y, 0);
}

TEST(Forces, NoiseHasItsStatedSpeedAndNoDivergence) {
  const auto flow = [](const char* offset) {
    const Effect effect = effect_of(fmt::format(
        R"(<emitter name="a" offset="{}"><shape kind="rectangle" size="3000 3000"/><burst count="5000"/></emitter>)",
        offset));
    Effect noisy = effect;
    noisy.emitters[0].noise = {.strength = 600, .scale = 50};
    std::vector<Particle> moved = particles_at(noisy, 1);
    const std::vector<Particle> still = particles_at(effect, 1);
    for (size_t i = 0; i < moved.size(); ++i)
      std::tie(moved[i].x, moved[i].y) = std::pair(moved[i].x - still[i].x, moved[i].y - still[i].y);
    return moved;
  };
  EXPECT_NEAR(std::sqrt(spread_of(flow("0 0"), [](const Particle& p) { return p.x * p.x + p.y * p.y; }).mean),
              10, 0.4);
  const auto left = flow("-0.5 0");
  const auto right = flow("0.5 0");
  const auto up = flow("0 -0.5");
  const auto down = flow("0 0.5");
  double stretch = 0;
  double divergence = 0;
  for (size_t i = 0; i < left.size(); ++i) {
    stretch += std::abs(right[i].x - left[i].x);
    divergence += std::abs(right[i].x - left[i].x + down[i].y - up[i].y);
  }
  EXPECT_LT(divergence, stretch / 50);
}

TEST(Forces, AnEmittedVortexStirsOthersWhileItLives) {
  const Effect effect = single(
      kOnTheRight,
      R"(<emitter name="eddy"><life seconds="0.5"/><burst count="1"/><stir on="true" speed="0.02" scale="10000"/></emitter>)");
  EXPECT_NEAR(velocity(effect, 2).y, 100 * 0.02 * 0.5 * 60, 0.01);
  EXPECT_GT(length(velocity(effect, 31)), 50);
  EXPECT_EQ(velocity(effect, 32), Vec2{});
}

TEST(Collisions, ABounceKeepsItsShareAndFrictionTakesIts) {
  const Effect effect = single(
      R"(<launch angle="-45"/><speed start="141.42136"/><collision response="bounce" bounce="0.5" friction="0.25" radius="10"/>)",
      R"(<collider position="0 60"/>)");
  EXPECT_NEAR(velocity(effect, 50).x, 75, 0.01);
  EXPECT_NEAR(velocity(effect, 50).y, -50, 0.01);
  EXPECT_NEAR(at(effect, 60).y, 50 - 25, 0.03);
}

TEST(Collisions, NothingTunnelsThroughAnyShape) {
  for (const char* wall :
       {R"(position="330 0" rotation="90")", R"(shape="box" position="330.5 0" size="1 400")",
        R"(shape="circle" position="331 0" radius="1")",
        R"(shape="polygon" position="330 0" points="0 -9; 0 9; 1 0")"}) {
    const auto stopped = [&](const char* response) {
      return single(
          fmt::format(R"(<launch angle="0"/><speed start="6000"/><collision response="{}"/>)", response),
          fmt::format("<collider {}/>", wall));
    };
    EXPECT_NEAR(at(stopped("stick"), 60).x, 330, 0.02) << wall;
    EXPECT_LT(at(stopped("bounce"), 10).x, 100) << wall;
    EXPECT_THAT(particles_at(stopped("die"), 4), IsEmpty()) << wall;
  }
}

TEST(Collisions, NothingEscapesAClosedOutline) {
  for (const char* cage : {R"(shape="box" size="140 140" rotation="33")", R"(shape="circle" radius="99")",
                           R"(shape="polygon" points="0 -95; 18 95; -18 95")"}) {
    const Effect effect =
        emitter_of(R"(<life seconds="20"/><speed start="0..20000"/><forces gravity="100 900"/>
                                        <collision response="bounce" bounce="0.9" friction="0"/><burst count="2000"/>)",
                   fmt::format("<collider {}/>", cage));
    EXPECT_LE(
        spread_of(particles_at(effect, 900), [](const Particle& p) { return std::hypot(p.x, p.y); }).most, 99)
        << cage;
  }
}

TEST(Collisions, AParticleComesToRestOnAFloorAndSlidesDownASlope) {
  const char* falling = R"(<forces gravity="0 900"/><collision response="bounce" friction="0"/>)";
  EXPECT_NEAR(at(single(falling, R"(<collider position="0 50"/>)"), 400).y, 50, 0.02);
  const Effect sliding = single(falling, R"(<collider position="0 1" rotation="30" length="9000"/>)");
  EXPECT_NEAR(length(velocity(sliding, 60)), 450, 5);
}

TEST(Collisions, AParticleBornOnAFloorLeavesItAndLandsOnIt) {
  const Effect effect = single(
      R"(<launch angle="90"/><speed start="300"/><forces gravity="0 600"/><collision response="stick"/>)",
      "<collider/>");
  EXPECT_LT(at(effect, 30).y, -70);
  EXPECT_NEAR(at(effect, 200).y, 0, 0.02);
}

TEST(Collisions, ALineEndsWhereItSaysAndGroupsChoose) {
  const char* flying = R"(<launch angle="0"/><speed start="600"/><collision response="die" groups="1"/>)";
  EXPECT_EQ(
      particles_at(single(flying, R"(<collider position="100 51" rotation="90" length="100"/>)"), 60).size(),
      1);
  EXPECT_EQ(
      particles_at(single(flying, R"(<collider position="100 0" rotation="90" group="2"/>)"), 60).size(), 1);
}

TEST(Collisions, ParticlesThatMeetHeadOnSwapVelocities) {
  const Effect effect = emitter_of(
      R"(<life seconds="9"/><shape kind="circle" radius="50" edge="true" places="2"/><launch aim="inward"/>
                                      <speed start="60"/><collision bounce="1" radius="5" each_other="true"/><burst count="2"/>)");
  EXPECT_NEAR(velocity(effect, 40).x, -60, 1e-3);
  EXPECT_NEAR(velocity(effect, 60).x, 60, 1e-3);
  EXPECT_NEAR(at(effect, 90).x, 50, 2.1);
}

Effect parent_and_child(std::string_view spawn, std::string_view child = "", std::string_view more = "") {
  return emitter_of(
      fmt::format(
          R"(<life seconds="0.5"/><launch angle="0"/><speed start="120"/><size start="50"/><color over_life="0 #ff800040"/>
                                   <collision response="bounce"/><burst count="1"/><spawn emitter="b" {}/>)",
          spawn),
      fmt::format(R"(<emitter name="b"><life seconds="9"/>{}</emitter>{})", child, more));
}

std::vector<Particle> children(const Effect& effect, int frame, size_t emitter = 1) {
  std::vector<Particle> all = particles_at(effect, frame);
  std::erase_if(all, [&](const Particle& particle) { return particle.emitter != emitter; });
  return all;
}

TEST(SubEmitters, FireOnBirthDeathAndCollision) {
  EXPECT_EQ(children(parent_and_child(R"(on="birth" count="3")"), 50).size(), 3);
  EXPECT_EQ(children(parent_and_child(R"(on="birth")"), 1).at(0).x, 0);
  EXPECT_THAT(children(parent_and_child(R"(on="death")"), 30), IsEmpty());
  EXPECT_NEAR(children(parent_and_child(R"(on="death")"), 31).at(0).x, 62, 1e-4);
  const auto hits = children(
      parent_and_child(R"(on="collision")", "", R"(<collider position="25 0" rotation="90"/>)"), 100);
  ASSERT_EQ(hits.size(), 1);
  EXPECT_NEAR(hits[0].x, 25, 0.02);
}

TEST(SubEmitters, AlongALifeTheyLieEvenlyOnThePath) {
  const auto all = children(parent_and_child(R"(on="life" rate="240")"), 100);
  ASSERT_EQ(all.size(), 120);
  for (size_t i = 0; i < all.size(); ++i) EXPECT_NEAR(all[i].x, 0.5 * i, 1e-3);
}

TEST(SubEmitters, InheritOnlyWhatTheyAreAskedTo) {
  const Particle plain = children(parent_and_child(R"(on="birth")"), 10).at(0);
  EXPECT_EQ(std::tuple(plain.x, plain.g, plain.width), std::tuple(0, 255, 16));
  const Particle heir =
      children(
          parent_and_child(R"(on="birth" inherit_velocity="0.5" inherit_color="true" inherit_size="true")"),
          10)
          .at(0);
  EXPECT_NEAR(heir.x, 10, 1e-4);
  EXPECT_NEAR(heir.g, 128, 1e-3);
  EXPECT_NEAR(heir.a, 255, 1e-3);
  EXPECT_FLOAT_EQ(heir.width, 8);
}

TEST(SubEmitters, NestWithinOneTick) {
  const Effect effect = parent_and_child(
      R"(on="birth" count="3")", R"(<spawn emitter="c" on="birth" count="4"/>)", R"(<emitter name="c"/>)");
  EXPECT_EQ(children(effect, 1, 2).size(), 12);
}

}  // namespace
}  // namespace mote::test
