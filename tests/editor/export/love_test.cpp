#include "core/effect/text.h"
#include "editor/bake/picture.h"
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

constexpr int kSide = 800;

/// Prints each effect's count at frame 70, and writes its picture.
constexpr const char* kMeasure = R"(
love.math.setRandomSeed(1)
local effects = require("mote").load("effects")
for _, name in ipairs(effects.names) do
  local effect, canvas = effects:play(name, 400, 400), love.graphics.newCanvas(800, 800)
  for _ = 1, 70 do effect:update(1 / 60) end
  canvas:renderTo(function() effect:draw() end)
  local file = assert(io.open(love.filesystem.getSource() .. "/" .. name .. ".png", "wb"))
  file:write(canvas:newImageData():encode("png"):getString())
  file:close()
  print(effect:count())
end
love.event.quit())";

std::vector<double> counts_in_love(const Scratch& scratch) {
  scratch.write("game/main.lua", kMeasure);
  const Outcome ran = run_love(scratch / "game");
  EXPECT_EQ(ran.status, 0) << ran.err;
  std::vector<double> counts;
  std::ranges::transform(split(ran.out, "\n"), std::back_inserter(counts), parse_number);
  return counts;
}

/// Where the middle nine tenths of the lit pixels lie along an axis. The outermost ones would be the luck
/// of a single particle.
Range lit_span(const Image& picture, bool across) {
  std::vector<float> places;
  for (int along = 0; along < kSide; ++along) {
    for (int other = 0; other < kSide; ++other) {
      const uint8_t* pixel = across ? picture.pixel(along, other) : picture.pixel(other, along);
      if (pixel[0] + pixel[1] + pixel[2] > 5) places.push_back(static_cast<float>(along));
    }
  }
  return {places.at(places.size() / 20), places.at(places.size() * 19 / 20)};
}

void expect_extent(const Scratch& scratch, const Effect& effect, int frame) {
  const auto solo = play(effect);
  solo->instance().teleport({kSide / 2.0, kSide / 2.0});
  solo->seek(frame);
  const Image in_mote = render_picture(solo->world, Renderer::kCpu, kSide, kSide, Color{0, 0, 0});
  const Image in_love = decode_image(read_file(scratch / ("game/" + effect.name + ".png")));
  for (const bool across : {true, false}) {
    const Range wanted = lit_span(in_mote, across);
    const Range found = lit_span(in_love, across);
    EXPECT_NEAR(found.from, wanted.from, 0.05 * (wanted.to - wanted.from)) << "across: " << across;
    EXPECT_NEAR(found.to, wanted.to, 0.05 * (wanted.to - wanted.from)) << "across: " << across;
  }
}

TEST(Love, WhatItCanExpressHasMotesCountsAndExtents) {
  const Scratch scratch;
  scratch.write("atlas.png", read_file(kPresets / "atlas.png"));
  scratch.write("fx.xml", kExpressible);
  const Outcome exported = shell(scratch.path, "mote export fx.xml -o game --target love");
  EXPECT_EQ(exported.err, "");
  const std::vector<double> counts = counts_in_love(scratch);
  const Effects effects = read(kExpressible);
  ASSERT_EQ(counts.size(), effects.size());
  for (size_t i = 0; i < counts.size(); ++i) {
    SCOPED_TRACE(effects[i].name);
    EXPECT_NEAR(counts[i] / static_cast<double>(particles_at(effects[i], 70).size()), 1, 0.1);
    expect_extent(scratch, effects[i], 70);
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
  EXPECT_THAT(counts_in_love(scratch), ElementsAre(0));
  expect_extent(scratch, read(file)[0], 71);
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
