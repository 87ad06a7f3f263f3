#include "editor/preview/player.h"

#include "editor/preview/fill.h"
#include "tests/support/support.h"

namespace mote::test {
namespace {

uint64_t ticks_to_show(Player& player, int64_t frame) {
  player.seek(frame);
  while (player.is_replaying()) player.update(0);
  return player.solo()->world.environment().ticks_run;
}

TEST(Player, AnEffectThatNeedsItsHistoryIsScrubbedFromSnapshots) {
  const Effect capped =
      emitter_of(R"(<emission rate="600" cap="50"/><life seconds="0.2..1"/><speed start="50"/>)");
  ImageStore images;
  Player player(mote_default_world_options());
  player.playing = false;
  player.show(capped, {}, images);
  EXPECT_EQ(ticks_to_show(player, 3000), 3000);
  EXPECT_LT(ticks_to_show(player, 2111), 60);
  EXPECT_EQ(particles(*player.solo()), particles_at(capped, 2111));
}

TEST(Player, AOneShotPlaysAgainAndItsParticlesAreCounted) {
  ImageStore images;
  Player player(mote_default_world_options());
  player.show(emitter_of(R"(<burst count="7"/><life seconds="0.5"/>)"), {}, images);
  do player.update(0);
  while (player.is_busy());
  EXPECT_EQ(std::tuple(player.counts().at(0), player.counts().at(30), player.counts().at(31)),
            std::tuple(0, 7, 0));
  for (int i = 0; i < 60; ++i) player.update(kTick);
  EXPECT_EQ(player.solo()->instance().particles(), 7);
}

TEST(Overdraw, CountsEachLayerOnce) {
  const auto solo = play(emitter_of(R"(<burst count="3"/><size start="4"/>)"));
  solo->world.camera.move_to({-4, -4}, 1);
  const std::vector<int> layers = count_overdraw(solo->world.draw_list(), 8, 8, 1);
  EXPECT_EQ(std::ranges::count(layers, 3), 16);
  EXPECT_EQ(std::ranges::count(layers, 0), 48);
}

}  // namespace
}  // namespace mote::test
