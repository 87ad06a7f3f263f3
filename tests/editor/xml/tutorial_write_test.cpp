#include "editor/xml/tutorial_fit.h"
#include "tests/support/support.h"

namespace mote::test {
namespace {

std::string tutorial_text() { return read_file(kFixtures / "tutorial.xml"); }

std::string after_edit(const std::function<void(Effects&)>& edit,
                       const std::string& original = tutorial_text()) {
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

TEST(Tutorial, TheFixtureSurvivesSavingAndConversion) { expect_round_trips(tutorial_text()); }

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
    return new_lines(tutorial_text(), after_edit([&](Effects& all) { edit(all[0].emitters[0]); }));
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
  EXPECT_THAT(new_lines(tutorial_text(), saved),
              ElementsAre(R"(<vortexSensitive state="true"/>)",
                          R"(<vortex x="40" y="-100.5" speed="10" scale="30"/>)"));
}

TEST(Tutorial, WhatIsSavedNeverLeavesTheGamesPoolEmpty) {
  EXPECT_THAT(after_edit([](Effects& all) { all[1].emitters[0].emission.per_tick = 0; }),
              HasSubstr(R"(<emitVariance value="1" randMin="0" randMax="0"/>)"));
}

TEST(Tutorial, TheLastOfTwoDefinitionsWinsAndDeletingItDoesNotBringBackTheFirst) {
  const std::string twice = replaced(tutorial_text(), "\"early\"", "\"dart\"");
  std::vector<std::string> warnings;
  EXPECT_EQ(read(twice, &warnings).at(1).emitters[0].emission.per_tick, 3);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("f.xml:28: \"dart\" is defined again on line 44")));
  EXPECT_EQ(read(after_edit([](Effects& all) { all.pop_back(); }, twice)).size(), 1);
}

TEST(Tutorial, WhatOutgrowsTheFormatIsListed) {
  Effects effects = read(tutorial_text());
  effects[0].emitters[0].forces.gravity = {0, 9};
  effects[1].emitters.push_back({.name = "second"});
  effects[2].emitters[0].sprite.image = "other.png";
  EXPECT_THAT(tutorial_losses(effects), ElementsAre("blaze: forces.gravity \"0 9\" would become \"0 0\"",
                                                    "dart: 1 <emitter> would be dropped",
                                                    HasSubstr("early: sprite.image \"other.png\"")));
}

}  // namespace
}  // namespace mote::test
