// A co-op client can send any command and ask anything, at any time, alive or dead.
#include <gtest/gtest.h>

#include <random>
#include <spinneret/items.hpp>
#include <spinneret/outline.hpp>

#include "support/arena.hpp"

namespace spn::test::commands {

class Meddler {
 public:
  static constexpr int32_t seats = 3;

  Meddler(const char* stage, uint32_t seed) : arena_({.seed = seed}), dice_(seed) {
    for (const Declaration& table : Outline(arena_.tool).all(SPN_DECLARED_TABLE)) {
      for (const Row row : arena_.rows(table.name)) rows_.push_back(row);
    }
    EXPECT_EQ(arena_.act("journey:practise", {.choice = arena_.id("stages", stage)}), "");
    join();
  }

  // The party grows as it goes, and one of it falls.
  void play(int32_t steps) {
    for (int32_t step = 1; step <= steps && arena_.turns.due(); ++step) {
      const int32_t seat = below(3) > 0 ? arena_.heroes[arena_.turns.due()].seat : below(seats);
      const Command command = invent(arena_.view(seat));
      SCOPED_TRACE(testing::Message() << "step " << step << ": " << arena_.id_of(command.action)
                                      << " with " << arena_.id_of(command.choice));
      ASSERT_NO_THROW(try_out(seat, command)) << arena_.world.status().reason;
      if (step % watch == 0) {
        ASSERT_NO_FATAL_FAILURE(compare_with_twin());
      }
      if (step == steps / 4 || step == steps * 3 / 4) join();
      if (step == steps / 2) fell_the_first();
    }
  }

 private:
  static constexpr int32_t watch = 250;

  int32_t below(size_t bound) { return static_cast<int32_t>(dice_() % bound); }
  template <class Choices>
  auto pick(const Choices& choices) {
    return choices[static_cast<size_t>(below(choices.size()))];
  }
  int32_t odd_number() { return pick(std::array{INT32_MIN, -1, 0, 1, 27, 1000, INT32_MAX}); }

  // What is done to the world from outside is not done to its twin.
  void make_twin() { twin_ = std::make_unique<World>(arena_.tool, arena_.world.snapshot()); }

  void join() {
    const auto seat = static_cast<int32_t>(arena_.turns.heroes().size());
    if (seat < seats) arena_.act("journey:join", {.choice = pick(arena_.rows("classes"))}, seat);
    // So that it lives long enough to try things.
    const Entity hero = arena_.turns.heroes().back();
    arena_.stats.modify(hero, {arena_.id("stats", "max_health"), 1000});
    arena_.combat.heal(hero, 1000);
    for (int32_t count = 0; count < 8; ++count) {
      Items(arena_).issue(hero, pick(arena_.rows("items")), 1, 0);
    }
    arena_.turns.settle();
    make_twin();
  }

  void fell_the_first() {
    arena_.combat.kill({.victim = arena_.hero()});
    arena_.turns.settle();
    make_twin();
  }

  // One that makes sense, with some of its parts then made up.
  Command invent(const View& view) {
    Command command{.action = arena_.id("actions", "walking:walk")};
    command.target = view.at + pick(directions);
    if (view.offers.size > 0 && below(3) == 0) {
      const Offer offer = pick(span(view.offers));
      command = {offer.action, command.target, offer.slot, offer.choice};
    }
    if (below(2) == 0) command.action = below(8) > 0 ? pick(arena_.rows("actions")) : pick(rows_);
    if (below(4) == 0) command.choice = pick(rows_);
    if (below(40) == 0) (below(2) == 0 ? command.action : command.choice) = SPN_LAST_ROW;
    if (below(4) == 0) command.slot = below(2) == 0 ? odd_number() : below(20);
    if (below(4) == 0) command.target = view.at + Point{below(9) - 4, below(9) - 4};
    if (below(8) == 0) command.target = {below(200), below(60)};
    if (below(8) == 0) command.target = {odd_number(), odd_number()};
    if (below(8) == 0) command.text = pick(std::array{"", "\x1b[2J", "\xff", "{subject}"});
    return command;
  }

  // The twin is never looked at, and is given only what was accepted.
  void try_out(int32_t seat, const Command& command) {
    for (const spn_topic topic : {SPN_ASK_PREVIEW, SPN_ASK_ABOUT})
      arena_.seat(seat).ask(topic, command);
    if (below(8) == 0)
      arena_.seat(seat).ask(below(2) == 0 ? SPN_ASK_ROUTE : SPN_ASK_EXPLORE, command);
    if (!arena_.submit(command, seat).empty()) return;
    twin_->submit(seat, command);
    for (int32_t other = 0; other < seats; ++other) arena_.view(other);
  }

  void compare_with_twin() {
    ASSERT_EQ(arena_.world.hash(), twin_->hash());
    make_twin();
  }

  Arena arena_;
  std::unique_ptr<World> twin_;
  std::mt19937 dice_;
  std::vector<Row> rows_;
};

TEST(Commands, NoneFailsAWorldAndNoRefusalOrQuestionChangesOne) {
  for (const char* stage : {"floor_1", "floor_7", "hellmouth"}) Meddler(stage, 1).play(1000);
}

TEST(CommandsSoak, NoneFailsAWorldOnAnyStage) {
  const Context tool = game();
  for (uint32_t seed = 1; seed <= 10; ++seed) {
    for (const Row stage : tool.rows("stages")) {
      const std::string id(tool.id_of(stage));
      SCOPED_TRACE(id + ", seed " + std::to_string(seed));
      Meddler(id.c_str(), seed).play(2000);
    }
  }
}

}  // namespace spn::test::commands
