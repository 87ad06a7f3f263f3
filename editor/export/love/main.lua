-- Plays a Mote effect wherever you click.
local mote = require("mote")

local effects, playing, chosen = nil, {}, 1

local function play(x, y)
  if effects.names[chosen] then table.insert(playing, effects:play(effects.names[chosen], x, y)) end
end

local function choose(index)
  chosen = (index - 1) % math.max(#effects.names, 1) + 1
  love.window.setTitle((effects.names[chosen] or "No effects") .. " - click to play, Left and Right to choose, Space to clear")
end

function love.load()
  love.window.setMode(1280, 720)
  effects = mote.load("effects")
  choose(1)
  play(640, 360)
end

function love.mousepressed(x, y) play(x, y) end

function love.keypressed(key)
  if key == "right" then choose(chosen + 1) end
  if key == "left" then choose(chosen - 1) end
  if key == "space" then playing = {} end
  if key == "escape" then love.event.quit() end
end

function love.update(dt)
  for i = #playing, 1, -1 do
    playing[i]:update(dt)
    if not playing[i]:is_alive() then table.remove(playing, i) end
  end
end

function love.draw()
  for _, effect in ipairs(playing) do effect:draw() end
end
