#pragma once

#include <atomic>
#include <chrono>
#include <thread>

#include "seed_run.hpp"

namespace spn::sim {

struct Batch {
  std::vector<Result> results;  // By seed.
  double seconds = 0;
};

// Shares the seeds among threads.
class BatchRunner {
 public:
  explicit BatchRunner(const Tool& tool) : tool_(tool) {}

  // Calls `progress(runs finished)` after each run, from the thread that played it.
  template <class Progress>
  Batch play_all(const Options& options, Progress progress) const {
    RunFiles files(tool_, options);
    const auto runs = static_cast<size_t>(options.runs);
    std::vector<Result> results(runs);
    std::vector<std::string> failures(runs);
    std::atomic<size_t> next = 0;
    std::atomic<size_t> finished = 0;
    std::atomic<int32_t> failed = 0;
    const auto work = [&] {
      for (size_t run = next++; run < runs && failed < most_failures; run = next++) {
        failures[run] =
            play(options, files, static_cast<uint64_t>(options.seed) + run, results[run]);
        if (!failures[run].empty()) ++failed;
        progress(++finished);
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
    files.finish();
    return {.results = std::move(results), .seconds = taken.count()};
  }

 private:
  static constexpr int32_t most_failures = 10;

  // Returns what went wrong, if anything did.
  std::string play(const Options& options, RunFiles& files, uint64_t seed, Result& result) const {
    std::optional<SeedRun> seed_run;
    try {
      result = seed_run.emplace(tool_, files, options, seed).play();
      return "";
    } catch (const std::exception& error) {
      return fmt::format("seed {}, turn {}: {}", seed, seed_run ? seed_run->turn() : 0,
                         error.what());
    }
  }

  const Tool& tool_;
};

}  // namespace spn::sim
