#include "core/xml/tutorial.h"

#include "tests/support/support.h"

namespace mote::test {
namespace {

std::string fixture() { return read_file(kFixtures / "tutorial.xml"); }

std::vector<std::string> warnings_with(std::string_view from, std::string_view to) {
  std::vector<std::string> warnings;
  read(replaced(fixture(), from, to), &warnings);
  return warnings;
}

std::string after_edit(const std::function<void(Effects&)>& edit, const std::string& original = fixture()) {
  Effects effects = read(original);
  edit(effects);
  EXPECT_THAT(tutorial_losses(effects), IsEmpty());
  std::string saved = rewritten(effects, Format::kTutorial, original);
  EXPECT_EQ(read(saved), effects);
  return saved;
}

void expect_round_trips(const std::string& bytes) {
  const Effects effects = read(bytes);
  EXPECT_EQ(rewritten(effects, Format::kTutorial, bytes), bytes);
  const Effects native = read(write_effects(effects, Format::kNative));
  EXPECT_THAT(tutorial_losses(native), IsEmpty());
  const Effects back = read(write_effects(native, Format::kTutorial));
  ASSERT_EQ(back.size(), effects.size());
  for (size_t i = 0; i < effects.size(); ++i) {
    EXPECT_EQ(particles_at(back[i], 12), particles_at(effects[i], 12)) << effects[i].name;
    EXPECT_EQ(back[i], effects[i]);
    EXPECT_EQ(fit_to_tutorial(effects[i], tutorial_schema(effects[i])), effects[i]);
  }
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

TEST(Tutorial, TheFixtureSurvivesSavingAndConversion) { expect_round_trips(fixture()); }

TEST(Tutorial, RealGamesFilesSurviveSavingAndConversion) {
  NEEDS_SHARED_FILES();
  for (const auto& [name, count] : {std::pair("original/psystem_config.xml", 10),
                                    {"clowns-f8/psystem_config.xml", 6},
                                    {"last-purifier/config.xml", 3},
                                    {"silumgar/psystem_config.xml", 50}}) {
    const std::string bytes = read_file(kRealTutorials / name);
    EXPECT_EQ(read(bytes).size(), count);
    expect_round_trips(bytes);
  }
}

TEST(Tutorial, EachSliderChangesOneLine) {
  const auto line_after = [](const std::function<void(Emitter&)>& edit) {
    return new_lines(fixture(), after_edit([&](Effects& all) { edit(all[0].emitters[0]); }));
  };
  EXPECT_THAT(line_after([](Emitter& e) { e.speed.start.to = 175; }),
              ElementsAre(R"(<startSpeed value ="175" randMin = "0" randMax ="1"/>  <!-- slow is fine -->)"));
  EXPECT_THAT(line_after([](Emitter& e) { e.size.start.from = 30; }),
              ElementsAre(R"(<startSize value ="120" randMin ="0.25" randMax ="1"/>)"));
  EXPECT_THAT(line_after([](Emitter& e) { e.size.end = 12.5f; }),
              ElementsAre(R"(<endSize value ="12.5" randMin ="0" randMax ="0"/>)"));
  EXPECT_THAT(line_after([](Emitter& e) {
                e.rotation.spin = {-30, 90};
              }),
              ElementsAre(R"(<rotSpeed value ="1.5" randMin = "-0.33333333" randMax ="1"/>)"));
  EXPECT_THAT(line_after([](Emitter& e) { e.emission.per_tick = 7; }),
              ElementsAre(R"(<emitNumber value ="7"/>)"));
  EXPECT_THAT(line_after([](Emitter& e) { e.emission.per_tick_extra.to = 4.5f; }),
              ElementsAre(R"(<emitVariance value ="5" randMin = "0" randMax ="0.9"/>)"));
  EXPECT_THAT(line_after([](Emitter& e) { e.life.seconds = 2; }),
              ElementsAre(HasSubstr(R"(<maxParticleLife value ="120")")));
  EXPECT_THAT(line_after([](Emitter& e) { e.timing.duration = 1; }),
              ElementsAre(R"(<lifetime value ="983"/>)"));
  EXPECT_THAT(line_after([](Emitter& e) { e.color.over_life[1].color.a = 9; }),
              ElementsAre(R"(<endColor r ="90" g="10" b="60" a ="9"/>)"));
  EXPECT_THAT(line_after([](Emitter& e) { e.sprite.blend = Blend::kMod; }),
              ElementsAre(R"(<blendMode mode ="mod"/>)"));
}

TEST(Tutorial, MissingElementsAndVorticesAreSplicedIn) {
  const std::string saved = after_edit([](Effects& all) {
    all[1].emitters[0].forces.groups = {};
    all[1].vortices.push_back({{40, -100.5f}, 10, 30});
  });
  EXPECT_THAT(new_lines(fixture(), saved),
              ElementsAre(R"(<vortexSensitive state="true"/>)",
                          R"(<vortex x="40" y="-100.5" speed="10" scale="30"/>)"));
}

TEST(Tutorial, WhatIsSavedNeverLeavesTheGamesPoolEmpty) {
  EXPECT_THAT(after_edit([](Effects& all) { all[1].emitters[0].emission.per_tick = 0; }),
              HasSubstr(R"(<emitVariance value="1" randMin="0" randMax="0"/>)"));
}

TEST(Tutorial, TheLastOfTwoDefinitionsWinsAndDeletingItDoesNotBringBackTheFirst) {
  const std::string twice = replaced(fixture(), "\"early\"", "\"dart\"");
  std::vector<std::string> warnings;
  EXPECT_EQ(read(twice, &warnings).at(1).emitters[0].emission.per_tick, 3);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("f.xml:28: \"dart\" is defined again on line 44")));
  EXPECT_EQ(read(after_edit([](Effects& all) { all.pop_back(); }, twice)).size(), 1);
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

TEST(Tutorial, WhatOutgrowsTheFormatIsListed) {
  Effects effects = read(fixture());
  effects[0].emitters[0].forces.gravity = {0, 9};
  effects[1].emitters.push_back({.name = "second"});
  effects[2].emitters[0].sprite.image = "other.png";
  EXPECT_THAT(tutorial_losses(effects), ElementsAre("blaze: forces.gravity \"0 9\" would become \"0 0\"",
                                                    "dart: 1 <emitter> would be dropped",
                                                    HasSubstr("early: sprite.image \"other.png\"")));
}

}  // namespace
}  // namespace mote::test
