-- A test emits probe_OnRun with some Lua, and reads what came of it in the component `answer`.
local Answer = spn.component("answer", {text = "text"})
local Later = spn.component("later", {event = "text", code = "text"})

Bag = spn.component("bag", {
  count = {"int", min = 0, max = 9, default = 2}, name = {"text", default = "sack"}, owner = "entity", at = "point",
  kind = {"row", of = "monsters"}, mood = {"choice", of = "calm,angry"}, marks = {"flags", of = "red,blue"},
  numbers = {"int", list = true}, inner = {"record", fields = {roll = "roll", tiles = {"point", list = true}}},
  notes = {"record", list = true, fields = {who = "entity", weight = "int"}},
})

spn.table("probe_gods", "For the tests")
God = spn.facet("god", "probe_gods", {
  mood = {"choice", of = "calm,angry"}, tithe = "roll", blessing = "effects",
  likes = {"pairs", key = {"row", of = "monsters"}, value = "int"},
})

toll = spn.event("probe_OnToll", {bell = "entity", strokes = {"int", amendable = true}, note = "text"}, {vetoable = true})
spn.on("probe_OnToll", {priority = "observe"}, function(event) event.strokes = event.strokes + 1 end)
spn.on("probe_OnToll", {priority = "amend"}, function(event) event.strokes = event.strokes * 10 end)
spn.on("probe_OnToll", {priority = "veto", kind = "jackal"}, function() return spn.veto end)
spn.on("probe_OnToll", {with = Bag}, function(event) event.strokes = -event.strokes end)

-- Whoever has a bag is healed that much more, and has that many more known abilities: the same one.
local combat, abilities = spn.service("combat/1"), spn.service("abilities/1")
spn.wrap("combat/1", {with = Bag}, {heal = function(who, amount) return combat.heal(who, amount + Bag[who].count) end})
spn.wrap("abilities/1", {with = Bag}, {known = function(who)
  local known = abilities.known(who)
  for _ = 1, Bag[who].count do known[#known + 1] = "spin_web" end
  return known
end})

frozen = {1, 2, 3, inner = {4}}
Class = {}
Class.__index = Class
function Class:double() return 2 * self.value end
object = setmetatable({value = 21}, Class)
stream = spn.dice("stream")

local function run(code, event)
  local hero = spn.heroes()[1]
  local globals = setmetatable({hero = hero, map = hero.map, at = hero.at, event = event}, {__index = _G})
  function globals.later(name, more) Later[spn.world] = {event = name, code = more} end
  local is_expression, chunk = pcall(spn.compile, "return " .. code, globals)
  local results = table.pack((is_expression and chunk or spn.compile(code, globals))())
  for i = 1, results.n do results[i] = type(results[i]) == "string" and results[i] or spn.describe(results[i], 3) end
  return table.concat(results, " ")
end

spn.event("probe_OnRun", {code = "text"})
spn.on("probe_OnRun", function(event)
  local well, text = pcall(run, event.code)
  Answer[spn.world] = {text = well and text or "error: " .. tostring(text)}
end)

-- `later` has its code run in the next handler of an event.
for name in ("OnHarm OnHit OnDeath OnMoved OnArrived OnTurn OnSettled OnView OnDescribe OnEntityCreated " ..
             "OnEntityDestroyed OnElement OnTerrainChanged OnCommand OnHostility OnMapMade OnEntered"):gmatch("%w+") do
  spn.on(name, {priority = 250}, function(event)
    local later = Later[spn.world]
    if not later or later.event ~= name then return end
    local code = later.code
    Later[spn.world] = nil
    local well, text = pcall(run, code, event)
    Answer[spn.world] = {text = well and text or "error: " .. tostring(text)}
  end)
end
