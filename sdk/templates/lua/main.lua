-- Whoever strikes a monster with "spines" in melee is pricked. See lua.md in the manual.
local combat = spn.service("combat/1")

-- A new key for monsters, which content.json gives to the thornback.
spn.facet("spiny", "monsters", {spines = {"roll", doc = "Damage to whoever strikes it in melee"}})

spn.on("OnHit", function(hit)
  local spines = hit.victim.kind.spines
  if not spines or not hit.melee then return end
  combat.harm{victim = hit.attacker, amount = spn.roll(spines), source = {actor = hit.victim}, message = "pricked"}
end)
