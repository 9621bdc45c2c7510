#include <thread>

#include "installation.hpp"

namespace spn::host_test::worlds {

using Worlds = Installation;

template <int32_t Priority>
struct Drawer : Rules {
  explicit Drawer(const Context& context) : Rules(context) { on<&Drawer::draw>("draw", Priority); }
  void draw(const OnEntityCreated& created) { Dice(*this, created).below(1'000'000); }
};

using Draws = std::vector<std::pair<std::string, int32_t>>;

Draws draws_of_a_spawn(const Context& tool) {
  Draws draws;
  const World world(tool, 7);
  world.observe({.self = &draws, .drawn = [](void* self, const spn_draw* draw) {
                   EXPECT_STREQ(draw->event, SPN_ON_ENTITY_CREATED);
                   EXPECT_STREQ(draw->handler, "draw");
                   static_cast<Draws*>(self)->emplace_back(draw->plugin, draw->value);
                 }});
  Rules(world.inspect()).spawn(no_row);
  return draws;
}

TEST_F(Worlds, PriorityThenIdDecidesWhoGetsWhichDrawOfASpawn) {
  install<Drawer<300>>("ant", SPN_ROLE_RULES, "bee");
  install<Drawer<300>>("bee");
  spn_plugin& cat = install<Drawer<400>>("cat");
  const Draws before = draws_of_a_spawn(load());
  ASSERT_EQ(before.size(), 3);
  const auto [first, second, third] =
      std::array{before[0].second, before[1].second, before[2].second};
  EXPECT_TRUE(first != second && second != third && first != third);
  EXPECT_EQ(before, (Draws{{"ant", first}, {"bee", second}, {"cat", third}}));
  cat = plugin<Drawer<200>>({"cat", "1.0.0"});
  EXPECT_EQ(draws_of_a_spawn(load()), (Draws{{"cat", first}, {"ant", second}, {"bee", third}}));
}

TEST_F(Worlds, TheOrderOfDiscoveryChangesNothing) {
  options.plugin_dirs = {root / "a", root / "b", root / "c"};
  install(plugin<Drawer<300>>({"cat", "1.0.0"}), "a");
  install(plugin<Drawer<300>>({"ant", "1.0.0"}), "b");
  install(plugin<Drawer<300>>({"bee", "1.0.0"}), "c");
  const Draws draws = draws_of_a_spawn(load());
  while (std::next_permutation(options.plugin_dirs.begin(), options.plugin_dirs.end())) {
    EXPECT_EQ(draws_of_a_spawn(load()), draws);
    EXPECT_THAT(load_order(), ElementsAre("ant", "bee", "cat"));
  }
}

struct OnKnock {
  static constexpr auto type_name = "OnKnock";
  int32_t heard;
  bool refuse, echo;
};

struct Door : Rules {
  explicit Door(const Context& context) : Rules(context), knock(context), dice(context, "door") {
    on<&Door::hear>("hear");
    on<&Door::guard>("guard", SPN_PRIORITY_VETO);
    on<&Door::obey>("obey");
  }
  static void declare(Declarations& declare) {
    declare.vetoable_event<OnKnock>("");
    declare.table("actions", "");
    declare.service(spn_window{.view = slot<&Door::peep>});
  }
  Verdict guard(const OnKnock& knocked) { return knocked.refuse ? SPN_VETO : SPN_CARRY_ON; }
  void hear(OnKnock& knocked) {
    ++knocked.heard;
    if (knocked.echo) knock.emit(knocked);
  }
  void obey(OnCommand& order) {
    order.accepted = order.command.slot != 0;
    if (order.command.target.x != 0) dice.below(6);
  }
  const spn_view* peep(int32_t /*seat*/, uint32_t /*parts*/) {
    dice.below(6);
    return nullptr;
  }
  Event<OnKnock> knock;
  Dice dice;
};

class Events : public Installation {
 protected:
  Context open() {
    install<Door>("door");
    write("share/spinneret-data/door.json", R"({"actions": {"push": {}}})");
    return load();
  }

  Context tool = open();
  World world{tool, 1};
  Row push = tool.row("actions", "push");
};

TEST_F(Events, AVetoEndsTheDispatch) {
  const Event<OnKnock> knock(world.inspect());
  OnKnock knocked{};
  EXPECT_TRUE(knock.propose(knocked));
  knocked.refuse = true;
  EXPECT_FALSE(knock.propose(knocked));
  EXPECT_EQ(knocked.heard, 1);
}

struct Awake {
  static constexpr auto type_name = "awake";
  static void describe(Fields<Awake>& /*field*/) {}
};

// Its first and last handlers always write their digits. The one between does so while it is awake.
struct Sleeper : Rules {
  explicit Sleeper(const Context& context) : Rules(context), awake(context) {
    on<&Sleeper::write<3>>("last", 3);
    on_while<&Sleeper::write<2>>(awake, "between", 2);
    on<&Sleeper::write<1>>("first", 1);
  }
  static void declare(Declarations& declare) {
    declare.event<OnKnock>("");
    declare.component<Awake>();
  }
  template <int32_t Digit>
  void write(OnKnock& knock) const {
    knock.heard = knock.heard * 10 + Digit;
    if (knock.echo) awake.add(the_world);
  }
  Components<Awake> awake;
};

// It links another row, and has fewer handlers, in every other world.
struct Fickle : Rules {
  static inline bool odd = false;

  explicit Fickle(const Context& context) : Rules(context) {
    odd = !odd;
    EXPECT_EQ(id_of(row("moods", odd ? "glad" : "sad")), odd ? "fickle:glad" : "fickle:sad");
    on<&Fickle::write>("always");
    if (odd) on<&Fickle::write>("sometimes");
  }
  static void declare(Declarations& declare) {
    declare.event<OnKnock>("");
    declare.table("moods", "");
  }
  void write(OnKnock& knock) const { ++knock.heard; }
};

TEST_F(Worlds, AWorldHasItsOwnLinksAndHandlersWhateverEarlierWorldsHad) {
  install<Fickle>("fickle");
  write("share/spinneret-data/fickle.json", R"({"moods": {"glad": {}, "sad": {}}})");
  const Context tool = load();
  for (int round = 0; round < 4; ++round) {
    const World world(tool, 1);
    OnKnock knock{};
    Event<OnKnock>(world.inspect()).propose(knock);
    EXPECT_EQ(knock.heard, Fickle::odd ? 2 : 1);
  }
}

TEST_F(Worlds, AGatedHandlerKeepsItsPlaceAndRunsIfItsComponentIsThereAsTheEventIsEmitted) {
  install<Sleeper>("sleeper");
  const Context tool = load();
  const auto digits = [](const World& world, bool wakes = false) {
    OnKnock knock{.echo = wakes};
    Event<OnKnock>(world.inspect()).propose(knock);
    return knock.heard;
  };
  const World world(tool, 1);
  for (int round = 0; round < 2; ++round) {
    EXPECT_EQ(digits(world, true), 13);
    EXPECT_EQ(digits(world), 123);
    EXPECT_EQ(digits(World(tool, world.snapshot())), 123);
    Components<Awake>(world.inspect()).remove(the_world);
    EXPECT_EQ(digits(world), 13);
  }
}

TEST_F(Events, OneThatTriggersItselfIsStoppedAndNamed) {
  Event<OnKnock>(world.inspect()).emit({.echo = true});
  EXPECT_THAT(world.status().reason, says("door", "200 deep", R"("hear")", "OnKnock"));
  EXPECT_TRUE(world.snapshot().empty());
  EXPECT_EQ(world.submit(0, {.action = push, .slot = 1}).reception, SPN_FAILED);
}

TEST_F(Events, OnlyAWellFormedCommandIsHeardAndOnlyAnAcceptedOneCounts) {
  const std::string speech(256, 'a');
  for (const Command& command : {Command{.action = push},
                                 {.action = static_cast<Row>(99), .slot = 1},
                                 {.action = push, .slot = 1, .text = "\xC0\x80"},
                                 {.action = push, .slot = 1, .text = speech.c_str()}}) {
    EXPECT_EQ(world.submit(0, command).reception, SPN_REFUSED);
  }
  EXPECT_EQ(world.submit(0, {.action = push, .slot = 1}).reception, SPN_ACCEPTED);
  EXPECT_EQ(world.status().commands, 1);
}

TEST_F(Events, ADrawForARefusedCommandFailsTheWorld) {
  EXPECT_EQ(world.submit(0, {.action = push, .target = {1, 0}}).reception, SPN_FAILED);
  EXPECT_THAT(world.status().reason, says("door", "obey", "refused"));
}

TEST_F(Events, ADrawWhileASeatLooksFailsTheWorld) {
  const Seat seat(tool);
  seat.sit(world);
  Seated(seat.context()).try_view(0);
  EXPECT_THAT(world.status().reason, says("door", "looking"));
}

std::vector<int32_t> hand(const Dice& dice) {
  std::vector<int32_t> values(4);
  for (int32_t& value : values) value = dice.below(1'000'000);
  return values;
}

TEST_F(Worlds, AStreamIsTheSameOnEveryMachine) {
  EXPECT_THAT(hand(Dice(World(load(), 1).inspect(), "a")),
              ElementsAre(494924, 376655, 396508, 732732));
}

TEST_F(Worlds, KeyedDiceOweNothingToPlayAndCostItNothing) {
  const Context tool = load();
  const World busy(tool, 3);
  const World idle(tool, 3);
  const Dice busy_dice(busy.inspect(), "a");
  const Dice idle_dice(idle.inspect(), "a");
  const auto opening = hand(busy_dice);
  hand(Dice(idle.inspect(), "other"));
  {
    const KeyedDice one(busy.inspect(), "cellar");
    const KeyedDice two(idle.inspect(), "cellar");
    const auto keyed = hand(busy_dice);
    EXPECT_EQ(keyed, hand(idle_dice));
    EXPECT_NE(keyed, opening);
  }
  EXPECT_EQ(hand(idle_dice), opening);
  EXPECT_EQ(hand(idle_dice), hand(busy_dice));
}

TEST_F(Worlds, DrawsAreEvenAndRollsAreLimited) {
  const World world(load(), 1);
  const Dice dice(world.inspect(), "a");
  std::array<int, 6> counts{};
  for (int i = 0; i < 6000; ++i) ++counts.at(static_cast<size_t>(dice.roll({1, 6, -1})));
  for (const int count : counts) EXPECT_NEAR(count, 1000, 100);
  EXPECT_EQ(dice.roll({1000, INT32_MAX, INT32_MAX}), INT32_MAX);
  dice.roll({1'000'000, 6, 0});
  EXPECT_THAT(world.status().reason, says("1000000 dice"));
}

struct Bag {
  static constexpr auto type_name = "bag";
  static void describe(Fields<Bag>& field) { field(&Bag::things, "things"); }
  List<int32_t> things;
};

struct Bags {
  static void declare(Declarations& declare) { declare.component<Bag>(); }
};

TEST_F(Worlds, AddressesOutliveTheirOwnersAndIdsAreNotReused) {
  install<Bags>("bags");
  const World world(load(), 1);
  const Rules rules(world.inspect());
  const Components<Bag> bags(rules);
  const Entity first = rules.spawn(no_row);
  Bag& bag = bags.add(first);
  const int32_t& thing = rules.push(bag.things, 7);
  rules.resize(bag.things, 1000);
  rules.destroy(first);
  const Entity second = rules.spawn(no_row);
  bags.add(second);
  EXPECT_GT(second, first);
  EXPECT_FALSE(rules.exists(first) || bags.has(first));
  EXPECT_EQ(thing, 7);
  EXPECT_EQ(bag.things.size, 1000);
  rules.resize(bag.things, 1U << 30);
  EXPECT_THAT(world.status().reason, says("64 MiB"));
}

TEST_F(Worlds, IterationIsByEntityWhileComponentsComeAndGo) {
  install<Bags>("bags");
  const World world(load(), 1);
  const Rules rules(world.inspect());
  const Components<Bag> bags(rules);
  for (int i = 0; i < 200; ++i) rules.spawn(no_row);
  for (const int entity : {190, 64, 63, 2}) bags.add(static_cast<Entity>(entity));
  std::vector<int> seen;
  for (const Entity entity : bags) {
    seen.push_back(entity);
    bags.remove(entity);
    if (entity == 64) bags.add(static_cast<Entity>(128));
  }
  EXPECT_THAT(seen, ElementsAre(2, 63, 64, 128, 190));
}

TEST_F(Worlds, ThreadsShareACatalogueAndNothingElse) {
  install<Drawer<300>>("ant");
  const Context tool = load();
  const auto play = [&](uint64_t& hash) {
    const World world(tool, 9);
    for (int i = 0; i < 300; ++i) Rules(world.inspect()).spawn(no_row);
    hash = World(tool, world.snapshot()).hash();
  };
  std::array<uint64_t, 3> hashes{};
  {
    const std::jthread one(play, std::ref(hashes[0]));
    const std::jthread two(play, std::ref(hashes[1]));
  }
  play(hashes[2]);
  EXPECT_THAT(hashes, testing::Each(hashes[2]));
}

}  // namespace spn::host_test::worlds
