// `spinneret rehearse`: what `check` and a reload have their child processes do.
#pragma once

#include "bot_run.hpp"
#include "display_run.hpp"
#include "hidden_keys.hpp"
#include "kept_packs.hpp"
#include "legibility.hpp"
#include "manner.hpp"
#include "pack_needs.hpp"
#include "trace_file.hpp"

namespace spn::check {

struct RehearsalOptions {
  int64_t seed = 1;
  int32_t turns = 300;
  Row start = no_row;
  spn_bot_style bot = SPN_BOT_EXPLORER;
  Manner manner = Manner::plain;
  Text trace{};
  int32_t focus = 0;
  bool survey = false;
  bool display = false;
  Text resume{};

  static void describe(Fields<RehearsalOptions>& field) {
    using Self = RehearsalOptions;
    field(&Self::seed, "seed", "Of the first hero; after a death the next takes over")
        .range(0, INT32_MAX);
    field(&Self::turns, "turns", "How many to play").range(0, 1'000'000);
    field(&Self::start, "start", "Begin at this stage").of("stages");
    field(&Self::bot, "bot", "Who plays").of(SPN_BOT_STYLE_NAMES);
    describe_manner(field);
    describe_tracing(field);
    field(&Self::survey, "survey", "Only note in the trace what each --pack has to be tried");
    field(&Self::display, "real_display",
          "Only play a little on the real display, in a hidden terminal");
    field(&Self::resume, "resume", "Play on from this save, which is left as it is");
  }
};

class RehearseCommand : public Tool {
 public:
  using Tool::Tool;

  static void declare(Declarations& declare) {
    declare.subcommand<&RehearseCommand::run>("rehearse",
                                              "");  // With no summary, --help leaves it out.
  }

 private:
  int32_t run(const RehearsalOptions& options) const {
    OutputFile file(*this, options.trace.size > 0 ? text(options.trace) : "/dev/null", trace_kind,
                    {text(options.resume)});
    TraceWriter trace(*this, file.stream_path(), options.focus);
    const BotRunOptions setup{options.start, options.bot, options.manner == Manner::reloaded,
                              options.manner == Manner::drawn, &trace};
    const auto seed = static_cast<uint64_t>(options.seed);
    if (options.survey) {
      write_survey(trace);
    } else if (options.display) {
      const std::string declined = play_on_the_display(*this, seed);
      if (!declined.empty()) trace.note("declined\t" + declined);
    } else if (options.resume.size > 0) {
      const auto save = File(options.resume.data, O_RDONLY).read(largest_save);
      BotRun(*this, setup, World(*this, save)).play(options.turns);
    } else {
      if (options.manner == Manner::repeated) warm_up(setup, seed + 1, options.turns);
      play(setup, seed, options.turns);
    }
    trace.note("finished");
    if (trace.flush()) file.finish();
    return 0;
  }

  // One note for each thing that `check` asks about.
  void write_survey(TraceWriter& trace) const {
    const PackSurvey survey(*this);
    const auto note = [&](const char* word, std::string_view rest) {
      trace.note(fmt::format("{}\t{}", word, rest));
    };
    for (const spn_found_pack& pack : survey.packs()) {
      note("pack", fmt::format("{} {} ({})", pack.id, pack.version, pack.role));
      if (lists("front", pack.role)) note("front", pack.id);
    }
    for (const Row row : survey.rows()) {
      note("row", fmt::format("{}/{}", table_of(row), id_of(row)));
      if (table_of(row) == "actions") note("action", id_of(row));
    }
    for (const Row stage : survey.stages()) note("stage", id_of(stage));
    for (const Row stage : survey.reachable_stages()) note("reachable", id_of(stage));
    for (const Declaration& handler : survey.declared(SPN_DECLARED_HANDLER))
      note("handler", fmt::format("{}: {}", handler.of, handler.name));
    for (const Declaration& one : survey.declared(SPN_DECLARED_CASE)) note("case", one.name);
    for (const std::string& advice : survey.unclaimed_names()) note("name", advice);
    for (const std::string& fault : hidden_actions(*this, survey)) note("hidden", fault);
    for (auto& [id, needs] : PackNeeds(*this).spare_packs()) {
      needs.erase(id);
      note("spare", fmt::format("{},{}", id, fmt::join(needs, ",")));
    }
    for (const spn_found_pack& pack : Outline(*this).packs()) {
      if (lists("data", pack.role)) note("data", pack.id);
    }
    for (const std::string& blind_spot : blind_spots(survey)) note("unseen", blind_spot);
    for (const painting::Illegible& fault : painting::Legibility(*this).faults()) {
      if (survey.touches(fault.row) || (fault.other && survey.touches(fault.other)))
        note("illegible", fault.why);
    }
  }

  static Words blind_spots(const PackSurvey& survey) {
    Words found;
    for (const Declaration& one : survey.declared(SPN_DECLARED_CASE)) {
      if (!CaseCoverage().covers(one.of))
        found.push_back(
            fmt::format("calls to the {} {}:{} are not counted", one.of, one.pack, one.name));
    }
    for (const Declaration& service : survey.declared(SPN_DECLARED_SERVICE))
      found.push_back(fmt::format("calls to the service {} are not counted", service.name));
    for (const Declaration& subcommand : survey.declared(SPN_DECLARED_SUBCOMMAND))
      found.push_back(fmt::format("the subcommand \"{}\" was not run", subcommand.name));
    return found;
  }

  void play(const BotRunOptions& setup, uint64_t seed, int32_t turns) const {
    for (int32_t played = 0; played < turns; ++seed) {
      played += std::max(1, BotRun(*this, setup, World(*this, seed)).play(turns - played));
    }
  }

  // Leaves the process as a long session would: statics used, and the heap in no tidy order.
  void warm_up(BotRunOptions setup, uint64_t seed, int32_t turns) const {
    TraceWriter& trace = *std::exchange(setup.trace, nullptr);
    constexpr int32_t turns_at_a_time = 300;
    for (; turns > 0; turns -= turns_at_a_time) {
      play(setup, seed, std::min(turns, turns_at_a_time));
      trace.note(fmt::format("warming\t{}", turns));  // A sign of life.
      trace.flush();
    }
    disorder_heap();
  }
};

}  // namespace spn::check
