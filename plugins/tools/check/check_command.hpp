// `spinneret check`.
#pragma once

#include "pack_check.hpp"

namespace spn::check {

class CheckCommand : public Tool {
 public:
  using Tool::Tool;

  static void declare(Declarations& declare) {
    declare.subcommand<&CheckCommand::run>("check",
                                           "Check that a pack loads, works and is deterministic");
  }

 private:
  int32_t run(const CheckOptions& options) const {
    const bool passed = PackCheck(Invocation(*this), options).passes();
    say(fmt::format("{} {}.", text(options.path), passed ? "passes" : "fails"));
    return passed ? 0 : 1;
  }
};

}  // namespace spn::check
