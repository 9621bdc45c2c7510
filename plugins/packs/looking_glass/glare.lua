-- Turning the light on somebody: a verb, the hero's action, and a monster that knows the trick.
local mirrors = require("mirrors")

local abilities = spn.service("abilities/1")
local effects = spn.service("effects/1")
local geometry = spn.service("geometry/1")
local views = spn.service("views/1")

---The tiles of a ray. It passes through creatures, and mirrors bend it.
---@param map spn.Entity
---@param plan spn.PlanInput The map as it is, or as a hero knows it
---@param from spn.Point
---@param toward spn.Point
---@param range integer
---@return spn.Point[]
local function trace(map, plan, from, toward, range)
  local path = {}
  while range > 0 and from ~= toward do
    local flight = geometry.fly(plan, {from = from, toward = toward, reach = range, pierces = true, overshoots = true})
    table.move(flight.path, 1, #flight.path, #path + 1, path)
    local step = from:heading(toward)
    local ahead = flight["end"] + step
    local bent = flight.how == "at_wall" and mirrors.reflect(map:terrain(ahead), step)
    if not bent then break end
    from, toward, range = ahead, ahead + bent, range - #flight.path - 1
  end
  return path
end

spn.verb("glare", {
  doc = "A ray that passes through creatures, and that mirrors bend",
  keys = {
    range = {"int", min = 1, max = 40, default = 8},
    cue = {"row", of = "messages", doc = "Told with its path"},
    ["then"] = {"effects", doc = "On each creature that it crosses"},
  },
  run = function(cast, keys)
    local map = cast.map
    local path = trace(map, map, cast.from, cast.at, keys.range)
    views.tell{message = keys.cue, subject = cast.source.actor, map = map, from = cast.from, at = path[#path], tiles = path}
    for _, at in ipairs(path) do
      if map:creature_at(at) then map:run_at(at, keys["then"], cast) end
    end
  end,
  preview = function(aim, keys) views.show_path(trace(aim.hero.map, aim.plan, aim.from, aim.at, keys.range)) end,
})

spn.action("catch_light", {
  doc = "Runs effects from the hero toward the target, if the hero stands in a sunbeam",
  keys = {effects = {"effects", required = true}},
  refuse = function(hero, command)
    if not mirrors.is_in_the_light(hero) then return "in_shadow" end
    if command.target == hero.at then return "no_aim" end
  end,
  perform = function(hero, command, keys)
    hero.map:run_at(command.target, keys.effects, {from = hero.at, source = {actor = hero, means = "telegraphs/flare"}})
  end,
  preview = function(hero, command, keys)
    effects.preview(keys.effects, {plan = views.known_plan(hero), hero = hero, from = hero.at, at = command.target})
  end,
})

-- The offer is all that the interface and the bots need to know of it.
spn.on("OnView", {name = "offer the light"}, function(viewing)
  local parts = viewing.parts
  if not (parts.pack or parts.status) or not mirrors.is_in_the_light(viewing.hero) then return end
  if parts.pack then views.show_offer{action = "catch_light", aim = "tile", range = 8, purposes = "harms", worth = 14} end
  if parts.status then views.show_goal{phrase = {message = "in_the_light"}, urgency = -1} end
end)

-- Its ability is for the light only, so it makes for the nearest beam before it closes in.
spn.mind({"lenswright", "heliarch"}, function(monster)
  local enemy = monster.intent.mood == "hunting" and monster:nearest_enemy()
  if not enemy or monster.at:distance(enemy.at) == 1 then return end
  local map, nearest = monster.map, nil
  if mirrors.is_in_the_light(monster) then
    if monster.at:distance(enemy.at) > 6 then return end
    return abilities.refusal(monster, "dazzle") and true or abilities.use(monster, "dazzle", enemy.at)
  end
  for _, at in ipairs(monster.at:disc(4)) do
    local terrain = map:terrain(at)
    if terrain and terrain.sunlit and at:distance(enemy.at) <= 6 and not map:creature_at(at)
      and (not nearest or monster.at:distance(at) < monster.at:distance(nearest)) then
      nearest = at
    end
  end
  return nearest and monster:step_toward(nearest)
end)
