#include <gmock/gmock.h>

#include <spinneret/ground.hpp>
#include <spinneret/playtest.hpp>
#include <spinneret/remarks.hpp>
#include <spinneret/rewards.hpp>
#include <spinneret/routes.hpp>

#include "plugins/call_log.hpp"
#include "support/arena.hpp"
#include "support/game.hpp"
#include "support/program.hpp"

namespace spn::test::contracts {

using wrap_all::CallLog;

class Calls {
 public:
  Calls(const Context& context, const char* log)
      : binding_(*context.host().service(context.raw(), log, sizeof(CallLog), SPN_REQUIRED)) {}

  int64_t to(const std::string& slot) const { return log().calls(binding_.self, slot.c_str()); }
  int64_t total(const char* slot, const char* field) const {
    return log().total(binding_.self, slot, field);
  }
  int64_t outside(const char* event, const char* service) const {
    return log().emitted_outside(binding_.self, event, service);
  }

 private:
  const CallLog& log() const { return *static_cast<const CallLog*>(binding_.functions); }

  const spn_binding& binding_;
};

// The browser's display only stands by, so at these seats its own service has nothing to wrap.
Packs wrappers() {
  return {.disable = {"web_display"}, .plugin_dirs = {STRANGERS_DIR "/wrappers"}};
}

// The explorer's run, to its end.
struct WholeRun {
  explicit WholeRun(const Packs& packs) : tool(game(packs)) {
    playtest.seat().link<Runs>().begin({.name = "Bot"});
    const auto bot = playtest.seat().link<Bot>();
    playtest.run([&] {
      do {
        ++plays;
      } while (playtest.play(bot, SPN_BOT_EXPLORER));
    });
  }

  int64_t plays = 0;
  Tool tool;
  Playtest playtest{tool, World(tool, 1)};
};

TEST(Replacing, EveryCallOfAWholeRunPassesThroughAWrapperOfEveryService) {
  const WholeRun wrapped(wrappers());
  const World& world = wrapped.playtest.world();
  const Context rules = world.inspect();
  const Calls calls(rules, "wrap_rules/1");
  EXPECT_EQ(world.hash(), WholeRun({}).playtest.world().hash()) << "passing on changes nothing";

  Seated(wrapped.playtest.seat().context()).view(SPN_VIEW_ALL);       // More than a bot asks for.
  FieldMap(rules).field_at(*Components<Map>(rules).begin(), {1, 1});  // Only tools ask this.
  Routes(rules).every_stage();                                        // Only a wizard asks this.
  Remarks(rules).say("Only scripts say this.");
  for (const spn_contract& contract : rules.host().contracts(rules.raw())) {
    if (contract.kind != SPN_CONTRACT_SERVICE || contract.role != SPN_ROLE_RULES) continue;
    if (contract.pack == std::string_view("wrap_rules")) continue;
    int64_t total = 0;
    for (const spn_slot& slot : contract.shape->slots)
      total += calls.to(std::string(contract.name) + " " + slot.name);
    EXPECT_GT(total, 0) << contract.name;
  }

  // Only a service's own work emits these, so one outside its wrapper means that it was bypassed.
  for (const auto& [event, service] :
       std::initializer_list<std::pair<const char*, const char*>>{{"OnHit", "combat/1"},
                                                                  {"OnHarm", "combat/1"},
                                                                  {"OnWounded", "combat/1"},
                                                                  {"OnDeath", "combat/1"},
                                                                  {"OnMoved", "grid/1"},
                                                                  {"OnArrived", "grid/1"},
                                                                  {"OnMapMade", "journey/1"},
                                                                  {"OnTurn", "turns/1"},
                                                                  {"OnSettled", "turns/1"},
                                                                  {"OnView", "window/1"}}) {
    EXPECT_EQ(calls.outside(event, service), 0) << event << " bypassed " << service;
  }
  EXPECT_EQ(calls.outside("OnEntered", "journey/1"), 1) << "only joining the party is no travel";

  // The providers' own actions and handlers call these.
  for (const char* slot : {"journey/1 travel", "prefabs/1 stencil", "regions/1 stake",
                           "regions/1 plots", "population/1 draw", "turns/1 refusal",
                           "turns/1 settle", "items/1 refit", "statuses/1 end", "views/1 noun"}) {
    EXPECT_GT(calls.to(slot), 0) << slot;
  }
  const Entity hero = Turns(rules).hero_at_seat(0);
  EXPECT_GE(calls.total("rewards/1 award", "gold"), Components<Progress>(rules)[hero].gold);
  EXPECT_GE(calls.to("rewards/1 award"), Components<Progress>(rules)[hero].kills);
  EXPECT_EQ(calls.to("turns/1 settle"), world.status().commands);

  const Context seat = wrapped.playtest.seat().context();
  EXPECT_EQ(Calls(seat, "wrap_front/1").to("runs/1 begin"), 1);
  EXPECT_EQ(Calls(seat, "wrap_front/1").to("bot/1 play"), wrapped.plays);
  EXPECT_NE(wrapped.playtest.seat().link<Runs>().report().outcome, SPN_PLAYING);
  EXPECT_GT(Calls(seat, "wrap_cosmetic/1").to("prose/1 say"), 0);
  world.check();
}

TEST(Replacing, AToolsServiceCanBeWrapped) {
  const Arena arena({.rows = {"###", "#@#", "###"}, .packs = wrappers()});
  EXPECT_EQ(Calls(arena.tool, "wrap_tool/1").to("sketches/1 lay_out"), 1);
}

TEST(Replacing, TwoStrangersWrappersOfCombatWorkTogether) {
  Layout layout{{"####", "#@.#", "####"}};
  layout.packs.plugin_dirs = {STRANGERS_DIR "/bell_tower", STRANGERS_DIR "/wishing_well"};
  const Arena arena(layout);
  arena.health[arena.hero()].points = 50;
  // The later pack is called first: it doubles the harm, and the earlier one adds 3.
  EXPECT_EQ(arena.combat.harm({.victim = arena.hero(), .amount = 5, .piercing = 100}), 13);
}

TEST(Replacing, AChainIsPrintedInTheOrderThatCallsTake) {
  const std::string option = "--plugin-dir=" STRANGERS_DIR;
  const Exit exit = Home().run(
      {option + "/wishing_well", option + "/bell_tower", "plugins", "--order", "combat/1"});
  EXPECT_THAT(exit.out, testing::MatchesRegex(
                            "wishing_well +replaces\nbell_tower +replaces\ncombat +provides\n"));
}

}  // namespace spn::test::contracts
