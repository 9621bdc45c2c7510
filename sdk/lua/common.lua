-- What every script starts with: dice, points, and the rest of the standard library.

---@class spn.Dice
local Dice = spn.Dice
---@class spn.Point
local Point = spn.Point
---@class spn.Row
local Row = spn.Row
local point = spn.point

---A table with the keys of a record, a list or another table, and then those of `changes`. Unlike
---a record of the game's, it may be changed.
---@generic T
---@param original T
---@param changes? table
---@return T
function spn.copy(original, changes)
  local copy = {}
  for key, value in pairs(original) do copy[key] = value end
  for key, value in pairs(changes or {}) do copy[key] = value end
  return copy
end

---A value in words, with what it holds.
---@param value any
---@param depth? integer How many levels to show: 2, unless given
---@return string
function spn.describe(value, depth)
  depth = depth or 2
  local sort = spn.type(value)
  if sort == "string" then return '"' .. value .. '"' end
  if sort ~= "table" and sort ~= "record" and sort ~= "list" and sort ~= "flags" and sort ~= "component" then
    return tostring(value)
  end
  if depth == 0 then return "{...}" end
  local parts = {}
  for key, part in pairs(value) do
    if #parts == 24 then
      parts[#parts + 1] = "..."
      break
    end
    local label = key == #parts + 1 and "" or tostring(key) .. " = "
    parts[#parts + 1] = label .. spn.describe(part, depth - 1)
  end
  return "{" .. table.concat(parts, ", ") .. "}"
end

---Writes to the game's log file. In wizard mode, a rules script's lines are on the screen too.
---@param ... any
function print(...)
  local words = table.pack(...)
  for i = 1, words.n do
    if type(words[i]) ~= "string" then words[i] = spn.describe(words[i]) end
  end
  spn.log(table.concat(words, " "))
end

---A merge sort. Lua's own leaves equal items in an order that may depend on the clock.
---@generic T
---@param list T[]
---@param is_before? fun(a: T, b: T): boolean
function table.sort(list, is_before)
  is_before = is_before or function(a, b) return a < b end
  local size, from, to = #list, {}, {}
  for i = 1, size do
    -- A record in a list of the game's is only a window on its place there.
    local item = list[i]
    from[i] = spn.type(list) == "list" and spn.type(item) == "record" and spn.copy(item) or item
  end
  local width = 1
  while width < size do
    for first = 1, size, 2 * width do
      local middle, past = math.min(first + width, size + 1), math.min(first + 2 * width, size + 1)
      local left, right = first, middle
      for i = first, past - 1 do
        if left < middle and (right == past or not is_before(from[right], from[left])) then
          to[i], left = from[left], left + 1
        else
          to[i], right = from[right], right + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  for i = 1, size do list[i] = from[i] end
end

---@param least integer
---@param most integer
---@return integer
function Dice:between(least, most) return least + self:below(most - least + 1) end

---What is certain either way costs no draw.
---@param percent integer
---@return boolean
function Dice:chance(percent) return percent >= 100 or (percent > 0 and self:below(100) < percent) end

---One item of a list, or nil if it is empty.
---@generic T
---@param list T[]
---@return T
function Dice:pick(list) return list[1 + self:below(#list)] end

---@generic T
---@param list T[]
---@return T[] list The same one
function Dice:shuffle(list)
  for last = #list, 2, -1 do
    local other = 1 + self:below(last)
    list[last], list[other] = list[other], list[last]
  end
  return list
end

local dice = spn.dice("script")

---Rolls the script's own dice: `spn.roll("2d4+1")`.
---@param roll spn.Roll
---@return integer
function spn.roll(roll) return dice:roll(roll) end

---@param percent integer
---@return boolean
function spn.chance(percent) return dice:chance(percent) end

---One item of a list, or nil if it is empty.
---@generic T
---@param list T[]
---@return T
function spn.pick(list) return dice:pick(list) end

---@generic T
---@param list T[]
---@return T[] list The same one
function spn.shuffle(list) return dice:shuffle(list) end

---From 1 to `first`, or from `first` to `last`, on the script's own dice.
---@param first integer
---@param last? integer
---@return integer
function math.random(first, last) ---@diagnostic disable-line: redundant-parameter
  if not first then error("rules use integers: give math.random a range, or use spn.chance") end
  return last and dice:between(first, last) or dice:between(1, first)
end

---The eight steps, clockwise from north.
---@type spn.Point[]
spn.directions = {
  point(0, -1), point(1, -1), point(1, 0), point(1, 1), point(0, 1), point(-1, 1), point(-1, 0), point(-1, -1),
}

---What the game gives, and takes, for no place at all.
spn.nowhere = point(-1, -1)

---In steps.
---@param other spn.Point
---@return integer
function Point:distance(other) return math.max(math.abs(self.x - other.x), math.abs(self.y - other.y)) end

---Whether the other is in the disc round this one. A disc of radius 1 holds all 8 neighbours.
---@param other spn.Point
---@param radius integer
---@return boolean
function Point:within(other, radius)
  local across, down = self.x - other.x, self.y - other.y
  return across * across + down * down <= radius * (radius + 1)
end

---The one step that leads most nearly to the other.
---@param other spn.Point
---@return spn.Point
function Point:heading(other)
  local far = self:distance(other)
  ---@param offset integer
  ---@return integer
  local function part(offset) return 2 * offset > far and 1 or -2 * offset > far and -1 or 0 end
  return point(part(other.x - self.x), part(other.y - self.y))
end

---@return spn.Point[]
function Point:neighbours()
  local tiles = {}
  for i, step in ipairs(spn.directions) do tiles[i] = self + step end
  return tiles
end

---Every tile within the radius, row by row, whether or not it is on a map.
---@param radius integer
---@return spn.Point[]
function Point:disc(radius)
  local tiles = {}
  local x, y = self.x, self.y
  for down = -radius, radius do
    for across = -radius, radius do
      if across * across + down * down <= radius * (radius + 1) then tiles[#tiles + 1] = point(x + across, y + down) end
    end
  end
  return tiles
end

---Whether it is that row, which may be given by its id. `row == "rat"` is never true.
---@param other spn.RowOrId
---@return boolean
function Row:is(other)
  if type(other) ~= "string" then return self == other end
  local id = self.id
  return id == other or id:sub(-#other - 1) == ":" .. other
end
