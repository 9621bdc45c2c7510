#pragma once

#include <unistd.h>

#include <cstdio>

#include "study.hpp"

namespace spn::sim {

struct BalanceOptions {
  int32_t runs = 1000;
  Text out{};
  Text against{};
  int64_t seed = 1;
  int32_t turns = 100'000;
  spn_bot_style bot = SPN_BOT_EXPLORER;
  int32_t jobs = 0;
  Row hero_class = no_row;
  Row route = no_row;
  Row start = no_row;

  static void describe(Fields<BalanceOptions>& field) {
    field(&BalanceOptions::runs, "runs", "How many seeds to play").range(1, 100'000);
    field(&BalanceOptions::out, "out", "Write the report to this .html file, and a .json beside it")
        .required();
    field(&BalanceOptions::against, "against", "An earlier report's .json, to compare with");
    field(&BalanceOptions::jobs, "jobs", "How many runs to play at once; 0 for one on each core")
        .range(0, 256);
    describe_play(field);
  }
};

// A file that replaces any of its name only once it is whole. Opening it early finds a bad path
// before the runs are played.
class Draft {
 public:
  explicit Draft(std::string path) : path_(std::move(path)), file_(draft_) { check(file_.good()); }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() { unlink(draft_.c_str()); }

  void publish(const std::string& contents) {
    file_ << contents;
    file_.close();
    check(file_.good() && std::rename(draft_.c_str(), path_.c_str()) == 0);
  }

 private:
  void check(bool done) const {
    if (done) return;
    throw Failure(
        fmt::format("cannot write {}: {}", path_, std::generic_category().message(errno)));
  }

  std::string path_;
  std::string draft_ = path_ + ".part";
  std::ofstream file_;
};

// `spinneret balance`: plays many seeds, and writes a report on them.
class Balancer : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.subcommand<&Balancer::run>("balance", "Let a bot play many runs, and chart them");
  }

  explicit Balancer(const Context& context) : Tool(context) {}

  int32_t run(const BalanceOptions& options) {
    const std::string page_path(text(options.out));
    if (!page_path.ends_with(".html")) throw Failure("--out must name a file that ends in .html");
    const std::string json_path = page_path.substr(0, page_path.rfind('.')) + ".json";
    const Fates earlier = options.against.size > 0 ? baseline(options) : Fates{};
    Draft page(page_path);
    Draft json(json_path);

    const Batch batch = play(options);
    Study found = study(*this, batch);
    found.summary = summary(options);
    if (!earlier.empty()) found.tables.insert(found.tables.begin(), compare(earlier, found.fates));
    json.publish(as_json(found));
    page.publish(as_page(found));
    fmt::print("{}Wrote {} and {}\n", as_summary(batch), page_path, json_path);
    return 0;
  }

 private:
  static constexpr size_t bar_width = 40;

  static Fates baseline(const BalanceOptions& options) {
    const std::string path(text(options.against));
    Fates fates = read_fates(path);
    const auto first = static_cast<uint64_t>(options.seed);
    const auto shared = fates.lower_bound(first);
    if (shared == fates.end() || shared->first - first >= static_cast<uint64_t>(options.runs))
      throw Failure(path + " has none of these seeds: give the same --seed as it was given");
    return fates;
  }

  Batch play(const BalanceOptions& options) const {
    const auto cores = static_cast<int32_t>(std::thread::hardware_concurrency());
    const Options plan{.seed = options.seed,
                       .runs = options.runs,
                       .turns = options.turns,
                       .bot = options.bot,
                       .jobs = options.jobs > 0 ? options.jobs : cores,
                       .hero_class = options.hero_class,
                       .route = options.route,
                       .start = options.start,
                       .chronicled = true};
    const bool watched = isatty(STDERR_FILENO) != 0;
    const auto runs = static_cast<size_t>(options.runs);
    return Crew(*this, recorder_).play_all(plan, [&](size_t done) {
      if (!watched) return;
      fmt::print(stderr, "\r[{:<{}}] {} of {}{}", std::string(bar_width * done / runs, '#'),
                 bar_width, done, runs, done == runs ? "\n" : "");
    });
  }

  std::string summary(const BalanceOptions& options) const {
    std::string_view styles = SPN_BOT_STYLE_NAMES;
    for (auto skipped = static_cast<int>(options.bot); skipped > 0; --skipped)
      styles.remove_prefix(styles.find(',') + 1);
    return fmt::format("The {} bot played {} runs from seed {}, on {}{}.",
                       styles.substr(0, styles.find(',')), options.runs, options.seed,
                       options.route ? id_of(options.route) : "the default route",
                       options.start ? fmt::format(", starting at {}", id_of(options.start)) : "");
  }

  Recorder recorder_{*this, optional};
};

}  // namespace spn::sim
