-- What a mirror does to light.
local mirrors = {}

spn.facet("optics", "terrain", {
  slant = {"choice", of = "none,rising,falling", doc = "It is a mirror that leans as / does, or as \\"},
  turns_to = {"row", of = "terrain", doc = "What a mirror becomes when it is turned"},
  sunlit = {"bool", doc = "It is part of a sunbeam"},
})

---The way that light goes on from a terrain, if that is a mirror.
---@param terrain spn.Row?
---@param step spn.Point The way that it came
---@return spn.Point?
function mirrors.reflect(terrain, step)
  local slant = terrain and terrain.slant
  if slant == "rising" then return spn.point(-step.y, -step.x) end
  if slant == "falling" then return spn.point(step.y, step.x) end
end

---@param creature spn.Entity
---@return boolean
function mirrors.is_in_the_light(creature)
  return creature.at ~= nil and creature.map:terrain(creature.at).sunlit == true
end

return mirrors
