#pragma once

#include "fuzz/target.hpp"

namespace spn::fuzz {

// The input is a scenario file. Now and then its pictures are taken too.
class ScenarioTarget : public Target {
 public:
  ScenarioTarget() {
    for (const char* folder : {"/tests/scenarios", "/data/demos", "/plugins/packs"}) {
      for (const std::string& file : json_files_in(SPINNERET_SOURCE_DIR + std::string(folder))) {
        if (parsed(test::read_file(file)).contains("steps")) files_.push_back(file);
      }
    }
  }

  std::optional<std::string> seed(size_t index) override {
    return index < files_.size() ? std::optional(test::read_file(files_[index])) : std::nullopt;
  }

  void run(std::string_view input) override {
    std::map<std::string, Parts> given{{"file", {home.write("scenario.json", shortened(input))}}};
    if (hash_of(input) % 16 == 0) given["shots"] = {home.path() + "/shots"};
    game.run("scenario", given);
  }

  std::string mutated(std::string_view input, Random& random) override {
    return mutated_json(input, words, random);
  }

 private:
  // A scenario may ask for 100,000 turns a step, and taking that long is no fault.
  static std::string shortened(std::string_view input) {
    constexpr int32_t longest = 60;
    Json script = parsed(input);
    if (!script.contains("steps")) return std::string(input);
    for (Json& step : script["steps"]) {
      for (const char* key : {"turns", "times"}) {
        if (step.contains(key) && step[key] > longest && step[key] <= 100'000) step[key] = longest;
      }
    }
    return script == parsed(input) ? std::string(input) : written(script);
  }

  Parts files_;
};

}  // namespace spn::fuzz
