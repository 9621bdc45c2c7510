-- What the wizard types is the text of a command, so it is recorded and replays like any other.

---@param text string
---@param hero spn.Entity
---@return any ...
local function evaluate(text, hero)
  local globals = setmetatable({hero = hero, map = hero.map, at = hero.at}, {__index = _G})
  local is_expression, run = pcall(spn.compile, "return " .. text, globals)
  if not is_expression then run = spn.compile(text, globals) end
  return run()
end

spn.action("run_lua", {
  refuse = function() return not spn.is_wizard() and "wizard:not_a_wizard" or nil end,
  perform = function(hero, command)
    print("> " .. command.text)
    local results = table.pack(pcall(evaluate, command.text, hero))
    if results.n > 1 then print(table.unpack(results, 2, results.n)) end
    return 0
  end,
})
