-- What a cosmetic script starts with.

---@class spn.FlourishParts
---@field keys? spn.Fields
---@field doc? string
---@field stage fun(beat: spn.CueBeat, keys: any)

---Adds a flourish, which a row of table "flourishes" asks for with `"show": {"do": NAME}`.
---@param name string
---@param parts spn.FlourishParts
function spn.flourish(name, parts) spn.case("flourish", name, parts) end

---Stages other flourishes: `spn.show(beat, {"burst", mote = "spark"}, {start = beat.start + 90})`.
---@param beat spn.CueBeat
---@param flourishes spn.Cases
---@param changes? {at: spn.Point?, start: integer?, accent: spn.Colour?}
function spn.show(beat, flourishes, changes) beat.timeline.show(spn.copy(beat, changes), flourishes) end
