// One game, and the several files that it gets its effects from.
#include <nlohmann/json.hpp>

#include "core/effect/text.h"
#include "tests/support/user.h"

namespace mote::test {
namespace {

namespace fs = std::filesystem;

constexpr Color kPureRed{255, 0, 0};
constexpr Color kPureGreen{0, 255, 0};

class GameFolder : public testing::Test {
 protected:
  GameFolder() {
    scratch.write("red.png", plain_png(kPureRed));
    scratch.write("green.png", plain_png(kPureGreen));
  }

  Path source(std::string_view file, const std::vector<std::string>& names,
              const char* image = "red.png") const {
    Effects effects;
    for (const std::string& name : names)
      effects.emplace_back(emitter_of(fmt::format(R"(<burst count="1"/><sprite image="{}"/>)", image))).name =
          name;
    return scratch.write(file, write_effects(effects, Format::kNative));
  }

  Outcome exporting(const std::string& arguments) const {
    return shell(scratch.path, "mote export -o game " + arguments);
  }

  /// Fails, says why, and changes nothing.
  void expect_refused(const std::string& arguments, const char* cause) const {
    const Files before = files_in(scratch / "game", true);
    const Outcome outcome = exporting(arguments);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr(cause));
    EXPECT_TRUE(files_in(scratch / "game", true) == before);
  }

  /// Each effect's name and the colour of its sprite.
  std::vector<std::string> game(const char* folder = "game") const {
    LoadedFile file = load_file(scratch / folder / "effects/game.mote.xml");
    EXPECT_THAT(file.warnings, IsEmpty());
    std::vector<std::string> found;
    for (const Effect& effect : file.contents.effects) {
      const Sprite& sprite = effect.emitters[0].sprite;
      const uint8_t* pixel =
          file.images.get(sprite.image)->image.pixel(sprite.rects.at(0).x, sprite.rects[0].y);
      found.push_back(effect.name + (pixel[0] == 255 ? " red" : pixel[1] == 255 ? " green" : " neither"));
    }
    return found;
  }

  /// The same, as LÖVE draws them.
  std::string love_game() const {
    scratch.write("game/main.lua", R"(local effects = require("mote").load("effects")
        for _, name in ipairs(effects.names) do
          local canvas, effect = love.graphics.newCanvas(8, 8), effects:play(name, 4, 4)
          effect:update(1 / 60)
          canvas:renderTo(function() effect:draw() end)
          local r, g = canvas:newImageData():getPixel(4, 4)
          io.write(name, r > 0.9 and " red;" or g > 0.9 and " green;" or " neither;")
        end
        love.event.quit())");
    const Outcome outcome = run_love(scratch / "game");
    return outcome.out + (outcome.status == 0 ? "" : outcome.err);
  }

  std::map<std::string, std::string> macros() const {
    std::map<std::string, std::string> found;
    const std::string header = read_file(scratch / "game/effects/effect_names.h");
    for (const std::string_view line : split(header, "\n")) {
      if (!line.starts_with("#define FX_")) continue;
      const std::string macro(split(line, " ")[1]);
      scratch.write("name.c", fmt::format("#include <stdio.h>\n{}int main(void) {{ fputs({}, stdout); }}",
                                          header, macro));
      found[macro] = shell(scratch.path, "cc name.c -o name && ./name").out;
    }
    return found;
  }

  Scratch scratch;
};

TEST_F(GameFolder, AnExportChangesOnlyItsOwnSourcesEffects) {
  source("a.xml", {"fire", "smoke"});
  source("b.xml", {"rain"}, "green.png");
  ASSERT_EQ(exporting("a.xml").status + exporting("b.xml").status, 0);
  EXPECT_THAT(game(), ElementsAre("fire red", "smoke red", "rain green"));
  ASSERT_EQ(shell(scratch.path, "mote export a.xml b.xml -o together").status, 0);
  EXPECT_TRUE(files_in(scratch / "together") == files_in(scratch / "game"));

  fs::remove(scratch / "b.xml");
  source("a.xml", {"ash", "fire"}, "green.png");
  ASSERT_EQ(exporting("a.xml").status, 0);
  EXPECT_THAT(game(), ElementsAre("ash green", "fire green", "rain green"));
}

TEST_F(GameFolder, AClashOfNamesIsRefusedUnlessTheEffectHasMovedOrIsForced) {
  source("a.xml", {"fire", "smoke"});
  source("b.xml", {"fire"}, "green.png");
  exporting("a.xml");
  expect_refused("b.xml", "\"fire\" from ../a.xml");
  ASSERT_EQ(exporting("b.xml --force").status, 0);
  EXPECT_THAT(game(), ElementsAre("fire green", "smoke red"));
  source("a.xml", {"fire", "smoke"});
  source("b.xml", {"rain"}, "green.png");
  ASSERT_EQ(exporting("a.xml b.xml").status, 0);
  EXPECT_THAT(game(), testing::UnorderedElementsAre("fire red", "smoke red", "rain green"));
}

TEST_F(GameFolder, ASourceThatHasMovedIsStillKnown) {
  source("a.xml", {"fire"});
  exporting("a.xml");
  fs::remove(scratch / "a.xml");
  source("art/a.xml", {"fire"}, "../green.png");
  ASSERT_EQ(exporting("art/a.xml").status, 0);
  EXPECT_THAT(game(), ElementsAre("fire green"));
}

TEST_F(GameFolder, ASourceOrOneEffectCanBeTakenOutAgain) {
  source("a.xml", {"fire", "smoke"});
  source("b.xml", {"rain"}, "green.png");
  exporting("a.xml b.xml");
  fs::remove(scratch / "b.xml");
  ASSERT_EQ(exporting("--remove b.xml smoke").status, 0);
  EXPECT_THAT(game(), ElementsAre("fire red"));
  expect_refused("--remove b.xml", "its sources are: ../a.xml");
}

TEST_F(GameFolder, AHandEditStopsAllOfAnExport) {
  source("a.xml", {"x"});
  exporting("a.xml");
  scratch.write("game/effects/game.mote.xml",
                replaced(read_file(scratch / "game/effects/game.mote.xml"), "count=\"1", "count=\"2"));
  source("b.xml", {"y"}, "green.png");
  expect_refused("b.xml", "game.mote.xml: exists");
  ASSERT_EQ(exporting("b.xml --force").status, 0);
  EXPECT_THAT(game(), ElementsAre("x red", "y green"));
}

TEST_F(GameFolder, AMissingImageOrAnotherTargetIsRefused) {
  source("a.xml", {"x"});
  exporting("a.xml");
  expect_refused("a.xml --target love", "is for SDL2");
  source("a.xml", {"x"}, "nowhere.png");
  expect_refused("a.xml --force", "\"nowhere.png\" of \"x\" would be a soft dot");
  source("b.xml", {"y"});
  fs::remove(scratch / "game/effects/atlas.png");
  expect_refused("b.xml", "\"x\" needs this image");
}

TEST_F(GameFolder, ExportsAtOnceLoseNothing) {
  std::string command;
  for (const char* name : {"a", "b", "c", "d"}) {
    source(name + std::string(".xml"), {name});
    command += fmt::format("mote export {}.xml -o game & ", name);
  }
  shell(scratch.path, command + "wait");
  EXPECT_THAT(game(), testing::UnorderedElementsAre("a red", "b red", "c red", "d red"));
}

TEST_F(GameFolder, AMacroNeverChangesItsMeaning) {
  source("a.xml", {"вода", "снег", "Big fire"});
  exporting("a.xml");
  const auto before = macros();
  EXPECT_EQ(before.at("FX_BIG_FIRE"), "Big fire");
  source("a.xml", {"пар", "big_fire", "вода", "снег"});
  exporting("a.xml");
  const auto after = macros();
  EXPECT_EQ(after.size(), 4);
  EXPECT_FALSE(after.contains("FX_BIG_FIRE"));
  for (const auto& [macro, name] : before)
    EXPECT_TRUE(name == "Big fire" || after.at(macro) == name) << macro;

  fs::remove_all(scratch / "game");
  source("a.xml", {"снег"});
  exporting("a.xml");
  EXPECT_THAT(before, testing::Contains(*macros().begin())) << "it follows from the name alone";
}

TEST_F(GameFolder, AnSdlGameOfVersionOneUpdatesWithoutLoss) {
  fs::copy(kFixtures / "released/sdl2", scratch / "game", fs::copy_options::recursive);
  source("new.xml", {"дым", "ember"}, "green.png");
  const Outcome outcome = exporting("new.xml");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("source is not known: искра"));
  EXPECT_THAT(game(), ElementsAre("дым green", "ember green", "искра green"));
  EXPECT_EQ(macros().at("FX_EFFECT"), "искра");
}

TEST_F(GameFolder, ALoveGameOfVersionOneUpdatesWithoutLoss) {
  fs::copy(kFixtures / "released/love", scratch / "game", fs::copy_options::recursive);
  source("a.xml", {"rain"}, "green.png");
  source("b.xml", {"name ="});
  ASSERT_EQ(exporting("a.xml").status + exporting("b.xml").status, 0);
  EXPECT_EQ(love_game(), "ember red;искра green;rain green;name = red;");
  ASSERT_EQ(exporting("--remove ember искра b.xml").status, 0);
  EXPECT_EQ(love_game(), "rain green;");
  EXPECT_EQ(files_in(scratch / "game/effects").size(), 3) << "the table, one atlas and the soft dot";
  scratch.write("game/effects/effects.lua", "return {{name = 'mine'}}");
  expect_refused("a.xml --force", "no longer laid out as Mote wrote it");
}

class GameLinks : public GameFolder {
 public:
  GameLinks() { fs::create_directory(scratch / "profile"); }

 protected:
  std::unique_ptr<Workspace> start(const Path& file) const {
    auto editor = std::make_unique<Workspace>(kPresets, scratch / "profile");
    open_file(*editor, file);
    return editor;
  }

  void export_to(Workspace& editor, const char* folder) const {
    export_to_game(editor);
    choose_path(editor, scratch / folder);
  }

  static void change_and_save(Workspace& editor, float rate, const Path& as = {}) {
    set_rate(editor, rate);
    as.empty() ? save(editor) : (save_as(editor), choose_path(editor, as));
    editor.finish_task(true);
  }

  bool has_rate(const char* folder, int rate) const {
    return read_file(scratch / folder / "effects/game.mote.xml").find(fmt::format("rate=\"{}\"", rate)) !=
           std::string::npos;
  }
};

TEST_F(GameLinks, BelongToOneSavedFile) {
  const auto first = start(kPresets / "basics.mote.xml");
  export_to(*first, "game");
  change_and_save(*first, 771, scratch / "first.xml");
  EXPECT_TRUE(has_rate("game", 771));
  EXPECT_THAT(read_file(scratch / "game/.mote-export.json"), testing::Not(HasSubstr("unsaved")));

  const Files before = files_in(scratch / "game");
  change_and_save(*start(kPresets / "basics.mote.xml"), 772, scratch / "second.xml");
  change_and_save(*first, 773, scratch / "copy.xml");
  fs::remove(scratch / "first.xml");
  change_and_save(*start(scratch / "second.xml"), 774, scratch / "first.xml");
  change_and_save(*start(scratch / "first.xml"), 775);
  EXPECT_TRUE(files_in(scratch / "game") == before);
}

TEST_F(GameLinks, TwoEditorsKeepEachOthers) {
  const auto one = start(source("a.xml", {"fire"}));
  const auto other = start(source("b.xml", {"rain"}));
  export_to(*one, "game");
  export_to(*other, "game");
  one->save_settings();
  change_and_save(*start(scratch / "a.xml"), 771);
  change_and_save(*start(scratch / "b.xml"), 772);
  EXPECT_TRUE(has_rate("game", 771) && has_rate("game", 772));
}

TEST_F(GameLinks, OfVersionOneStillRefreshTheirGame) {
  fs::copy(kFixtures / "released/sdl2", scratch / "game", fs::copy_options::recursive);
  const Path file = source("a.xml", {"ember"});
  const nlohmann::json link{{"folder", path_text(scratch / "game")}, {"target", 0}};
  scratch.write("profile/settings.json", nlohmann::json{{"games", {{path_text(file), link}}}}.dump());
  change_and_save(*start(file), 771);
  EXPECT_TRUE(has_rate("game", 771));
  EXPECT_THAT(game(), ElementsAre("ember red", "искра green"));
}

TEST_F(GameLinks, EndWhenTheEffectsAreTakenOut) {
  const auto one = start(source("a.xml", {"fire"}));
  const auto other = start(source("b.xml", {"rain"}));
  for (Workspace* editor : {one.get(), other.get()}) export_to(*editor, "game");
  remove_from_game(*one);
  answer(*one, "Remove");
  change_and_save(*one, 771);
  EXPECT_THAT(game(), ElementsAre("rain red"));
  exporting("--remove b.xml");
  change_and_save(*other, 772);
  EXPECT_THAT(game(), IsEmpty());
}

TEST_F(GameLinks, AClashIsAskedAbout) {
  source("a.xml", {"fire"});
  exporting("a.xml");
  const auto editor = start(source("b.xml", {"fire"}, "green.png"));
  export_to(*editor, "game");
  answer(*editor, "Cancel");
  change_and_save(*editor, 771);
  EXPECT_THAT(game(), ElementsAre("fire red"));
  export_to(*editor, "game");
  answer(*editor, "Replace");
  EXPECT_THAT(game(), ElementsAre("fire green"));
}

}  // namespace
}  // namespace mote::test
