#pragma once

#include <string>
#include <vector>

#include "support/scratch.hpp"

namespace spn::test {

using Words = std::vector<std::string>;

inline constexpr const char* game_program = SPINNERET_BUILD_DIR "/bin/spinneret";

struct Exit {
  int status = 0;  // Or 128 plus the signal.
  std::string out, err;
};

// Runs a program to its end, with no input. `environment` holds "NAME=value", laid over ours.
Exit execute(Words command, Words environment = {});

Words operator+(Words first, const Words& second);

// A user who has never played.
class Home : public Scratch {
 public:
  Words environment() const;
  std::string data(const std::string& name) const { return path() + "/data/spinneret/" + name; }
  Exit run(const Words& arguments) const {
    return execute(Words{game_program} + arguments, environment());
  }
};

}  // namespace spn::test
