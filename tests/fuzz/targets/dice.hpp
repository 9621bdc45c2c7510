#pragma once

#include <spinneret/rules.hpp>

#include "fuzz/target.hpp"

namespace spn::fuzz {

// The input is the text of a roll. If it is read, it must roll what it says.
class DiceTarget : public Target {
 public:
  std::optional<std::string> seed(size_t index) override {
    constexpr std::array seeds{"2d4+1", "d6", "3", "-7", "1D3 - 2", "0d1", "1000d1000+1000000"};
    return index < seeds.size() ? std::optional(seeds[index]) : std::nullopt;
  }

  void run(std::string_view input) override {
    const Seat reader(tool);  // What is read goes with it.
    const std::string file = home.write("dice.json", written({{"roll", input}}));
    const Roll roll = Tool(reader.context()).read<Cup>(file).roll;
    const int32_t rolled = dice_.roll(roll);
    require(world_.status().fault == SPN_NO_FAULT, "dice that were read cannot be rolled");
    require(rolled >= lowest(roll) && rolled <= highest(roll), "a roll is out of its range");
  }

  std::string mutated(std::string_view input, Random& /*random*/) override {
    return mutated_bytes(std::string(input.substr(0, 100)));
  }

 private:
  struct Cup {
    Roll roll{};

    static constexpr auto type_name = "cup";
    static void describe(Fields<Cup>& field) { field(&Cup::roll, "roll"); }
  };

  World world_{tool, 1};
  Dice dice_{world_.inspect(), "fuzz"};
};

}  // namespace spn::fuzz
