#include "installation.hpp"

namespace spn::host_test::roles {

using Roles = Installation;

struct Oracle {
  static constexpr auto type_name = "oracle/1";
  int32_t (*answer)(void* self);
};

struct Asker : Service<Oracle> {
  using Service::Service;
  int32_t answer() const { return call<&Oracle::answer>(); }
};

struct Original : Context {
  explicit Original(const Context& context) : Context(context) {}
  static void declare(Declarations& declare) { declare.service(Oracle{slot<&Original::answer>}); }
  int32_t answer() const { return 40; }
};

struct Replacer : Context {
  explicit Replacer(const Context& context) : Context(context), replaced(context, optional) {}
  static void declare(Declarations& declare) {
    declare.service(Oracle{slot<&Replacer::answer>}, SPN_REPLACES);
  }
  int32_t answer() const { return 2 + (replaced ? replaced.answer() : 0); }
  Asker replaced;
};

struct Purse {
  static constexpr auto type_name = "purse";
  static void describe(Fields<Purse>& field) { field(&Purse::coins, "coins"); }
  int32_t coins;
};

struct Banker {
  static void declare(Declarations& declare) { declare.component<Purse>(); }
};

// Each of these goes on to use what it was refused, as a careless plugin would.
struct WantsState : Context {
  explicit WantsState(const Context& context) : Context(context) {
    EXPECT_EQ(Components<Purse>(context).find(the_world), nullptr);
    EXPECT_EQ(Rules(context).spawn(no_row), nobody);
  }
};

struct WantsDice : Context {
  explicit WantsDice(const Context& context) : Context(context) {
    EXPECT_EQ(Dice(context, "luck").below(1000), 0);
  }
};

struct Submits : Context {
  explicit Submits(const Context& context) : Context(context) {
    EXPECT_EQ(Seated(context).submit({}).reception, SPN_FAILED);
  }
};

TEST_F(Roles, ACosmeticPluginIsRefusedState) {
  install<Banker>("bank");
  install<WantsState>("glitter", SPN_ROLE_COSMETIC);
  EXPECT_THAT(load_error(), says("glitter: a cosmetic plugin may not", "purse"));
}

TEST_F(Roles, ACosmeticPluginMayNotDeclareState) {
  install<Banker>("glitter", SPN_ROLE_COSMETIC);
  EXPECT_THAT(load_error(), says("glitter: a cosmetic plugin may not", "purse"));
}

TEST_F(Roles, ACosmeticPluginIsRefusedRulesDice) {
  install<WantsDice>("glitter", SPN_ROLE_COSMETIC);
  EXPECT_THAT(load_error(), says("glitter: a cosmetic plugin may not", "dice"));
}

TEST_F(Roles, ACosmeticPluginMayNotSubmit) {
  install<Submits>("glitter", SPN_ROLE_COSMETIC);
  EXPECT_THAT(load_error(), says("glitter: a cosmetic plugin may not submit"));
}

TEST_F(Roles, AServiceIsForItsOwnRoleAndACosmeticOneForTheFrontToo) {
  spn_plugin& provider = install<Original>("provider");
  spn_plugin& user = install<Asker>("user");
  const std::array all{SPN_ROLE_RULES, SPN_ROLE_COSMETIC, SPN_ROLE_FRONT, SPN_ROLE_TOOL};
  for (const spn_role provided : all) {
    for (const spn_role used : all) {
      provider.role = provided;
      user.role = used;
      const bool allowed =
          provided == used || (provided == SPN_ROLE_COSMETIC && used == SPN_ROLE_FRONT);
      EXPECT_THAT(load_error(), says(allowed ? "it loaded" : "may not link")) << provided << used;
    }
  }
}

TEST_F(Roles, AReplacerTakesOverAndCanPassCallsOn) {
  install<Original>("original");
  install<Replacer>("better");
  EXPECT_EQ(Asker(World(load(), 1).inspect()).answer(), 42);
  options.disable = {"original"};
  EXPECT_EQ(Asker(World(load(), 1).inspect()).answer(), 2);
}

TEST_F(Roles, ReplacersChainWhereverTheProviderLoads) {
  install<Replacer>("early");
  install<Original>("original");
  install<Replacer>("two");
  install<Replacer>("zenith");
  EXPECT_EQ(Asker(World(load(), 1).inspect()).answer(), 46);
}

TEST_F(Roles, RivalsAreBothNamed) {
  install<Original>("original");
  install<Original>("copycat");
  EXPECT_THAT(load_error(), says("both copycat and original provide", "oracle/1"));
}

TEST_F(Roles, ACosmeticPluginMayNotReplaceARulesService) {
  install<Original>("original");
  install<Replacer>("glitter", SPN_ROLE_COSMETIC);
  EXPECT_THAT(load_error(), says("glitter", "original", "two roles"));
}

struct Flourish {
  static constexpr auto type_name = "flourish";
  void (*show)(void* self, const void* parameters);
};

struct Stage {
  static void declare(Declarations& declare) { declare.family<Flourish>(nullptr); }
};

int fireworks_set_up = 0;

struct Fireworks : Context {
  struct Plain {};
  explicit Fireworks(const Context& context) : Context(context) { ++fireworks_set_up; }
  static void declare(Declarations& declare) { declare.add_case<Plain>("fireworks", Flourish{}); }
};

TEST_F(Roles, ASeatSetsUpTheCosmeticCasesOfAFrontFamilyOnceItIsLinked) {
  spn_plugin& stage = install<Stage>("stage", SPN_ROLE_FRONT);
  install<Fireworks>("show", SPN_ROLE_COSMETIC);
  {
    const Seat seat(load());
    fireworks_set_up = 0;
    EXPECT_EQ(Family<Flourish>(seat.context()).size(), 1);
    EXPECT_EQ(Family<Flourish>(seat.context()).size(), 1);
    EXPECT_EQ(fireworks_set_up, 1);
  }
  stage.role = SPN_ROLE_RULES;
  EXPECT_THAT(load_error(), says("show", "may not add", "flourish"));
}

struct Understudy : Context {
  explicit Understudy(const Context& context) : Context(context) {}
  static void declare(Declarations& declare) {
    declare.service(Oracle{slot<&Understudy::answer>}, SPN_STANDS_BY);
  }
  int32_t answer() const { return 7; }
};

TEST_F(Roles, AServiceThatStandsByIsUsedOnlyWhereItIsCalledIn) {
  install<Original>("star", SPN_ROLE_FRONT);
  install<Understudy>("understudy", SPN_ROLE_FRONT);
  const Context tool = load();
  const Seat usual(tool);
  const Seat other(tool);
  other.stand_in("understudy");
  EXPECT_EQ(Asker(usual.context()).answer(), 40);
  EXPECT_EQ(Asker(other.context()).answer(), 7);
}

TEST_F(Roles, ASeatsDiceLeaveTheWorldAloneAndTheSeatOutlivesIt) {
  const Context tool = load();
  const Seat seat(tool);
  const Seated seated(seat.context());
  {
    const World world(tool, 5);
    const Seat twin(tool);
    seat.sit(world);
    twin.sit(world);
    const uint64_t before = world.hash();
    EXPECT_EQ(seated.draw_below(1'000'000), Seated(twin.context()).draw_below(1'000'000));
    EXPECT_EQ(world.hash(), before);
  }
  EXPECT_EQ(seated.submit({}).reception, SPN_FAILED);
}

}  // namespace spn::host_test::roles
