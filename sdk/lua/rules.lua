-- What a rules script starts with: short ways to do common things, made of the services.

---@class spn.Entity
local Entity = spn.Entity
local effects = spn.service("effects/1")
local geometry = spn.service("geometry/1")
local grid = spn.service("grid/1")
local journey = spn.service("journey/1")
local remarks = spn.service("remarks/1")
local sight = spn.service("sight/1")
local stats = spn.service("stats/1")
local statuses = spn.service("statuses/1")
local turns = spn.service("turns/1")
local views = spn.service("views/1")
local walking = spn.service("walking/1")

---How long an ordinary act takes, in ticks.
spn.one_turn = 1000

local log = spn.log

---@param line string
function spn.log(line) ---@diagnostic disable-line: duplicate-set-field
  log(line)
  if spn.is_wizard() then remarks.say(line) end
end

---In the order that they joined, fallen ones too.
---@return spn.Entity[]
function spn.heroes() return turns.heroes() end

-- Creatures and things ----------------------------------------------------------------------------

---Whether it is of that kind.
---@param kind spn.RowOrId
---@return boolean
function Entity:is(kind) return self.kind ~= nil and self.kind:is(kind) end

---@param stat spn.RowOrId
---@return integer
function Entity:stat(stat) return stats.value(self, stat) end

---Whether it has a trait or a status.
---@param quality spn.RowOrId
---@return boolean
function Entity:has(quality)
  local row = spn.row(quality, "traits,statuses")
  if row.table == "traits" then return stats.has(self, row) end
  return statuses.turns_left(self, row) > 0
end

---Runs effects on it where it stands: `hero:run{"heal", percent = 50}`.
---@param what spn.Cases
---@param actor? spn.Entity Who gets the credit, and where the effects come from
---@param means? spn.RowOrId What did it, for messages
function Entity:run(what, actor, means) effects.run_on(what, self, {actor = actor, means = means}) end

---Tells a message, with this as its subject, to each hero who would notice.
---@param message spn.RowOrId
---@param news? spn.NewsInput Anything more, such as `object` and `amount`
function Entity:tell(message, news) views.tell(spn.copy({message = message, subject = self}, news)) end

---@param other spn.Entity
---@return boolean
function Entity:perceives(other) return sight.perceives(self, other) end

---The nearest creature of the other side that it perceives, outside any safe zone.
---@return spn.Entity?
function Entity:nearest_enemy()
  local nearest, least
  for _, other in ipairs(self.map["grid:map"].creatures) do
    if other.creature.side ~= self.creature.side then
      local distance = self.at:distance(other.at)
      if (not least or distance < least) and self:perceives(other) and not self.map:tile_is(other.at, "safe") then
        nearest, least = other, distance
      end
    end
  end
  return nearest
end

---Puts it on a tile, unless that is solid or taken.
---@param at spn.Point
---@param map? spn.Entity If not the one that it is on
---@return boolean moved
function Entity:move_to(at, map)
  map = map or self.map
  if not map then error("it is on no map, so say which") end
  return map:contains(at) and grid.move{entity = self, map = map, to = at}
end

---Walks one step of the way to a tile, or attacks an enemy that is in the way.
---@param goal spn.Point
---@return integer? ticks How long that took; nil if there is no way
function Entity:step_toward(goal)
  local step = goal
  if self.at:distance(goal) ~= 1 then step = self.map:route(self.at, goal)[1] end
  return step and walking.step(self, step)
end

---Walks to the free neighbouring tile that is furthest from another, if that is further than now.
---@param threat spn.Point
---@return integer? ticks How long that took; nil if it is cornered
function Entity:step_away(threat)
  ---@param at spn.Point
  ---@return integer
  local function gap(at) return (at.x - threat.x) * (at.x - threat.x) + (at.y - threat.y) * (at.y - threat.y) end
  local best = self.at
  for _, tile in ipairs(self.at:neighbours()) do
    if gap(tile) > gap(best) and not self.map:tile_is(tile, "solid", "occupied", "hazard") then best = tile end
  end
  return best ~= self.at and walking.step(self, best) or nil
end

-- Maps --------------------------------------------------------------------------------------------

---Of a map.
---@return integer width
---@return integer height
function Entity:size()
  local plan = grid.plan(self)
  return plan.width, plan.height
end

---Changes a tile of this map, unless it is on the rim or beyond.
---@param at spn.Point
---@param terrain spn.RowOrId
function Entity:set_terrain(at, terrain)
  if self:contains(at) then grid.set_terrain(self, at, terrain) end
end

---@param at spn.Point
---@return spn.Entity?
function Entity:creature_at(at) return self:contains(at) and grid.creature_at(self, at) or nil end

---The items and objects on a tile of this map, oldest first.
---@param at spn.Point
---@return spn.Entity[]
function Entity:things_at(at) return self:contains(at) and grid.things_at(self, at) or {} end

---Every creature on this map, in order of arrival.
---@return spn.Entity[]
function Entity:creatures() return spn.copy(self["grid:map"].creatures) end

---The sites of this map, or only those with a tag. Of a mechanism, those that it has claimed.
---@param tag? spn.RowOrId
---@return spn.Entity[]
function Entity:sites(tag)
  local holder, found = self.mechanism or self.place, {}
  for _, site in ipairs(holder and holder.sites or {}) do
    if not tag or site.kind == spn.row(tag, "sites") then found[#found + 1] = site end
  end
  return found
end

---A shortest walk on this map, without `from`. It is empty if there is none.
---@param from spn.Point
---@param to spn.Point
---@param blocked? spn.TileFlag[] What it keeps off, if not solid, occupied and hazardous tiles
---@return spn.Point[]
function Entity:route(from, to, blocked)
  return geometry.route(self, {from = from, to = to, blocked = blocked or {"solid", "occupied", "hazard"}})
end

---Makes a monster, an item or an object on this map, as near to a tile as there is room.
---@param kind spn.RowOrId
---@param at spn.Point
---@return spn.Entity? made Nil if there is no room
function Entity:spawn(kind, at)
  local made = spn.spawn(kind, self.place and self.place.depth)
  local room = grid.nearest_room(self, at, made.creature and "occupied" or nil)
  if made:move_to(room, self) then return made end
  spn.destroy(made)
end

---Runs effects on a tile of this map, and on any creature there.
---@param at spn.Point
---@param what spn.Cases
---@param cast? spn.CastInput Anything more, such as `from` and `source`
function Entity:run_at(at, what, cast)
  if not self:contains(at) then return end
  effects.run(what, spn.copy(spn.copy(cast or {from = at}), {map = self, at = at, target = self:creature_at(at)}))
end

-- Additions to the game ---------------------------------------------------------------------------

---@class spn.CaseParts
---@field keys? spn.Fields What JSON may give it. Each function gets their values last
---@field doc? string

---@class spn.VerbParts: spn.CaseParts
---@field run fun(cast: spn.Cast, keys: any)
---@field preview? fun(forecast: spn.Forecast, keys: any)

---Adds a verb to the effects: `{"do": NAME}`.
---@param name string
---@param parts spn.VerbParts
function spn.verb(name, parts) spn.case("verb", name, parts) end

---@class spn.ActionParts: spn.CaseParts
---@field refuse? fun(hero: spn.Entity, command: spn.Command, keys: any): spn.RowOrId? A message that says why not
---@field perform fun(hero: spn.Entity, command: spn.Command, keys: any): integer? The ticks it took, if not a turn
---@field preview? fun(hero: spn.Entity, command: spn.Command, keys: any)

---Adds what a row of table "actions" can do: `"perform": {"do": NAME}`.
---@param name string
---@param parts spn.ActionParts
function spn.action(name, parts)
  local case = spn.copy(parts --[[@as table]])
  for slot, otherwise in pairs{refuse = false, perform = spn.one_turn, preview = false} do
    local given = parts[slot]
    case[slot] = given and function(order, keys)
      return given(order.hero, order.command, keys) or otherwise or nil
    end
  end
  spn.case("action", name, case)
end

---@class spn.MechanicParts: spn.CaseParts
---@field begin? fun(beat: spn.Beat, keys: any) Its map has been made
---@field tick? fun(beat: spn.Beat, keys: any) Once a turn
---@field fire? fun(beat: spn.Beat, keys: any): boolean? Its timer has run out. False asks again next turn
---@field finish? fun(beat: spn.Beat, keys: any) Its world event has ended
---@field show? fun(mechanism: spn.Entity, viewing: spn.OnView, keys: any) A hero's view is being built

---Adds what a row of table "mechanics" can run as: `"runs": {"as": NAME}`.
---@param name string
---@param parts spn.MechanicParts
function spn.mechanic(name, parts)
  local case, fire = spn.copy(parts --[[@as table]], {["end"] = parts.finish}), parts.fire
  case.finish = nil
  case.fire = fire and function(beat, keys) return fire(beat, keys) ~= false end
  spn.case("working", name, case)
end

local minds = {}

---Decides what monsters of a kind do. If `act` returns nothing, the monster does as it usually would.
---@param kind spn.RowOrId|spn.RowOrId[]
---@param act fun(monster: spn.Entity): integer|boolean? The ticks that it took, or true for one turn
function spn.mind(kind, act)
  -- By way of an event, so that traces and `check` know it as a handler, with its line.
  minds[#minds + 1] = act
  local event = spn.id .. "_OnMind" .. #minds
  local ask = spn.event(event, {monster = "entity", ticks = {"int", amendable = true}}, {doc = "A monster's time has come"})
  ---@param due any
  local function decide(due)
    local taken = act(due.monster)
    due.ticks = taken == true and spn.one_turn or taken or -1
  end
  spn.on(event --[[@as any]], {name = "mind"}, decide)
  local usual = spn.service("mind/1")
  spn.wrap("mind/1", {kind = kind}, {
    act = function(monster)
      local _, due = ask{monster = monster}
      return due.ticks >= 0 and due.ticks or usual.act(monster)
    end,
  })
end

---Shows a number on the status line, while `read` gives one. `gauge` is a row of table "gauges".
---@param gauge string
---@param read fun(hero: spn.Entity): integer?, integer? Its value, and its limit
function spn.gauge(gauge, read)
  local row = spn.row(gauge, "gauges")
  spn.on("OnView", {name = "show " .. gauge}, function(viewing)
    if not viewing.parts.status then return end
    local value, limit = read(viewing.hero)
    if value then views.show_gauge{gauge = row, value = value, limit = limit} end
  end)
end

-- Making maps -------------------------------------------------------------------------------------

---A map that is being drawn.
---@class spn.Draft
---@field width integer
---@field height integer
---@field entrance spn.Point? Where heroes arrive. The generator must set it
---@field exit spn.Point? Another open tile, with a walk to it from the entrance. Likewise
---@field lit boolean True, unless it is set: every tile is lit
---@field package terrain spn.Row[]
---@field package sites spn.SiteOrderInput[]
local Draft = {}
Draft.__index = Draft

---A map to draw on, all of one terrain.
---@param width integer
---@param height integer
---@param terrain spn.RowOrId
---@return spn.Draft
function spn.draft(width, height, terrain)
  local row, tiles = spn.row(terrain, "terrain"), {}
  for i = 1, width * height do tiles[i] = row end
  return setmetatable({width = width, height = height, lit = true, terrain = tiles, sites = {}}, Draft)
end

---Whether a tile is inside the rim. Only those can be changed.
---@param at spn.Point
---@return boolean
function Draft:contains(at) return at.x > 0 and at.y > 0 and at.x < self.width - 1 and at.y < self.height - 1 end

---The terrain of a tile. Beyond the map is more of its rim.
---@param at spn.Point
---@return spn.Row
function Draft:get(at) return self.terrain[self:contains(at) and at.y * self.width + at.x + 1 or 1] end

---@param at spn.Point
---@param terrain spn.RowOrId
function Draft:set(at, terrain)
  if self:contains(at) then self.terrain[at.y * self.width + at.x + 1] = spn.row(terrain, "terrain") end
end

---Sets a rectangle, both corners included.
---@param corner spn.Point
---@param opposite spn.Point
---@param terrain spn.RowOrId
function Draft:fill(corner, opposite, terrain)
  local row = spn.row(terrain, "terrain")
  for y = math.min(corner.y, opposite.y), math.max(corner.y, opposite.y) do
    for x = math.min(corner.x, opposite.x), math.max(corner.x, opposite.x) do self:set(spn.point(x, y), row) end
  end
end

---Every tile inside the rim, row by row; or only those of one terrain.
---@param terrain? spn.RowOrId
---@return spn.Point[]
function Draft:tiles(terrain)
  local row, found = terrain and spn.row(terrain, "terrain"), {}
  for y = 1, self.height - 2 do
    for x = 1, self.width - 2 do
      if not row or self.terrain[y * self.width + x + 1] == row then found[#found + 1] = spn.point(x, y) end
    end
  end
  return found
end

---The tiles that can be walked to from one, nearest first, starting with that one.
---@param from spn.Point
---@return spn.Point[]
function Draft:reach(from)
  local reached, seen = {from}, {[from] = true}
  for _, here in ipairs(reached) do
    for _, step in ipairs(spn.directions) do
      local there = here + step
      if not seen[there] and self:contains(there) and not self:get(there)["grid:flags"].solid then
        reached[#reached + 1] = there
      end
      seen[there] = true
    end
  end
  return reached
end

---Picks out a part of the map, for mechanics and for stocking. `tag` is a row of table "sites".
---@param tag spn.RowOrId
---@param at spn.Point
---@param radius? integer
---@param tiles? spn.Point[] Its shape, if a disc will not do
function Draft:mark(tag, at, radius, tiles)
  self.sites[#self.sites + 1] = {tag = tag, at = at, radius = radius, tiles = tiles}
end

---@param draft spn.Draft
---@param stage spn.Row
---@return spn.GroundInput
local function make_map(draft, stage)
  if getmetatable(draft) ~= Draft then error("a generator returns what spn.draft made") end
  if not draft.entrance or not draft.exit then error("the draft needs an entrance and an exit") end
  local dark = {}
  for i = 1, draft.lit and 0 or #draft.terrain do dark[i] = 0 end
  local map = grid.create_map{
    stage = stage, width = draft.width, height = draft.height, terrain = draft.terrain, light = dark[1] and dark,
  }
  for _, site in ipairs(draft.sites) do journey.mark_site(spn.copy(site, {map = map})) end
  return {map = map, entrance = draft.entrance, exit = draft.exit}
end

---@class spn.GeneratorParts: spn.CaseParts
---@field generate fun(stage: spn.Row, keys: any): spn.Draft

---Adds a way to make a stage's map: `"generator": {"make": NAME}`.
---@param name string
---@param parts spn.GeneratorParts
function spn.generator(name, parts)
  local generate = parts.generate
  spn.case("generator", name, spn.copy(parts, {
    generate = generate and function(stage, keys) return make_map(generate(stage, keys), stage) end,
  }))
end

---@class spn.PassParts: spn.CaseParts
---@field run fun(land: spn.Land, keys: any)

---Adds a pass to the generator of regions: `{"pass": NAME}`.
---@param name string
---@param parts spn.PassParts
function spn.pass(name, parts) spn.case("pass", name, parts) end
