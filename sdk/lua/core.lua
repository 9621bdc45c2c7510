-- The part of `spn` that is written in C++, for editors. `spinneret content --lua` adds the events,
-- services, components and keys of the packs that are loaded.

spn = {}

---Something in a world. Each of its components is a field too, which is nil if it lacks that one.
---@class spn.Entity
---@field kind spn.Row Nil for a map, or for the world
---@field exists boolean False once it has been destroyed
---@field at spn.Point Nil if it is on no map
---@field map spn.Entity The map that it is on. Likewise
spn.Entity = {}

---A row of content. Each of its keys in JSON is a field too.
---@class spn.Row
---@field id string "pack:name"
---@field table string
spn.Row = {}

---A tile, or a step between two. y grows downwards. Points compare by value, and will do as keys.
---@class spn.Point
---@field x integer
---@field y integer
---@operator add(spn.Point): spn.Point
---@operator sub(spn.Point): spn.Point
---@operator mul(integer): spn.Point
---@operator unm: spn.Point
spn.Point = {}

---One stream of chance.
---@class spn.Dice
spn.Dice = {}

---@alias spn.RowOrId spn.Row|string
---@alias spn.Roll string|integer Such as "2d4+1", or 3
---@alias spn.Case {name: string, keys: any}|string|table An effect, for instance: "cure", or {"heal", percent = 50}
---@alias spn.Cases spn.Case|spn.Case[]
---@alias spn.FieldType "int"|"bool"|"choice"|"flags"|"point"|"roll"|"text"|"entity"|"row"|"record"|"pairs"|"effects"|"case"
---@alias spn.Fields table<string, spn.FieldType|spn.Field>

---@class spn.Field
---@field [1] spn.FieldType
---@field min? integer
---@field max? integer
---@field default? any
---@field of? string A row's tables, the names of a choice or of flags, or a case's family
---@field list? boolean
---@field required? boolean JSON must give it
---@field amendable? boolean A handler may change this field of an event
---@field fields? spn.Fields A record's
---@field key? spn.FieldType|spn.Field Of pairs
---@field value? spn.FieldType|spn.Field Likewise
---@field doc? string
---@field was? string Its name in older saves

---@class spn.Filter
---@field kind? spn.RowOrId|spn.RowOrId[] Only calls about an entity of this kind
---@field with? table Only calls about an entity that has this component
---@field about? string Which entity, such as "harm.source.actor", if not the first

---@class spn.HandlerOptions: spn.Filter
---@field priority? integer|"veto"|"prepare"|"amend"|"react"|"observe" Lowest first. It is "react", 400, unless given
---@field name? string For traces and errors
---@field optional? boolean The event may be of a pack that is not loaded

---What a handler returns to forbid its event.
---@type "veto"
spn.veto = "veto"

---The id of the script's pack.
---@type string
spn.id = nil

---The entity that carries the components of the whole run.
---@type spn.Entity
spn.world = nil

---Declares a table of rows. Start its name with your pack's id.
---@param name string
---@param doc? string
function spn.table(name, doc) end

---Adds keys to the rows of some tables. With only a name, it finds any pack's facet.
---@param name string
---@param tables? string Comma-separated
---@param fields? spn.Fields
---@param options? {always: boolean?, doc: string?} With `always`, even rows that give no key have the defaults
---@return table<spn.RowOrId, any> # The facet of each row that has it
function spn.facet(name, tables, fields, options) end

---Declares state, which the game saves. With only a name, it finds any pack's component.
---@param name string
---@param fields? spn.Fields
---@param options? {tables: string?, doc: string?, was: string?} Rows of `tables` may give one to what is made of them
---@return table<spn.Entity, any> # The component of each entity that has it
function spn.component(name, fields, options) end

---Declares an event. Start its name with your pack's id.
---@param name string
---@param fields spn.Fields
---@param options? {vetoable: boolean?, doc: string?}
---@return fun(payload: table): boolean, any # Emits it. Gives false if it is vetoed, and then the payload as amended
function spn.event(name, fields, options) end

---Adds a case to any family. It has a function for each of the family's, and `keys` and `doc`.
---@param family string
---@param name string
---@param parts table
function spn.case(family, name, parts) end

---Takes calls to a service. From now on `spn.service` gives this script the one that it has wrapped.
---@param service string
---@param filter spn.Filter
---@param functions table<string, function>
---@overload fun(service: string, functions: table<string, function>)
function spn.wrap(service, filter, functions) end

---A stream of its own, so that its draws shift no other's.
---@param name string
---@return spn.Dice
function spn.dice(name) end

---Whether a tile is on this map.
---@param at spn.Point
---@return boolean
function spn.Entity:contains(at) end

---Whether a tile of this map has any of the flags. Beyond the map is more of its rim.
---@param at spn.Point
---@param ... spn.TileFlag
---@return boolean
function spn.Entity:tile_is(at, ...) end

---The terrain of a tile of this map; nil beyond it.
---@param at spn.Point
---@return spn.Row?
function spn.Entity:terrain(at) end

---From 0 to `bound` - 1.
---@param bound integer
---@return integer
function spn.Dice:below(bound) end

---@param roll spn.Roll
---@return integer
function spn.Dice:roll(roll) end

---@param id spn.RowOrId
---@param tables? string Comma-separated
---@return spn.Row
function spn.row(id, tables) end

---Every row of a table.
---@param table string
---@return spn.Row[]
function spn.rows(table) end

---@param x integer
---@param y integer
---@return spn.Point
function spn.point(x, y) end

---As `type`, but it knows "integer", "float", "entity", "row", "point", "record", "list" and "flags".
---@param value any
---@return string
function spn.type(value) end

---Writes a line to the game's log file.
---@param line string
function spn.log(line) end

---@return integer
function spn.turn() end

---Makes an entity that is on no map.
---@param kind? spn.RowOrId
---@param depth? integer How deep in the game it is made
---@return spn.Entity
function spn.spawn(kind, depth) end

---@param entity spn.Entity
function spn.destroy(entity) end

---Whether the run is in wizard mode.
---@return boolean
function spn.is_wizard() end

---Makes a function of a text, in wizard mode only.
---@param text string
---@param globals table
---@return function
function spn.compile(text, globals) end
