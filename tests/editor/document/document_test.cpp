#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "core/effect/validate.h"
#include "editor/document/edits.h"
#include "editor/document/file_actions.h"
#include "editor/document/find_sprites.h"
#include "editor/document/mutate.h"
#include "editor/document/part_actions.h"
#include "editor/files/safe_write.h"
#include "tests/support/random_effect.h"
#include "tests/support/support.h"

namespace mote::test {
namespace {

namespace fs = std::filesystem;

void edit_rate(Document& document, float rate) {
  document.edit("Rate", 0, [&](Effect& effect) { effect.emitters[0].emission.rate = rate; });
}

void edit_at_random(Workspace& workspace) {
  workspace.choose_effect(pick_below(4));
  workspace.select({static_cast<Part::Kind>(pick_below(5)), static_cast<size_t>(pick_below(3))});
  switch (pick_below(10)) {
    case 0:
      return add_part(workspace, static_cast<Part::Kind>(pick_below(5)));
    case 1:
      return duplicate_selection(workspace);
    case 2:
      return delete_selection(workspace);
    case 3:
      return move_selection(workspace, pick_below(3));
    case 4:
      return paste(workspace, copy_selection(workspace));
    default:
      break;
  }
  const auto& sections = table<Emitter>().sections;
  const auto& rows = sections[pick_below(static_cast<int>(sections.size()))].properties;
  const Property<Emitter>& row = rows[pick_below(static_cast<int>(rows.size()))];
  const Value value = pick_value(row.default_value(), row.info);
  workspace.edit("Change", [&](Effect& effect) {
    if (effect.emitters.empty()) return;
    row.info.role == Role::kName ? rename_emitter(effect, 0, "renamed") : row.set(effect.emitters[0], value);
  });
  workspace.document().end_gesture();
}

RC_GTEST_PROP(Undo, UndoingAllRestoresTheFilesBytesAndRedoingAllTheEditedOnes, ()) {
  const Scratch scratch;
  const bool tutorial = pick_below(2) == 1;
  const std::string original =
      read_file(tutorial ? kFixtures / "tutorial.xml" : kFixtures / "everything.mote.xml");
  const Path file = scratch.write("fx.xml", original);
  Workspace workspace(kPresets, {});
  open_file(workspace, file);
  Document& document = workspace.document();
  const auto saved = [&] {
    document.save_as(file, document.format());
    return read_file(file);
  };
  for (int edits = 1 + pick_below(12); edits > 0; --edits) {
    edit_at_random(workspace);
    if (pick_below(4) == 3) saved();
  }
  const std::string edited = saved();
  if (document.losses(document.format()).empty() && !tutorial) RC_ASSERT(read(edited) == document.effects());
  while (document.can_undo()) workspace.go_to_step(document.position() - 1);
  RC_ASSERT(saved() == original);
  while (document.can_redo()) workspace.go_to_step(document.position() + 1);
  RC_ASSERT(saved() == edited);
}

TEST(Undo, OneGestureIsOneStepAndNoneIfItEndsWhereItBegan) {
  Document document(new_effect("fx"));
  for (const float rate : {35.0f, 60.0f, 90.0f}) edit_rate(document, rate);
  document.go_to(0);
  EXPECT_FALSE(document.is_modified());
  for (const float rate : {50.0f, 40.0f}) edit_rate(document, rate);
  document.end_gesture();
  ASSERT_TRUE(document.can_redo());
  document.go_to(1);
  EXPECT_EQ(document[0].emitters[0].emission.rate, 90);
  EXPECT_FALSE(document.can_redo());
}

TEST(Edits, AnInvalidEditChangesNothing) {
  Document document(new_effect("fx"));
  EXPECT_THAT(error_of([&] { edit_rate(document, -1); }), HasSubstr("Rate: -1 is out of range"));
  EXPECT_FALSE(document.can_undo());
}

TEST(Edits, RenamingKeepsTheLookAndReferencesFollow) {
  Effect effect = read(read_file(kFixtures / "everything.mote.xml")).at(0);
  const auto before = particles_at(effect, 90);
  rename_emitter(effect, 0, "x");
  rename_emitter(effect, 1, "y");
  rename_parameter(effect, 0, "z");
  check_references(effect);
  EXPECT_EQ(particles_at(effect, 90), before);
  remove_emitter(effect, 1);
  EXPECT_THAT(effect.emitters[0].spawns, IsEmpty());
}

TEST(Edits, ADuplicateHasItsOwnCurvesAndDraws) {
  Effect effect = emitter_of(R"(<burst count="1"/><speed start="0..100"/><size over_life="0 1; 1 0"/>)");
  insert_emitter(effect, effect.emitters[0], 1);
  effect.emitters[1].size.over_life[0].value = 2;
  EXPECT_EQ(effect.emitters[0].size.over_life[0].value, 1);
  EXPECT_EQ(effect.emitters[1].name, "a_2");
  EXPECT_NE(particles_at(effect, 9).at(0).x, particles_at(effect, 9).at(1).x);
}

RC_GTEST_PROP(Variations, AreValid, ()) {
  const Effect variation = mutated(pick_effect(true), pick_below(1000));
  RC_ASSERT(error_of([&] { check_values(variation); }).empty());
}

TEST(Sprites, AreFoundByTheirTransparencyInReadingOrder) {
  Image sheet(20, 12);
  for (const auto& [x, y] : {std::pair(12, 1), {13, 2}, {12, 3}, {3, 2}, {0, 11}}) sheet.pixel(x, y)[3] = 1;
  EXPECT_EQ(find_sprites(sheet), (Rects{{2, 1, 3, 3}, {11, 0, 4, 5}, {0, 10, 2, 2}}));
}

TEST(Saving, ElsewhereRewritesImagePathsInEveryStep) {
  const Scratch scratch;
  Document document(open_effects(scratch.write_tutorial()));
  document.edit("Speed", 0, [](Effect& effect) { effect.emitters[0].speed.start = 5; });
  fs::create_directory(scratch / "deeper");
  document.save_as(scratch / "deeper/copy.xml", Format::kTutorial);
  EXPECT_THAT(read_file(scratch / "deeper/copy.xml"), HasSubstr("<particleAtlas name=\"../art/sheet.png\">"));
  document.go_to(0);
  EXPECT_EQ(document[0].emitters[0].sprite.image, "../art/sheet.png");
}

TEST(Saving, KeepsPermissionsFollowsALinkAndRespectsReadOnly) {
  const Scratch scratch;
  const Path real = scratch.write("real", "old");
  fs::permissions(real, fs::perms(0640));
  fs::create_symlink("real", scratch / "link");
  write_atomically(scratch / "link", "new");
  EXPECT_EQ(read_file(real), "new");
  EXPECT_EQ(fs::status(real).permissions(), fs::perms(0640));
  fs::create_symlink("not yet", scratch / "early");
  write_atomically(scratch / "early", "soon");
  EXPECT_EQ(read_file(scratch / "not yet"), "soon");
  fs::permissions(real, fs::perms(0440));
  EXPECT_THAT(error_of([&] { write_atomically(real, "newer"); }), HasSubstr("read-only"));
}

}  // namespace
}  // namespace mote::test
