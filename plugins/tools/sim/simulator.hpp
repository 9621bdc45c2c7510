#pragma once

#include <atomic>
#include <chrono>
#include <cstdio>
#include <thread>

#include "report.hpp"

namespace spn::sim {

// `spinneret sim`: shares the seeds among threads, and prints what came of them.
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

    const Batch batch = play_all(options);
    const std::string output = options.json ? as_json(batch) : as_summary(batch);
    if (std::fputs(output.c_str(), stdout) == EOF || std::fflush(stdout) == EOF)
      throw Failure("cannot print the results: " + std::generic_category().message(errno));
    return 0;
  }

 private:
  static constexpr int32_t most_failures = 10;

  Batch play_all(const Options& options) const {
    const auto runs = static_cast<size_t>(options.runs);
    std::vector<Result> results(runs);
    std::vector<std::string> failures(runs);
    std::atomic<size_t> next = 0;
    std::atomic<int32_t> failed = 0;
    const auto work = [&] {
      for (size_t run = next++; run < runs && failed < most_failures; run = next++) {
        failures[run] = play(options, static_cast<uint64_t>(options.seed) + run, results[run]);
        if (!failures[run].empty()) ++failed;
      }
    };

    const auto began = std::chrono::steady_clock::now();
    {
      std::vector<std::jthread> others;
      for (int32_t job = 1; job < std::min(options.jobs, options.runs); ++job)
        others.emplace_back(work);
      work();
    }
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;

    std::string reasons;
    for (const std::string& failure : failures) {
      if (!failure.empty()) reasons += (reasons.empty() ? "" : "; ") + failure;
    }
    if (!reasons.empty()) throw Failure(reasons);
    return {.results = std::move(results), .seconds = taken.count()};
  }

  // Returns what went wrong, if anything did.
  std::string play(const Options& options, uint64_t seed, Result& result) const {
    std::optional<Trial> trial;
    try {
      result = trial.emplace(*this, recorder_, options, seed).play();
      return "";
    } catch (const std::exception& error) {
      return fmt::format("seed {}, turn {}: {}", seed, trial ? trial->turn() : 0, error.what());
    }
  }

  Recorder recorder_{*this, optional};
};

}  // namespace spn::sim
