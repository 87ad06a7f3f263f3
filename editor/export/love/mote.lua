-- Plays effects that Mote has exported, on love.graphics.ParticleSystem. Needs LÖVE 11.
--
--   local mote = require("mote")
--   local effects = mote.load("effects")
--   local fire = effects:play("fire", 400, 300)
--   fire:update(dt)  fire:draw()  fire:move(x, y)  fire:stop()  fire:is_alive()  fire:count()
--
-- An effect that LÖVE cannot express plays its baked animation. play(name, x, y, {live = true}) plays
-- the nearest particles instead.
local TICK = 1 / 60

local function draw_from(range) return range[1] + (range[2] - range[1]) * love.math.random() end

local function with_blend(mode, alpha_mode, draw)
  love.graphics.push("all")
  love.graphics.setBlendMode(mode, alpha_mode)
  draw()
  love.graphics.pop()
end

-- Particles

local Live = {}
Live.__index = Live

local function most_alive(emitter)
  local ticks = math.max(emitter.life[1], emitter.life[2], 0) / TICK + 2
  local count = (emitter.rate * TICK + emitter.per_tick + math.max(emitter.extra[1], emitter.extra[2], 0)) * ticks
  local loops = emitter.period > 0 and ticks / emitter.period + 2 or 1
  for _, burst in ipairs(emitter.bursts) do
    local times = math.min(burst.times > 0 and burst.times or math.huge, ticks / burst.interval + 1)
    count = count + (math.max(burst.count[1], burst.count[2]) + 1) * times * loops
  end
  return math.min(emitter.cap > 0 and emitter.cap or math.huge, math.ceil(count) + 2, 4000000)
end

local function new_system(library, emitter)
  local image = library:image(emitter.image, emitter.filter)
  local system = love.graphics.newParticleSystem(image, most_alive(emitter))
  local quads = {}
  for i, quad in ipairs(emitter.quads) do
    quads[i] = love.graphics.newQuad(quad[1], quad[2], quad[3], quad[4], image:getDimensions())
  end
  system:setQuads(quads)
  system:setOffset(unpack(emitter.pivot))
  system:setSizes(unpack(emitter.sizes))
  system:setColors(unpack(emitter.colors))
  system:setEmissionArea(unpack(emitter.area))
  system:setLinearDamping(unpack(emitter.damping))
  system:setRadialAcceleration(unpack(emitter.radial))
  system:setTangentialAcceleration(unpack(emitter.tangential))
  system:setRelativeRotation(emitter.face == "travel")
  return system
end

local function births_due(emitter, source, tick)
  local since = tick - emitter.delay
  if emitter.period > 0 and since >= 0 then since = since % emitter.period end
  if since < 0 or (emitter.duration > 0 and since >= emitter.duration) then return 0 end
  source.ticks = source.ticks + 1
  local by_rate = math.ceil(source.ticks * emitter.rate * TICK - 1e-6)
  local count = by_rate - source.born + math.max(math.floor(emitter.per_tick + draw_from(emitter.extra)), 0)
  source.born = by_rate
  for _, burst in ipairs(emitter.bursts) do
    local firing = (since - burst.tick) / burst.interval
    if firing >= 0 and firing % 1 == 0 and (burst.times == 0 or firing < burst.times) then
      count = count + math.floor(draw_from(burst.count) + 0.5)
    end
  end
  return count
end

-- One at a time, so that each has its own end speed and spin.
local function give_birth(emitter, system)
  local life = draw_from(emitter.life)
  if life <= 0 then return end
  local direction, speed = draw_from(emitter.direction), draw_from(emitter.speed)
  local ramp = emitter.end_speed and (draw_from(emitter.end_speed) - speed) / life or 0
  -- Half a tick more, because LÖVE removes a particle before it draws its last moment.
  system:setParticleLifetime(life + TICK / 2)
  system:setDirection(direction)
  system:setSpeed(speed - ramp * TICK)
  system:setLinearAcceleration(emitter.gravity[1] + math.cos(direction) * ramp, emitter.gravity[2] + math.sin(direction) * ramp)
  system:setRotation(draw_from(emitter.angle) + (emitter.face == "launch" and direction or 0))
  system:setSpin(draw_from(emitter.spin))
  system:emit(1)
end

function Live.new(library, effect, x, y)
  local self = setmetatable({emitters = effect.emitters, sources = {}, x = x, y = y, tick = 0, due = 0}, Live)
  for i, emitter in ipairs(effect.emitters) do
    self.sources[i] = {system = new_system(library, emitter), ticks = 0, born = 0}
  end
  for _ = 1, effect.prewarm do self:step() end
  return self
end

function Live:step()
  for i, emitter in ipairs(self.emitters) do
    local source = self.sources[i]
    local x, y = unpack(emitter.offset)
    if emitter.carried then source.system:setPosition(x, y) else source.system:setPosition(self.x + x, self.y + y) end
    local room = source.system:getBufferSize() - source.system:getCount()
    for _ = 1, self.stopped and 0 or math.min(births_due(emitter, source, self.tick), room) do give_birth(emitter, source.system) end
    source.system:update(TICK)
  end
  self.tick = self.tick + 1
end

function Live:update(dt)
  self.due = math.min(self.due + dt / TICK, 15)
  while self.due > 0.001 do
    self.due = self.due - 1
    self:step()
  end
end

function Live:draw()
  for i, emitter in ipairs(self.emitters) do
    if emitter.visible then
      with_blend(emitter.blend[1], emitter.blend[2], function()
        love.graphics.draw(self.sources[i].system, emitter.carried and self.x or 0, emitter.carried and self.y or 0)
      end)
    end
  end
end

function Live:count()
  local count = 0
  for _, source in ipairs(self.sources) do count = count + source.system:getCount() end
  return count
end

function Live:is_alive()
  for _, emitter in ipairs(self.emitters) do
    if not self.stopped and self.tick < emitter.last then return true end
  end
  return self:count() > 0
end

function Live:move(x, y) self.x, self.y = x, y end
function Live:stop() self.stopped = true end

-- Baked animations

local Baked = {move = Live.move, stop = Live.stop}
Baked.__index = Baked

function Baked.new(library, baked, x, y)
  local image = library:image(baked.image, "linear")
  local quad = love.graphics.newQuad(0, 0, baked.width, baked.height, image:getDimensions())
  return setmetatable({baked = baked, image = image, quad = quad, x = x, y = y, age = 0}, Baked)
end

function Baked:update(dt) self.age = self.age + dt end
function Baked:count() return 0 end

function Baked:is_alive()
  if self.baked.loops then return not self.stopped end
  return self.age * self.baked.fps < self.baked.frames
end

function Baked:draw()
  if not self:is_alive() then return end
  local baked = self.baked
  local frame = math.floor(self.age * baked.fps) % baked.frames
  local columns = self.image:getWidth() / baked.width
  self.quad:setViewport(frame % columns * baked.width, math.floor(frame / columns) * baked.height, baked.width, baked.height)
  with_blend(baked.blend, "alphamultiply", function()
    love.graphics.draw(self.image, self.quad, self.x, self.y, 0, 1 / baked.scale, 1 / baked.scale, unpack(baked.origin))
  end)
end

-- Libraries

local Library = {}
Library.__index = Library

function Library:image(name, filter)
  local key = name .. " " .. filter
  if not self.images[key] then
    self.images[key] = love.graphics.newImage(self.folder .. "/" .. name)
    self.images[key]:setFilter(filter)
  end
  return self.images[key]
end

function Library:play(name, x, y, options)
  local effect = self.effects[name] or error("there is no effect named " .. tostring(name), 2)
  if effect.baked and not (options and options.live) then return Baked.new(self, effect.baked, x, y) end
  return Live.new(self, effect, x, y)
end

local mote = {}

-- The library's `names` lists its effects, and `effects[name].losses` what LÖVE cannot express of each.
function mote.load(folder)
  local library = setmetatable({folder = folder, images = {}, effects = {}, names = {}}, Library)
  for i, effect in ipairs(assert(love.filesystem.load(folder .. "/effects.lua"))()) do
    library.effects[effect.name] = effect
    library.names[i] = effect.name
  end
  return library
end

return mote
