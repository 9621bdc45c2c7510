#pragma once

#include <cstdio>

#include "report.hpp"

namespace spn::sim {

// `spinneret sim`: plays some seeds, and prints what came of them.
class Simulator : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.subcommand<&Simulator::run>("sim", "Let a bot play, with no screen");
  }

  explicit Simulator(const Context& context) : Tool(context) {}

  int32_t run(const Options& options) {
    if (options.runs > 1 && (options.record.size > 0 || options.trace.size > 0))
      throw Failure("--record and --trace each hold one run: leave out --runs");
    if (options.record.size > 0 && !recorder_)
      throw Failure("--record needs the plugin \"replay\", which is not loaded");

    const Batch batch = Crew(*this, recorder_).play_all(options, [](size_t) {});
    const std::string output = options.json ? as_json(batch) : as_summary(batch);
    if (std::fputs(output.c_str(), stdout) == EOF || std::fflush(stdout) == EOF)
      throw Failure("cannot print the results: " + std::generic_category().message(errno));
    return 0;
  }

 private:
  Recorder recorder_{*this, optional};
};

}  // namespace spn::sim
