#include "core/effect/text.h"
#include "editor/bake/bounds.h"
#include "editor/export/love_fit.h"
#include "tests/support/support.h"

namespace mote::test {
namespace {

constexpr const char* kExpressible = R"(<mote version="1">
  <effect name="jet"><emitter name="a" offset="20 0">
    <emission rate="3000"/><life seconds="0.8..1.2"/><shape kind="line" length="60" rotation="20"/><launch angle="60..100"/>
    <speed start="200..300" end="100..150"/><size start="6" end="12"/><rotation spin="-90..90"/><forces gravity="30 200"/>
    <sprite image="atlas.png" rect="180 724 8 8"/></emitter></effect>
  <effect name="pulse"><emitter name="a">
    <timing delay="0.2" duration="0.3" loop="true" pause="0.2"/><emission per_tick="30" per_tick_extra="0..20"/><life seconds="0.9"/>
    <shape kind="circle" radius="30"/><launch aim="outward" spread="20"/><speed start="300..400"/><size start="8"/>
    <forces drag="2" radial="40" tangential="100"/><color over_life="0 #ffffff; 0.5 #ff0000; 1 #0000ff"/>
    <sprite image="atlas.png" rect="180 724 8 8" blend="add"/><burst time="0.1" count="300" times="2"/></emitter></effect>
  <effect name="box" prewarm="1"><emitter name="a">
    <emission rate="4000" cap="1500"/><shape kind="rectangle" size="200 100" edge="true"/><launch aim="inward"/><speed start="20"/>
    <size start="50" mode="percent"/><rotation face="travel"/><sprite image="atlas.png" rect="180 724 8 8"/></emitter></effect>
</mote>)";

/// Prints each effect's count and the box of its lit pixels at frame 70.
constexpr const char* kMeasure = R"(
local effects = require("mote").load("effects")
for _, name in ipairs(effects.names) do
  local effect, canvas = effects:play(name, 400, 400), love.graphics.newCanvas(800, 800)
  for _ = 1, 70 do effect:update(1 / 60) end
  canvas:renderTo(function() effect:draw() end)
  local pixels, left, top, right, bottom = canvas:newImageData(), 800, 800, 0, 0
  for y = 0, 799 do for x = 0, 799 do
    local r, g, b = pixels:getPixel(x, y)
    if r + g + b > 0.02 then left, top, right, bottom = math.min(left, x), math.min(top, y), math.max(right, x + 1), math.max(bottom, y + 1) end
  end end
  print(effect:count(), left - 400, top - 400, right - 400, bottom - 400)
end
love.event.quit())";

std::vector<std::vector<double>> measured_in_love(const Scratch& scratch) {
  scratch.write("game/main.lua", kMeasure);
  const Outcome ran = run_love(scratch / "game");
  EXPECT_EQ(ran.status, 0) << ran.err;
  std::vector<std::vector<double>> rows;
  for (const std::string_view line : split(ran.out, "\n")) {
    std::ranges::transform(split(line, "\t"), std::back_inserter(rows.emplace_back()), parse_number);
  }
  return rows;
}

void expect_extent(const std::vector<double>& row, World& world) {
  Bounds bounds;
  bounds.add(world.draw_list());
  const std::array edges{bounds.low.x, bounds.low.y, bounds.high.x, bounds.high.y};
  for (size_t i = 0; i < 4; ++i)
    EXPECT_NEAR(row.at(i + 1), edges[i], 0.05 * (i % 2 == 0 ? bounds.size().x : bounds.size().y))
        << "edge " << i;
}

TEST(Love, WhatItCanExpressHasMotesCountsAndExtents) {
  const Scratch scratch;
  scratch.write("atlas.png", read_file(kPresets / "atlas.png"));
  scratch.write("fx.xml", kExpressible);
  const Outcome exported = shell(scratch.path, "mote export fx.xml -o game --target love");
  EXPECT_EQ(exported.err, "");
  const auto rows = measured_in_love(scratch);
  const Effects effects = read(kExpressible);
  ASSERT_EQ(rows.size(), effects.size());
  for (size_t i = 0; i < rows.size(); ++i) {
    SCOPED_TRACE(effects[i].name);
    const auto solo = play(effects[i]);
    solo->seek(70);
    EXPECT_NEAR(rows[i].at(0) / static_cast<double>(solo->instance().particles()), 1, 0.1);
    expect_extent(rows[i], solo->world);
    fmt::print("{}: {} particles in LÖVE, {} in Mote\n", effects[i].name, rows[i][0],
               solo->instance().particles());
  }
}

TEST(Love, WhatItCannotIsNamedAndPlaysBaked) {
  const Scratch scratch;
  scratch.write("atlas.png", read_file(kPresets / "atlas.png"));
  const std::string file = emitter_file(
      R"(<burst count="40"/><life seconds="2"/><speed start="50"/><size start="4..9"/><noise strength="9"/>
                                           <sprite image="atlas.png" rect="180 724 8 8"/>)",
      "<vortex position='900 0'/>");
  ImageStore images(kPresets);
  EXPECT_THAT(love_losses(read(file)[0], images),
              ElementsAre("1 <vortex> would be dropped", HasSubstr("a: size.start \"4..9\""),
                          HasSubstr("a: noise.strength")));
  scratch.write("fx.xml", file);
  EXPECT_THAT(shell(scratch.path, "mote export fx.xml -o game --target love").err,
              HasSubstr("fx: a: noise.strength"));
  const auto solo = play(read(file)[0]);
  solo->seek(71);
  const std::vector<double> row = measured_in_love(scratch).at(0);
  EXPECT_EQ(row.at(0), 0);
  expect_extent(row, solo->world);
}

TEST(Love, ItsOwnMainAndTheManualsRun) {
  const Scratch scratch;
  scratch.write_tutorial("t.xml");
  ASSERT_EQ(shell(scratch.path, "mote export t.xml -o game --target love").status, 0);
  const std::string page = read_file(kSource / "docs/in-a-game.md");
  const size_t start = page.find("-- main.lua");
  for (const std::string& main :
       {read_file(scratch / "game/main.lua"), page.substr(start, page.find("```", start) - start)}) {
    scratch.write("game/main.lua", main + R"(
        local draw, frames = love.draw, 0
        function love.draw() draw() frames = frames + 1 if frames == 5 then print(love.graphics.getStats().drawcalls) love.event.quit() end end)");
    const Outcome ran = run_love(scratch / "game");
    EXPECT_EQ(ran.out, "1\n") << ran.err;
  }
}

}  // namespace
}  // namespace mote::test
