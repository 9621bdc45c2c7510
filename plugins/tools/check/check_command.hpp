// `spinneret check`. This process never loads the pack: its children do.
#pragma once

#include <deque>
#include <set>
#include <spinneret/audit.hpp>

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

// The rest of each note in a trace that starts with the word.
inline Words notes_in(std::string_view trace, std::string_view word) {
  Words found;
  const std::string start = fmt::format("#{}\t", word);
  for (const std::string_view line : split_at('\n', trace)) {
    if (line.starts_with(start)) found.emplace_back(line.substr(start.size()));
  }
  return found;
}

class Examination {
 public:
  Examination(const Invocation& game, const CheckOptions& options)
      : options_(options),
        patience_(options.patience),
        game_(game + fmt::format("--pack={}", text(options.path))) {}

  bool passes() {
    if (!loads()) return false;
    const bool names_pass = keeps_to_its_names();
    const bool scenarios_pass = plays_scenarios();
    if (!plays()) return false;
    const auto agree = [&](const Variation& variation) { return agrees(variation); };
    return std::all_of(variations.begin(), variations.end(), agree) && names_pass && scenarios_pass;
  }

 private:
  static constexpr size_t most_stages = 4;

  struct Run {
    std::string name;
    Invocation command;
    std::string trace{};
  };

  static bool pass(const std::string& what) {
    say("ok      " + what);
    return true;
  }
  static bool fail(const std::string& what, const std::string& why) {
    say("FAILED  " + what);
    say(why, "        ");
    return false;
  }

  Child::Result finish_rehearsal(Child& child) const {
    Child::Result outcome = child.finish(patience_);
    if (outcome.trouble.empty() && !outcome.trace.ends_with("#finished\n"))
      outcome.trouble = "something ended the process early, as exit() would";
    return outcome;
  }

  bool loads() {
    Child child(game_ + "rehearse" + "--survey" + Child::trace_option);
    const Child::Result outcome = finish_rehearsal(child);
    if (!outcome.trouble.empty()) return fail("ABI and data", outcome.trouble + build_hint());
    pack_survey_ = outcome.trace;
    const Words packs = notes_in(pack_survey_, "pack");
    if (packs.empty()) return fail("ABI and data", "it needs a pack that is disabled");
    return pass(fmt::format("ABI and data of {}; rows: {}, handlers: {}", fmt::join(packs, ", "),
                            notes_in(pack_survey_, "row").size(),
                            notes_in(pack_survey_, "handler").size()));
  }

  std::string build_hint() const {
    const Path folder = text(options_.path);
    std::error_code absent;
    if (!exists(folder / "CMakeLists.txt", absent)) return "";
    if (files_in(folder, ".so").size() + files_in(folder / "build", ".so").size() > 0) return "";
    return "\nIts library is not built yet: cmake -B build && cmake --build build";
  }

  static std::set<Path> files_in(const Path& folder, const char* extension) {
    std::set<Path> files;
    std::error_code absent;
    for (const Path& file : std::filesystem::directory_iterator(folder, absent)) {
      if (file.extension() == extension) files.insert(file);
    }
    return files;
  }

  bool keeps_to_its_names() const {
    const Words advice = notes_in(pack_survey_, "name");
    if (advice.empty()) return true;
    return fail("names", fmt::format("Tables, families and events are shared by all packs. So "
                                     "that no other can clash with yours, {}.",
                                     fmt::join(advice, ", ")));
  }

  bool plays_scenarios() const {
    const Path folder = Path(text(options_.path)) / "tests";
    const std::set<Path> files = files_in(folder, ".json");
    bool all = true;
    for (const Path& file : files) {
      const std::string name = "scenario " + file.filename().native();
      const std::string trouble = Child(game_ + "scenario" + "--" + file).finish(patience_).trouble;
      all = (trouble.empty() ? pass(name) : fail(name, trouble)) && all;
    }
    if (files.empty() && is_directory(folder.parent_path()))
      say("note    there is no scenario in " + folder.native());
    return all;
  }

  void add_run(const std::string& stage, const char* bot) {
    Invocation command = game_ + "rehearse" + fmt::format("--seed={}", options_.seed) +
                         fmt::format("--turns={}", options_.turns) + fmt::format("--bot={}", bot);
    if (!stage.empty()) command.add("--start=" + stage);
    runs_.push_back({fmt::format("{} from {}", bot, stage.empty() ? "the start" : stage), command});
  }

  void plan_runs() {
    if (options_.start.size > 0) return add_run(options_.start.data, "explorer");
    const Words own = notes_in(pack_survey_, "stage");
    const size_t count = std::min(own.size(), most_stages);
    for (size_t index = 0; index < count; ++index)
      add_run(own[index * own.size() / count], "explorer");
    // A pack with no place of its own is tried at the start, and deep down.
    const Words places = own.empty() ? notes_in(pack_survey_, "reachable") : own;
    if (places.empty()) throw Failure("no route goes through any stage");
    if (own.empty()) add_run("", "explorer");
    if (own.empty()) add_run(places[places.size() / 3], "explorer");
    add_run(places.front(), "random");
  }

  std::deque<Child> launch(const char* option) const {
    std::deque<Child> children;
    for (const Run& run : runs_) children.emplace_back(run.command + option + Child::trace_option);
    return children;
  }

  bool plays() {
    plan_runs();
    std::deque<Child> children = launch("--manner=plain");
    std::string notes;
    for (Run& run : runs_) {
      Child::Result outcome = finish_rehearsal(children.front());
      children.pop_front();
      if (!outcome.trouble.empty())
        return fail("fresh: " + run.name, outcome.trouble + recipe(run));
      pass(fmt::format("fresh: {} turns, {}", options_.turns, run.name));
      notes += run.trace = std::move(outcome.trace);
    }
    played_at_ = std::time(nullptr);
    report_reach(notes);
    return true;
  }

  void report_reach(const std::string& traces) const {
    const Words met = notes_in(traces, "met");
    if (!met.empty())
      say(fmt::format("note    rows conjured: {}", std::set(met.begin(), met.end()).size()));
    const Words ran = notes_in(traces, "ran");
    for (const std::string& handler : notes_in(pack_survey_, "handler")) {
      // An audit comes with the reloads, which are not traced for this.
      if (handler.starts_with(SPN_ON_AUDIT)) continue;
      if (!among(ran, handler)) say("note    no run reached the handler " + handler);
    }
  }

  bool agrees(const Variation& variation) const {
    if (variation.later) await_second_after(played_at_);
    std::deque<Child> children = launch(variation.option);
    for (const Run& run : runs_) {
      const Child::Result outcome = finish_rehearsal(children.front());
      children.pop_front();
      const std::string name = fmt::format("{}: {}", variation.name, run.name);
      if (!outcome.trouble.empty())
        return fail(name, outcome.trouble + recipe(run, variation.option));
      const auto rough = compare(run.trace, outcome.trace);
      if (!rough) continue;
      children.clear();
      const Divergence divergence =
          pinpoint(*rough, run.command, run.command + variation.option, patience_);
      return fail(name, fmt::format("{}\nLook for {}.", divergence.describe("fresh", "this run"),
                                    variation.suspects));
    }
    return pass(variation.name);
  }

  static std::string recipe(const Run& run, std::string_view option = "") {
    return fmt::format("\nFor a debugger: {} {}", run.command.spelling(), option);
  }

  const CheckOptions& options_;
  milliseconds patience_;
  Invocation game_;
  std::string pack_survey_;
  std::vector<Run> runs_;
  std::time_t played_at_ = 0;
};

class CheckCommand : public Tool {
 public:
  using Tool::Tool;

  static void declare(Declarations& declare) {
    declare.subcommand<&CheckCommand::run>("check",
                                           "Check that a pack loads, works and is deterministic");
  }

 private:
  int32_t run(const CheckOptions& options) const {
    const bool passed = Examination(Invocation(*this), options).passes();
    say(fmt::format("{} {}.", text(options.path), passed ? "passes" : "fails"));
    return passed ? 0 : 1;
  }
};

}  // namespace spn::check
