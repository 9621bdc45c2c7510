#pragma once

#include <spinneret/lines.hpp>

#include "batch_summary.hpp"

namespace spn::sim {

// `spinneret sim`: plays some seeds, and prints what came of them.
class SimCommand : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.subcommand<&SimCommand::run>("sim", "Let a bot play, with no screen");
  }

  explicit SimCommand(const Context& context) : Tool(context) {}

  int32_t run(const Options& options) {
    if (options.runs > 1 && (options.record.size > 0 || options.trace.size > 0))
      throw Failure("--record and --trace each hold one run: leave out --runs");

    const Batch batch = BatchRunner(*this).play_all(options, [](size_t) {});
    write_output(options.json ? as_json(batch) : as_summary(batch));
    return 0;
  }
};

}  // namespace spn::sim
