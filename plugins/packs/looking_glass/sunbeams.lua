-- The beams are terrain, so they are seen, remembered and lit as any ground is, and cost nothing
-- from turn to turn. They are laid again whenever a mirror is turned.
local mirrors = require("mirrors")

local landing = spn.service("landing/1")
local mechanics = spn.service("mechanics/1")
local dice = spn.dice("lenses")

-- A component of the map.
local Light = spn.component("light", {
  mechanism = "entity",
  lenses = {"record", list = true, fields = {at = "point", toward = "point"}},
  lit = {"record", list = true, fields = {at = "point", was = {"row", of = "terrain"}}},
})

local compass = {spn.point(1, 0), spn.point(0, 1), spn.point(-1, 0), spn.point(0, -1)}

---@alias Sunbeams {lens: spn.Row, mirrors: spn.Row[], across: spn.Row, down: spn.Row, reach: integer, bends: integer,
---  bend_after: spn.Roll, flare: spn.Row, flare_metres: integer, warns: spn.Row}

---@param map spn.Entity
---@param at spn.Point
---@return boolean
local function is_bare(map, at) return not map:tile_is(at, "solid", "hazard", "fixture", "safe", "reactive") end

---@param map spn.Entity
---@param at spn.Point
---@return boolean
local function has_room(map, at)
  return is_bare(map, at) and not map:tile_is(at, "occupied", "things") and not map:terrain(at).sunlit
    and not landing.is_only_way{map = map, at = at}
end

---Follows a beam from its lens. `visit` may put a mirror in its way.
---@param map spn.Entity
---@param lens {at: spn.Point, toward: spn.Point}
---@param reach integer
---@param visit fun(at: spn.Point, step: spn.Point)
local function follow(map, lens, reach, visit)
  local at, step = lens.at, lens.toward
  for _ = 1, reach do
    at = at + step
    visit(at, step)
    local bent = mirrors.reflect(map:terrain(at), step)
    if not bent and map:tile_is(at, "barrier", "safe") then return end
    step = bent or step
  end
end

---@param map spn.Entity
---@param keys Sunbeams
local function lay_beams(map, keys)
  local light = Light[map]
  for _, tile in ipairs(light.lit) do
    if map:terrain(tile.at).sunlit then map:set_terrain(tile.at, tile.was) end
  end
  local lit = {}
  for _, lens in ipairs(light.lenses) do
    follow(map, lens, keys.reach, function(at, step)
      if not is_bare(map, at) or map:terrain(at).sunlit then return end
      lit[#lit + 1] = {at = at, was = map:terrain(at)}
      map:set_terrain(at, step.y == 0 and keys.across or keys.down)
    end)
  end
  light.lit = lit
end

---Sets a lens near a tile, shining across it, and mirrors along its beam.
---@param map spn.Entity
---@param near spn.Point
---@param keys Sunbeams
local function raise_lens(map, near, keys)
  for _, toward in ipairs(dice:shuffle(spn.copy(compass))) do
    local lens = {at = near - toward * 5 + spn.point(toward.y, toward.x), toward = toward}
    if has_room(map, lens.at) and is_bare(map, lens.at + toward) and is_bare(map, lens.at + toward * 2) then
      map:set_terrain(lens.at, keys.lens)
      table.insert(Light[map].lenses, lens)
      local bends, straight = keys.bends, dice:roll(keys.bend_after) + 3
      follow(map, lens, keys.reach, function(at)
        straight = straight - 1
        if bends == 0 or straight > 0 or not has_room(map, at) then return end
        map:set_terrain(at, dice:pick(keys.mirrors))
        bends, straight = bends - 1, dice:roll(keys.bend_after)
      end)
      return
    end
  end
end

spn.mechanic("sunbeams", {
  doc = "A lens beside each of its sites throws a beam, which flares when the timer runs out",
  keys = {
    lens = {"row", of = "terrain", required = true},
    mirrors = {"row", of = "terrain", list = true, required = true, doc = "Those that it sets along each beam"},
    across = {"row", of = "terrain", required = true, doc = "The ground under a beam that runs east or west"},
    down = {"row", of = "terrain", required = true, doc = "And under one that runs north or south"},
    reach = {"int", min = 1, max = 200, default = 40, doc = "Of a beam, in tiles"},
    bends = {"int", min = 0, max = 9, default = 3, doc = "The mirrors on each beam"},
    bend_after = {"roll", default = "1d6+3", doc = "The tiles between them"},
    flare = {"row", of = "telegraphs", required = true},
    flare_metres = {"int", min = 5, max = 200, default = 60, doc = "The beams this near to a hero flare"},
    warns = {"row", of = "messages", required = true},
  },

  begin = function(beat, keys)
    Light[beat.map] = {mechanism = beat.mechanism}
    for _, site in ipairs(beat.mechanism:sites()) do raise_lens(beat.map, site.at, keys) end
    lay_beams(beat.map, keys)
  end,

  fire = function(beat, keys)
    local radius, tiles, is_taken = mechanics.tiles(keys.flare_metres), {}, {}
    for _, hero in ipairs(beat.heroes) do
      for _, at in ipairs(hero.at:disc(radius)) do
        local terrain = beat.map:terrain(at)
        if terrain and terrain.sunlit and not is_taken[at] then tiles[#tiles + 1], is_taken[at] = at, true end
      end
    end
    if #tiles == 0 then return end
    mechanics.warn{telegraph = keys.flare, map = beat.map, from = tiles[1], at = tiles[1], tiles = tiles}
    for _, hero in ipairs(beat.heroes) do hero:tell(keys.warns) end
  end,
})

spn.verb("turn_mirror", {
  doc = "Turns the mirror that it is aimed at, and the sunbeams with it",
  run = function(cast)
    local turned = cast.map:terrain(cast.at).turns_to
    if not turned then return end
    cast.map:set_terrain(cast.at, turned)
    local light = Light[cast.map]
    if light then lay_beams(cast.map, light.mechanism.kind.runs.keys) end
  end,
})
