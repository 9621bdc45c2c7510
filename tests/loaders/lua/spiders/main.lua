-- The plugin `spiders`, in Lua. It hangs the sites that ask for it with webs, or with any other object.
local grid = spn.service("grid/1")
local dice = spn.dice("nests")

spn.facet("nest", "sites", {
  strewn = {"pairs", key = {"row", of = "objects"}, value = {"int", min = 0, max = 100},
            doc = "Objects, and the percent of its bare tiles that each covers"},
})

-- After stocking, so that the spoils do not lie under a web.
spn.on("OnMapMade", {name = "furnish nests", priority = 410}, function(made)
  for _, site in ipairs(made.map:sites()) do
    for object, percent in pairs(site.kind.strewn or {}) do
      for _, tile in ipairs(site.site.tiles) do
        local is_taken = made.map:tile_is(tile, "solid", "barrier", "hazard", "fixture", "occupied", "things")
        if not is_taken and dice:chance(percent) then
          grid.move{entity = spn.spawn(object, made.depth), map = made.map, to = tile}
        end
      end
    end
  end
end)
