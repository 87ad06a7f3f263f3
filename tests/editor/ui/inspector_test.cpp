#include "core/effect/property.h"
#include "core/effect/text.h"
#include "tests/support/driver.h"

namespace mote::test {
namespace {

/// Uses whichever widget the row shows.
void change(Driver& user, const std::string& row, const Value& value, const PropertyInfo& info) {
  const auto has = [&](const char* widget) { return user.shows(row + widget); };
  if (const auto* choice = std::get_if<Choice>(&value)) {
    const auto options = split(info.choices, " ");
    return user.choose(row, std::string(options[(choice->index + 1) % options.size()]));
  }
  if (std::holds_alternative<Curve>(value)) return user.choose(row, "Flicker");
  if (info.role == Role::kEmitterName) return user.choose(row, "c");
  if (info.role == Role::kParameterName) return user.choose(row, "q");
  if (info.role == Role::kPropertyPath) return user.choose(row, "size.start");
  if (has("/text")) return user.enter(row + "/text", "changed");
  for (const char* button : {"/check", "/set", "/add", "/bar", "/3"}) {
    if (has(button)) return user.click(row + button);
  }
  for (const char* track : {"/track", "/x/track", "/to/track"}) {
    if (has(track)) return user.click(user.place(row + track, {0.83f, 0.5f}));
  }
  FAIL() << row << " shows no widget that this test knows";
}

/// Between them, these make every row apply.
std::vector<Effect> effects_with_everything_on() {
  const Effect base = emitter_of(
      R"(<timing duration="1" loop="true"/><life start_age="0.1"/><speed end="1"/><size start="1..2" end="1"/>
      <height separate="true" end="1"/><rotation end="1"/><sprite blend="custom"/><steering end="1" sway="0 1"/><drift_x end="1"/><drift_y end="1"/>
      <flipbook columns="2" fps="9"/><noise strength="5"/><stir on="true"/><collision response="bounce"/><trail kind="ribbon"/>
      <burst times="2"/><spawn emitter="b"/><bind parameter="p" property="emission.rate"/>)",
      R"(<emitter name="b"/><emitter name="c"/><parameter name="p"/><parameter name="q"/><vortex/><attractor/><collider/>)");
  std::vector<Effect> all(5, base);
  for (int i = 0; i < 4; ++i) {
    all[i].emitters[0].shape.kind =
        std::array{ShapeKind::kLine, ShapeKind::kArc, ShapeKind::kPolygon, ShapeKind::kImage}[i];
    all[i].colliders[0].shape = static_cast<ColliderShape>(i);
  }
  all[4].emitters[0].launch.aim = Aim::kOutward;
  all[4].emitters[0].trail.kind = TrailKind::kTrace;
  all[4].emitters[0].spawns[0].on = Trigger::kLife;
  return all;
}

template <class Locate>
void expect_every_row_changes(Driver& user, Part::Kind part, const std::string& scope, Locate locate) {
  static const std::vector<Effect> effects = effects_with_everything_on();
  using Owner = std::remove_cvref_t<decltype(locate(effects[0]))>;
  for (const Section<Owner>& section : table<Owner>().sections) {
    for (const Property<Owner>& property : section.properties) {
      const auto start = std::ranges::find_if(
          effects, [&](const Effect& effect) { return property.applies_to(locate(effect)); });
      ASSERT_NE(start, effects.end()) << section.path(property) << " never applies";
      user.workspace.replace_document(Document(*start));
      user.workspace.select({part, 0});
      user.enter("search", std::string(property.info.label));
      const Value before = property.get(locate(*start));
      change(user, scope + section.path(property), before, property.info);
      EXPECT_FALSE(property.get(locate(user.effect())) == before) << scope << section.path(property);
      user.click("menu/title");
    }
  }
}

TEST(Inspector, ReachesAndChangesEveryRowOfThePropertyTable) {
  Driver user;
  user.workspace.settings.presets_share = 0;
  using E = const Effect&;
  expect_every_row_changes(
      user, Part::kEffect, "", [](E e) -> auto& { return e; });
  expect_every_row_changes(
      user, Part::kEffect, "parameter/0/", [](E e) -> auto& { return e.parameters[0]; });
  expect_every_row_changes(
      user, Part::kEmitter, "", [](E e) -> auto& { return e.emitters[0]; });
  expect_every_row_changes(
      user, Part::kEmitter, "burst/0/", [](E e) -> auto& { return e.emitters[0].bursts[0]; });
  expect_every_row_changes(
      user, Part::kEmitter, "spawn/0/", [](E e) -> auto& { return e.emitters[0].spawns[0]; });
  expect_every_row_changes(
      user, Part::kEmitter, "bind/0/", [](E e) -> auto& { return e.emitters[0].bindings[0]; });
  expect_every_row_changes(
      user, Part::kVortex, "", [](E e) -> auto& { return e.vortices[0]; });
  expect_every_row_changes(
      user, Part::kAttractor, "", [](E e) -> auto& { return e.attractors[0]; });
  expect_every_row_changes(
      user, Part::kCollider, "", [](E e) -> auto& { return e.colliders[0]; });
}

TEST(Inspector, FoldsWhatIsOffExplainsRowsAndResetsThem) {
  Driver user;
  EXPECT_FALSE(user.shows("noise.strength/label"));
  EXPECT_FALSE(user.shows("emission.cap/reset"));
  user.move(user.place("emission.rate/label"));
  user.frames(30);
  EXPECT_TRUE(user.shows("emission.rate/tooltip"));
  user.click("emission.rate/reset");
  EXPECT_EQ(user.emitter().emission.rate, 0);
}

TEST(Inspector, ARangeMovesByEitherHandleOrAsAWhole) {
  Driver user;
  user.enter("life.seconds/to", "4");
  user.drag("life.seconds/from handle", {-8, 0});
  const Range wider = user.emitter().life.seconds;
  EXPECT_LT(wider.from, 0.8f);
  EXPECT_EQ(wider.to, 4);
  user.drag(user.place("life.seconds/track"), user.place("life.seconds/track") + ImVec2(9, 0));
  const Range moved = user.emitter().life.seconds;
  EXPECT_GT(moved.from, wider.from + 0.2f);
  EXPECT_NEAR(moved.to - moved.from, wider.to - wider.from, 1e-5);
}

TEST(Inspector, TheDialTurnsTheWholeRange) {
  Driver user;
  const ImVec2 centre = user.place("launch.angle/dial");
  user.drag(centre + ImVec2(0, -10), centre + ImVec2(20, 0));
  EXPECT_NEAR(user.emitter().launch.angle.from, -20, 3);
  EXPECT_EQ(user.emitter().launch.angle.to - user.emitter().launch.angle.from, 40);
}

TEST(Inspector, CurveKeysAreAddedBentAndRemoved) {
  Driver user;
  user.choose("size.over_life", "Level");
  user.click(user.place("size.over_life/plot", {0.5f, 0.3f}));
  ASSERT_EQ(user.emitter().size.over_life.size(), 3);
  EXPECT_NEAR(user.emitter().size.over_life[1].time, 0.5, 0.01);
  user.drag("size.over_life/out handle", {0, -10});
  EXPECT_GT(user.emitter().size.over_life[1].slopes->out, 1);
  user.drag("size.over_life/key 0", {0, 100});
  EXPECT_EQ(user.emitter().size.over_life[0].value, 0);
  user.click(user.place("size.over_life/key 1"), true);
  EXPECT_EQ(user.emitter().size.over_life, (Curve{{0, 0}, {1, 1}}));
}

TEST(Inspector, GradientKeysAreAddedMovedAndRemoved) {
  Driver user;
  const Gradient before = user.emitter().color.over_life;
  user.drag(user.place("color.over_life/bar"), user.place("color.over_life/bar", {0.25f, 0.5f}));
  ASSERT_EQ(user.emitter().color.over_life.size(), 3);
  EXPECT_NEAR(user.emitter().color.over_life[1].time, 0.25, 0.03);
  EXPECT_NEAR(user.emitter().color.over_life[1].color.a, 127, 3);
  user.click(user.place("color.over_life/key 1"), true);
  EXPECT_EQ(user.emitter().color.over_life, before);
}

TEST(Inspector, TheSpritePickerCutsADraggedRectangleIntoAGrid) {
  Driver user;
  user.click("sprite.image/Pick");
  user.click("sprite picker/Use Mote's sprites");
  user.drag(user.place("sprite picker/sheet", {0.001f, 512.0f / 768}),
            user.place("sprite picker/sheet", {0.75f, 640.0f / 768}));
  user.enter("sprite picker/flipbook.columns/number", "6");
  const Rects frames = sprite_frames(user.emitter(), {});
  ASSERT_EQ(frames.size(), 6);
  EXPECT_NEAR(frames[5].x, 640, 6);
  EXPECT_NEAR(frames[5].height, 128, 2);
}

TEST(Inspector, AMissingImageIsRelinkedEverywhere) {
  Driver user;
  const Path file = user.scratch.write_tutorial();
  std::filesystem::rename(user.scratch / "art/sheet.png", user.scratch / "art/moved.png");
  user.open(file);
  EXPECT_TRUE(user.shows("status/warnings"));
  user.click("sprite.image/Relink");
  user.enter("files/name", "art/moved.png");
  EXPECT_EQ(user.workspace.document()[2].emitters[0].sprite.image, "art/moved.png");
}

}  // namespace
}  // namespace mote::test
