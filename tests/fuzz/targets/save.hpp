#pragma once

#include "fuzz/tampering.hpp"
#include "fuzz/target.hpp"

namespace spn::fuzz {

// The input is the parts of a save. One that is accepted is played, shown and saved again.
class SaveTarget : public Target {
 public:
  // A practice run at each stage, the last first, caught early and then late.
  std::optional<std::string> seed(size_t index) override {
    const auto stages = tool.rows("stages");
    if (index >= stages.size() * 2) return std::nullopt;
    const auto classes = tool.rows("classes");
    const World world(tool, index);
    const Seat seat(tool);
    seat.sit(world);
    seat.link<Runs>().begin({.name = "Ann",
                             .hero_class = classes[index % classes.size()],
                             .start = stages[index % stages.size()]});
    let_a_bot_play(seat, SPN_BOT_EXPLORER, index < stages.size() ? 60 : 300);
    return joined(parts_of_save(world.snapshot()));
  }

  void run(std::string_view input) override {
    const World world(tool, sealed_save(split(input)));
    world.check();
    const World copy(tool, world.snapshot());
    require(copy.status().fault == SPN_NO_FAULT && copy.hash() == world.hash(),
            "a save that was accepted cannot be saved and loaded again");
    const Seat seat(tool);
    seat.sit(world);
    Runs(seat.context()).try_report();
    let_a_person_play(seat);
    let_a_bot_play(seat, SPN_BOT_EXPLORER, 20);
    let_a_bot_play(seat, SPN_BOT_RANDOM, 10);
    world.snapshot();
    world.check();
  }

  std::string mutated(std::string_view input, Random& random) override {
    const World world(tool, sealed_save(split(input)));
    if (world.status().fault != SPN_NO_FAULT || one_in(3, random))
      return mutated_parts(input, random);
    Tamperer tamperer(tool, world, random);
    for (size_t left = 1 + random() % 4; left > 0; --left) tamperer.change_something();
    const auto save = world.snapshot();
    return save.empty() ? mutated_parts(input, random) : joined(parts_of_save(save));
  }
};

}  // namespace spn::fuzz
