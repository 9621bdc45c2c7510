#include <spinneret/hooks.hpp>

#include "content/ground.hpp"

namespace spn::test::challenges_test {

TEST(Challenges, EachScenarioHolds) { ground::expect_scenarios_to_hold("challenges"); }

TEST(Challenges, AreTakenBeforeTheRunAndBindWhoeverJoinsLater) {
  const Context tool = game();
  const World world(tool, 1);
  const auto accept = [&](int32_t seat, Row choice) {
    const Reply reply =
        world.submit(seat, {.action = tool.row("actions", "challenges:accept"), .choice = choice});
    return std::string(tool.id_of(reply.refusal));
  };
  const Command join{.action = tool.row("actions", "journey:join")};
  const Row glass = tool.row("challenges", "glass");
  const Row gloom = tool.row("challenges", "gloom");

  EXPECT_EQ(accept(0, tool.row("monsters", "rat")), "challenges:no_such_challenge");
  for (const Row challenge : {glass, gloom, glass}) EXPECT_EQ(accept(0, challenge), "");
  ASSERT_EQ(world.submit(0, join).reception, SPN_ACCEPTED);
  EXPECT_EQ(accept(1, tool.row("challenges", "blunt")), "journey:under_way");

  const World loaded(tool, world.snapshot());
  ASSERT_EQ(loaded.submit(1, join).reception, SPN_ACCEPTED);
  const Rules rules(loaded.inspect());
  for (const int32_t seat : {0, 1}) {
    EXPECT_THAT(copy_of(Moments(rules).attached(Turns(rules).hero_at_seat(seat))),
                testing::ElementsAre(glass, gloom));
  }
}

}  // namespace spn::test::challenges_test
