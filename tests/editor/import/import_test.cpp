#include "editor/import/import.h"

#include <nlohmann/json.hpp>

#include "core/effect/text.h"
#include "editor/bake/picture.h"
#include "editor/document/file_actions.h"
#include "editor/document/part_actions.h"
#include "editor/document/watch.h"
#include "tests/support/support.h"

namespace mote::test {
namespace {

namespace fs = std::filesystem;

const Path kImports = kFixtures / "import";
const std::vector<std::string> kOnePerKind{"gravity.pex", "gravity.plist",  "refill.json",
                                           "curves.p",    "old_eased.json", "path.json"};

std::string fixture(const std::string& name) { return read_file(kImports / name); }
LoadedFile opened(const std::string& bytes) { return open_bytes(kImports / "fx", bytes); }
Emitter& first_emitter(LoadedFile& file) { return file.contents.effects.at(0).emitters.at(0); }

std::string frame_of(LoadedFile& file, int frame) {
  Solo solo(file.contents.effects.at(0), file.images);
  solo.seek(frame);
  std::string bytes = draw_bytes(solo.world);
  for (const mote_texture& texture :
       std::span(solo.world.draw_list().textures, solo.world.draw_list().texture_count))
    bytes += std::to_string(texture.key);
  return bytes;
}

void expect_same_after_conversion(const Path& path) {
  const Scratch scratch;
  LoadedFile original = open_effects(path);
  Document(open_effects(path)).save_as(scratch / "out.mote.xml", Format::kNative);
  LoadedFile native = load_file(scratch / "out.mote.xml");
  for (const int frame : {7, 50})
    EXPECT_EQ(fingerprint(frame_of(native, frame)), fingerprint(frame_of(original, frame))) << path;
}

TEST(Import, RealFilesOpenWholeAndConvertExactlyOrAreRefused) {
  NEEDS_SHARED_FILES();
  for (const RealFile& real : real_files()) {
    SCOPED_TRACE(path_text(real.path));
    if (real.expect == "not-an-effect") {
      EXPECT_THROW(open_effects(real.path), NotAnEffect);
    }
    if (real.expect == "not-an-effect" || real.format == "tutorial") continue;
    OpenedFile file = open_effects(real.path);
    EXPECT_EQ(format_name(file.format), real.format);
    EXPECT_EQ(file.contents.effects.at(0).emitters.size(), real.emitters);
    std::erase_if(file.warnings,
                  [](const std::string& text) { return text.find("names no image") != std::string::npos; });
    if (real.expect == "ok") {
      EXPECT_THAT(file.warnings, IsEmpty());
    } else {
      EXPECT_THAT(file.warnings, ElementsAre(HasSubstr("embedded texture cannot be read")));
    }
    expect_same_after_conversion(real.path);
  }
}

TEST(Import, ConversionKeepsEveryParticleAndTexture) {
  for (const std::string& name : kOnePerKind) expect_same_after_conversion(kImports / name);
}

/// Numbers in quotes and keys in capitals, which also changes their order.
nlohmann::json respelt(const nlohmann::json& value) {
  if (value.is_number()) return value.dump();
  nlohmann::json result = value.is_object() ? nlohmann::json::object() : value;
  for (size_t i = 0; value.is_array() && i < value.size(); ++i) result[i] = respelt(value[i]);
  for (auto member = value.begin(); value.is_object() && member != value.end(); ++member) {
    std::string key = member.key();
    key.back() = static_cast<char>(std::toupper(key.back()));
    result[key] = respelt(*member);
  }
  return result;
}

TEST(Import, OrdinaryVariationsGiveTheSameEffect) {
  for (const std::string& name : kOnePerKind) {
    SCOPED_TRACE(name);
    const std::string clean = fixture(name);
    std::string wide = "\xff\xfe";
    for (const char letter : clean) wide += {letter, '\0'};
    std::vector<std::string> variations{"\xef\xbb\xbf" + clean,
                                        replaced(clean, "\n", "\r\n"),
                                        replaced(clean, "\n", "\r"),
                                        replaced(clean, "\n", " \t\n"),
                                        wide,
                                        std::string(trimmed(clean)),
                                        "\n\n" + clean};
    if (name.ends_with(".json"))
      variations.push_back("// A comment\n" + respelt(nlohmann::json::parse(clean)).dump());
    if (name.ends_with(".p")) {
      variations.push_back(
          replaced(replaced(replaced(clean, "lowMin", "LOWMIN"), "true", "True"), "- Life -", "-life-"));
      variations.push_back(replaced(replaced(clean, "premultipliedAlpha: false\n", ""), ": 0.3", ":0,3"));
      variations.push_back(replaced(clean, "min: 30\nmax: 90", "max: 9.0E1\nmin: 30"));
    }
    if (name.ends_with(".pex")) {
      const std::string speed = "<speed value=\"150\"/>";
      variations.push_back(replaced(replaced(clean, speed, ""), "<particleEmitterConfig>",
                                    "<particleEmitterConfig><SPEED Value=' 150,0 '/>"));
      variations.push_back(
          replaced(replaced(clean, "<duration value=\"-1\"/>", ""), "<emitterType value=\"0\"/>", ""));
    }
    if (name.ends_with(".plist")) {
      variations.push_back(
          replaced(replaced(replaced(clean, "real>", "string>"), "integer>", "real>"), "finishP", "FinishP"));
      variations.push_back(replaced(clean, "<key>duration</key><integer>-1</integer>",
                                    "<key>metaData</key><dict><key>speed</key><real>1</real></dict>"));
    }
    for (size_t i = 0; i < variations.size(); ++i) {
      ASSERT_NE(variations[i] + "\n\n", clean);
      EXPECT_TRUE(opened(variations[i]).contents.effects == opened(clean).contents.effects)
          << "variation " << i;
    }
  }
}

TEST(Import, AFileCutShortAnywhereSaysSo) {
  for (const std::string& name : kOnePerKind) {
    const std::string clean = fixture(name);
    for (size_t size = 60; size + 30 < clean.size(); size += 37) {
      const std::string cut = clean.substr(0, size);
      // Between two emitters, a libGDX file is a whole one with fewer of them.
      if (name == "curves.p" && cut.find("Image Paths") != std::string::npos &&
          cut.find("\nr", cut.find("Image Paths")) == std::string::npos)
        continue;
      EXPECT_THAT(error_of([&] { opened(cut); }),
                  testing::ContainsRegex("fx:[0-9]+: .*(cut short|ends early|not well-formed)"))
          << name << " at " << size;
    }
  }
}

TEST(Import, WrongValuesAreNamedWithTheirPlace) {
  const auto error = [](const char* name, const char* from, const char* to) {
    return error_of([&] { opened(replaced(fixture(name), from, to)); });
  };
  EXPECT_THAT(error("gravity.pex", "\"150\"", "\"fast\""),
              HasSubstr("fx:20: speed value: \"fast\" is not a number"));
  EXPECT_THAT(error("gravity.pex", "\"150\"", "\"NaN\""), HasSubstr("is not a number"));
  EXPECT_THAT(error("radius.pex", "Type value=\"1", "Type value=\"2"),
              HasSubstr("use 0 for gravity or 1 for radius"));
  EXPECT_THAT(error("curves.p", "shape: line", "shape: star"), HasSubstr("\"star\" is not known"));
  EXPECT_THAT(error("curves.p", "max: 2000\n", ""), HasSubstr("fx:7: - Count - lacks its line \"max:\""));
  EXPECT_THAT(error("old_eased.json", "2040ff", "blue"), HasSubstr("color.end: \"blue\" is not a colour"));
  EXPECT_THAT(error_of([] { opened("bplist00\x01"); }), HasSubstr("binary property list"));
  EXPECT_THAT(error_of([] { opened(fixture("sheet.json")); }), HasSubstr("sprite sheet"));
}

TEST(Import, WhatCannotBeKeptIsNamed) {
  const auto warnings = [](const char* name, const char* from, const char* to) {
    return opened(replaced(fixture(name), from, to)).warnings;
  };
  EXPECT_THAT(warnings("path.json", "scaleStatic", "wobble"),
              ElementsAre(HasSubstr("\"wobble\" is not known")));
  EXPECT_THAT(warnings("path.json", "sin(", "alert("), ElementsAre(HasSubstr("path: \"alert(x / 40)")));
  EXPECT_THAT(warnings("gravity.pex", "\"150\"", "\"1e30\""),
              ElementsAre(HasSubstr("speed.start cannot be kept whole")));
}

TEST(Import, EmbeddedTexturesKeepTheirStraightColours) {
  for (const char* name : {"gravity.pex", "gravity.plist"}) {
    LoadedFile file = open_effects(kImports / name);
    const Image& image = file.images.get(first_emitter(file).sprite.image)->image;
    ASSERT_EQ(image.bounds(), (Rect{0, 0, 4, 2})) << name;
    EXPECT_THAT(std::vector(image.pixel(2, 1), image.pixel(2, 1) + 4), ElementsAre(200, 120, 100, 140))
        << name;
  }
  LoadedFile with_file = opened(replaced(fixture("gravity.plist"), "absent.png", "tall.png"));
  EXPECT_EQ(first_emitter(with_file).sprite.image, "tall.png");
}

TEST(Import, ADamagedTextureIsAWarningThatSaysHow) {
  const std::string clean = fixture("gravity.plist");
  const size_t start = clean.find("<string>eJ") + 8;
  const size_t size = clean.find('<', start) - start;
  for (const auto& [data, cause] :
       {std::pair<std::string, std::string>(clean.substr(start, size / 2), "ends early"),
        {"eJz/////////", "damaged"},
        {"not*base64", "not base64"},
        {"AAAAAAAA", "not of any known type"},
        {"TU0AKgAAAAj/", "TIFF data is damaged"}}) {
    EXPECT_THAT(opened(std::string(clean).replace(start, size, data)).warnings,
                ElementsAre(AllOf(HasSubstr("embedded texture"), HasSubstr(cause))));
  }
}

TEST(Import, SheetFramesGetTheirShapeBackAndAreTakenInTurn) {
  LoadedFile file = opened(replaced(fixture("path.json"), "\"spawnChance\": 0.6,", ""));
  const Sprite& sprite = first_emitter(file).sprite;
  const Image& image = file.images.get(sprite.image)->image;
  const auto pixel = [&](size_t frame, int x, int y) {
    const uint8_t* found = image.pixel(sprite.rects.at(frame).x + x, sprite.rects.at(frame).y + y);
    return std::vector<int>{found[0], found[1], found[3]};
  };
  EXPECT_THAT(pixel(1, 0, 0), ElementsAre(0, 0, 0));
  EXPECT_THAT(pixel(1, 2, 2), ElementsAre(150, 0, 255));
  EXPECT_THAT(pixel(2, 3, 0), ElementsAre(210, 180, 255));
  Solo solo(file.contents.effects[0], file.images);
  solo.seek(2);
  const mote_draw_data& list = solo.world.draw_list();
  ASSERT_GT(list.particle_count, 6u);
  for (size_t i = 0; i < list.particle_count; ++i) EXPECT_EQ(list.poses[i].sprite, i % 3);
}

TEST(Import, EachParticleKeepsToOneOfSeveralAnimations) {
  for (const char* second_rate : {"10", "20"}) {
    LoadedFile file = opened(replaced(fixture("waves.json"), R"(10, "loop": true, "textures": ["tall)",
                                      fmt::format(R"({}, "loop": true, "textures": ["tall)", second_rate)));
    Solo solo(file.contents.effects[0], file.images);
    std::set<std::string> histories;
    for (size_t row = 0; row < 5; ++row) {
      std::string history;
      for (const int frame : {2, 8, 14, 20}) {
        solo.seek(frame);
        history += particles(solo).at(row).width == 16 ? 'w' : 't';
      }
      histories.insert(history);
    }
    EXPECT_THAT(histories, ElementsAre(std::string(second_rate) == "10" ? "ttwt" : "twtt", "wttw"));
  }
}

TEST(Import, BlendPairsMixAsTheirFactorsSay) {
  // The texel is 200 at alpha 140; the tint is white at alpha 0.5; behind is 100.
  const double a = 140 / 255.0;
  const double c = 200 * a;
  for (const auto& [source, destination, red] : {std::tuple(770, 1, 100 + c * a / 2),
                                                 {1, 772, 100 + c},
                                                 {1, 771, 100 * (1 - a / 2) + c / 2},
                                                 {770, 771, 100 * (1 - a / 2) + c * a / 2},
                                                 {772, 771, 100 * (1 - a / 2) + c},
                                                 {1, 773, c},
                                                 {774, 0, c * 100 / 255},
                                                 {771, 772, 100 + c * (1 - a / 2)},
                                                 {775, 769, c * 155 / 255 + 100 * (1 - c / 255)}}) {
    LoadedFile file = opened(replaced(
        replaced(fixture("gravity.pex"), "Source value=\"770", fmt::format("Source value=\"{}", source)),
        "Destination value=\"1", fmt::format("Destination value=\"{}", destination)));
    Sprite sprite = first_emitter(file).sprite;
    sprite.rects = {{2, 1, 1, 1}};
    sprite.filter = Filter::kNearest;
    Solo solo({.emitters = {{.color = {.opacity = {{0, 0.5f}}}, .sprite = sprite, .bursts = {{.count = 1}}}}},
              file.images);
    solo.seek(1);
    for (const Renderer renderer : {Renderer::kCpu, Renderer::kGl, Renderer::kSdl})
      EXPECT_NEAR(render_picture(solo.world, renderer, 4, 4, Color{100, 100, 100}).pixel(2, 2)[0], red, 1.6)
          << source << '/' << destination << " by " << static_cast<int>(renderer);
  }
}

TEST(Import, FlipMirrorsThePathsAndAnImageCanBeGiven) {
  for (const char* name : {"gravity.pex", "radius.pex", "curves.p", "path.json", "waves.json"}) {
    const auto places = [&](bool flip) {
      const auto all = particles_at(open_effects(kImports / name, {.flip = flip}).contents.effects[0], 100);
      return std::pair(spread_of(all, [](const Particle& p) { return p.x; }),
                       spread_of(all, [&](const Particle& p) { return flip ? -p.y : p.y; }));
    };
    EXPECT_NEAR(places(true).first.mean, places(false).first.mean, 1.5) << name;
    EXPECT_NEAR(places(true).second.mean, places(false).second.mean, 1.5) << name;
  }
  LoadedFile file = open_effects(kImports / "old_eased.json", {.images = {kImports / "tall.png"}});
  EXPECT_THAT(file.warnings, IsEmpty());
  EXPECT_EQ(first_emitter(file).sprite.image, "tall.png");
}

TEST(Convert, AFolderGoesOnAfterABadFileAndSumsUp) {
  const Scratch scratch;
  fs::copy(kImports, scratch / "in");
  scratch.write("in/deep/broken.pex", fixture("gravity.pex").substr(0, 300));
  scratch.write("in/deep/good.json", fixture("old_falling.json"));
  const Outcome outcome = shell(scratch.path, "mote convert in -o out");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("in/deep/broken.pex:"));
  EXPECT_THAT(outcome.out, HasSubstr("12 converted (3 with warnings), 1 failed, 4 skipped"));
  EXPECT_EQ(shell(scratch.path, "mote check out/gravity*.xml out/curves.mote.xml").err, "");
  EXPECT_TRUE(fs::exists(scratch / "out/deep/good.mote.xml"));
  EXPECT_THAT(shell(scratch.path, "mote convert out -o out").err, HasSubstr("is one of the inputs"));
}

TEST(Convert, NeverReplacesTheOriginalOrAPictureOfTheUsers) {
  const Scratch scratch;
  scratch.write("fx.pex", fixture("gravity.pex"));
  EXPECT_THAT(shell(scratch.path, "mote convert fx.pex -o fx.pex").err, HasSubstr("would be lost"));
  ASSERT_EQ(shell(scratch.path, "mote convert fx.pex -o a.xml && mote convert fx.pex -o a.xml").status, 0);
  const std::string texture = read(read_file(scratch / "a.xml"))[0].emitters[0].sprite.image;
  scratch.write(texture, fixture("tall.png"));
  EXPECT_THAT(shell(scratch.path, "mote convert fx.pex -o b.xml").err, HasSubstr(texture));
  EXPECT_FALSE(fs::exists(scratch / "b.xml"));
  EXPECT_EQ(read_file(scratch / texture), fixture("tall.png"));
}

TEST(Import, ServesEveryCommand) {
  const Scratch scratch;
  fs::copy(kImports, scratch.path);
  for (const char* command : {"check", "info --json", "dump --frame 9", "bench --ticks 5",
                              "render --frame 30 -o a.png", "bake --frames 3 -o b.png", "export -o game"}) {
    for (const char* name : {"gravity.pex", "curves.p", "path.json"}) {
      const Outcome outcome = shell(scratch.path, fmt::format("mote {} {}", command, name));
      EXPECT_EQ(outcome.status, 0) << command << ' ' << name;
      EXPECT_EQ(outcome.err, "") << command << ' ' << name;
    }
  }
}

TEST(Import, SavingAsksForANewNameAndWritesTheTextureBeside) {
  const Scratch scratch;
  const Path original = scratch.write("fx.pex", fixture("gravity.pex"));
  Workspace workspace(kPresets, {});
  open_file(workspace, original);
  save(workspace);
  const FileRequest request = workspace.file_request.value();
  EXPECT_EQ(request.start.filename(), "fx.mote.xml");
  request.then(original, 0);
  EXPECT_THAT(workspace.notice.value().text, HasSubstr("one of the inputs"));
  EXPECT_EQ(read_file(original), fixture("gravity.pex"));
  request.then(request.start, 0);
  EXPECT_THAT(load_file(request.start).warnings, IsEmpty());
}

TEST(Import, AnEmbeddedTextureSurvivesAddingPastingAndACrash) {
  const Scratch scratch;
  {
    Workspace workspace(kPresets, scratch / "profile");
    add_file(workspace, kImports / "gravity.pex");
    workspace.select({});
    const std::string copied = copy_selection(workspace);
    workspace.replace_document(Document(effect_of("")));
    paste(workspace, copied);
    add_file(workspace, kImports / "curves.p");
    watch_files(workspace);
  }
  Workspace workspace(kPresets, scratch / "profile");
  offer_recovery(workspace);
  workspace.question.value().answers[0].action();
  fs::create_directory(scratch / "saved");
  workspace.document().save_as(scratch / "saved/all.xml", Format::kNative);
  const LoadedFile saved = load_file(scratch / "saved/all.xml");
  EXPECT_EQ(saved.contents.effects.size(), 3u);
  EXPECT_THAT(saved.warnings, IsEmpty());
}

}  // namespace
}  // namespace mote::test
