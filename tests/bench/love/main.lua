-- The peer: LÖVE's ParticleSystem on the fire of bench.cpp, update alone.
-- Takes a number of live particles, and prints nanoseconds per live particle per update.
local LIFE = 100 / 60
local TICK = 1 / 60

function love.load(arguments)
  local particles = tonumber(arguments[1])
  local image = love.graphics.newImage(love.image.newImageData(128, 128))
  local fire = love.graphics.newParticleSystem(image, particles * 1.05 + 16)
  fire:setEmissionRate(particles / LIFE)
  fire:setParticleLifetime(LIFE)
  fire:setDirection(math.rad(-95))
  fire:setSpread(math.rad(30))
  fire:setSpeed(0, 200)
  fire:setSizes(200 / 128, 80 / 128)
  fire:setSizeVariation(1)
  fire:setColors(1, 100 / 255, 0, 1, 210 / 255, 210 / 255, 210 / 255, 0)
  for _ = 1, 600 do fire:update(TICK) end

  local updates = math.max(100, 5e7 / particles)
  local start = love.timer.getTime()
  for _ = 1, updates do fire:update(TICK) end
  print((love.timer.getTime() - start) * 1e9 / updates / fire:getCount())
  love.event.quit()
end
