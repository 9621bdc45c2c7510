#pragma once

#include <spinneret/lines.hpp>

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
    if (options.record.size > 0 && !scribes_.recorder)
      throw Failure("--record needs the plugin \"replay\", which is not loaded");
    if (options.trace.size > 0 && !scribes_.tracer)
      throw Failure("--trace needs the plugin \"check\", which is not loaded");

    const Batch batch = Crew(*this, scribes_).play_all(options, [](size_t) {});
    write_output(options.json ? as_json(batch) : as_summary(batch));
    return 0;
  }

 private:
  Scribes scribes_{*this};
};

}  // namespace spn::sim
