// Which image a name stands for, and which types of image there are.
#include "editor/import/import.h"
#include "tests/support/user.h"

namespace mote::test {
namespace {

namespace fs = std::filesystem;

class Images : public testing::Test {
 protected:
  Path effect_using(std::string_view image, std::string_view file = "fx.xml") const {
    return scratch.write(file, emitter_file(fmt::format(R"(<burst/><sprite image="{}"/>)", image)));
  }

  std::string image_in(std::string_view file) const {
    return read(read_file(scratch / file))[0].emitters[0].sprite.image;
  }
  Outcome mote(const std::string& arguments) const { return shell(scratch.path, "mote " + arguments); }

  Scratch scratch;
  Workspace workspace{kPresets, {}};
  Path red = scratch.write("red.png", plain_png({255, 0, 0}));
};

TEST_F(Images, OneFromAnotherPlaceIsReportedAndItsPathIsKeptUnlessAsked) {
  const Path file = effect_using("boss/red.png");
  EXPECT_THAT(load_file(file).warnings,
              ElementsAre(HasSubstr(R"(:4: image "boss/red.png" is not there, so "red.png" is used)")));
  mote("convert fx.xml -o out/ && mote convert fx.xml -o asked/ --relink");
  EXPECT_EQ(image_in("out/fx.mote.xml"), "../boss/red.png");
  EXPECT_EQ(image_in("asked/fx.mote.xml"), "../red.png");

  open_file(workspace, file);
  paste(workspace, copy_selection(workspace));
  EXPECT_EQ(workspace.effect()->emitters.at(1).sprite.image, "boss/red.png");
  relink_found_images(workspace);
  EXPECT_EQ(workspace.effect()->emitters.at(1).sprite.image, "red.png");
}

TEST_F(Images, APathFromTheGamesWorkingFolderStaysWhereItStillLeadsThere) {
  scratch.write("art/red.png", read_file(red));
  effect_using("art/red.png", "config/fx.xml");
  mote("convert config/fx.xml -o other/");
  EXPECT_EQ(image_in("other/fx.mote.xml"), "art/red.png");
}

TEST_F(Images, LetterCaseAndBackslashesAreNoOtherPlace) {
  scratch.write("art/red.png", read_file(red));
  EXPECT_THAT(load_file(effect_using("Art\\RED.png")).warnings, IsEmpty());
}

TEST_F(Images, PathsCountFromTheFolderThatALinkLeadsTo) {
  scratch.write("real/blue.png", plain_png({0, 0, 255}));
  scratch.write("blue.png", read_file(red));
  fs::create_symlink(effect_using("blue.png", "real/fx.xml"), scratch / "link.xml");
  for (LoadedFile file :
       std::vector<LoadedFile>{load_file(scratch / "link.xml"), open_effects(scratch / "link.xml")}) {
    EXPECT_THAT(file.warnings, IsEmpty());
    EXPECT_EQ(file.images.get("blue.png")->image.pixel(0, 0)[2], 255);
  }
  open_file(workspace, scratch / "link.xml");
  set_rate(workspace, 5);
  save(workspace);
  EXPECT_EQ(image_in("real/fx.xml"), "blue.png");
  EXPECT_TRUE(fs::is_symlink(scratch / "link.xml"));
  fs::remove(scratch / "real/blue.png");
  EXPECT_THAT(load_file(scratch / "link.xml").warnings,
              ElementsAre(HasSubstr(R"(so "../blue.png" is used)")));
}

TEST_F(Images, OneThatIsNamedManyWaysIsDecodedOnce) {
  fs::create_directory(scratch / "sub");
  fs::create_symlink(red, scratch / "link.png");
  ImageStore images(scratch.path);
  for (const char* name : {"./red.png", "RED.PNG", "sub/../red.png", "sub\\..\\red.png", "red", "link.png"})
    EXPECT_EQ(images.get(name), images.get("red.png")) << name;
}

TEST_F(Images, AFolderIsListedOnceUntilChangesAreLookedFor) {
  ImageStore images(scratch.path);
  EXPECT_TRUE(images.get("first.png")->is_stand_in);
  scratch.write("SECOND.png", read_file(red));
  EXPECT_TRUE(images.get("second.png")->is_stand_in);
  EXPECT_TRUE(images.forget_changed());
  EXPECT_FALSE(images.get("second.png")->is_stand_in);
}

TEST_F(Images, TypesThatGamesDoNotLoadOpenAreNamedAndBecomePngWhenPicked) {
  for (const auto& [name, type] :
       {std::pair("a.jpg", "JPEG"), {"b.webp", "WebP"}, {"c.gif", "GIF"}, {"d.tif", "TIFF"}}) {
    // ImageMagick makes the file, interlaced where it can be, and says what it holds.
    ASSERT_EQ(
        shell(
            scratch.path,
            fmt::format(
                "convert -size 9x11 gradient:red-blue -depth 8 -alpha set -fill none -draw 'color 1,1 point' "
                "-interlace line -define webp:lossless=true {0} && convert {0} PNG32:wanted.png",
                name))
            .status,
        0);
    const Path file = effect_using(name);
    EXPECT_THAT(mote("check fx.xml").err,
                HasSubstr(fmt::format("\"{}\" is a {}, which a game loads only", name, type)));
    open_file(workspace, file);
    drop_file(workspace, scratch / name);
    save(workspace);
    LoadedFile in_game = load_file(file);
    EXPECT_THAT(in_game.warnings, IsEmpty());
    EXPECT_LT(difference(in_game.images.get(image_in("fx.xml"))->image,
                         decode_image(read_file(scratch / "wanted.png")))
                  .second,
              1)
        << name;
  }
}

TEST_F(Images, OnePickedBeforeTheFirstSaveOrImportedBecomesPngToo) {
  shell(scratch.path, "convert red.png a.jpg");
  drop_file(workspace, scratch / "a.jpg");
  save(workspace);
  choose_path(workspace, scratch / "new.xml");
  scratch.write(
      "in.pex",
      R"(<particleEmitterConfig><maxParticles value="9"/><particleLifeSpan value="1"/><texture name="a.jpg"/></particleEmitterConfig>)");
  mote("convert in.pex -o imported.xml");
  for (const char* file : {"new.xml", "imported.xml"}) {
    EXPECT_THAT(image_in(file), testing::EndsWith(".png"));
    EXPECT_THAT(load_file(scratch / file).warnings, IsEmpty());
  }
}

TEST_F(Images, OtherTypesAreNamed) {
  shell(scratch.path, "convert red.png a.psd && convert red.png a.dds");
  scratch.write("a.svg", R"(<?xml version="1.0"?><svg/>)");
  for (const auto& [name, type] : {std::pair("a.psd", "Photoshop"), {"a.dds", "DDS"}, {"a.svg", "SVG"}})
    EXPECT_THAT(open_effects(effect_using(name)).warnings,
                ElementsAre(HasSubstr(fmt::format("Mote reads no {}", type))));
}

}  // namespace
}  // namespace mote::test
