// Three effects built as a new user would, with mouse and keyboard alone.
#include "editor/files/png.h"
#include "editor/files/safe_write.h"
#include "tests/support/driver.h"

namespace mote::test {
namespace {

class FromNothing : public testing::Test {
 protected:
  void range(const std::string& row, const char* from, const char* to) {
    if (user.shows(row + "/randomise")) user.click(row + "/randomise");
    user.enter(row + "/from", from);
    user.enter(row + "/to", to);
  }

  void rename(const char* name) {
    user.key(SDLK_F2);
    user.type(name);
    user.key(SDLK_RETURN);
  }

  void add(const std::string& part) {
    user.click("outline/Add");
    user.click("outline/" + part);
  }

  void color(const std::string& swatch, const char* hex) {
    user.click(swatch);
    const ImRect picker = user.probes.at(swatch.substr(0, swatch.rfind('/')) + "/picker").rect;
    user.click(ImVec2{picker.GetCenter().x, picker.Max.y - 8});
    user.key(SDLK_a, KMOD_LCTRL);
    user.type(hex);
    user.key(SDLK_RETURN);
    user.click("menu/title");
  }

  /// Clicks the sprite at that pixel of Mote's atlas.
  void pick_sprite(float x, float y) {
    user.click("sprite.image/Pick");

    user.click(user.place("sprite picker/sheet", {x / 1024, y / 768}));
    user.click("sprite picker/Done");
  }

  /// Saves, and returns what the file then holds. MOTE_TEST_PICTURES names a folder for a screenshot.
  Effect saved(const std::string& name, const char* frame) {
    user.enter("timeline/frame", frame);
    user.key(SDLK_f);
    user.key(SDLK_s, KMOD_LCTRL);
    user.enter("files/name", path_text(user.scratch / name));
    if (const char* folder = std::getenv("MOTE_TEST_PICTURES"))
      write_atomically(Path(folder) / (name + ".png"), encode_png(user.screenshot()));
    const LoadedFile file = load_file(user.scratch / (name + ".mote.xml"));
    EXPECT_THAT(file.warnings, IsEmpty());
    return file.contents.effects.at(0);
  }

  static std::vector<Particle> of(const Effect& effect, const char* emitter, int frame) {
    std::vector<Particle> all = particles_at(effect, frame);
    std::erase_if(
        all, [&](const Particle& particle) { return effect.emitters[particle.emitter].name != emitter; });
    return all;
  }

  Driver user;
};

TEST_F(FromNothing, ACampfire) {
  rename("flame");
  user.enter("emission.rate/number", "90");
  range("size.start", "70", "110");
  user.choose("size.over_life", "In and out");
  user.click("Shape");
  user.choose("shape.kind", "ellipse");
  user.drag(user.place("preview/emitter 0/size"), user.in_preview({40, 8}));
  user.drag(user.place("preview/emitter 0/cone from"), user.in_preview({7, -70}));
  user.drag(user.place("preview/emitter 0/cone to"), user.in_preview({-7, -70}));
  color("color.over_life/start", "FF9632A0");
  pick_sprite(704, 192);

  add("Emitter");
  rename("embers");
  user.enter("emission.rate/number", "14");
  range("size.start", "4", "7");
  range("life.seconds", "1.5", "2.5");
  user.click("Noise");
  user.drag("noise.strength/handle", {50, 0});

  add("Emitter");
  rename("smoke");
  user.enter("emission.rate/number", "8");
  range("life.seconds", "2", "3");
  range("size.start", "60", "80");
  user.click("size.end/set");
  range("size.end", "150", "200");
  color("color.over_life/start", "80808080");
  color("color.over_life/end", "50505000");
  user.choose("color.opacity", "In and out");
  user.choose("sprite.blend", "alpha");
  pick_sprite(64, 192);
  user.drag(user.place("outline/parts/smoke"), user.place("outline/parts/flame"));

  const Effect fire = saved("campfire", "200");
  ASSERT_EQ(fire.emitters.size(), 3);
  EXPECT_EQ(fire.emitters[0].name, "smoke");
  EXPECT_EQ(fire.emitters[0].sprite.image, "atlas.png");
  EXPECT_EQ(fire.emitters[1].color.over_life[0].color, (Color{255, 150, 50, 160}));
  EXPECT_NEAR(fire.emitters[1].shape.size.x, 80, 3);
  EXPECT_NEAR(fire.emitters[1].launch.angle.from, 84, 1.1);
  EXPECT_GT(fire.emitters[2].noise.strength, 20);
  EXPECT_LT(spread_of(of(fire, "smoke", 200), &Particle::y).mean,
            spread_of(of(fire, "flame", 200), &Particle::y).mean - 30);
}

TEST_F(FromNothing, FireworksWithSubEmitters) {
  rename("rocket");
  user.enter("emission.rate/number", "1.5");
  range("speed.start", "420", "480");
  range("life.seconds", "0.9", "1.1");
  user.click("color.over_life/reset");
  color("color.palette/start", "FF5050FF");
  color("color.palette/end", "50C8FFFF");
  user.click("Forces");
  user.enter("forces.gravity/y/number", "300");
  user.click("spawn/Add");
  range("spawn/0/count", "70", "90");
  user.click("spawn/0/inherit_color/check");

  user.click("outline/parts/sparks");
  rename("stars");
  range("speed.start", "60", "260");
  user.click("color.over_life/reset");
  user.choose("color.opacity", "Hold, then fade");
  user.click("Forces");
  user.enter("forces.drag/to", "2");
  user.click("Trail");
  user.choose("trail.kind", "ribbon");
  user.choose("trail.taper", "Fade out");

  const Effect fireworks = saved("fireworks", "125");
  EXPECT_EQ(fireworks.emitters.at(0).spawns.at(0).emitter, "stars");
  EXPECT_THAT(of(fireworks, "stars", 50), IsEmpty());
  const auto stars = of(fireworks, "stars", 70);
  EXPECT_NEAR(stars.size(), 80, 10);
  EXPECT_LT(spread_of(stars, &Particle::y).mean, -200);
  EXPECT_LT(stars.at(0).g, 201);
}

TEST_F(FromNothing, SparksThatBounceOffAFloor) {
  range("speed.start", "200", "400");
  range("size.start", "5", "9");
  range("life.seconds", "2", "2.5");
  user.enter("size.stretch/number", "0.04");
  user.enter("search", "face");
  user.choose("rotation.face", "travel");
  user.enter("search", "gravity");
  user.enter("forces.gravity/y/number", "800");
  user.enter("search", "");
  add("Collider");
  user.drag(user.place("preview/collider 0/position"), user.in_preview({0, 40}));
  user.enter("length/number", "1200");

  const Effect sparks = saved("sparks", "200");
  EXPECT_NEAR(sparks.colliders.at(0).position.y, 40, 1.1);
  EXPECT_NEAR(spread_of(particles_at(sparks, 200), &Particle::y).most, sparks.colliders[0].position.y, 0.5);
}

}  // namespace
}  // namespace mote::test
