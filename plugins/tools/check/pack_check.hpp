// The steps of `spinneret check`. This process never loads the pack: its children do.
#pragma once

#include <fmt/ranges.h>

#include "child_queue.hpp"
#include "coverage_report.hpp"
#include "divergence.hpp"

namespace spn::check {

struct CheckOptions {
  Text path{};
  int32_t turns = 300;
  int32_t seed = 1;
  Text start{};
  int32_t patience = Child::usual_patience.count();

  static void describe(Fields<CheckOptions>& field) {
    field(&CheckOptions::path, "path", "A pack's folder, or a library").positional().required();
    field(&CheckOptions::turns, "turns", "Of each run").range(1, 1'000'000);
    field(&CheckOptions::seed, "seed", "Of each run").range(0, INT32_MAX);
    field(&CheckOptions::start, "start", "Play only from this stage, not from the pack's own");
    describe_patience(field);
  }
};

// A way of playing that must make no difference.
struct Variation {
  const char *name, *option, *suspects;
  bool later = false;  // The clock has to have moved on.
};

inline constexpr std::array<Variation, 6> variations{{
    {"repeated in one process", "--manner=repeated",
     "a static or global variable, rand(), the clock, or an order that depends on addresses"},
    {"reloaded every turn", "--manner=reloaded",
     "something kept outside components, a field that is not described, or an order by address"},
    {"with shuffled discovery", "--shuffle-packs=7", "a dependence on where libraries are mapped"},
    {"drawn with feel on", "--manner=drawn", "a view or a preview that changes something"},
    {"with feel off", "--no-feel", "rules that need a cosmetic pack, or an order by row number"},
    {"fresh, a second later", "--manner=plain", "the clock, the environment or an address", true},
}};

class PackCheck {
 public:
  PackCheck(const Invocation& game, const CheckOptions& options)
      : options_(options),
        patience_(options.patience),
        game_(game + fmt::format("--pack={}", text(options.path))) {}

  bool passes() {
    if (!loads()) return false;
    check_names();
    check_needs();
    check_keys();
    check_display();
    play_scenarios();
    if (!play_bot_runs()) return false;
    played_at_ = std::time(nullptr);
    const auto agree = [&](const Variation& variation) { return agrees(variation); };
    if (!std::all_of(variations.begin(), variations.end(), agree)) return false;
    for (const std::string& line : coverage_.lines()) note(line);
    return passed_;
  }

 private:
  static constexpr size_t most_stages = 4;

  // A bot's, or a scenario.
  struct Run {
    std::string name;
    Invocation command;
    std::string trace{};
  };

  static void note(const std::string& what) { say("note    " + what); }
  static bool pass(const std::string& what) {
    say("ok      " + what);
    return true;
  }
  bool fail(const std::string& what, const std::string& why) {
    say("FAILED  " + what);
    say(why, "        ");
    return passed_ = false;
  }

  static std::string recipe(const Run& run, std::string_view option = "") {
    return fmt::format("\nFor a debugger: {} {}", run.command.spelling(), option);
  }

  Child::Result result_of(const Invocation& command) const {
    ChildQueue children(patience_);
    children.add(command);
    return children.next();
  }

  ChildQueue launch(std::span<const Run> runs, const char* option) const {
    ChildQueue children(patience_);
    for (const Run& run : runs) children.add(run.command + option);
    return children;
  }

  bool loads() {
    const Child::Result outcome = result_of(game_ + "rehearse" + "--survey");
    if (!outcome.trouble.empty()) return fail("ABI and data", outcome.trouble + build_hint());
    coverage_.add(survey_ = outcome.trace);
    const Words packs = notes_in(survey_, "pack");
    if (packs.empty()) return fail("ABI and data", "it needs a pack that is disabled");
    return pass(fmt::format("ABI and data of {}; rows: {}, handlers: {}, cases: {}",
                            fmt::join(packs, ", "), notes_in(survey_, "row").size(),
                            notes_in(survey_, "handler").size(), notes_in(survey_, "case").size()));
  }

  std::string build_hint() const {
    const Path folder = text(options_.path);
    std::error_code absent;
    if (!exists(folder / "CMakeLists.txt", absent)) return "";
    if (files_in(folder, ".so").size() + files_in(folder / "build", ".so").size() > 0) return "";
    return "\nIts library is not built yet: cmake -B build && cmake --build build";
  }

  template <class Iterator = std::filesystem::directory_iterator>
  static std::set<Path> files_in(const Path& folder, const char* extension) {
    std::set<Path> files;
    std::error_code absent;
    for (const Path& file : Iterator(folder, absent)) {
      if (file.extension() == extension) files.insert(file);
    }
    return files;
  }

  void check_names() {
    const Words advice = notes_in(survey_, "name");
    if (advice.empty()) return;
    fail("names", fmt::format("Tables, families and events are shared by all packs. So that no "
                              "other can clash with yours, {}.",
                              fmt::join(advice, ", ")));
  }

  void check_keys() {
    const Words hidden = notes_in(survey_, "hidden");
    if (hidden.empty()) return;
    fail("keys",
         fmt::format("{}\nThe interface's keys come first. Choose one that `?` does not list.",
                     fmt::join(hidden, "\n")));
  }

  Invocation loading_without(const Words& packs) const {
    Invocation command = game_ + "rehearse" + "--turns=0";
    for (const std::string& pack : packs) command.ask_for(pack, false);
    return command;
  }

  // A player may turn off any pack that this one does not say that it needs.
  void check_needs() {
    std::map<std::string, Words> needs_of_spare;
    Words spare;
    for (const std::string& line : notes_in(survey_, "spare")) {
      const Words ids = items_of(line);
      needs_of_spare[spare.emplace_back(ids.front())].assign(ids.begin() + 1, ids.end());
    }
    // Usually one try settles it.
    if (result_of(loading_without(spare)).trouble.empty()) spare.clear();
    ChildQueue children(patience_);
    for (const std::string& id : spare) children.add(loading_without({id}));
    std::map<std::string, std::string> used;
    Words implied;
    for (const std::string& id : spare) {
      const std::string trouble = children.next().trouble;
      if (trouble.empty()) continue;
      used[id] = trouble;
      implied.insert(implied.end(), needs_of_spare[id].begin(), needs_of_spare[id].end());
    }
    if (used.empty()) pass("with only the packs that it needs");
    for (const auto& [id, trouble] : used) {
      if (among(implied, id)) continue;
      const std::string advice = fmt::format(
          "It uses {0}, so add \"{0}\" to its `needs`. With --disable {0} the game stops:\n{1}", id,
          trouble);
      // The examples of 1.0 borrow rows from data packs in this way, and must go on passing.
      if (among(notes_in(survey_, "data"), id)) {
        say("WARNING needs");
        say(advice, "        ");
      } else {
        fail("needs", advice);
      }
    }
  }

  void check_display() {
    if (notes_in(survey_, "front").empty()) return;
    const Run run{"on the player's display", game_ + "rehearse" + "--real-display"};
    const Child::Result outcome = result_of(run.command);
    const Words declined = notes_in(outcome.trace, "declined");
    if (!outcome.trouble.empty()) {
      fail(run.name, outcome.trouble + recipe(run));
    } else if (!declined.empty()) {
      note("the display was not tried, as it would not open here: " + declined.front());
    } else {
      pass(run.name);
    }
  }

  // Those that hold are played again with the bots' runs.
  void play_scenarios() {
    const Path folder = Path(text(options_.path)) / "tests";
    std::vector<Run> scenarios;
    for (const Path& file :
         files_in<std::filesystem::recursive_directory_iterator>(folder, ".json")) {
      if (file.parent_path() == folder) {
        scenarios.push_back(
            {"scenario " + file.filename().native(), game_ + "scenario" + absolute(file)});
      } else {
        note(file.native() + " was not played, as it is not directly in tests/");
      }
    }
    if (scenarios.empty() && is_directory(folder.parent_path()))
      note("there is no scenario in " + folder.native());
    ChildQueue children = launch(scenarios, "--manner=plain");
    for (Run& scenario : scenarios) {
      Child::Result outcome = children.next();
      if (outcome.trouble.empty() ? pass(scenario.name) : fail(scenario.name, outcome.trouble))
        keep(scenario, std::move(outcome.trace));
    }
  }

  void keep(Run& run, std::string trace) {
    coverage_.add(run.trace = std::move(trace));
    runs_.push_back(std::move(run));
  }

  Run bot_run(const std::string& stage, const char* bot) const {
    Invocation command = game_ + "rehearse" + fmt::format("--seed={}", options_.seed) +
                         fmt::format("--turns={}", options_.turns) + fmt::format("--bot={}", bot);
    if (!stage.empty()) command.add("--start=" + stage);
    return {fmt::format("{} from {}", bot, stage.empty() ? "the start" : stage), command};
  }

  std::vector<Run> plan_bot_runs() const {
    if (options_.start.size > 0) return {bot_run(options_.start.data, "explorer")};
    const Words own = notes_in(survey_, "stage");
    const Words places = own.empty() ? notes_in(survey_, "reachable") : own;
    if (places.empty()) throw Failure("no route goes through any stage");
    // A pack with no place of its own is tried at the start, and deep down.
    std::vector<Run> runs;
    if (own.empty())
      runs = {bot_run("", "explorer"), bot_run(places[places.size() / 3], "explorer")};
    const size_t count = std::min(own.size(), most_stages);
    for (size_t index = 0; index < count; ++index)
      runs.push_back(bot_run(own[index * own.size() / count], "explorer"));
    runs.push_back(bot_run(places.front(), "random"));
    return runs;
  }

  bool play_bot_runs() {
    std::vector<Run> runs = plan_bot_runs();
    ChildQueue children = launch(runs, "--manner=plain");
    for (Run& run : runs) {
      Child::Result outcome = children.next();
      if (!outcome.trouble.empty())
        return fail("fresh: " + run.name, outcome.trouble + recipe(run));
      pass(fmt::format("fresh: {} turns, {}", options_.turns, run.name));
      keep(run, std::move(outcome.trace));
    }
    return true;
  }

  bool agrees(const Variation& variation) {
    if (variation.later) await_second_after(played_at_);
    ChildQueue children = launch(runs_, variation.option);
    for (const Run& run : runs_) {
      const Child::Result outcome = children.next();
      coverage_.add(outcome.trace);
      const auto rough = compare(run.trace, outcome.trace);
      if (!rough && outcome.trouble.empty()) continue;
      children.stop();
      std::string why = outcome.trouble.empty() ? "" : outcome.trouble + "\n";
      // A run that only stops short has said why.
      if (rough && (why.empty() || !rough->second_has_ended())) {
        const Divergence found =
            pinpoint(*rough, run.command, run.command + variation.option, patience_);
        why += found.describe("fresh", "this run") + "\n";
      }
      return fail(
          fmt::format("{}: {}", variation.name, run.name),
          fmt::format("{}Look for {}.{}", why, variation.suspects, recipe(run, variation.option)));
    }
    return pass(variation.name);
  }

  const CheckOptions& options_;
  milliseconds patience_;
  Invocation game_;
  std::string survey_;
  std::vector<Run> runs_;  // That have been played once, and passed.
  CoverageReport coverage_;
  std::time_t played_at_ = 0;
  bool passed_ = true;
};

}  // namespace spn::check
