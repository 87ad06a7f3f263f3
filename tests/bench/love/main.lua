-- The peer: LÖVE's ParticleSystem on the work of simulation.cpp, update alone.
-- Takes the work's name and its count, and prints nanoseconds per live particle per update.
local LIFE = 100 / 60
local TICK = 1 / 60

local function new_fire(image, particles)
  local fire = love.graphics.newParticleSystem(image, particles * 1.05 + 16)
  fire:setEmissionRate(particles / LIFE)
  fire:setParticleLifetime(LIFE)
  fire:setDirection(math.rad(-95))
  fire:setSpread(math.rad(30))
  fire:setSpeed(0, 200)
  fire:setSizes(200 / 128, 80 / 128)
  fire:setSizeVariation(1)
  fire:setColors(1, 100 / 255, 0, 1, 210 / 255, 210 / 255, 210 / 255, 0)
  return fire
end

-- Each returns its systems, and what to do before each update.
local works = {}

function works.fire(image, particles) return {new_fire(image, particles)} end

-- With one fixed life: random lives would make LÖVE ten times slower still.
function works.everything(image, particles)
  local fire, quads = new_fire(image, particles), {}
  for i = 0, 15 do quads[i + 1] = love.graphics.newQuad(i % 4 * 32, math.floor(i / 4) * 32, 32, 32, 128, 128) end
  fire:setQuads(quads)
  fire:setEmissionArea("uniform", 100, 50)
  fire:setLinearAcceleration(0, 100)
  fire:setLinearDamping(0.5)
  fire:setRadialAcceleration(10, 20)
  fire:setTangentialAcceleration(10, 20)
  fire:setRotation(0, 2 * math.pi)
  fire:setSpin(-math.pi / 2, math.pi / 2)
  fire:setSizes(1, 2, 1.5, 0.5)
  fire:setSizeVariation(0)
  fire:setColors(1, 1, 1, 1, 1, 0.5, 0, 1, 1, 0, 0, 1, 0, 0, 0, 0)
  return {fire}
end

-- The one-shots are kept and fired again, which is the least that starting one can cost.
function works.swarm(image, effects)
  local systems, tick = {}, 0
  for i = 1, effects do
    systems[i] = new_fire(image, 50)
    if i <= effects / 2 then systems[i]:setEmissionRate(0) end
  end
  return systems, function()
    for i = tick % 101 + 1, effects / 2, 101 do systems[i]:emit(50) end
    tick = tick + 1
  end
end

function love.load(arguments)
  local image = love.graphics.newImage(love.image.newImageData(128, 128))
  local systems, before = works[arguments[1]](image, tonumber(arguments[2]))
  local function update()
    if before then before() end
    for i = 1, #systems do systems[i]:update(TICK) end
  end
  for _ = 1, 600 do update() end

  local particles, updates, start = 0, 0, love.timer.getTime()
  repeat
    update()
    updates = updates + 1
  until love.timer.getTime() - start > 0.25
  local seconds = love.timer.getTime() - start
  for i = 1, #systems do particles = particles + systems[i]:getCount() end
  print(seconds * 1e9 / updates / particles)
  love.event.quit()
end
