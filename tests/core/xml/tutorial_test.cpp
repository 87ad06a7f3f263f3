#include "tests/support/support.h"

namespace mote::test {
namespace {

std::string fixture() { return read_file(kFixtures / "tutorial.xml"); }

std::vector<std::string> warnings_with(std::string_view from, std::string_view to) {
  std::vector<std::string> warnings;
  read(replaced(fixture(), from, to), &warnings);
  return warnings;
}

TEST(Tutorial, AParticleFollowsTheGamesFormulas) {
  const Effect dart = read(fixture())[1];
  // On its fifth frame, k = 4 and t = 0.4. It has moved at 120, 114, 108, 102 and 96 px/s.
  const Particle first = particles_at(dart, 5).at(0);
  EXPECT_NEAR(first.x, 540.0 / 60, 1e-4);
  EXPECT_EQ(first.y, 0);
  EXPECT_FLOAT_EQ(first.width, 32);
  EXPECT_FLOAT_EQ(first.height, 32);
  EXPECT_FLOAT_EQ(first.angle, 15);
  EXPECT_FLOAT_EQ(first.r, 160);
  EXPECT_FLOAT_EQ(first.a, 170);
}

TEST(Tutorial, ItEmitsForItsLifetimeAndEachParticleIsDrawnLifeTimes) {
  const Effect dart = read(fixture())[1];
  // 20 ms is ceil(1.2) + 1 = 3 frames.
  for (const auto& [frame, count] : {std::pair(0, 0), {1, 1}, {3, 3}, {10, 3}, {11, 2}, {12, 1}, {13, 0}}) {
    EXPECT_EQ(particles_at(dart, frame).size(), count) << frame;
  }
}

TEST(Tutorial, BirthsDropTheirFractionAndSizesLieBetweenTwoDraws) {
  Effect blaze = read(fixture())[0];
  blaze.emitters[0].life.seconds = 50;
  blaze.emitters[0].size.end.reset();
  const auto all = particles_at(blaze, 3000);
  EXPECT_NEAR(all.size() / 3000.0, 3, 0.06);  // 2, 3 or 4
  // A uniform mix of two uniform draws has variance 1/18 of the range squared.
  EXPECT_NEAR(spread_of(all, &Particle::width).deviation, 120 / std::sqrt(18), 0.8);
}

TEST(Tutorial, TheEarlySchemaFadesByItsOwnFormula) {
  const auto all = particles_at(read(fixture())[2], 40);
  ASSERT_GT(all.size(), 60);
  for (const Particle& particle : all) {
    const double t = particle.age / particle.life;
    EXPECT_NEAR(particle.a, 255 * ((1 - t) * (1 - t) + t * 0.2), 1e-3);
    EXPECT_LE(particle.width, 40 * (1 - t) + 1e-3);
  }
}

TEST(Tutorial, DoubtfulValuesOpenWithAWarning) {
  EXPECT_THAT(warnings_with("blaze", "blaze"), IsEmpty());
  EXPECT_THAT(warnings_with("<endColor r =", "<endColorr r ="),
              ElementsAre(HasSubstr("f.xml:20: blaze: <endColorr> looks like a misspelt <endColor>")));
  EXPECT_THAT(warnings_with("\"0.5\"", "\"0,5\""),
              ElementsAre(HasSubstr("as 0.5, but the game stops at the comma")));
  EXPECT_THAT(warnings_with("value =\"2\"/>", "value =\"2.7\"/>"), ElementsAre(HasSubstr("whole number 2")));
  EXPECT_THAT(warnings_with("\"blend\"", "\"soft\""), ElementsAre(HasSubstr("acts as none")));
  EXPECT_THAT(warnings_with("\"blend\"", "\"Blend\""), ElementsAre(HasSubstr("exact spelling")));
  EXPECT_THAT(warnings_with("<maxSize value=\"40\"", "<maxSize value=\"4\""),
              ElementsAre(HasSubstr("below 5")));
  EXPECT_THAT(warnings_with("<maxParticleLife value=\"10\"", "<maxParticleLife value=\"0\""),
              ElementsAre(HasSubstr("nothing shows")));
  EXPECT_THAT(warnings_with("particleAtlas", "group"), ElementsAre(HasSubstr("soft dots")));
}

TEST(Tutorial, AnotherGamesSchemaIsRefusedByName) {
  EXPECT_THAT(error_of([] {
                read(R"(<particleAtlas name="a.png">
                  <emitter type="x"><angleRange/><maxParticleLife value="9"/><emissionRate/><colors/></emitter>
                </particleAtlas>)");
              }),
              testing::AllOf(HasSubstr("f.xml:2: "), HasSubstr("no <emitNumber>"),
                             HasSubstr("<colors>, <emissionRate>")));
}

TEST(Tutorial, WhatIsNoNumberIsAnError) {
  EXPECT_THAT(error_of([] { read(replaced(fixture(), "\"150\"", "\"abc\"")); }),
              HasSubstr("f.xml:11: <startSpeed> value: \"abc\" is not a number"));
  EXPECT_THAT(error_of([] { read(replaced(fixture(), "\"150\"", "\"1e12\"")); }), HasSubstr("f.xml:11:"));
}

}  // namespace
}  // namespace mote::test
