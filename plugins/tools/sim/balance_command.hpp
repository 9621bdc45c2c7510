#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <spinneret/lines.hpp>
#include <spinneret/outline.hpp>

#include "balance_report.hpp"
#include "output_file.hpp"

namespace spn::sim {

struct BalanceOptions : PlayOptions {
  int32_t runs = 1000;
  Text out{};
  Text against{};
  int32_t jobs = 0;
  int32_t pairs = -1;

  static void describe(Fields<BalanceOptions>& field) {
    field(&BalanceOptions::runs, "runs", "How many seeds to play").range(1, 100'000);
    field(&BalanceOptions::out, "out", "Write the report to this .html file, and a .json beside it")
        .required();
    field(&BalanceOptions::against, "against", "An earlier report's .json, to compare with");
    field(&BalanceOptions::jobs, "jobs", "How many runs to play at once; 0 for one on each core")
        .range(0, 256);
    field(
        &BalanceOptions::pairs, "pairs",
        "How many seeds to play twice more, to weigh perks and artefacts; otherwise half of --runs")
        .range(0, 100'000);
    describe_play(field);
  }
};

// `spinneret balance`: plays many seeds, and writes a report on them.
class BalanceCommand : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.subcommand<&BalanceCommand::run>("balance", "Let a bot play many runs, and chart them");
  }

  explicit BalanceCommand(const Context& context) : Tool(context) {}

  int32_t run(const BalanceOptions& options) {
    const std::string page_path(text(options.out));
    if (!page_path.ends_with(".html")) throw Failure("--out must name a file that ends in .html");
    const std::string json_path = page_path.substr(0, page_path.rfind('.')) + ".json";
    const bool compared = options.against.size > 0;
    const BalanceReport earlier = compared ? baseline(options) : BalanceReport{};
    OutputFile page(*this, page_path, {"a balance report", is_report_page},
                    {text(options.against)});
    OutputFile json(*this, json_path, {"a balance report", is_report_json},
                    {text(options.against)});

    const Batch batch = play(options, options.runs, Twin::none);
    const int32_t pairs = options.pairs >= 0 ? options.pairs : options.runs / 2;
    const Batch first = play(options, pairs, Twin::first);
    const Batch second = play(options, pairs, Twin::second);
    BalanceReport found = make_report(*this, batch, first, second);
    found.summary = summary(options);
    if (compared) found.tables.insert(found.tables.begin(), compare(earlier, found));
    json.write(as_json(found));
    page.write(as_page(found));
    json.finish();
    page.finish();
    write_output(as_summary(batch));
    say(fmt::format("Wrote {} and {}", page_path, json_path));
    return 0;
  }

 private:
  static constexpr size_t bar_width = 40;

  static BalanceReport baseline(const BalanceOptions& options) {
    const std::string path(text(options.against));
    BalanceReport earlier = read_report(path);
    const RunOutcomes& outcomes = earlier.outcomes;
    const auto first = static_cast<uint64_t>(options.seed);
    const auto shared = outcomes.lower_bound(first);
    if (shared == outcomes.end() || shared->first - first >= static_cast<uint64_t>(options.runs))
      throw Failure(path + " has none of these seeds: give the same --seed as it was given");
    return earlier;
  }

  Batch play(const BalanceOptions& options, int32_t count, Twin twin) const {
    const auto cores = static_cast<int32_t>(std::thread::hardware_concurrency());
    Options plan{options, count, options.jobs > 0 ? options.jobs : cores};
    plan.with_statistics = true;
    plan.twin = twin;
    const bool watched = isatty(STDERR_FILENO) != 0;
    const auto runs = static_cast<size_t>(count);
    return BatchRunner(*this).play_all(plan, [&](size_t done) {
      if (!watched) return;
      fmt::print(stderr, "\r[{:<{}}] {} of {}{}", std::string(bar_width * done / runs, '#'),
                 bar_width, done, runs, done == runs ? "\n" : "");
    });
  }

  std::string summary(const BalanceOptions& options) const {
    std::string words =
        fmt::format("The {} bot played {} runs from seed {}, on {}",
                    items_of(SPN_BOT_STYLE_NAMES).at(options.bot), options.runs, options.seed,
                    options.route ? id_of(options.route) : "the default route");
    if (options.start) words += fmt::format(", starting at {}", id_of(options.start));
    if (options.hero_class) words += fmt::format(", as {}", id_of(options.hero_class));
    for (const Row challenge : options.challenges)
      words += fmt::format(", under {}", id_of(challenge));
    if (options.turns != BalanceOptions().turns)
      words += fmt::format(", for at most {} turns", options.turns);
    return fmt::format("{}, {}.", words, choice_of_packs());
  }

  std::string choice_of_packs() const {
    std::vector<std::string> changes;
    for (const spn_found_pack& pack : Outline(*this).packs()) {
      if (pack.enabled && !pack.bundled)
        changes.push_back(fmt::format("with {} {}", pack.id, pack.version));
      if (!pack.enabled && pack.bundled) changes.push_back(fmt::format("without {}", pack.id));
    }
    return changes.empty() ? "with the usual packs" : fmt::format("{}", fmt::join(changes, ", "));
  }
};

}  // namespace spn::sim
